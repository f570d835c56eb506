//! A file of standard C++11, which needs no integers beyond `long long`.

use super::arithmetic::{Arithmetic, Integers, SIGNED, reduced};
use super::braces::{Braces, is_narrow};
use super::function::{Body, Function};
use super::language::Language;
use super::library::{helpers, mentions};
use super::signature::{Signature, Slot};
use crate::analysis::INPUT;
use crate::expr::Expr;

const UNSIGNED: &str = "unsigned long long";

/// A program may gather signed results in its compiler's own integers of 128 bits, and print those.
const PRINT_WIDE: &str = "// Streams cannot print a compiler's own integers of 128 bits by themselves.
template <class T, class = typename std::enable_if<!std::is_class<T>::value && (sizeof(T) > 8)>::type>
auto operator<<(std::ostream& out, T n) -> decltype(static_cast<void>(n % 10), out) {
    if (n < 0) return out << '-' << -n;
    if (n > 9) out << n / 10;
    return out << static_cast<int>(n % 10);
}
";

/// A program knows what its functions are given. Without `main`, they take any container, and check their range.
struct File<'a> {
    signature: &'a Signature<'a>,
    is_program: bool,
}

/// The parts of the file, in order.
pub fn sections(
    functions: &[Function],
    signature: &Signature,
    main: Option<String>,
) -> Vec<String> {
    let file = File { signature, is_program: main.is_some() };
    let formula =
        |it: &Function| if let Body::Formula(expr) = &it.body { Some(reduced(expr)) } else { None };
    let formulas: Vec<Option<Expr>> = functions.iter().map(formula).collect();
    // The helpers are written once, so all functions that need them share a type.
    let is_plain = |expr: &Expr| !file.is_program && is_narrow(expr, &signature.parameters);
    let sharing = Vec::from_iter(formulas.iter().flatten().filter(|expr| !is_plain(expr)));
    let (shared, mut code) = (Arithmetic::of(&sharing, file.is_program), Vec::new());
    for (Function { name, body }, formula) in functions.iter().zip(&formulas) {
        let mut result = "bool";
        code.push(match (body, formula) {
            (Body::Machine(machine), _) => {
                machine.write(Language::Cpp, &signature.parameters.names)
            }
            (Body::Lookup(lookup), _) => lookup.write(Language::Cpp, name, signature),
            (Body::Compared(other, op, number), _) => {
                let line =
                    format!("return {other}({}) {} {number};", signature.passed(""), op.sign());
                file.function(result, name, |slot| signature.name(slot).to_owned(), &[line])
            }
            (_, formula) => {
                let expr = formula.as_ref().expect("it is a formula");
                result = file.result_type(name, expr);
                file.of_formula(name, expr, if is_plain(expr) { Arithmetic::PLAIN } else { shared })
            }
        });
        if file.takes_containers() && signature.slots == [Slot::List] {
            code.push(for_start_of_array(result, name, signature));
        }
    }
    code.extend(main);
    [preamble(&code.concat(), shared.integers), code].concat()
}

fn preamble(code: &str, integers: Integers) -> Vec<String> {
    let mut parts = helpers(include_str!("runtime.hpp"), "\n\n", "boyi::", code);
    let all = parts.concat() + code;
    let mut types = if mentions(&all, "Int ") { "using Int = long long;\n" } else { "" }.to_owned();
    if mentions(&all, "Number ") || mentions(&all, "Number>") || mentions(&all, "List") {
        types += match integers {
            Integers::Unsigned => "using Number = unsigned long long;\n",
            Integers::Signed => "using Number = long long;\n",
            Integers::Wide => concat!("\n", include_str!("wide.hpp"), "\n"),
        };
    }
    if mentions(&all, "List") {
        types += "using List = std::vector<Number>;\n";
    }
    if !types.is_empty() {
        parts.insert(0, types.trim().replace('\r', "") + "\n");
    }
    let mut sections = Vec::new();
    if code.contains("boyi::") {
        sections.push(format!("namespace boyi {{\n{}}}  // namespace boyi\n", parts.join("\n")));
    }
    if code.contains("boyi::Int grundy(") {
        sections.push(PRINT_WIDE.to_owned());
    }
    let all = sections.concat() + code;
    let headers = [
        (
            "algorithm",
            ["m", "sort", "count", "unique", "find", "equal", "lower"]
                .iter()
                .any(|it| all.contains(&format!("std::{it}"))),
        ),
        ("array", all.contains("std::array")),
        ("cassert", all.contains("assert(")),
        ("cstddef", all.contains("std::size_t")),
        ("cstdio", all.contains("std::puts")),
        ("initializer_list", all.contains("std::initializer_list")),
        ("iostream", all.contains("std::cin")),
        ("iterator", all.contains("std::begin")),
        ("string", all.contains("std::string")),
        ("ostream", all.contains("std::ostream")),
        ("type_traits", all.contains("std::enable_if")),
        ("vector", all.contains("std::vector")),
    ];
    let needed = headers.iter().filter(|header| header.1);
    sections.insert(0, needed.map(|header| format!("#include <{}>\n", header.0)).collect());
    sections
}

impl File<'_> {
    fn takes_containers(&self) -> bool {
        let parameters = &self.signature.parameters;
        !self.is_program && parameters.list.is_some() && !parameters.has_letters()
    }

    fn given(&self) -> &'static str {
        if self.is_program { "long long" } else { UNSIGNED }
    }

    fn result_type(&self, name: &str, expr: &Expr) -> &'static str {
        match expr.has_narrow_result() {
            _ if expr.is_truth() => "bool",
            _ if self.is_program || name == "score" => "long long",
            true => UNSIGNED,
            false => "boyi::Int",
        }
    }

    fn function(
        &self,
        result: &str,
        name: &str,
        call: impl Fn(Slot) -> String,
        lines: &[String],
    ) -> String {
        let declare = |&slot: &Slot| {
            let kind = match slot {
                Slot::Number(_) => self.given(),
                Slot::List if self.takes_containers() => "const Numbers&",
                Slot::List if self.signature.parameters.has_letters() => "const std::string&",
                Slot::List => "const std::vector<long long>&",
            };
            let default = self.signature.default(slot).map(|value| format!(" = {value}"));
            format!("{kind} {}{}", call(slot), default.unwrap_or_default())
        };
        let declared = Vec::from_iter(self.signature.slots.iter().map(declare)).join(", ");
        let head = match self.takes_containers() {
            true => "template <class Numbers = std::vector<unsigned long long>>\ninline ",
            false if self.is_program => "",
            false => "inline ",
        };
        format!("{head}{result} {name}({declared}) {{\n    {}\n}}\n", lines.join("\n    "))
    }

    /// The lines that check a parameter and give it the type `number`, and its name before that.
    fn receive(&self, slot: Slot, expr: &Expr, number: &str, most: i128) -> (Vec<String>, String) {
        let (name, parameters) = (self.signature.name(slot), &self.signature.parameters);
        if !expr.reads(slot) {
            return (Vec::new(), format!("/* {name} */"));
        }
        let (renamed, item) = (parameters.fresh(&format!("{name}_in")), parameters.fresh("h"));
        let is_converted = match slot {
            Slot::List if parameters.has_letters() => return (Vec::new(), name.to_owned()),
            Slot::List => !expr.only_loops() && (self.takes_containers() || number != self.given()),
            Slot::Number(_) => number != self.given(),
        };
        let (given, mut lines) = (if is_converted { renamed } else { name.to_owned() }, Vec::new());
        if !self.is_program && most < INPUT.1 {
            lines.push(match slot {
                Slot::List => {
                    format!("for ({UNSIGNED} {item} : {given}) assert({item} <= {most}ULL);")
                }
                Slot::Number(_) => format!("assert({given} <= {most}ULL);"),
            });
        }
        lines.extend(is_converted.then(|| match slot {
            Slot::List => format!(
                "const std::vector<{number}> {name}(std::begin({given}), std::end({given}));"
            ),
            Slot::Number(_) => format!("{number} {name} = {given};"),
        }));
        (lines, given)
    }

    fn of_formula(&self, name: &str, expr: &Expr, arithmetic: Arithmetic) -> String {
        let (integers, signature) = (arithmetic.integers, self.signature);
        let number = match integers {
            Integers::Unsigned => UNSIGNED,
            Integers::Signed => "long long",
            Integers::Wide => "boyi::Number",
        };
        let most =
            if self.is_program { arithmetic.input.1.min(SIGNED.1) } else { arithmetic.input.1 };
        let fits = |(low, high)| SIGNED.0 <= low && high <= SIGNED.1;
        let result = self.result_type(name, expr);
        let may_overflow = !["bool", UNSIGNED].contains(&result)
            && integers != Integers::Signed
            && (expr.recurs()
                || !expr
                    .range_within(Arithmetic { input: (0, most), ..arithmetic }.bounds())
                    .is_some_and(fits));
        let writer = Braces::new(false, &signature.parameters, [name, number], arithmetic.bounds());
        let answer = |part: &Expr| match part {
            Expr::Const(_) => writer.write(part),
            _ if may_overflow => format!("boyi::to_int({})", writer.write(part)),
            _ if result != "bool" && integers == Integers::Wide => {
                format!("static_cast<{result}>({})", writer.write(part))
            }
            _ => writer.write(part),
        };
        let receive = |slot| self.receive(slot, expr, number, most);
        let mut lines = Vec::from_iter(signature.slots.iter().flat_map(|&slot| receive(slot).0));
        let statements = writer.statements(expr, &answer);
        let mut proviso =
            if may_overflow { format!(", while {name} fits a long long") } else { String::new() };
        if statements.iter().any(|line| line.contains("assert(")) {
            proviso += ", while their sum is no larger";
        }
        lines.extend(statements);
        let head = match &signature.parameters.list {
            Some(_) if signature.parameters.has_letters() && signature.slots.len() == 1 => {
                "up to 2^26 letters".to_owned()
            }
            Some(_) => format!("up to 2^26 numbers from 0 to {most}"),
            None => format!("numbers from 0 to {most}"),
        };
        format!(
            "// Exact for {head}{proviso}.\n{}",
            self.function(result, name, |slot| receive(slot).1, &lines)
        )
    }
}

/// The same function of a list, for the first items of an array.
fn for_start_of_array(result: &str, name: &str, signature: &Signature) -> String {
    let (list, count) = (signature.name(Slot::List), signature.parameters.fresh("count"));
    format!(
        "template <class Item>\ninline {result} {name}(const Item* {list}, std::size_t {count}) {{\n    \
         return {name}(std::vector<Item>({list}, {list} + {count}));\n}}\n"
    )
}

//! The `main` of a program for a judge: it reads positions, and prints what they are worth.

use super::Meaning;
use super::language::Language;
use super::signature::{Signature, Slot};

/// How many positions the input has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    /// One.
    One,
    /// As many as its first number says.
    Counted,
    /// As many as there are before its end.
    UntilEnd,
}

/// A part of the input of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A single number, by its place among the parameters.
    Number(usize),
    /// A word that does not matter.
    Skip,
    /// The length of the list, or the number of heaps.
    Length,
    /// The items of the list, after its length; or the string.
    List,
}

/// What a program reads and prints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Main {
    /// How many positions it reads.
    pub cases: Cases,
    /// The input of one.
    pub input: Vec<Input>,
    /// If a position is a sum of heaps, where the input that each heap repeats begins.
    pub heaps_from: Option<usize>,
    /// The numbers that it prints, in place of verdicts.
    pub prints: Option<Meaning>,
    /// The verdicts for a win, a loss and a draw.
    pub words: [String; 3],
}

/// A string literal that means the same in all three languages.
fn literal(text: &str, language: Language) -> String {
    let mut literal = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => literal.extend(['\\', letter]),
            // Two of them may begin a trigraph.
            '?' if language == Language::Cpp => literal += "\\?",
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ if letter.is_control() => literal.push(' '),
            _ => literal.push(letter),
        }
    }
    literal + "\""
}

struct Writer<'a> {
    language: Language,
    signature: &'a Signature<'a>,
    counts_heaps: bool,
}

impl Writer<'_> {
    fn fresh(&self, name: &str) -> String {
        self.signature.parameters.fresh(name)
    }

    /// One of three texts, for Python, C++ and Rust.
    fn pick<T>(&self, [python, cpp, rust]: [T; 3]) -> T {
        match self.language {
            Language::Python => python,
            Language::Cpp => cpp,
            Language::Rust => rust,
        }
    }

    fn block(&self, head: &str, lines: Vec<String>) -> Vec<String> {
        let inner = lines.into_iter().map(|line| format!("    {line}"));
        let open = format!("{head}{}", self.pick([":", " {", " {"]));
        let close = (self.language != Language::Python).then(|| "}".to_owned());
        [open].into_iter().chain(inner).chain(close).collect()
    }

    /// An expression of Python or Rust for the next word, and one for the next number.
    fn next(&self) -> [String; 2] {
        let words = self.fresh("words");
        match self.language {
            Language::Rust => [
                format!("{words}.pop().unwrap()"),
                format!("{words}.pop().unwrap().parse().unwrap()"),
            ],
            _ => [format!("{words}.pop()"), format!("int({words}.pop())")],
        }
    }

    fn numbers(&self, names: &[String]) -> Vec<String> {
        let [_, number] = self.next();
        let each = |line: &dyn Fn(&String) -> String| names.iter().map(line).collect();
        match self.language {
            _ if names.is_empty() => Vec::new(),
            Language::Python => each(&|name| format!("{name} = {number}")),
            Language::Rust => each(&|name| format!("let {name}: u64 = {number};")),
            Language::Cpp => vec![
                format!("long long {};", names.join(", ")),
                format!("std::cin >> {};", names.join(" >> ")),
            ],
        }
    }

    fn word(&self, name: Option<&str>) -> String {
        let ([word, _], skipped) = (self.next(), self.fresh("skipped"));
        match name {
            None => self.pick([
                word.clone(),
                format!("{{ std::string {skipped}; std::cin >> {skipped}; }}"),
                format!("{word};"),
            ]),
            Some(name) => self.pick([
                format!("{name} = {word}"),
                format!("std::string {name};\nstd::cin >> {name};"),
                format!("let {name} = {word};"),
            ]),
        }
    }

    fn list(&self) -> String {
        let (name, count, [_, number]) =
            (self.signature.name(Slot::List), self.fresh("count"), self.next());
        let item = self.fresh("item");
        self.pick([
            format!("{name} = [{number} for _ in range({count})]"),
            format!("std::vector<long long> {name}({count});\nfor (long long& {item} : {name}) std::cin >> {item};"),
            format!("let {name}: Vec<u64> = (0..{count}).map(|_| {number}).collect();"),
        ])
    }

    fn read(&self, input: &[Input]) -> Vec<String> {
        let (mut lines, mut numbers) = (Vec::new(), Vec::new());
        let is_string = self.signature.parameters.has_letters();
        for &part in input {
            let text = match part {
                Input::Number(index) => {
                    numbers.push(self.signature.name(Slot::Number(index)).to_owned());
                    continue;
                }
                Input::Length if !is_string || self.counts_heaps => {
                    numbers.push(self.fresh("count"));
                    continue;
                }
                Input::Skip | Input::Length => self.word(None),
                Input::List if is_string => self.word(Some(self.signature.name(Slot::List))),
                Input::List => self.list(),
            };
            lines.extend(self.numbers(&std::mem::take(&mut numbers)));
            lines.extend(text.lines().map(str::to_owned));
        }
        [lines, self.numbers(&numbers)].concat()
    }

    /// The head of a loop that runs as often as the variable says.
    fn times(&self, count: &str) -> String {
        self.pick([
            format!("for _ in range({count})"),
            format!("while ({count}--)"),
            format!("for _ in 0..{count}"),
        ])
    }

    fn call(&self, function: &str) -> String {
        let lend = if self.signature.parameters.has_letters() { "" } else { "&" };
        format!(
            "{function}({})",
            self.signature.passed(self.pick([self.signature.star(), "", lend]))
        )
    }

    fn choice(&self, test: &str, then: &str, otherwise: &str) -> String {
        self.pick([
            format!("{then} if {test} else {otherwise}"),
            format!("{test} ? {then} : {otherwise}"),
            match otherwise.starts_with("if ") {
                true => format!("if {test} {{ {then} }} else {otherwise}"),
                false => format!("if {test} {{ {then} }} else {{ {otherwise} }}"),
            },
        ])
    }

    fn print(&self, value: &str, is_verdict: bool) -> String {
        let cpp = if is_verdict {
            format!("std::puts({value});")
        } else {
            format!("std::cout << {value} << '\\n';")
        };
        self.pick([
            format!("print({value})"),
            cpp,
            format!("{} += &format!(\"{{}}\\n\", {value});", self.fresh("output")),
        ])
    }
}

impl Main {
    fn case(&self, writer: &Writer, has_draws: bool) -> Vec<String> {
        let [win, loss, draw] = self.words.each_ref().map(|word| literal(word, writer.language));
        let Some(from) = self.heaps_from else {
            let unwon =
                if has_draws { writer.choice(&writer.call("is_draw"), &draw, &loss) } else { loss };
            let verdict = writer.choice(&writer.call("first_wins"), &win, &unwon);
            let value = self.prints.map_or(verdict, |meaning| writer.call(meaning.name()));
            return [writer.read(&self.input), vec![writer.print(&value, self.prints.is_none())]]
                .concat();
        };
        let (total, end) = (writer.fresh("total"), writer.pick(["", ";", ";"]));
        let mut lines = writer.read(&self.input[..from]);
        lines.push(format!(
            "{}{total} = 0{end}",
            writer.pick(["", "unsigned long long ", "let mut "])
        ));
        let mut heap = writer.read(&self.input[from..]);
        heap.push(format!("{total} ^= {}{end}", writer.call("grundy")));
        lines.extend(writer.block(&writer.times(&writer.fresh("count")), heap));
        let verdict = writer.choice(&format!("{total} != 0"), &win, &loss);
        lines.push(
            writer.print(
                if self.prints.is_some() { &total } else { &verdict },
                self.prints.is_none(),
            ),
        );
        lines
    }

    pub(super) fn write(
        &self,
        language: Language,
        signature: &Signature,
        has_draws: bool,
    ) -> String {
        let writer = Writer { language, signature, counts_heaps: self.heaps_from.is_some() };
        let [words, cases, text, output] =
            ["words", "cases", "text", "output"].map(|it| writer.fresh(it));
        let mut lines = writer.pick([
            vec![format!("{words} = sys.stdin.read().split()[::-1]")],
            vec![
                "std::ios::sync_with_stdio(false);".to_owned(),
                "std::cin.tie(nullptr);".to_owned(),
            ],
            vec![
                format!("let {text} = std::io::read_to_string(std::io::stdin()).unwrap();"),
                format!("let mut {words}: Vec<&str> = {text}.split_whitespace().rev().collect();"),
                format!("let mut {output} = String::new();"),
            ],
        ]);
        let case = self.case(&writer, has_draws);
        lines.extend(match self.cases {
            Cases::One => case,
            Cases::Counted => [
                writer.numbers(std::slice::from_ref(&cases)),
                writer.block(&writer.times(&cases), case),
            ]
            .concat(),
            Cases::UntilEnd => {
                let cpp = "while ((std::cin >> std::ws).good())".to_owned();
                writer.block(
                    &writer.pick([
                        format!("while {words}"),
                        cpp,
                        format!("while !{words}.is_empty()"),
                    ]),
                    case,
                )
            }
        });
        lines.extend((language == Language::Rust).then(|| format!("print!(\"{{{output}}}\");")));
        let function = writer.block(writer.pick(["def main()", "int main()", "fn main()"]), lines);
        function.join("\n")
            + writer.pick(["\n\n\nif __name__ == \"__main__\":\n    main()\n", "\n", "\n"])
    }
}

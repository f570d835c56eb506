//! A file of Rust.

use super::arithmetic::{Arithmetic, reduced};
use super::braces::{Braces, is_narrow};
use super::function::{Body, Function};
use super::language::Language;
use super::library::helpers;
use super::signature::{Signature, Slot};
use crate::analysis::{Bounds, INPUT};
use crate::expr::Expr;

/// The parts of the file, in order.
pub fn sections(
    functions: &[Function],
    signature: &Signature,
    main: Option<String>,
) -> Vec<String> {
    let mut code: Vec<String> =
        functions.iter().map(|it| write(it, signature)).chain(main).collect();
    let used = helpers(include_str!("../runtime.rs"), "\n\n", "boyi::", &code.concat()).join("\n");
    let indent =
        |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") };
    if !used.is_empty() {
        code.insert(
            0,
            format!("mod boyi {{\n{}}}\n", used.lines().map(indent).collect::<String>()),
        );
    }
    code
}

fn kind(slot: Slot, signature: &Signature) -> &'static str {
    match slot {
        Slot::Number(_) => "u64",
        Slot::List if signature.parameters.has_letters() => "&str",
        Slot::List => "&[u64]",
    }
}

fn write(function: &Function, signature: &Signature) -> String {
    let name = function.name;
    match &function.body {
        Body::Formula(expr) => of_formula(name, &reduced(expr), signature),
        Body::Machine(machine) => machine.write(Language::Rust, &signature.parameters.names),
        Body::Lookup(lookup) => lookup.write(Language::Rust, name, signature),
        Body::Compared(other, op, number) => {
            let declare =
                |&slot: &Slot| format!("{}: {}", signature.name(slot), kind(slot, signature));
            let declared = Vec::from_iter(signature.slots.iter().map(declare)).join(", ");
            let (passed, sign) = (signature.passed(""), op.sign());
            format!(
                "pub fn {name}({declared}) -> bool {{\n    {other}({passed}) {sign} {number}\n}}\n"
            )
        }
    }
}

fn of_formula(function: &str, expr: &Expr, signature: &Signature) -> String {
    let (is_wide, input) =
        (!is_narrow(expr, &signature.parameters), Arithmetic::wide(&[expr]).input);
    let number = if is_wide { "i128" } else { "u64" };
    let result = match expr.has_narrow_result() {
        _ if expr.is_truth() => "bool",
        true => "u64",
        false => "i128",
    };
    let (mut declared, mut lines) = (Vec::new(), Vec::new());
    for &slot in &signature.slots {
        let (name, is_read) = (signature.name(slot), expr.reads(slot));
        declared.push(format!(
            "{}{name}: {}",
            if is_read { "" } else { "_" },
            kind(slot, signature)
        ));
        let changes = expr.descent().is_some_and(|descent| slot == Slot::Number(descent.place));
        match slot {
            _ if !is_read => {}
            Slot::List if signature.parameters.has_letters() => {
                lines.push(format!(
                    "let {name}: Vec<{number}> = {name}.chars().map(|c| c as {number}).collect();"
                ));
            }
            _ if !is_wide => {}
            Slot::List => {
                lines.extend(
                    (input != INPUT).then(|| {
                        format!("assert!({name}.iter().all(|&item| item <= {}));", input.1)
                    }),
                );
                lines.push(format!(
                    "let {name}: Vec<i128> = {name}.iter().map(|&item| item.into()).collect();"
                ));
            }
            Slot::Number(_) => {
                lines.extend((input != INPUT).then(|| format!("assert!({name} <= {});", input.1)));
                lines.push(format!(
                    "let {}{name} = i128::from({name});",
                    if changes { "mut " } else { "" }
                ));
            }
        }
    }
    let writer = Braces::new(true, &signature.parameters, [function, number], Bounds::of(input));
    let answer = |part: &Expr| match part {
        Expr::Const(_) => writer.write(part),
        _ if is_wide && result == "u64" => format!("{} as u64", writer.tight(part)),
        _ => writer.write(part),
    };
    lines.extend(writer.statements(expr, &answer));
    let head = if input == INPUT {
        String::new()
    } else {
        format!("// Exact for numbers from 0 to {}.\n", input.1)
    };
    format!(
        "{head}pub fn {function}({}) -> {result} {{\n    {}\n}}\n",
        declared.join(", "),
        lines.join("\n    ")
    )
}

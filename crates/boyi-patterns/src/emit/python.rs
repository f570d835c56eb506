//! A file of Python.

use super::function::{Body, Function};
use super::language::Language;
use super::library::helpers;
use super::signature::{Signature, Slot};
use crate::expr::Expr;
use crate::text::Python;

/// The parts of the file, in order.
pub fn sections(
    functions: &[Function],
    signature: &Signature,
    main: Option<String>,
) -> Vec<String> {
    let code: Vec<String> = functions.iter().map(|function| write(function, signature)).collect();
    let mut sections = Vec::from_iter(main.iter().map(|_| "import sys\n".to_owned()));
    sections.extend(helpers(include_str!("runtime.py"), "\n\n\n", "", &code.concat()));
    if let Some(own) = &signature.arguments.own {
        let is_read = |name: &&String| code.iter().any(|function| function.contains(*name));
        sections.extend(
            own.needed(&Vec::from_iter(signature.parameters.names.iter().filter(is_read).cloned())),
        );
    }
    sections.into_iter().chain(code).chain(main).collect()
}

/// The parameters as a `def` lists them, and as a call passes them on.
fn parameters(signature: &Signature) -> [String; 2] {
    if let Some(own) = &signature.arguments.own {
        return own.parameters.clone();
    }
    let declare = |&slot: &Slot| match (slot, signature.name(slot), signature.default(slot)) {
        (Slot::List, name, _) => format!("{}{name}", signature.star()),
        (_, name, Some(default)) => format!("{name}={default}"),
        (_, name, None) => name.to_owned(),
    };
    [
        Vec::from_iter(signature.slots.iter().map(declare)).join(", "),
        signature.passed(signature.star()),
    ]
}

fn write(function: &Function, signature: &Signature) -> String {
    let [declared, passed] = parameters(signature);
    let body = match &function.body {
        Body::Machine(machine) => {
            return machine.write(Language::Python, &signature.parameters.names);
        }
        Body::Lookup(lookup) => return lookup.write(Language::Python, function.name, signature),
        Body::Compared(other, op, number) => {
            format!("    return {other}({passed}) {} {number}\n", op.sign())
        }
        Body::Formula(expr) => {
            statements(expr, &Python { parameters: &signature.parameters, itself: function.name })
        }
    };
    format!("def {}({declared}):\n{body}", function.name)
}

fn statements(expr: &Expr, writer: &Python) -> String {
    let (mut text, (mut cases, mut rest)) = (String::new(), expr.cases());
    if let Some(descent) = expr.descent() {
        let (name, step) = (writer.parameters.name(descent.place), writer.write(descent.step));
        text = format!("    while {}:\n        {name} = {step}\n", writer.write(&descent.goes_on));
        (cases, rest) = descent.end.cases();
    }
    for (test, then) in cases {
        text += &format!("    if {}:\n        return {}\n", writer.write(test), writer.write(then));
    }
    text + &format!("    return {}\n", writer.write(rest))
}

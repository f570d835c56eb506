//! Tells a beginner's mistakes from the errors that they lead to.

use boyi_core::{Arg, Error, abridged, msg};

use crate::value::{Frame, Value};

/// For a rule that has returned what cannot be iterated.
pub fn on_returned(error: Error, returned: &Value) -> Error {
    let value = match returned {
        Value::Parts(_) | Value::Scored(_) => format!("{}(…)", returned.type_name()),
        _ if returned.is_number() => returned.shown(),
        _ => return error,
    };
    Error::input(msg!("script-returned-one", value = value)).with_hint(msg!("script-yield-hint"))
}

/// For a move out of what a rule has returned. A tuple of numbers may be meant as one move.
pub fn on_listed(error: Error, returned: &Value, item: &Value) -> Error {
    if error.cause().key == "script-shape"
        && matches!(returned, Value::Tuple(_))
        && !matches!(item, Value::Tuple(_) | Value::List(_))
    {
        return error.with_hint(msg!("script-yield-hint"));
    }
    error
}

/// For an error inside the outermost call, where a parameter of the rule may have been given a
/// number in place of a string or a tuple.
pub fn on_parameters(error: Error, outermost: &Frame) -> Error {
    let definition = &outermost.code.definition;
    let Some(code) = error.place().and_then(|place| place.text.get(place.span.clone())) else {
        return error;
    };
    if !matches!(&*definition.name, "moves" | "result") || !wanted_a_container(&error) {
        return error;
    }
    for (formal, slot) in definition.formals.iter().zip(&outermost.stack) {
        let value = if let Value::Cell(cell) = slot { cell.get().clone() } else { slot.clone() };
        if !matches!(value, Value::Int(_) | Value::Big(_))
            || !is_used_as_container(&formal.name, code)
        {
            continue;
        }
        let (name, value) = (abridged(&formal.name), value.shown());
        return if code == &*formal.name {
            error.with_hint(msg!("script-loop-over-number-hint", name = name, value = value))
        } else {
            error.with_hint(msg!("script-number-given-hint", name = name, value = value))
        };
    }
    error
}

fn wanted_a_container(error: &Error) -> bool {
    let argument = |wanted: &str| match error.cause().args.iter().find(|it| it.0 == wanted) {
        Some((_, Arg::Text(text))) => text.as_str(),
        _ => "",
    };
    match (error.cause().key, argument("operation")) {
        ("script-no-method", _) => argument("owner") == "int",
        ("script-type-error", "in") => argument("types").ends_with("int"),
        ("script-type-error", "len" | "iter" | "reversed" | "[]" | "[:]" | "[] =") => {
            argument("types").starts_with("int")
        }
        _ => false,
    }
}

/// Whether `code` is such as `s`, `*s`, `s[0]`, `s.count(x)`, `len(s)` or `x in s`.
fn is_used_as_container(name: &str, code: &str) -> bool {
    let rest = code.trim_start_matches('*').strip_prefix(name);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['[', '.']))
        || code.contains(&format!("({name})"))
        || code.contains(&format!("({name},"))
        || code.ends_with(&format!(" in {name}"))
}

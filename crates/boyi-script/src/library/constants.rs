//! The members of modules that are no functions.

use crate::value::{Hint, Value};

pub fn constant(module: &str, name: &str) -> Option<Value> {
    match (module, name) {
        ("math", "inf") => Value::float(f64::INFINITY).ok(),
        ("math", "pi") => Value::float(std::f64::consts::PI).ok(),
        ("math", "tau") => Value::float(std::f64::consts::TAU).ok(),
        ("math", "e") => Value::float(std::f64::consts::E).ok(),
        ("sys", "maxsize") => Some(Value::Int(i64::MAX)),
        // They serve only `print`, which does nothing.
        ("sys", "stdout" | "stderr") => Some(Hint::Named(format!("sys.{name}")).into()),
        ("string", _) => characters(name).map(Value::str),
        _ => None,
    }
}

/// A constant of the module `string`.
fn characters(name: &str) -> Option<String> {
    let ascii = |test: fn(&char) -> bool| ('!'..='~').filter(test).collect::<String>();
    let joined = |names: &[&str]| names.iter().map(|name| characters(name)).collect();
    Some(match name {
        "ascii_lowercase" => ascii(char::is_ascii_lowercase),
        "ascii_uppercase" => ascii(char::is_ascii_uppercase),
        "digits" => ascii(char::is_ascii_digit),
        "punctuation" => ascii(char::is_ascii_punctuation),
        "hexdigits" => "0123456789abcdefABCDEF".to_owned(),
        "octdigits" => "01234567".to_owned(),
        "whitespace" => " \t\n\r\x0b\x0c".to_owned(),
        "ascii_letters" => return joined(&["ascii_lowercase", "ascii_uppercase"]),
        "printable" => return joined(&["digits", "ascii_letters", "punctuation", "whitespace"]),
        _ => return None,
    })
}

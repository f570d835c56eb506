//! What of an answer is promised: every field and its value. Fields may be added, and prose reworded.

use serde_json::{Value, json};

/// The fields that hold words for people, or emitted code. So does the `text` of a move.
const PROSE: [&str; 8] =
    ["reason", "explanation", "notes", "message", "code", "title", "rule", "theorem"];

/// Empties the prose in the value of `field`, which leaves its presence and its type.
fn empty_prose(field: &str, value: &mut Value) {
    match value {
        Value::String(text) if PROSE.contains(&field) => text.clear(),
        Value::Array(items) if PROSE.contains(&field) => items.clear(),
        Value::Array(items) => items.iter_mut().for_each(|item| empty_prose(field, item)),
        Value::Object(fields) => {
            for (name, value) in fields {
                match (field, name.as_str(), value) {
                    ("moves", "text", Value::String(text)) => text.clear(),
                    (_, _, value) => empty_prose(name, value),
                }
            }
        }
        _ => {}
    }
}

/// Each line of the output: a report without its prose, or else the text, such as a row of CSV.
pub fn promised(output: &str) -> Value {
    let mut lines = Vec::new();
    for line in output.lines() {
        let mut line = match serde_json::from_str(line) {
            Ok(report @ Value::Object(_)) => report,
            _ => json!(line),
        };
        empty_prose("", &mut line);
        lines.push(line);
    }
    Value::Array(lines)
}

/// The first place below `path` where `now` does not hold what was `recorded`.
pub fn difference(path: &str, recorded: &Value, now: &Value) -> Option<String> {
    match (recorded, now) {
        (Value::Object(recorded), Value::Object(now)) => {
            recorded.iter().find_map(|(name, value)| match now.get(name) {
                Some(now) => difference(&format!("{path}.{name}"), value, now),
                None => Some(format!("{path}.{name} is gone")),
            })
        }
        // The catalogue grows, so its games are found by name.
        (Value::Array(recorded), Value::Array(now)) if path.ends_with(".games") => {
            recorded.iter().find_map(|game| {
                let namesake = now.iter().find(|other| other["name"] == game["name"]);
                let path = format!("{path}[{}]", game["name"]);
                difference(&path, game, namesake.unwrap_or(&Value::Null))
            })
        }
        (Value::Array(recorded), Value::Array(now)) if recorded.len() == now.len() => (0..now
            .len())
            .find_map(|at| difference(&format!("{path}[{at}]"), &recorded[at], &now[at])),
        _ if recorded == now => None,
        // What was only observed may come to be proved.
        _ if path.ends_with(".status") && recorded == "conjecture" && now == "proved" => None,
        _ => Some(format!("{path} was {recorded}, and is {now}")),
    }
}

#[test]
fn only_added_fields_and_reworded_prose_pass() {
    let report = r#"{"grundy":null,"reason":"why","moves":[{"to":["1"],"text":"take"}],"lose_if":{"text":"n"},"games":[{"name":"nim"}]}"#;
    for (old, new, passes) in [
        ("why", "because", true),
        ("take", "remove", true),
        (r#""to""#, r#""at":0,"to""#, true),
        (r#"{"name""#, r#"{"name":"col"},{"name""#, true),
        ("nim", "col", false),
        (r#""grundy":null,"#, "", false),
        (r#""reason":"why","#, "", false),
        (r#""why""#, r#"["why"]"#, false),
        (r#""take""#, "null", false),
        (r#"["1"]"#, "[1]", false),
        (r#"["1"]"#, r#"["1","2"]"#, false),
        (r#""n""#, r#""n + 1""#, false),
    ] {
        let found = difference("", &promised(report), &promised(&report.replace(old, new)));
        assert_eq!(found.is_none(), passes, "{old} to {new}: {found:?}");
    }
}

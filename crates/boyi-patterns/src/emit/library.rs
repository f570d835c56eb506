//! Picks the helpers that emitted code needs, and lays out its tables.

/// The rows of a table are filled up to this many columns.
const WIDTH: usize = 96;

/// Whether `code` holds `text` at the start of a word.
pub fn mentions(code: &str, text: &str) -> bool {
    let is_inside = |c: char| c.is_alphanumeric() || c == '_';
    code.match_indices(text).any(|(place, _)| !code[..place].ends_with(is_inside))
}

/// The paragraphs of `library` that `code` calls after `prefix`, and those that they call.
pub fn helpers(library: &str, separator: &str, prefix: &str, code: &str) -> Vec<String> {
    let library = library.replace('\r', "");
    let is_code = |line: &&str| !line.starts_with("//");
    let mut paragraphs: Vec<(&str, &str, bool)> = (library.split(separator))
        .filter_map(|text| {
            let name = text.lines().find(is_code)?.split('(').next()?.rsplit(' ').next()?;
            Some((name, text, false))
        })
        .collect();
    let mut callers = vec![(prefix, code.to_owned())];
    while let Some((prefix, caller)) = callers.pop() {
        for (name, text, is_used) in &mut paragraphs {
            if !*is_used && mentions(&caller, &format!("{prefix}{name}(")) {
                *is_used = true;
                callers.push(("", text.lines().filter(is_code).collect::<Vec<_>>().join("\n")));
            }
        }
    }
    let used = paragraphs.iter().filter(|paragraph| paragraph.2);
    used.map(|paragraph| format!("{}\n", paragraph.1.trim_end())).collect()
}

/// The items, each with its comma, in indented lines.
pub fn filled(items: impl Iterator<Item = String>, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + item.len() < WIDTH) {
            Some(line) => *line += &format!(" {item},"),
            None => lines.push(format!("{indent}{item},")),
        }
    }
    lines.join("\n")
}

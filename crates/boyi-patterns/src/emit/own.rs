//! The part of a user's rule file that their own expressions need.

/// A rule file, some of whose names a formula uses.
#[derive(Clone, Debug, Default)]
pub struct OwnCode {
    /// Its text.
    pub source: String,
    /// Constants that were set from outside, with their values as Python.
    pub settings: Vec<(String, String)>,
    /// The parameters as a `def` lists them, and as a call passes them on.
    pub parameters: [String; 2],
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|it| !it.is_empty())
}

/// The statements of the top level, each with its decorators.
fn statements(source: &str) -> Vec<String> {
    let (mut statements, mut is_open): (Vec<String>, _) = (Vec::new(), false);
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        let is_word = |word| words(line).next() == Some(word);
        let starts = line.starts_with(|it: char| it.is_alphabetic() || "_@\"'".contains(it));
        match statements.last_mut() {
            Some(last) if is_open || !starts || is_word("else") || is_word("elif") => {
                *last += &format!("{line}\n");
            }
            _ => statements.push(format!("{line}\n")),
        }
        let quotes = statements.last().map_or(0, |last| last.matches("\"\"\"").count());
        is_open = line.starts_with('@') || quotes % 2 == 1;
    }
    statements
}

/// The names that a statement may give a value to, or change.
fn defined(statement: &str) -> Vec<&str> {
    let head = statement.lines().find(|line| !line.starts_with('@')).unwrap_or_default();
    match words(head).next() {
        _ if head.starts_with(['"', '\'']) => Vec::new(),
        Some("def") => words(head).skip(1).take(1).collect(),
        Some("import" | "from" | "for" | "while" | "if") => words(statement).collect(),
        _ => words(head.split('=').next().unwrap_or_default()).collect(),
    }
}

impl OwnCode {
    /// The statements that `expressions` depend on, in their order.
    pub(super) fn needed(&self, expressions: &[String]) -> Vec<String> {
        let mut all = statements(&self.source);
        for statement in &mut all {
            let names = defined(statement);
            if let Some((name, value)) = self.settings.iter().find(|it| names == [it.0.as_str()]) {
                *statement = format!("{name} = {value}\n");
            }
        }
        const KEYWORDS: [&str; 6] = ["import", "from", "for", "while", "if", "in"];
        let (mut is_needed, mut users) = (vec![false; all.len()], Vec::from_iter(expressions));
        while let Some(user) = users.pop() {
            for (statement, is_needed) in all.iter().zip(&mut is_needed) {
                let names = defined(statement);
                if !*is_needed
                    && words(user).any(|it| !KEYWORDS.contains(&it) && names.contains(&it))
                {
                    *is_needed = true;
                    users.push(statement);
                }
            }
        }
        let needed = all.iter().zip(is_needed).filter(|it| it.1);
        needed.map(|(statement, _)| format!("{}\n", statement.trim_end())).collect()
    }
}

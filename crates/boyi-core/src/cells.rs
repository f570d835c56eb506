//! What the files of spreadsheets have in common.

/// The delimiter that Excel's first line `sep=;` declares, which a spreadsheet may have quoted, and the rest of that line.
pub fn declared_delimiter(line: &str) -> Option<(char, &str)> {
    let mut rest = line.trim_start_matches(['\u{feff}', '"']).strip_prefix("sep=")?.chars();
    Some((rest.next()?, rest.as_str()))
}

/// A text as one cell of a CSV file, in quotes if it has a quote or one of `delimiters`.
pub fn csv_cell(text: &str, delimiters: &[char]) -> String {
    if text.contains('"') || text.contains(delimiters) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}

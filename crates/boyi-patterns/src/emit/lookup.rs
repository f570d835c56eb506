//! A table of every answer in a bounded domain.

use std::ops::RangeInclusive;

use super::Meaning;
use super::language::Language;
use super::library::filled;
use super::signature::Signature;

/// The digits on one line of a table.
const DIGITS: usize = 88;

/// The entries of a box of single numbers.
pub struct Lookup {
    /// The range of each number.
    pub ranges: Vec<RangeInclusive<u64>>,
    /// The entries, with the last number changing fastest.
    pub entries: Vec<i64>,
    /// What they are. Otherwise 0 is a loss, 1 a win and 2 a draw.
    pub meaning: Option<Meaning>,
}

impl Lookup {
    /// The condition that the numbers are in their ranges, and the place of their entry.
    fn address(&self, names: &[String], and: &str) -> (String, String) {
        let (mut inside, mut place) = (Vec::new(), String::new());
        for (name, range) in names.iter().zip(&self.ranges) {
            let (low, high) = (range.start(), range.end());
            inside.extend((*low > 0).then(|| format!("{low} <= {name}")));
            inside.push(format!("{name} <= {high}"));
            let offset = if *low > 0 { format!("{name} - {low}") } else { name.clone() };
            place = match place.contains(' ') {
                _ if place.is_empty() => offset,
                true => format!("({place}) * {} + {offset}", high - low + 1),
                false => format!("{place} * {} + {offset}", high - low + 1),
            };
        }
        (inside.join(and), place)
    }

    /// The entries as lines of digits between `ends`, if each is one digit.
    fn digits(&self, indent: &str, [open, close]: [&str; 2]) -> Option<String> {
        let digit = |&entry: &i64| char::from_digit(u32::try_from(entry).ok()?, 10);
        let digits: Vec<char> = self.entries.iter().map(digit).collect::<Option<_>>()?;
        let line = |line: &[char]| format!("{indent}{open}{}{close}", String::from_iter(line));
        Some(Vec::from_iter(digits.chunks(DIGITS).map(line)).join("\n"))
    }

    pub(super) fn write(&self, language: Language, name: &str, signature: &Signature) -> String {
        let names = &signature.parameters.names;
        let (inside, place) =
            self.address(names, if language == Language::Python { " and " } else { " && " });
        let numbers = |indent| filled(self.entries.iter().map(i64::to_string), indent);
        let declared =
            |form: fn(&String) -> String| Vec::from_iter(names.iter().map(form)).join(", ");
        match language {
            Language::Python => {
                let table = self.digits("    ", ["\"", "\""]).unwrap_or_else(|| numbers("    "));
                let names = names.join(", ");
                format!(
                    "TABLE = (\n{table}\n)\n\n\ndef {name}({names}):\n    assert {inside}\n    return int(TABLE[{place}])\n"
                )
            }
            Language::Cpp => {
                let declared = declared(|name| format!("unsigned long long {name}"));
                let (table, less) = match self.digits("        ", ["\"", "\""]) {
                    Some(digits) => (format!("char table[] =\n{digits}"), " - '0'"),
                    None => {
                        (format!("long long table[] = {{\n{}\n    }}", numbers("        ")), "")
                    }
                };
                format!(
                    "inline long long {name}({declared}) {{\n    static const {table};\n    \
                     assert({inside});\n    return table[{place}]{less};\n}}\n"
                )
            }
            Language::Rust => {
                let declared = declared(|name| format!("{name}: u64"));
                let entry = format!(
                    "TABLE[{} as usize]",
                    if place.contains(' ') { format!("({place})") } else { place }
                );
                let (table, entry) = match self.digits("        ", ["", "\\"]) {
                    Some(digits) => (
                        format!("&[u8] = b\"\\\n{digits}\n    \""),
                        format!("i64::from({entry} - b'0')"),
                    ),
                    None => (format!("&[i64] = &[\n{}\n    ]", numbers("        ")), entry),
                };
                format!(
                    "pub fn {name}({declared}) -> i64 {{\n    static TABLE: {table};\n    \
                     assert!({inside});\n    {entry}\n}}\n"
                )
            }
        }
    }
}

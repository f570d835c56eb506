//! An automaton as a table and a loop over digits.

use super::language::Language;
use super::library::filled;
use super::names::safe_names;

/// The names that the code has for itself.
const OWN_NAMES: [&str; 10] =
    ["numbers", "number", "weight", "smaller", "larger", "state", "letter", "step", "wins", "i"];

/// An automaton that reads the digits of several numbers side by side, from the most significant.
pub struct Machine<'a> {
    /// The base, or `None` for Zeckendorf's numeration.
    pub base: Option<u32>,
    /// For each state, the state after each letter. The first number has the highest place in a letter.
    pub rows: &'a [Vec<u32>],
    /// Whether the first player wins if the digits end in that state.
    pub wins: Vec<bool>,
}

impl Machine<'_> {
    fn table(&self, [open, close]: [char; 2], indent: &str) -> String {
        let row = |row: &Vec<u32>| {
            format!("{open}{}{close}", Vec::from_iter(row.iter().map(u32::to_string)).join(", "))
        };
        filled(self.rows.iter().map(row), indent)
    }

    fn wins(&self, indent: &str) -> String {
        filled(self.wins.iter().map(|&wins| u8::from(wins).to_string()), indent)
    }

    fn python(&self, names: &[String]) -> String {
        let (names, radix) = (names.join(", "), self.base.unwrap_or(2));
        let (larger, smaller) = match self.base {
            Some(base) => (format!("weight * {base}"), format!("weight //= {base}")),
            None => (
                "weight + smaller".to_owned(),
                "weight, smaller = smaller, weight - smaller".to_owned(),
            ),
        };
        let (first, raise, goes_on) = match self.base {
            Some(base) => ("weight = 1", format!("weight *= {base}"), "weight"),
            None => (
                "weight, smaller = 1, 1",
                "weight, smaller = weight + smaller, weight".to_owned(),
                "smaller",
            ),
        };
        format!(
            "STEP = (\n{}\n)\nWINS = (\n{}\n)\n\n\n\
def first_wins({names}):
    numbers = [{names}]
    {first}
    while {larger} <= max(numbers):
        {raise}
    state = 0
    while {goes_on}:
        letter = 0
        for i in range(len(numbers)):
            letter = {radix} * letter + numbers[i] // weight
            numbers[i] %= weight
        state = STEP[state][letter]
        {smaller}
    return WINS[state] == 1
",
            self.table(['(', ')'], "    "),
            self.wins("    "),
        )
    }

    /// For C++ and Rust: whether a number reaches the next weight, which is told without overflow, the
    /// step up to that, and what is 0 after the last digit.
    fn weights(&self) -> [String; 3] {
        match self.base {
            Some(base) => [
                format!("weight <= number / {base}"),
                format!("weight *= {base};"),
                "weight".to_owned(),
            ],
            None => {
                let fits = "weight <= number && smaller <= number - weight";
                [fits, "weight += smaller; smaller = weight - smaller;", "smaller"]
                    .map(str::to_owned)
            }
        }
    }

    fn cpp(&self, names: &[String]) -> String {
        let declared =
            Vec::from_iter(names.iter().map(|name| format!("unsigned long long {name}")))
                .join(", ");
        let (states, letters, radix) =
            (self.rows.len(), self.rows[0].len(), self.base.unwrap_or(2));
        let [fits, raise, goes_on] = self.weights();
        let (mut first, mut lower) = ("weight = 1", format!("weight /= {radix};"));
        if self.base.is_none() {
            first = "weight = 1, smaller = 1";
            lower = "const unsigned long long larger = weight; weight = smaller; smaller = larger - smaller;".to_owned();
        }
        format!(
            "// Exact for numbers from 0 to {}.
inline bool first_wins({declared}) {{
    static const int step[{states}][{letters}] = {{\n{}\n    }};
    static const char wins[{states}] = {{\n{}\n    }};
    unsigned long long numbers[] = {{{}}}, {first};
    for (unsigned long long number : numbers) {{
        while ({fits}) {{ {raise} }}
    }}
    int state = 0;
    while ({goes_on} > 0) {{
        unsigned long long letter = 0;
        for (unsigned long long& number : numbers) {{
            letter = {radix} * letter + number / weight;
            number %= weight;
        }}
        state = step[state][letter];
        {lower}
    }}
    return wins[state] == 1;
}}
",
            u64::MAX,
            self.table(['{', '}'], "        "),
            self.wins("        "),
            names.join(", "),
        )
    }

    fn rust(&self, names: &[String]) -> String {
        let declared = Vec::from_iter(names.iter().map(|name| format!("{name}: u64"))).join(", ");
        let (states, letters, radix) =
            (self.rows.len(), self.rows[0].len(), self.base.unwrap_or(2));
        let [fits, raise, goes_on] = self.weights();
        let (mut first, mut lower) = ("let mut weight = 1;", format!("weight /= {radix};"));
        if self.base.is_none() {
            first = "let (mut weight, mut smaller) = (1, 1);";
            lower = "(weight, smaller) = (smaller, weight - smaller);".to_owned();
        }
        format!(
            "pub fn first_wins({declared}) -> bool {{
    static STEP: [[u32; {letters}]; {states}] = [\n{}\n    ];
    static WINS: [u8; {states}] = [\n{}\n    ];
    let mut numbers = [{}];
    {first}
    for number in numbers {{
        while {fits} {{ {raise} }}
    }}
    let mut state = 0;
    while {goes_on} > 0 {{
        let mut letter = 0;
        for number in &mut numbers {{
            letter = {radix} * letter + *number / weight;
            *number %= weight;
        }}
        state = STEP[state][letter as usize] as usize;
        {lower}
    }}
    WINS[state] == 1
}}
",
            self.table(['[', ']'], "        "),
            self.wins("        "),
            names.join(", "),
        )
    }

    /// The definition of `first_wins`.
    pub(super) fn write(&self, language: Language, names: &[String]) -> String {
        let distinct = |name: &String| {
            if OWN_NAMES.contains(&name.to_ascii_lowercase().as_str()) {
                format!("{name}0")
            } else {
                name.clone()
            }
        };
        let names = safe_names(language, &Vec::from_iter(names.iter().map(distinct)));
        match language {
            Language::Python => self.python(&names),
            Language::Cpp => self.cpp(&names),
            Language::Rust => self.rust(&names),
        }
    }
}

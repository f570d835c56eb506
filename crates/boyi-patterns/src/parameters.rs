//! What a formula is a function of.

/// Some single numbers, and then perhaps a list. A position holds them in that order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parameters {
    /// How a formula writes each single number: a name, or other Python that needs no brackets.
    pub names: Vec<String>,
    /// The list, if there is one.
    pub list: Option<ListParameter>,
}

/// A tuple of numbers, or a string, whose items are then the code points of its letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListParameter {
    /// How a formula writes it.
    pub name: String,
    /// The alphabet of a string. A tuple has none.
    pub letters: Vec<char>,
    /// Whether it may be empty, which Python's `min` and `max` must be told.
    pub may_be_empty: bool,
}

impl Parameters {
    pub(crate) fn name(&self, index: usize) -> &str {
        self.names.get(index).map_or("n", String::as_str)
    }

    pub(crate) fn list_name(&self) -> &str {
        self.list.as_ref().map_or("", |list| &list.name)
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.list.as_ref().is_some_and(|list| !list.letters.is_empty())
    }

    /// A name like `wanted` that hides nothing that the parameters use.
    pub(crate) fn fresh(&self, wanted: &str) -> String {
        let is_taken = |name: &str| {
            let all = self.names.iter().map(String::as_str).chain([self.list_name()]);
            let mut words =
                all.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
            words.any(|word| word == name)
        };
        let mut name = wanted.to_owned();
        while is_taken(&name) {
            name.push_str(wanted);
        }
        name
    }
}

//! The ways in to the library, each of which names an option in its own way.
//!
//! A message holds `OPTION("time_limit", "SECONDS")` or `FLAG("all")` where it names one.

use std::cell::RefCell;
use std::collections::BTreeMap;

/// Who is asking.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Front {
    /// The command, whose names a Rust program gets too: `--time-limit SECONDS`.
    #[default]
    Command,
    /// Python: `time_limit=SECONDS`.
    Python,
    /// The page, with the label that it shows beside each of its fields.
    Page(BTreeMap<String, String>),
}

thread_local! {
    static CURRENT: RefCell<Front> = RefCell::default();
}

/// Puts the outer front back, also after a panic.
struct Restore(Front);

impl Drop for Restore {
    fn drop(&mut self) {
        CURRENT.set(std::mem::take(&mut self.0));
    }
}

fn keyword(field: &str) -> &str {
    match field {
        "from" => "start",
        "range" => "ranges",
        "set" => "constants",
        "feature" => "features",
        _ => field,
    }
}

fn python_value(value: &str) -> String {
    match value {
        "yes" => "True".to_owned(),
        "no" => "False".to_owned(),
        _ if value.starts_with(|first: char| first.is_ascii_lowercase()) => format!("'{value}'"),
        placeholder => placeholder.to_owned(),
    }
}

impl Front {
    /// All text that `work` renders on this thread names options as this front does.
    pub fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    fn option(&self, field: &str, value: Option<&str>) -> String {
        let name = match self {
            Self::Python => keyword(field).to_owned(),
            Self::Page(labels) if labels.contains_key(field) => labels[field].clone(),
            _ => format!("--{}", field.replace('_', "-")),
        };
        match (self, value) {
            (_, None) => name,
            (Self::Python, Some(value)) => format!("{name}={}", python_value(value)),
            (Self::Page(labels), Some(value)) if labels.contains_key(field) => {
                format!("{name} = {value}")
            }
            (_, Some(value)) => format!("{name} {value}"),
        }
    }
}

/// An option, perhaps with a value or a placeholder for one, as the current front writes it.
pub(crate) fn option(field: &str, value: Option<&str>) -> String {
    CURRENT.with_borrow(|front| front.option(field, value))
}

/// An option that takes no value, switched on.
pub(crate) fn flag(field: &str) -> String {
    CURRENT.with_borrow(|front| front.option(field, (*front == Front::Python).then_some("yes")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_front_has_its_own_names() {
        let names = || {
            [
                option("from", None),
                option("time_limit", Some("S")),
                option("labels", Some("both")),
                flag("all"),
            ]
        };
        assert_eq!(
            Front::Python.speaking(names),
            ["start", "time_limit=S", "labels='both'", "all=True"]
        );
        let page = Front::Page(
            [("from", "From"), ("labels", "Labels")]
                .map(|(field, label)| (field.into(), label.into()))
                .into(),
        );
        assert_eq!(page.speaking(names), ["From", "--time-limit S", "Labels = both", "--all"]);
        assert_eq!(names(), ["--from", "--time-limit S", "--labels both", "--all"]);
    }
}

//! The features that terms are made of, and what each costs.

mod letters;
mod lists;
mod numbers;
mod steps;

pub use self::numbers::{Call, calls};
pub use self::steps::{JOINS, TESTS, steps};
use super::table::{Priced, SampleTable};
use crate::expr::{Expr, List, Source};

/// The terms from which all others grow: the parameters, and idioms that cost less than their parts.
/// A truth among them stands as 0 or 1.
pub fn seeds(table: &SampleTable) -> Vec<Priced> {
    let variables: Vec<Expr> = (0..table.numbers).map(Expr::Var).collect();
    let mut seeds: Vec<Priced> = variables.iter().map(|variable| variable.clone().at(1)).collect();
    let list = List::new(Source::Given(table.numbers));
    match table.letters {
        None => seeds.extend(numbers::seeds(&variables)),
        Some([]) => seeds.extend(lists::seeds(&list, &variables)),
        Some(alphabet) => seeds.extend(letters::seeds(&list, alphabet)),
    }
    if table.letters.is_some() {
        seeds.extend(numbers::beside_a_list(&variables));
    }
    seeds
}

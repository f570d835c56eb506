//! The positions that a request runs over.

use std::ops::RangeInclusive;

use crate::Error;
use crate::fields::{Configured, Fields, narrowed, span};

/// The positions of a table, of a search for a pattern or of a check.
///
/// The parameters are those of a rule that have no default. A built-in game has `n`, or `a` and `b`,
/// or the list `heaps`. Without an end, [`discover`](crate::discover) and [`check`](crate::check)
/// choose one that takes about a second. Of a domain that is out of reach, they take the small end, and say so.
///
/// ```
/// use boyi::{Budget, Domain, TableRequest};
///
/// let domain = Domain::default().from(1).to(7).filter("a < b");
/// let table = boyi::table(&TableRequest::over("wythoff", domain), &Budget::default())?;
/// assert_eq!(table.losing().collect::<Vec<_>>(), [[1, 2], [3, 5], [4, 7]]);
/// # Ok::<(), boyi::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Domain(pub(crate) boyi_discover::Domain);

impl Domain {
    /// The least number of every parameter, in place of 0.
    pub fn from(mut self, least: u64) -> Self {
        self.0.from = least;
        self
    }

    /// The largest number of every parameter.
    pub fn to(mut self, largest: u64) -> Self {
        self.0.to = Some(largest);
        self
    }

    /// The numbers of one parameter, which may be one that has a default. Up to `u64::MAX` means without an end.
    pub fn range(mut self, name: &str, numbers: RangeInclusive<u64>) -> Self {
        self.0.ranges.push((name.to_owned(), numbers));
        self
    }

    /// Keeps the positions where a Python expression over the parameters is true.
    pub fn filter(mut self, expression: &str) -> Self {
        self.0.filter = Some(expression.to_owned());
        self
    }

    /// Makes the first parameter a string of these letters.
    pub fn alphabet(mut self, letters: &str) -> Self {
        self.0.alphabet = Some(letters.to_owned());
        self
    }

    /// Takes the positions from a Python expression over the names of the rule, such as `all_trees(8)`.
    pub fn positions(mut self, expression: &str) -> Self {
        self.0.positions = Some(expression.to_owned());
        self
    }

    /// The length of a rule's list, tuple or string, or else how many heaps a position has. Lists have 1 to 4 items by default.
    pub fn lengths(mut self, lengths: RangeInclusive<usize>) -> Self {
        self.0.lengths = Some(lengths);
        self
    }
}

impl Configured for Domain {
    fn with_fields(mut self, fields: &Fields) -> Result<Self, Error> {
        self.0.from = fields.size("from")?.unwrap_or(self.0.from);
        self.0.to = fields.size("to")?.or(self.0.to);
        for (name, numbers) in fields.assignments("range", "k=3..12")? {
            self = self.range(&name, span("range", &numbers)?);
        }
        match &fields.texts("where")?[..] {
            [] => {}
            [only] => self = self.filter(only),
            all => self = self.filter(&format!("({})", all.join(") and ("))),
        }
        self.0.alphabet = fields.text("alphabet")?.map(str::to_owned).or(self.0.alphabet);
        self.0.positions = fields.text("positions")?.map(str::to_owned).or(self.0.positions);
        if let Some(lengths) = fields.get("length") {
            let (least, most) = span("length", lengths)?.into_inner();
            self = self.lengths(narrowed(least)..=narrowed(most));
        }
        Ok(self)
    }
}

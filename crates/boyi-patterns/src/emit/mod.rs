//! Formulas, automata and tables as source files that stand alone.

mod arithmetic;
mod braces;
mod cpp;
mod function;
mod language;
mod library;
mod lookup;
mod loops;
mod machine;
mod names;
mod own;
mod program;
mod python;
mod rust;
mod signature;

use self::function::{Body, Function};
pub use self::language::Language;
pub use self::lookup::Lookup;
pub use self::machine::Machine;
pub use self::own::OwnCode;
pub use self::program::{Cases, Input, Main};
pub use self::signature::Arguments;
use self::signature::Signature;
use crate::formula::Formula;
use crate::operators::Binary;
use crate::parameters::Parameters;

/// What the numbers of a table are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Grundy values.
    Grundy,
    /// The mover's best leads.
    Score,
}

/// What the functions of a file compute from.
pub enum Answers<'a> {
    /// Formulas. Without `numbers`, there is one for `lost`, and in a game with draws one for `drawn`.
    Formulas {
        /// Where the mover loses.
        lost: Option<&'a Formula>,
        /// Where neither player wins.
        drawn: Option<&'a Formula>,
        /// The values or the scores.
        numbers: Option<(Meaning, &'a Formula)>,
    },
    /// An automaton.
    Machine(Machine<'a>),
    /// A table.
    Lookup(Lookup),
}

/// A file that defines `first_wins` and, where it can, `grundy`, `score` and `is_draw`.
pub struct SourceFile<'a> {
    /// Its language.
    pub language: Language,
    /// What the answers depend on.
    pub parameters: &'a Parameters,
    /// How its functions take that.
    pub arguments: Arguments,
    /// The answers.
    pub answers: Answers<'a>,
    /// What makes it a program.
    pub main: Option<Main>,
    /// Its first lines.
    pub comments: Vec<String>,
}

impl Meaning {
    fn name(self) -> &'static str {
        match self {
            Self::Grundy => "grundy",
            Self::Score => "score",
        }
    }

    /// The verdicts that follow from the numbers.
    fn verdicts(self) -> Vec<Function<'static>> {
        let compared = |name, op| Function { name, body: Body::Compared(self.name(), op, 0) };
        match self {
            Self::Grundy => vec![compared("first_wins", Binary::Ne)],
            Self::Score => {
                vec![compared("first_wins", Binary::Gt), compared("is_draw", Binary::Eq)]
            }
        }
    }
}

impl Answers<'_> {
    fn functions(&self) -> Vec<Function<'_>> {
        let (lost, drawn, numbers) = match self {
            Self::Machine(machine) => {
                return vec![Function { name: "first_wins", body: Body::Machine(machine) }];
            }
            Self::Lookup(lookup) => return lookup.functions(),
            Self::Formulas { lost, drawn, numbers } => (lost, drawn, numbers),
        };
        let mut functions = Vec::new();
        if let Some((meaning, formula)) = numbers {
            functions.push(Function::of(meaning.name(), formula.expr.clone()));
            let is_zero = formula.expr.with(Binary::Eq, 0);
            if *meaning == Meaning::Score || lost.is_none_or(|lost| lost.expr == is_zero) {
                functions.extend(meaning.verdicts());
                return functions;
            }
        }
        if let Some(lost) = lost {
            let unwon = drawn.map_or((*lost).clone(), |drawn| lost.or(drawn));
            functions.push(Function::of("first_wins", unwon.expr.negated()));
            functions.extend(drawn.map(|drawn| Function::of("is_draw", drawn.expr.clone())));
        }
        functions
    }
}

impl SourceFile<'_> {
    /// The text.
    pub fn write(&self) -> String {
        let signature = Signature::new(self.language, self.parameters, &self.arguments);
        let functions = self.answers.functions();
        let has_draws = functions.iter().any(|function| function.name == "is_draw");
        let main = self.main.as_ref().map(|main| main.write(self.language, &signature, has_draws));
        let (mark, gap, mut sections) = match self.language {
            Language::Python => ("#", "\n\n", python::sections(&functions, &signature, main)),
            Language::Cpp => ("//", "\n", cpp::sections(&functions, &signature, main)),
            Language::Rust => ("//", "\n", rust::sections(&functions, &signature, main)),
        };
        let comments = [&self.comments[..], &signature.legend].concat();
        sections.insert(0, names::comment_lines(mark, &comments));
        sections.retain(|section| !section.is_empty());
        sections.join(gap)
    }
}

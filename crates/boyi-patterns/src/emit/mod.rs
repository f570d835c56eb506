//! Formulas and automata as source files that stand alone.

mod arithmetic;
mod braces;
mod cpp;
mod function;
mod language;
mod library;
mod machine;
mod names;
mod python;
mod rust;

use self::function::Function;
pub use self::language::Language;
pub use self::machine::Machine;
use crate::expr::Expr;
use crate::formula::{Formula, Samples};
use crate::operators::Binary;
use crate::text::Parameters;

/// A source file that defines `first_wins` and, given `values`, `grundy`.
///
/// Without `losing`, the positions of value 0 lose. `comments` head the file.
pub fn emit(
    language: Language,
    samples: &Samples,
    losing: Option<&Formula>,
    values: Option<&Formula>,
    comments: &[String],
) -> String {
    let names = names::safe_names(language, &samples.names);
    let parameters = Parameters { names, is_list: samples.is_list, may_be_empty: samples.is_list };
    let mut functions = Vec::new();
    if let Some(values) = values {
        functions.push(Function { name: "grundy", body: values.expr.clone() });
    }
    let wins = losing.map(|losing| losing.expr.negated());
    if let Some(mut body) = wins.or_else(|| values.map(|values| values.expr.with(Binary::Ne, 0))) {
        // A recursive formula holds only as the body of `grundy`, so `first_wins` calls that.
        if body.recurs() {
            let position = (0..parameters.names.len()).map(Expr::Var).collect();
            body = Expr::Recur(position).with(Binary::Ne, 0);
        }
        functions.push(Function { name: "first_wins", body });
    }
    let (mark, gap, mut sections) = match language {
        Language::Python => ("#", "\n\n", python::sections(&functions, &parameters)),
        Language::Cpp => ("//", "\n", cpp::sections(&functions, &parameters)),
        Language::Rust => ("//", "\n", rust::sections(&functions, &parameters)),
    };
    sections.insert(0, names::comment_lines(mark, comments));
    sections.retain(|section| !section.is_empty());
    sections.join(gap)
}

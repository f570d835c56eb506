//! Tells from its source whether a rule such as `moves(*a, last=-1)` yields `last` after the list.

use crate::operator::Operator;
use crate::tree::{Expr, Kind, Statement, is_starred};

/// Whether the expression ends with single items after a list, as `(*b, i)` and `b + (i,)` do.
fn ends_with_items(expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Tuple(items) | Kind::List(items) => items.last().is_some_and(|it| !is_starred(it)),
        Kind::Binary(Operator::Add, sides) => ends_with_items(&sides[1]),
        Kind::Choice(parts) => ends_with_items(&parts[1]) && ends_with_items(&parts[2]),
        // As in `scored(points, position)` and `parts(position, ...)`.
        Kind::Call(_, arguments, _) => arguments.last().is_some_and(ends_with_items),
        Kind::Generator(definition, _) => yields_keywords(&definition.body),
        _ => false,
    }
}

/// Whether some move that the statements yield or return ends with single items.
pub(super) fn yields_keywords(body: &[Statement]) -> bool {
    body.iter().any(|statement| match statement {
        Statement::Yield(position) => ends_with_items(position),
        Statement::Return(moves) => match &moves.kind {
            Kind::Tuple(all) | Kind::List(all) => all.iter().any(ends_with_items),
            _ => ends_with_items(moves),
        },
        Statement::If(branches, otherwise) => {
            branches.iter().any(|(_, body)| yields_keywords(body)) || yields_keywords(otherwise)
        }
        Statement::While { body, otherwise, .. } | Statement::For { body, otherwise, .. } => {
            yields_keywords(body) || yields_keywords(otherwise)
        }
        _ => false,
    })
}

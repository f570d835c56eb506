//! The recursion that takes a share off a number until the share is whole.

use crate::expr::Expr;
use crate::operators::Binary::{Add, Div, Eq, Mod, Ne, Sub};

/// The step n → n − n // k − 1, as in the Josephus problem.
pub fn step_down(n: &Expr, k: &Expr) -> Expr {
    n.with(Sub, n.with(Div, k.clone())).with(Sub, 1)
}

/// If the formula steps down until k divides n, the same with all steps of one length taken at once.
/// That leaves about √n of them.
pub fn hastened(expr: &Expr) -> Option<Expr> {
    let Expr::If(test, then, rest) = expr else { return None };
    let (residue, end, arguments) = match (&**test, &**then, &**rest) {
        (Expr::Binary(Eq, residue, zero), end, Expr::Recur(arguments))
        | (Expr::Binary(Ne, residue, zero), Expr::Recur(arguments), end)
            if **zero == Expr::Const(0) =>
        {
            (residue, end, arguments)
        }
        _ => return None,
    };
    let Expr::Binary(Mod, n, k) = &**residue else { return None };
    let Expr::Var(place) = **n else { return None };
    let stays = |(nth, argument): (usize, &Expr)| nth == place || *argument == Expr::Var(nth);
    if matches!(**k, Expr::Const(_))
        || arguments[place] != step_down(n, k)
        || !arguments.iter().enumerate().all(stays)
    {
        return None;
    }
    // The length n // k + 1 stays the same until the residue is used up.
    let quotient = n.with(Div, (**k).clone());
    let rounded_up = residue.with(Add, quotient.clone());
    let surplus = rounded_up.with(Mod, quotient.with(Add, 1));
    let mut arguments = arguments.clone();
    arguments[place] = n.with(Sub, rounded_up).with(Add, surplus);
    Some(residue.with(Eq, 0).choose(end.clone(), Expr::Recur(arguments)))
}

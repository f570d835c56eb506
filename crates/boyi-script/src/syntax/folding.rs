//! The constants that CPython's compiler works out. A set of them has another order than one that is built.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use ruff_python_ast::Expr as E;

use crate::operator::Operator;
use crate::tree::{Expr, Kind};
use crate::value::Value;

/// CPython leaves a product, a power or a shift that may have more bits than this.
const MOST_BITS: usize = 128;

/// The value of `expr`, if CPython's compiler works it out.
pub fn folded(expr: &Expr) -> Option<Value> {
    match &expr.kind {
        Kind::Constant(value) => Some(value.clone()),
        Kind::Tuple(items) => items.iter().map(folded).collect::<Option<_>>().map(Value::tuple),
        Kind::Unary(sign, operand) => sign.apply(&folded(operand)?).ok(),
        Kind::Binary(operator, operands) => {
            let (a, b) = (folded(&operands[0])?, folded(&operands[1])?);
            let is_folded = operator.gives_float(&a, &b)
                || stays_small(*operator, &a.integer()?, &b.integer()?);
            if is_folded { operator.apply(&a, &b).ok() } else { None }
        }
        _ => None,
    }
}

/// Whether `expr` holds no name. One such as `math.pi` is a constant in our tree, and is none to CPython.
pub(super) fn is_literal(expr: &E) -> bool {
    match expr {
        E::Tuple(e) => e.elts.iter().all(is_literal),
        E::UnaryOp(e) => is_literal(&e.operand),
        E::BinOp(e) => is_literal(&e.left) && is_literal(&e.right),
        _ => expr.is_literal_expr(),
    }
}

fn stays_small(operator: Operator, a: &IBig, b: &IBig) -> bool {
    if a.is_zero() || b.is_zero() {
        return true;
    }
    let [a_bits, b_bits] = [a, b].map(|number| number.unsigned_abs().bit_len());
    let times = usize::try_from(b).unwrap_or(usize::MAX);
    match operator {
        Operator::Mul => a_bits + b_bits <= MOST_BITS,
        Operator::Pow => a_bits.saturating_mul(times) <= MOST_BITS,
        Operator::Shl => a_bits.saturating_add(times) <= MOST_BITS,
        _ => true,
    }
}

//! The operators that the library carries out, because they may run code or are simpler in Python.

use crate::code::Op;
use crate::operator::Operator;
use crate::value::Value;

/// The function of the library that applies a binary operator, if there is one.
#[inline]
pub fn written_operator(op: &Op, operands: &[Value]) -> Option<&'static str> {
    let is_setlike_view =
        |it: &Value| matches!(it, Value::View(view) if view.get().is_like_a_set());
    match (op, operands) {
        (_, [Value::Int(_), Value::Int(_)]) => None,
        (Op::InPlace(Operator::Add), [Value::List(_), Value::Generator(_) | Value::Cursor(_)]) => {
            Some("extended")
        }
        (Op::Binary(Operator::Mod) | Op::InPlace(Operator::Mod), [Value::Str(_), _]) => {
            Some("interpolated")
        }
        (Op::InPlace(Operator::Add), [Value::Deque(_), _]) => Some("extended_deque"),
        (Op::InPlace(Operator::Mul), [Value::Deque(_), _]) => Some("deque_mul_in_place"),
        (Op::Binary(Operator::Add), [Value::Deque(_), Value::Deque(_)]) => Some("deque_add"),
        (Op::Binary(Operator::Mul), [Value::Deque(_), _])
        | (Op::Binary(Operator::Mul) | Op::InPlace(Operator::Mul), [_, Value::Deque(_)]) => {
            Some("deque_mul")
        }
        (Op::InPlace(operator), [a, _]) if a.is_counter() => match operator {
            Operator::Add => Some("counter_add_in_place"),
            Operator::Sub => Some("counter_sub_in_place"),
            Operator::And => Some("counter_and_in_place"),
            Operator::Or => Some("counter_or_in_place"),
            _ => None,
        },
        (Op::Binary(operator), [a, b]) if a.is_counter() && b.is_counter() => match operator {
            Operator::Add => Some("counter_add"),
            Operator::Sub => Some("counter_sub"),
            Operator::And => Some("counter_and"),
            Operator::Or => Some("counter_or"),
            _ => None,
        },
        (Op::InPlace(Operator::Or), [Value::Dict(_), _]) => Some("updated"),
        (Op::Binary(operator) | Op::InPlace(operator), _)
            if operands.iter().any(is_setlike_view) =>
        {
            match operator {
                Operator::And => Some("view_and"),
                Operator::Or => Some("view_or"),
                Operator::Sub => Some("view_sub"),
                Operator::Xor => Some("view_xor"),
                _ => None,
            }
        }
        _ => None,
    }
}

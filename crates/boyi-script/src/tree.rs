//! The syntax tree whose constants are Python's values.

use crate::form::tree;
pub use crate::form::tree::{Name, SPREAD, call, is_starred};
use crate::value::Value;

pub type Expr = tree::Expr<Value>;
pub type Kind = tree::Kind<Value>;
pub type Statement = tree::Statement<Value>;
pub type Formal = tree::Formal<Value>;
pub type Definition = tree::Definition<Value>;

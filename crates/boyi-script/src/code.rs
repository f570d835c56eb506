//! The instructions whose constants are Python's values.

use crate::form::code;
pub use crate::form::code::Variable;
use crate::value::Value;

pub type Op = code::Op<Value>;
pub type Code = code::Code<Value>;

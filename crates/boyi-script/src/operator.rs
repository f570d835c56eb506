//! The operators and the comparisons, and what the operators do to machine integers.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    FloorDiv,
    Mod,
    Pow,
    Shl,
    Shr,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unary {
    Minus,
    Plus,
    Invert,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    Is,
    IsNot,
    In,
    NotIn,
}

impl Unary {
    /// The first operand and the operator that do the same to an integer.
    pub fn as_binary(self) -> (i64, Operator) {
        match self {
            Self::Minus => (0, Operator::Sub),
            Self::Plus => (0, Operator::Add),
            Self::Invert => (-1, Operator::Sub),
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Minus => "-",
            Self::Plus => "+",
            Self::Invert => "~",
        }
    }
}

impl Operator {
    pub fn is_of_sets(self) -> bool {
        matches!(self, Self::Sub | Self::And | Self::Or | Self::Xor)
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Sub => "-",
            Self::Mul => "*",
            Self::Div => "/",
            Self::FloorDiv => "//",
            Self::Mod => "%",
            Self::Pow => "**",
            Self::Shl => "<<",
            Self::Shr => ">>",
            Self::And => "&",
            Self::Or => "|",
            Self::Xor => "^",
        }
    }

    /// `None` if the result is an exception or a float, or needs more than a machine word.
    #[inline(always)]
    pub fn on_words(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Sub => a.checked_sub(b),
            Self::Mul => a.checked_mul(b),
            Self::Div => None,
            Self::FloorDiv => Some(a.checked_div(b)? - i64::from(a % b != 0 && (a ^ b) < 0)),
            Self::Mod => a.checked_rem(b).map(|r| if r != 0 && (r ^ b) < 0 { r + b } else { r }),
            Self::Pow => a.checked_pow(b.try_into().ok()?),
            Self::Shl => (0..63).contains(&b).then(|| a << b).filter(|shifted| shifted >> b == a),
            Self::Shr => (b >= 0).then(|| a >> b.min(63)),
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
        }
    }
}

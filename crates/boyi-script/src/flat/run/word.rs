//! A value in one machine word, which is copied without counting references.

use std::ops::Range;

use crate::atom::Atom;

/// An integer with |n| < 2^62 is itself, as in an atom. Any other value has a type, and then a
/// length and a start among the words of the heap, or the number of a container there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(pub i64);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Int,
    Unbound,
    None,
    Bool,
    /// ASCII only. Its items are the words of its characters, so it is handled like a tuple.
    Str,
    Tuple,
    /// With all its items written out.
    Range,
    Parts,
    Scored,
    List,
    Set,
    FrozenSet,
    /// Only one that the top level has built.
    Dict,
}

const FIELD_BITS: u32 = 28;
const FIELD: i64 = (1 << FIELD_BITS) - 1;

impl Word {
    pub const UNBOUND: Self = Self::new(Type::Unbound, 0, 0);
    pub const NONE: Self = Self::new(Type::None, 0, 0);

    #[inline(always)]
    pub const fn new(kind: Type, start: usize, len: usize) -> Self {
        let fields = (len as i64) << FIELD_BITS | start as i64;
        Self(Atom::FIRST_OBJECT | (kind as i64) << (2 * FIELD_BITS) | fields)
    }

    #[inline(always)]
    pub fn int(n: i64) -> Option<Self> {
        Atom(n).small().map(Self)
    }

    #[inline(always)]
    pub fn bool(truth: bool) -> Self {
        Self::new(Type::Bool, truth.into(), 0)
    }

    /// The heap begins with these words, each in the place of its code.
    #[inline(always)]
    pub fn symbol(code: u8) -> Self {
        Self::new(Type::Str, code.into(), 1)
    }

    #[inline(always)]
    pub fn is_int(self) -> bool {
        self.0 < Atom::FIRST_OBJECT
    }

    /// The word, unless it stands for a variable that has no value.
    #[inline(always)]
    pub fn bound(self) -> Option<Self> {
        (self != Self::UNBOUND).then_some(self)
    }

    /// The value of an integer or a bool.
    #[inline(always)]
    pub fn number(self) -> Option<i64> {
        if self.is_int() { Some(self.0) } else { self.is(Type::Bool).then(|| self.start() as i64) }
    }

    #[inline(always)]
    pub fn kind(self) -> Type {
        if self.is_int() {
            return Type::Int;
        }
        match self.0 >> (2 * FIELD_BITS) & 15 {
            0 => Type::Int,
            1 => Type::Unbound,
            2 => Type::None,
            3 => Type::Bool,
            4 => Type::Str,
            5 => Type::Tuple,
            6 => Type::Range,
            7 => Type::Parts,
            8 => Type::Scored,
            9 => Type::List,
            10 => Type::Set,
            11 => Type::FrozenSet,
            _ => Type::Dict,
        }
    }

    /// A quicker test than [`Self::kind`], for any type but `Int`.
    #[inline(always)]
    pub fn is(self, kind: Type) -> bool {
        self.0 >> (2 * FIELD_BITS) == Self::new(kind, 0, 0).0 >> (2 * FIELD_BITS)
    }

    #[inline(always)]
    pub fn is_set(self) -> bool {
        self.is(Type::Set) || self.is(Type::FrozenSet)
    }

    #[inline(always)]
    pub fn start(self) -> usize {
        (self.0 & FIELD) as usize
    }

    /// A value of the same type, whose items lie there.
    #[inline(always)]
    pub fn over(self, items: Range<usize>) -> Self {
        let fields = ((items.end - items.start) as i64) << FIELD_BITS | items.start as i64;
        Self(self.0 >> (2 * FIELD_BITS) << (2 * FIELD_BITS) | fields)
    }

    /// Where the items lie, unless they are in a container.
    #[inline(always)]
    pub fn span(self) -> Range<usize> {
        self.start()..self.start() + (self.0 >> FIELD_BITS & FIELD) as usize
    }
}

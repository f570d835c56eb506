//! The syntax tree: the supported Python, with its sugar removed.

use std::rc::Rc;

use crate::fault::Span;
use crate::operator::{Comparison, Operator, Unary};

pub type Name = Rc<str>;

/// The keyword of an argument `**table`.
pub const SPREAD: &str = "**";

#[derive(Clone)]
pub struct Expr<V> {
    pub kind: Kind<V>,
    pub span: Span,
}

#[derive(Clone)]
pub enum Kind<V> {
    Constant(V),
    Name(Name),
    /// A function that boyi supplies, such as `math_gcd` or `method_append`.
    Library(Name),
    Tuple(Vec<Expr<V>>),
    List(Vec<Expr<V>>),
    Starred(Box<Expr<V>>),
    Binary(Operator, Box<[Expr<V>; 2]>),
    Unary(Unary, Box<Expr<V>>),
    Not(Box<Expr<V>>),
    /// `or` if the flag, which is the truth that ends the evaluation, is set; else `and`.
    Logic(bool, Vec<Expr<V>>),
    Compare(Box<Expr<V>>, Vec<(Comparison, Expr<V>)>),
    /// The test, and the values for true and false.
    Choice(Box<[Expr<V>; 3]>),
    Call(Box<Expr<V>>, Vec<Expr<V>>, Vec<(Name, Expr<V>)>),
    Index(Box<[Expr<V>; 2]>),
    /// The sequence, the start, the stop and the step.
    Slice(Box<[Expr<V>; 4]>),
    Function(Rc<Definition<V>>),
    /// A generator expression: a function of one parameter, and the outermost iterable.
    Generator(Rc<Definition<V>>, Box<Expr<V>>),
    Walrus(Name, Box<Expr<V>>),
}

pub enum Statement<V> {
    Evaluate(Expr<V>),
    Assign(Vec<Expr<V>>, Expr<V>),
    Update(Expr<V>, Operator, Expr<V>),
    Delete(Expr<V>),
    If(Vec<(Expr<V>, Vec<Statement<V>>)>, Vec<Statement<V>>),
    While {
        test: Expr<V>,
        body: Vec<Statement<V>>,
        otherwise: Vec<Statement<V>>,
    },
    For {
        target: Expr<V>,
        iterable: Expr<V>,
        body: Vec<Statement<V>>,
        otherwise: Vec<Statement<V>>,
    },
    Break,
    Continue,
    Return(Expr<V>),
    Yield(Expr<V>),
}

pub struct Formal<V> {
    pub name: Name,
    pub default: Option<Expr<V>>,
    pub is_str: bool,
}

/// A function, or the top level of a file.
#[derive(Default)]
pub struct Definition<V> {
    pub name: Name,
    pub span: Span,
    /// The named parameters; those from `positional` on can only be given by name.
    pub formals: Vec<Formal<V>>,
    pub positional: usize,
    /// So many of the first cannot be given by name.
    pub nameless: usize,
    pub rest: Option<Formal<V>>,
    /// As in `**named`.
    pub keywords: Option<Formal<V>>,
    pub body: Vec<Statement<V>>,
    pub is_generator: bool,
    /// Its own variables, beginning with the named parameters, `rest` and `keywords`.
    pub locals: Vec<Name>,
    /// The other names that it or its inner functions use.
    pub free: Vec<Name>,
    /// The free names of its inner functions.
    pub captured: Vec<Name>,
}

impl<V> Kind<V> {
    pub fn at(self, span: Span) -> Expr<V> {
        Expr { kind: self, span }
    }
}

/// A call of a function that boyi supplies.
pub fn call<V>(name: &str, arguments: Vec<Expr<V>>, span: Span) -> Expr<V> {
    Kind::Call(Box::new(Kind::Library(name.into()).at(span)), arguments, Vec::new()).at(span)
}

pub fn is_starred<V>(expr: &Expr<V>) -> bool {
    matches!(expr.kind, Kind::Starred(_))
}

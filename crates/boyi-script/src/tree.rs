//! The syntax tree: the supported Python, with its sugar removed.

use std::rc::Rc;

use crate::fault::Span;
use crate::operator::{Comparison, Operator, Unary};
use crate::value::Value;

pub type Name = Rc<str>;

/// The keyword of an argument `**table`.
pub const SPREAD: &str = "**";

#[derive(Clone)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone)]
pub enum Kind {
    Constant(Value),
    Name(Name),
    /// A function that boyi supplies, such as `math_gcd` or `method_append`.
    Library(Name),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    Starred(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    Unary(Unary, Box<Expr>),
    Not(Box<Expr>),
    /// `or` if the flag, which is the truth that ends the evaluation, is set; else `and`.
    Logic(bool, Vec<Expr>),
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    /// The test, and the values for true and false.
    Choice(Box<[Expr; 3]>),
    Call(Box<Expr>, Vec<Expr>, Vec<(Name, Expr)>),
    Index(Box<[Expr; 2]>),
    /// The sequence, the start, the stop and the step.
    Slice(Box<[Expr; 4]>),
    Function(Rc<Definition>),
    /// A generator expression: a function of one parameter, and the outermost iterable.
    Generator(Rc<Definition>, Box<Expr>),
    Walrus(Name, Box<Expr>),
}

pub enum Statement {
    Evaluate(Expr),
    Assign(Vec<Expr>, Expr),
    Update(Expr, Operator, Expr),
    Delete(Expr),
    If(Vec<(Expr, Vec<Statement>)>, Vec<Statement>),
    While { test: Expr, body: Vec<Statement>, otherwise: Vec<Statement> },
    For { target: Expr, iterable: Expr, body: Vec<Statement>, otherwise: Vec<Statement> },
    Break,
    Continue,
    Return(Expr),
    Yield(Expr),
}

pub struct Formal {
    pub name: Name,
    pub default: Option<Expr>,
    pub is_str: bool,
}

/// A function, or the top level of a file.
#[derive(Default)]
pub struct Definition {
    pub name: Name,
    pub span: Span,
    /// The named parameters; those from `positional` on can only be given by name.
    pub formals: Vec<Formal>,
    pub positional: usize,
    /// So many of the first cannot be given by name.
    pub nameless: usize,
    pub rest: Option<Formal>,
    /// As in `**named`.
    pub keywords: Option<Formal>,
    pub body: Vec<Statement>,
    pub is_generator: bool,
    /// Its own variables, beginning with the named parameters, `rest` and `keywords`.
    pub locals: Vec<Name>,
    /// The other names that it or its inner functions use.
    pub free: Vec<Name>,
    /// The free names of its inner functions.
    pub captured: Vec<Name>,
}

impl Kind {
    pub fn at(self, span: Span) -> Expr {
        Expr { kind: self, span }
    }
}

/// A call of a function that boyi supplies.
pub fn call(name: &str, arguments: Vec<Expr>, span: Span) -> Expr {
    Kind::Call(Box::new(Kind::Library(name.into()).at(span)), arguments, Vec::new()).at(span)
}

pub fn is_starred(expr: &Expr) -> bool {
    matches!(expr.kind, Kind::Starred(_))
}

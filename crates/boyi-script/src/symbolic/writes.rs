//! What the body of a loop may do to variables, by its text alone.

use crate::operator::Operator;
use crate::tree::{Expr, Kind, Name, Statement};

/// The methods that change a list or a set. They are followed only as statements of their own.
pub const GROWING: [&str; 3] = ["method_append", "method_extend", "method_add"];
pub const SORTING: &str = "method_sort";

/// The method, the variable and the other arguments of a statement such as `moves.append(n)`.
pub fn mutation(expr: &Expr) -> Option<(&str, &Name, &[Expr])> {
    let Kind::Call(function, arguments, keywords) = &expr.kind else { return None };
    let (Kind::Library(method), Kind::Name(name)) = (&function.kind, &arguments.first()?.kind)
    else {
        return None;
    };
    let is_known = GROWING.contains(&&**method) || &**method == SORTING;
    (is_known && keywords.is_empty()).then(|| (&**method, name, &arguments[1..]))
}

#[derive(Default)]
pub struct Writes {
    /// The variables that get a new value, or whose items do.
    pub assigned: Vec<Name>,
    /// Those that are appended to, or stand before `+=`.
    pub grown: Vec<Name>,
    /// Whether there is a `break` or a `return`.
    pub may_leave: bool,
}

impl Writes {
    pub fn of(target: Option<&Expr>, body: &[Statement]) -> Self {
        let mut writes = Self::default();
        if let Some(target) = target {
            writes.target(target);
        }
        writes.block(body);
        writes
    }

    pub fn includes(&self, name: &Name) -> bool {
        self.assigned.contains(name) || self.grown.contains(name)
    }

    fn target(&mut self, target: &Expr) {
        match &target.kind {
            Kind::Name(name) => self.assigned.push(name.clone()),
            Kind::Tuple(targets) => targets.iter().for_each(|it| self.target(it)),
            Kind::Index(parts) => self.target(&parts[0]),
            _ => {}
        }
    }

    fn block(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Evaluate(expr) => match mutation(expr) {
                    Some((SORTING, name, _)) => self.assigned.push(name.clone()),
                    Some((_, name, _)) => self.grown.push(name.clone()),
                    None => {}
                },
                Statement::Assign(targets, _) => targets.iter().for_each(|it| self.target(it)),
                Statement::Update(Expr { kind: Kind::Name(name), .. }, Operator::Add, _) => {
                    self.grown.push(name.clone())
                }
                Statement::Update(target, ..) => self.target(target),
                Statement::If(arms, otherwise) => {
                    arms.iter().for_each(|(_, body)| self.block(body));
                    self.block(otherwise);
                }
                Statement::While { body, otherwise, .. } => {
                    self.block(body);
                    self.block(otherwise);
                }
                Statement::For { target, body, otherwise, .. } => {
                    self.target(target);
                    self.block(body);
                    self.block(otherwise);
                }
                Statement::Break | Statement::Return(_) => self.may_leave = true,
                Statement::Delete(_) | Statement::Continue | Statement::Yield(_) => {}
            }
        }
    }
}

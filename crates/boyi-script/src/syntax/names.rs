//! Attributes: how source reaches the methods and the members of modules.

use boyi_core::{Error, Result, msg};
use ruff_python_ast as ast;

use super::reader::{Reader, name_of, span};
use super::scope::Meaning;
use crate::fault::Span;
use crate::hint::is_among;
use crate::library;
use crate::tree::{Expr, Kind, call};
use crate::value::Value;

/// What `a.b` stands for.
pub enum Attribute<'a> {
    /// It needs no value for `a`.
    Plain(Expr),
    /// A method of a value: the function, and its first argument.
    Bound(Expr, Expr),
    /// As in `str.upper`: the function, and the type that its first argument must have.
    Unbound(Expr, &'a str),
}

fn text(text: &str, at: Span) -> Expr {
    Kind::Constant(Value::str(text)).at(at)
}

/// `receiver`, after a check that it has one of the `types`.
pub fn required(receiver: Expr, types: &str, method: &str) -> Expr {
    let at = receiver.span;
    call("native_require", vec![receiver, text(types, at), text(method, at)], at)
}

impl Reader<'_> {
    pub(super) fn member(&mut self, module: &str, name: &ast::Identifier) -> Result<Kind> {
        library::member(module, name.as_str()).map_err(|error| self.locate(error, name))
    }

    pub(super) fn note_use(&mut self, member: &Kind) {
        if let Kind::Library(name) = member {
            self.members_used.push(name.clone());
        }
    }

    pub(super) fn attribute<'e>(&mut self, e: &'e ast::ExprAttribute) -> Result<Attribute<'e>> {
        let (owner, at) = (name_of(&e.value), span(e));
        let meaning = self.meaning(owner);
        if let Meaning::Module(module) = meaning {
            let member = self.member(module, &e.attr)?;
            self.note_use(&member);
            return Ok(Attribute::Plain(member.at(at)));
        }
        let receiver = self.expression(&e.value)?;
        // A module that was not imported is reported as an unknown name.
        if self.is_first_pass
            || meaning == Meaning::Unbound && library::modules().any(|it| it == owner)
        {
            return Ok(Attribute::Plain(receiver));
        }
        let method = self.member("method", &e.attr)?.at(at);
        let is_type = is_among(owner, "str int float list tuple set frozenset dict range");
        if !is_type || meaning != Meaning::Unbound {
            return Ok(Attribute::Bound(method, receiver));
        }
        if !is_among(owner, library::owners(&e.attr)) {
            let cause = msg!("script-no-method", owner = owner, name = e.attr.as_str());
            return Err(self.locate(Error::input(cause), e));
        }
        Ok(match (owner, e.attr.as_str()) {
            (_, "fromkeys") => Attribute::Plain(Kind::Library("dict_fromkeys".into()).at(at)),
            (_, "maketrans") => Attribute::Plain(Kind::Library("str_maketrans".into()).at(at)),
            // A Counter has others of these names.
            ("dict", name @ ("copy" | "update")) => {
                Attribute::Unbound(Kind::Library(format!("dict_{name}").into()).at(at), owner)
            }
            // No other type has its methods.
            ("int", "bit_count" | "bit_length") => Attribute::Plain(method),
            ("int", _) => Attribute::Unbound(method, "int bool"),
            _ => Attribute::Unbound(method, owner),
        })
    }

    /// An attribute that is not called at once.
    pub(super) fn attribute_as_value(&mut self, e: &ast::ExprAttribute) -> Result<Expr> {
        let (name, at) = (e.attr.as_str(), span(e));
        Ok(match self.attribute(e)? {
            Attribute::Plain(value) => value,
            Attribute::Bound(method, receiver) => {
                let receiver = required(receiver, library::owners(name), name);
                call("bound", vec![method, receiver], at)
            }
            Attribute::Unbound(method, owner) => {
                call("unbound", vec![method, text(owner, at), text(name, at)], at)
            }
        })
    }
}

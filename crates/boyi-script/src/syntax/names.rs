//! Imports and attributes: how source reaches the library.

use boyi_core::{Error, Result, abridged, msg};
use ruff_python_ast as ast;
use ruff_text_size::Ranged;

use super::reader::{Reader, name_of, span};
use super::scope::Meaning;
use crate::fault::{Span, suggesting};
use crate::hint::is_among;
use crate::library::{self, RUNNING};
use crate::tree::{Expr, Kind, Statement, call};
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
    fn member(&mut self, module: &str, name: &ast::Identifier) -> Result<Kind> {
        library::member(module, name.as_str()).map_err(|error| self.locate(error, name))
    }

    fn note_use(&mut self, member: &Kind) {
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
                call("functools_partial", vec![method, receiver], at)
            }
            Attribute::Unbound(method, owner) => {
                call("unbound", vec![method, text(owner, at), text(name, at)], at)
            }
        })
    }

    fn known_module(&self, name: &str, node: &impl Ranged) -> Result<&'static str> {
        library::modules().find(|known| *known == name).ok_or_else(|| {
            let error = Error::input(msg!("script-unknown-module", name = abridged(name)))
                .with_hint(msg!("choose-from", names = RUNNING.join(", ")));
            self.locate(suggesting(error, name, RUNNING.into_iter()), node)
        })
    }

    pub(super) fn import(&mut self, s: &ast::StmtImport) -> Result<()> {
        for alias in &s.names {
            let module = self.known_module(alias.name.as_str(), alias)?;
            let name = alias.asname.as_ref().unwrap_or(&alias.name).as_str();
            self.scope.modules.push((name.into(), module));
        }
        Ok(())
    }

    pub(super) fn import_from(
        &mut self,
        s: &ast::StmtImportFrom,
        out: &mut Vec<Statement>,
    ) -> Result<()> {
        let name = s.module.as_ref().filter(|_| s.level == 0).map_or(".", |name| name.as_str());
        let module = self.known_module(name, s)?;
        let mut pairs = Vec::new();
        for alias in &s.names {
            if alias.name.as_str() == "*" {
                pairs.extend(self.everything_in(module, s)?);
            } else {
                let name = alias.asname.as_ref().unwrap_or(&alias.name).as_str();
                pairs.push((name, self.member(module, &alias.name)?));
            }
        }
        for (alias, member) in pairs {
            let name = self.bind(alias);
            if !self.outer.is_empty() {
                self.note_use(&member);
            }
            if let Kind::Library(full) = &member {
                self.imported.push((name.clone(), full.clone()));
            }
            out.push(Statement::Assign(vec![Kind::Name(name).at(span(s))], member.at(span(s))));
        }
        Ok(())
    }

    /// What `import *` binds. A name that boyi lacks may not replace one that the file has.
    fn everything_in(
        &self,
        module: &str,
        s: &ast::StmtImportFrom,
    ) -> Result<Vec<(&'static str, Kind)>> {
        if !self.outer.is_empty() {
            return Err(self.invalid("`import *` is only allowed at the top level", s));
        }
        let mut pairs = Vec::new();
        for name in library::exports(module).split_whitespace() {
            if library::has_member(module, name) {
                pairs.push((name, library::member(module, name)?));
            } else if self.scope.definition.locals.iter().any(|own| **own == *name) {
                return self.refuse(&format!("{module}.{name}"), s);
            }
        }
        Ok(pairs)
    }
}

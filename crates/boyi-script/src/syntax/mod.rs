//! Reads Python into our own tree, and refuses what is not supported. Only here is Ruff known.

mod expression;
mod folding;
mod imports;
mod matching;
mod names;
mod nesting;
mod reader;
mod scope;
mod statement;
mod strings;
mod wording;

use boyi_core::Result;
use ruff_python_ast as ast;
use ruff_python_parser::{parse_expression, parse_module};

use crate::fault::Source;
use crate::tree::{Definition, Expr, Formal, Name, Statement};
pub use folding::folded;
use reader::{Reader, name_of, span};

/// A file, and what its top level shows.
pub struct Module {
    pub definition: Definition,
    /// The names that the top level assigns to.
    pub constants: Vec<String>,
    pub uses_parts: bool,
    pub uses_scored: bool,
}

/// Reads a file. `settings` replace what its top level assigns to their names.
pub fn module(text: &str, source: &Source, settings: &[(&str, Expr)]) -> Result<Module> {
    // The library needs no checks, hides no built-in and imports nothing.
    let is_library = matches!(source, Source::Library);
    if !is_library {
        nesting::check(text, source)?;
    }
    let mut reader = Reader::at_start(text, source, settings);
    let parsed = parse_module(text).map_err(|error| reader.syntax_error(&error))?;
    let mut read = |reader: &mut Reader| {
        let body = reader.block(&parsed.syntax().body)?;
        Ok(reader.close(body))
    };
    if !is_library {
        reader.count_names(parsed.tokens())?;
        reader = reader.after_first_pass(&mut read)?;
    }
    let definition = read(&mut reader)?;
    let uses = |full: &str| {
        let is_used =
            |(alias, name): &(Name, Name)| **name == *full && definition.free.contains(alias);
        reader.imported.iter().any(is_used)
            || reader.members_used.iter().any(|name| **name == *full)
    };
    let (uses_parts, uses_scored) = (uses("boyi_parts"), uses("boyi_scored"));
    Ok(Module { definition, constants: reader.constants, uses_parts, uses_scored })
}

/// Reads an expression as the body of a function, beside a rule that binds `globals`.
pub fn formula(
    text: &str,
    source: &Source,
    parameters: &[String],
    rest: Option<&str>,
    globals: Vec<Name>,
) -> Result<Definition> {
    let mut reader = Reader::new(text, source, &[])?;
    let parsed = parse_expression(text).map_err(|error| reader.syntax_error(&error))?;
    reader.count_names(parsed.tokens())?;
    let formal = |name: &str| Formal { name: name.into(), default: None, is_str: false };
    let mut read = |reader: &mut Reader| {
        reader.scope.definition.locals.clone_from(&globals);
        if !globals.iter().any(|name| &**name == "math") {
            reader.scope.modules.push(("math".into(), "math"));
        }
        let head = Definition {
            name: "G".into(),
            span: span(parsed.expr()),
            formals: parameters.iter().map(|name| formal(name)).collect(),
            positional: parameters.len(),
            rest: rest.map(formal),
            ..Definition::default()
        };
        reader.open(head, false);
        let value = reader.expression(parsed.expr())?;
        let function = reader.close(vec![Statement::Return(value)]);
        reader.close(Vec::new());
        Ok(function)
    };
    reader = reader.after_first_pass(&mut read)?;
    read(&mut reader)
}

/// Reads `text` if it is a literal.
pub fn literal(text: &str) -> Option<Expr> {
    let mut reader = Reader::new(text, &Source::Library, &[]).ok()?;
    let parsed = parse_expression(text).ok().filter(|parsed| is_literal(parsed.expr()))?;
    reader.expression(parsed.expr()).ok()
}

fn is_literal(expr: &ast::Expr) -> bool {
    use ast::Expr as E;
    match expr {
        // No position holds a float, so a word such as `0.5` is a string.
        E::NumberLiteral(e) => e.value.is_int(),
        E::StringLiteral(_) | E::BooleanLiteral(_) | E::NoneLiteral(_) => true,
        E::UnaryOp(e) => {
            matches!(e.op, ast::UnaryOp::USub | ast::UnaryOp::UAdd)
                && e.operand.is_number_literal_expr()
                && is_literal(&e.operand)
        }
        E::Tuple(ast::ExprTuple { elts, .. })
        | E::List(ast::ExprList { elts, .. })
        | E::Set(ast::ExprSet { elts, .. }) => elts.iter().all(is_literal),
        E::Dict(e) => e
            .items
            .iter()
            .all(|item| item.key.as_ref().is_some_and(is_literal) && is_literal(&item.value)),
        E::Call(e) => {
            let ast::Arguments { args, keywords, .. } = &e.arguments;
            let name = name_of(&e.func);
            keywords.is_empty()
                && args.iter().all(is_literal)
                && (name == "frozenset" || name == "set" && args.is_empty())
        }
        _ => false,
    }
}

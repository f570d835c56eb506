//! The integer tier: a register machine for rules that need only machine integers.
//!
//! Its programs change nothing outside their registers, so one can be abandoned at any point.

mod arrange;
mod columns;
mod expression;
mod instruction;
mod iterable;
mod native;
mod positions;
mod program;
mod statement;
mod tail;
mod translator;

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use crate::compile::Globals;
use crate::signature::Signature;
use crate::value::Value;
use columns::{Columns, Loop};
pub use expression::definition;
pub use instruction::Function;
use instruction::Instruction;
pub use program::Program;
use translator::{Scope, Translator};

/// The program for `moves`, if it has one.
pub fn translate(
    moves: &Value,
    signature: &Signature,
    globals: &Globals,
    values: &[Value],
) -> Option<Program> {
    let definition = definition(moves).filter(|_| signature.rest.is_none())?;
    let program = Program {
        instructions: Vec::new(),
        registers: [0; 256],
        loops: Vec::new(),
        columns: Columns::new(0),
        lists: Vec::new(),
        sets: Vec::new(),
        costs: Vec::new(),
        native: None,
        tables: Rc::default(),
        groups: Vec::new(),
        scratch: Vec::new(),
        first_move: None,
    };
    let mut it = Translator {
        globals,
        values,
        signature,
        program,
        used: 0,
        constants: HashMap::new(),
        scope: Scope::default(),
        depth: 0,
        is_irregular: false,
        arranges: false,
        labels: Vec::new(),
        loops: Vec::new(),
    };
    (it.scope.locals, it.scope.end) = (definition.locals.clone(), it.label());
    for formal in &definition.formals {
        it.home(&formal.name)?;
    }
    it.body(&definition)?;
    if it.is_irregular && it.arranges {
        return None;
    }
    for instruction in &mut it.program.instructions {
        if let Instruction::Branch(.., to) = instruction {
            *to = it.labels[*to];
        }
    }
    let plan = |(span, live): &(Range<usize>, Vec<_>)| {
        Loop::plan(&it.program.instructions, span.clone(), live)
    };
    it.program.loops = it.loops.iter().map(plan).collect();
    it.program.columns = Columns::new(it.used);
    it.program.price_jumps();
    it.program.compile(&Vec::from_iter(it.constants.into_values()));
    Some(it.program)
}

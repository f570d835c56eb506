//! Expressions over the parameters of a rule, which see its names.

use std::rc::Rc;

use boyi_core::{Error, Result, Word, msg};

use super::{FIRST_FORMULA, Script, at_definition, function};
use crate::atom::Atom;
use crate::compile::Context;
use crate::fault::Source;
use crate::syntax;
use crate::value::{Cache, Value};

/// A compiled expression, valid in the script that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula(pub(super) usize);

impl Script {
    /// Compiles an expression over `parameters` and `rest`. If `recursive`, `G` names it.
    pub fn formula(
        &mut self,
        text: &Word,
        parameters: &[String],
        rest: Option<&str>,
        recursive: bool,
    ) -> Result<Formula> {
        let source = Rc::new(Source::Word(text.clone()));
        let definition = Rc::new(syntax::formula(
            &text.text,
            &source,
            parameters,
            rest,
            self.globals.keys().cloned().collect(),
        )?);
        let (slot, mut globals) = (self.declare(), self.globals.clone());
        if recursive {
            globals.insert("G".into(), slot);
        }
        let context =
            Context { globals: &globals, ..self.context(&source, &["helper", "builtin", "math"]) };
        let mut formula = function(context.function(&definition, &[])?);
        if recursive && definition.free.iter().any(|name| &**name == "G") {
            formula = Cache { detects_cycles: true, ..Cache::default() }.around(&formula);
        }
        self.machine.globals[slot] = formula.clone();
        self.formulas.push(formula);
        Ok(Formula(self.formulas.len() - 1))
    }

    /// The value of a formula.
    pub fn evaluate(&mut self, formula: Formula, arguments: &[Atom]) -> Result<Atom> {
        let _charging = self.account.charge();
        let function = self.formulas[formula.0].clone();
        let value = self.call(&function, FIRST_FORMULA + formula.0 as u64, arguments)?;
        self.interner.freeze(&value, 0).map_err(|error| at_definition(error, &function))
    }
}

impl Script {
    /// The items that a formula of no parameter runs through, unless there are more than `most`.
    pub fn items_of(&mut self, formula: Formula, most: usize) -> Result<Option<Vec<Atom>>> {
        let _charging = self.account.charge();
        let function = self.formulas[formula.0].clone();
        let mut all = self.call(&function, FIRST_FORMULA + formula.0 as u64, &[])?;
        if let Some(set) = all.as_set() {
            let keys = set.get().keys_as_they_came()?;
            all = Value::tuple(keys);
        }
        let (interner, mut items) = (&mut self.interner, Vec::new());
        let mut listener = |item: &Value, _| {
            items.push(interner.freeze(item, 0)?);
            if items.len() > most { Err(Error::limit(msg!("script-endless"))) } else { Ok(()) }
        };
        let listed = self.machine.each(&all, &mut listener);
        if items.len() > most {
            return Ok(None);
        }
        listed.map(|()| Some(items)).map_err(|error| at_definition(error, &function))
    }
}

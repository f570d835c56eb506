//! A rule and its formulas as logic, for the prover.

use boyi_core::{Error, Result, msg};
use boyi_logic::Term;

use super::{Formula, Script};
use crate::atom::{Atom, Frozen, text_of};
use crate::signature::Signature;
use crate::symbolic::{Rule, Scalar, Translated, Walker, World};

impl Script {
    fn walker(&mut self) -> Walker<'_> {
        Walker::new(World {
            machine: &mut self.machine,
            file_globals: &self.file_globals,
            formula_globals: &self.globals,
            budget: &self.account.budget,
        })
    }

    /// An argument of a position as logic, if it is a number, a string or `None`.
    pub fn scalar(&self, atom: Atom) -> Option<Scalar> {
        match self.interner.object(atom) {
            Some(Frozen::None) => Some(Scalar::of_label(None)),
            Some(Frozen::Str(text)) => Some(Scalar::of_label(Some(text_of(text).into()))),
            _ => self.as_integer(atom).map(|number| Term::from(number).into()),
        }
    }

    /// The endings and the moves of every position at once.
    pub fn translate_rule(&mut self, position: &[Scalar]) -> Result<Translated<Rule>> {
        let refused = |cause| Err(Error::limit(cause).at(self.signature.place.clone()));
        if self.is_hosted() {
            return refused(msg!("prove-hosted"));
        }
        let Signature { keywords, uses_parts, has_result, .. } = self.signature;
        let has_turn = self.signature.parameters.iter().any(|it| it.name == "turn");
        if keywords > 0 || uses_parts && (has_result || has_turn) {
            return refused(msg!("prove-shape"));
        }
        if self.signature.uses_scored {
            return refused(msg!("prove-scored"));
        }
        let _charging = self.account.charge();
        let defaults: Vec<Option<Scalar>> =
            self.signature.parameters.iter().map(|it| self.scalar(it.default?)).collect();
        let is_single = defaults.len() == 1 && self.signature.rest.is_none();
        let result = self.signature.has_result.then(|| self.result.clone());
        let moves = self.moves.clone();
        self.walker().rule((&moves, result.as_ref()), position, &defaults, is_single)
    }

    /// The truth of a formula at every position at once. With `has_more`, the list that it takes goes
    /// on after `arguments` with one or more numbers, of which nothing is known.
    pub fn translate_truth(
        &mut self,
        formula: Formula,
        arguments: &[Term],
        has_more: bool,
    ) -> Result<Translated<boyi_logic::Formula>> {
        let _charging = self.account.charge();
        let function = self.formulas[formula.0].clone();
        self.walker().truth_of(&function, arguments, has_more)
    }

    /// The number that a formula gives at every position at once.
    pub fn translate_number(
        &mut self,
        formula: Formula,
        arguments: &[Term],
    ) -> Result<Translated<Term>> {
        let _charging = self.account.charge();
        let function = self.formulas[formula.0].clone();
        self.walker().number_of(&function, arguments)
    }
}

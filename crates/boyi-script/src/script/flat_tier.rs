//! Tries the flat tier on a position, before the general one.

use boyi_core::Result;

use super::{Ending, Script};
use crate::atom::Atom;
use crate::flat::Program;
use crate::moves::{Moves, Recorder};

impl Script {
    /// Whether the flat tier has a program that is worth a try.
    fn prepare_flat(&mut self) -> bool {
        let program = self.flat.get_or_insert_with(|| {
            let names = (&self.file_globals, &self.machine.globals[..]);
            let is_own = self.host.is_none();
            is_own.then(|| Program::translate(&self.moves, &self.result, names))?.map(Box::new)
        });
        program.as_mut().is_some_and(|program| program.is_usable(self.account.spent.get()))
    }

    /// How often the general tier has been called. Tests see by this that a fast one has served.
    pub fn general_calls(&self) -> u64 {
        self.machine.occasion.serial
    }

    pub(super) fn flat_moves(&mut self, position: &[Atom], out: &mut Moves) -> Result<()> {
        if self.prepare_flat()
            && let Some(Some(program)) = &mut self.flat
        {
            out.reset(&self.signature);
            let listed = program.moves(&mut Recorder {
                signature: &self.signature,
                interner: &mut self.interner,
                memory: &mut self.moves_memory,
                from: position,
                out,
            });
            self.last_yield = program.last_move().or(self.last_yield);
            let steps = program.take_steps();
            self.count(steps)?;
            if listed.is_some() {
                return Ok(());
            }
        }
        self.general_moves(position, out)
    }

    /// What [`Script::result`] gives, unless that takes the general tier.
    pub(super) fn flat_result(&mut self, position: &[Atom]) -> Result<Option<Option<Ending>>> {
        let (true, Some(Some(program))) = (self.prepare_flat(), &mut self.flat) else {
            return Ok(None);
        };
        let (name, steps) = (program.result(position, &self.interner), program.take_steps());
        self.count(steps)?;
        Ok(match name {
            None => None,
            Some(None) => Some(None),
            Some(Some(name)) => Ending::named(&name).map(Some),
        })
    }
}

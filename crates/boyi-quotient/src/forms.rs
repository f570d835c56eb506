//! The simplest forms of heaps in misère play, from which their genera follow.
//!
//! G equals H if it has the options of H, and each of its others has a move to H; where H has no move, G
//! must also be won (Grundy and Smith, 1956). Nothing else simplifies a form. The form of a sum does not
//! follow from the genera of its parts, so every sum that a heap can turn into is searched.

use boyi_core::{Budget, Reservation, Result};
use hashbrown::HashMap;

use crate::effort::Effort;
use crate::genus::{GenusSymbol, mex};
use crate::rules::HeapRules;

/// A form, by its number. Its options have smaller numbers.
type Form = u32;
/// The forms of the heaps of a sum, rising.
type Sum = Vec<Form>;

const ZERO: Form = 0;
/// The first form that has a move is that of a Nim heap of 1.
const STAR: Form = 1;

/// The forms of the heaps from 0, as far as they have been asked for.
pub struct HeapForms {
    /// The options of each form, rising.
    options: Vec<Box<[Form]>>,
    genera: Vec<GenusSymbol>,
    by_options: HashMap<Box<[Form]>, Form>,
    heaps: Vec<Form>,
    /// For each form of a heap, the sums that the moves of the least such heap leave.
    moves: HashMap<Form, Vec<Sum>>,
    sums: HashMap<Box<[Form]>, Form>,
    steps: u64,
    memory: Reservation,
}

/// Adds a heap to a sum. Two Nim heaps of 1 cancel.
fn join(sum: &mut Sum, form: Form) {
    if form == STAR && sum.first() == Some(&STAR) {
        sum.remove(0);
    } else if form != ZERO {
        sum.insert(sum.partition_point(|&other| other < form), form);
    }
}

impl HeapForms {
    /// It knows no heap yet.
    pub fn new(budget: &Budget) -> Self {
        Self {
            options: vec![Box::default()],
            genera: vec![GenusSymbol::of_tame(0, false)],
            by_options: HashMap::new(),
            heaps: Vec::new(),
            moves: HashMap::new(),
            sums: HashMap::new(),
            steps: 0,
            memory: budget.empty_reservation(),
        }
    }

    /// The genus of a heap, unless that takes the steps in all past `most_steps`.
    pub fn genus(
        &mut self,
        heap: usize,
        rules: &mut dyn HeapRules,
        most_steps: u64,
        budget: &Budget,
    ) -> Result<Option<&GenusSymbol>> {
        let mut effort = Effort::new(most_steps.saturating_sub(self.steps), budget);
        let ended = (self.heaps.len()..=heap).try_for_each(|_| self.add_heap(rules, &mut effort));
        self.steps += effort.steps();
        if effort.is_spent() {
            return Ok(None);
        }
        ended.map(|()| Some(&self.genera[self.heaps[heap] as usize]))
    }

    fn add_heap(&mut self, rules: &mut dyn HeapRules, effort: &mut Effort) -> Result<()> {
        let mut moves = Vec::new();
        let work = rules.for_each_move(self.heaps.len(), &mut |after| {
            let mut sum = Sum::new();
            for &heap in after {
                join(&mut sum, self.heaps[heap as usize]);
            }
            moves.push(sum);
        })?;
        effort.add(100 + work + 100 * moves.len())?;
        moves.sort_unstable();
        moves.dedup();
        let options = moves.iter().map(|sum| self.form_of(sum, effort)).collect::<Result<_>>()?;
        let form = self.simplest(options, effort)?;
        if !self.moves.contains_key(&form) {
            self.memory.grow(60 * moves.len() as u64)?;
            self.moves.insert(form, moves);
        }
        self.memory.make_room(&mut self.heaps, 1)?;
        self.heaps.push(form);
        Ok(())
    }

    fn known(&self, sum: &[Form]) -> Option<Form> {
        match sum {
            [] => Some(ZERO),
            [only] => Some(*only),
            _ => self.sums.get(sum).copied(),
        }
    }

    fn form_of(&mut self, root: &Sum, effort: &mut Effort) -> Result<Form> {
        let (mut pending, mut after) = (vec![root.clone()], Sum::new());
        while let Some(sum) = pending.pop() {
            if self.known(&sum).is_some() {
                continue;
            }
            let (mut options, mut unknown) = (Vec::new(), Vec::new());
            for at in (0..sum.len()).filter(|&at| at == 0 || sum[at - 1] != sum[at]) {
                for left in &self.moves[&sum[at]] {
                    after.clone_from(&sum);
                    after.remove(at);
                    for &form in left {
                        join(&mut after, form);
                    }
                    match self.known(&after) {
                        Some(form) => options.push(form),
                        None => unknown.push(after.clone()),
                    }
                }
            }
            effort.add((60 + 2 * sum.len()) * (options.len() + unknown.len()))?;
            if unknown.is_empty() {
                let form = self.simplest(options, effort)?;
                self.memory.grow(80 + 4 * sum.len() as u64)?;
                self.sums.insert(sum.into(), form);
            } else {
                pending.push(sum);
                pending.append(&mut unknown);
            }
        }
        Ok(self.known(root).expect("it was the last to be taken"))
    }

    fn simplest(&mut self, mut options: Vec<Form>, effort: &mut Effort) -> Result<Form> {
        options.sort_unstable();
        options.dedup();
        effort.add(100 + 40 * options.len())?;
        let Some(&last) = options.last() else { return Ok(ZERO) };
        if let Some(&known) = self.by_options.get(&options[..]) {
            return Ok(known);
        }
        let of = |form: Form| &self.options[form as usize][..];
        let is_won = options.iter().any(|&it| self.genera[it as usize].misere[0] == 0);
        // The options that a simpler form lacks have a move to it, so they come last.
        for &simpler in of(last) {
            if let Some(others) = options.strip_prefix(of(simpler))
                && others.iter().all(|&other| of(other).binary_search(&simpler).is_ok())
                && (simpler != ZERO || is_won)
            {
                return Ok(simpler);
            }
        }
        let genera = Vec::from_iter(options.iter().map(|&it| &self.genera[it as usize]));
        let mut genus = GenusSymbol::of_options(&genera);
        effort.add(20 * options.len() * genus.misere.len())?;
        genus.is_tame = self.is_tame(&genus, &options);
        let form = self.options.len() as Form;
        self.memory.grow(200 + 8 * options.len() as u64 + 4 * genus.misere.len() as u64)?;
        self.by_options.insert(options[..].into(), form);
        self.options.push(options.into());
        self.genera.push(genus);
        Ok(form)
    }

    /// As Winning Ways has it: the two values are those of a Nim position, the tame options alone give them,
    /// and every wild option has a move back to a tame position of each value.
    fn is_tame(&self, genus: &GenusSymbol, options: &[Form]) -> bool {
        let tame_among = |forms: &[Form]| {
            let genera = forms.iter().map(|&it| &self.genera[it as usize]);
            Vec::from_iter(genera.filter(|it| it.is_tame).map(|it| (it.normal, it.misere[0])))
        };
        let (normal, misere) = (genus.normal, genus.misere[0]);
        if normal != misere && normal + misere != 1 {
            return false;
        }
        let is_reversible = |&option: &Form| {
            let replies = tame_among(&self.options[option as usize]);
            replies.iter().any(|it| it.0 == normal) && replies.iter().any(|it| it.1 == misere)
        };
        let tame = tame_among(options);
        mex(tame.iter().map(|it| it.0)) == normal
            && mex(tame.iter().map(|it| it.1)) == misere
            && options.iter().filter(|&&it| !self.genera[it as usize].is_tame).all(is_reversible)
    }
}

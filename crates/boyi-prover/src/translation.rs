//! A problem as formulas over the codes of its arguments.

use boyi_core::{Result, abridged_list, msg};
use boyi_logic::{Formula, Term, Traits, Var};
use boyi_script::{Atom, Hazard, Rule, Scalar, Translated, Yielded};
use dashu_int::{IBig, UBig};

use crate::problem::{Problem, Start};
use crate::slot::{Missing, Slot};

/// Moves that leave the same number of parts, and change the same arguments.
#[derive(Clone)]
pub(crate) struct Step<G> {
    /// For each part and each track, the variable of its code after the move: the track itself if that stays.
    pub parts: Vec<Vec<Var>>,
    /// Where the tracks and those variables are a move.
    pub guard: G,
}

/// Where a move gives an argument a value that has no code.
pub(crate) struct Escape {
    pub when: Formula,
    pub argument: usize,
    pub missing: Missing,
}

pub(crate) struct Translation {
    pub problem: Problem,
    pub slots: Vec<Slot>,
    /// The arguments that are not constant, and the variables of their codes.
    pub tracked: Vec<usize>,
    pub tracks: Vec<Var>,
    pub values: Vec<Scalar>,
    /// Where `result` says "win", "lose" and "draw".
    pub endings: [Formula; 3],
    pub steps: Vec<Step<Formula>>,
    pub escapes: Vec<Escape>,
    pub hazards: Vec<Hazard>,
    /// Sets that hold the scope, each a possible start of a region. The first is the least.
    pub seeds: Vec<Formula>,
    /// A part of the scope. It is the first seed too, unless the filter is beyond the method somewhere.
    pub certain: Formula,
}

/// The slots that the scope itself needs.
pub(crate) fn first_slots(problem: &Problem) -> Result<Vec<Slot>> {
    let slot = |start: &Start| match start {
        Start::From(_) => Some(Slot::NATURAL),
        Start::At(atom) => problem.script.borrow().scalar(*atom).map(|it| Slot::just(&it)),
    };
    let slots: Option<_> = problem.arguments.iter().map(|it| slot(&it.start)).collect();
    slots.ok_or_else(|| problem.refused(msg!("prove-not-numbers")))
}

/// Where the filter surely admits a position, and where it may.
pub(crate) fn admitted(problem: &Problem, named: &[Term], has_more: bool) -> Result<[Formula; 2]> {
    let Some(filter) = problem.filter else { return Ok([true.into(), true.into()]) };
    let Translated { value, hazards } =
        problem.script.borrow_mut().translate_truth(filter, named, has_more)?;
    let is_unknown = Formula::any(hazards.into_iter().map(|hazard| hazard.when));
    Ok([value.and(&!&is_unknown), value.or(&is_unknown)])
}

/// The rule of a sum of single heaps: a move changes one of them.
fn rule_of_sum(problem: &Problem, heaps: &[Scalar]) -> Result<Translated<Rule>> {
    let (mut moves, mut hazards) = (Vec::new(), Vec::new());
    for nth in 0..heaps.len() {
        let own = problem.script.borrow_mut().translate_rule(&heaps[nth..=nth])?;
        hazards.extend(own.hazards);
        for Yielded { rounds, when, parts } in own.value.moves {
            let [part] = &parts[..] else { return Err(problem.refused(msg!("prove-split-sum"))) };
            let parts = vec![[&heaps[..nth], part, &heaps[nth + 1..]].concat()];
            moves.push(Yielded { rounds, when, parts });
        }
    }
    let endings = [false.into(), false.into(), false.into()];
    Ok(Translated { value: Rule { endings, moves }, hazards })
}

impl Translation {
    pub fn new(problem: &Problem, slots: &[Slot]) -> Result<Self> {
        let tracked: Vec<usize> = (0..slots.len()).filter(|&it| !slots[it].is_constant()).collect();
        let tracks: Vec<Var> = tracked.iter().map(|_| Var::fresh()).collect();
        let mut codes = vec![Term::default(); slots.len()];
        for (&argument, &track) in tracked.iter().zip(&tracks) {
            codes[argument] = track.into();
        }
        let values: Vec<Scalar> =
            slots.iter().zip(&codes).map(|(slot, it)| slot.value(it)).collect();
        let Translated { value: Rule { endings, moves }, hazards } = match values.len() {
            1 => problem.script.borrow_mut().translate_rule(&values)?,
            _ if problem.is_sum => rule_of_sum(problem, &values)?,
            _ => problem.script.borrow_mut().translate_rule(&values)?,
        };
        let mut translation = Self {
            problem: problem.clone(),
            slots: slots.to_vec(),
            tracked,
            tracks,
            values,
            endings,
            steps: Vec::new(),
            escapes: Vec::new(),
            hazards,
            seeds: Vec::new(),
            certain: false.into(),
        };
        translation.add_moves(moves, &codes);
        translation.add_seeds(&codes)?;
        Ok(translation)
    }

    fn add_moves(&mut self, moves: Vec<Yielded>, codes: &[Term]) {
        let most_parts = moves.iter().map(|it| it.parts.len()).max().unwrap_or(0);
        let fresh = |_| self.tracks.iter().map(|_| Var::fresh()).collect();
        let changed: Vec<Vec<Var>> = (0..most_parts).map(fresh).collect();
        let mut gathered: Vec<Step<Vec<Formula>>> = Vec::new();
        for Yielded { rounds, when, parts } in moves {
            let (mut tests, mut targets) = (vec![when.clone()], Vec::new());
            for (part, changed) in parts.iter().zip(&changed) {
                let mut target = self.tracks.clone();
                for (argument, value) in part.iter().enumerate() {
                    let (code, missing) = self.slots[argument].code(value);
                    for (test, missing) in missing {
                        let when = Formula::exists(&rounds, when.and(&test));
                        self.escapes.push(Escape { when, argument, missing });
                    }
                    let track = self.tracked.iter().position(|&it| it == argument);
                    if let Some(track) = track.filter(|_| code != codes[argument]) {
                        target[track] = changed[track];
                        tests.push(code.equals(changed[track]));
                    }
                }
                targets.push(target);
            }
            let guard = Formula::exists(&rounds, Formula::all(tests));
            match gathered.iter_mut().find(|step| step.parts == targets) {
                Some(step) => step.guard.push(guard),
                None => gathered.push(Step { parts: targets, guard: vec![guard] }),
            }
        }
        let joined = |Step { parts, guard }| Step { parts, guard: Formula::any(guard) };
        self.steps = gathered.into_iter().map(joined).collect::<Vec<Step<Formula>>>();
    }

    /// Where each argument has a value of the scope, if no lower end were above `ceiling`.
    fn starts(&self, ceiling: u64) -> Formula {
        let script = self.problem.script.borrow();
        let each = self.problem.arguments.iter().zip(&self.values);
        Formula::all(each.map(|(argument, value)| match argument.start {
            Start::From(least) => {
                value.is_number().and(&value.number.at_least(IBig::from(least.min(ceiling))))
            }
            Start::At(atom) => value.equals(&script.scalar(atom).expect("it has a slot")),
        }))
    }

    fn add_seeds(&mut self, codes: &[Term]) -> Result<()> {
        let are_codes =
            Formula::all(self.slots.iter().zip(codes).map(|(it, code)| it.is_code(code)));
        let [surely, possibly] = admitted(&self.problem, &self.named(), false)?;
        self.certain = Formula::all([are_codes.clone(), self.starts(u64::MAX), surely]);
        for filter in [possibly, true.into()] {
            for ceiling in [u64::MAX, 1, 0] {
                self.seeds.push(Formula::all([
                    are_codes.clone(),
                    self.starts(ceiling),
                    filter.clone(),
                ]));
            }
        }
        let is_natural = |value: &Scalar| value.number.at_least(0).or(&!value.is_number());
        let are_natural = Formula::all(self.values.iter().map(is_natural));
        self.seeds.push(are_codes.and(&are_natural.or(&self.starts(0))));
        self.seeds.push(are_codes);
        Ok(())
    }

    /// What formulas take.
    pub fn named(&self) -> Vec<Term> {
        let each = self.problem.arguments.iter().zip(&self.values);
        each.filter(|it| it.0.is_named).map(|it| it.1.number.clone()).collect()
    }

    /// The name of the argument on each track.
    pub fn track_names(&self) -> Vec<&str> {
        self.tracked.iter().map(|&it| self.problem.arguments[it].name.as_str()).collect()
    }

    /// Whether a move can leave several parts.
    pub fn splits(&self) -> bool {
        self.steps.iter().any(|step| step.parts.len() > 1)
    }

    pub fn traits(&self) -> Traits {
        let guards = self.steps.iter().map(|step| &step.guard);
        let hazards = self.hazards.iter().map(|hazard| &hazard.when);
        let all = guards.chain(hazards).chain(&self.endings).chain(&self.seeds);
        all.fold(Traits::default(), |traits, formula| traits.with(formula.traits()))
    }

    /// The position that has these codes on the tracks.
    pub fn position(&self, codes: &[UBig]) -> Result<Vec<Atom>> {
        let script = &mut *self.problem.script.borrow_mut();
        let atom = |(argument, slot): (usize, &Slot)| {
            let track = self.tracked.iter().position(|&it| it == argument);
            slot.atom(track.map_or(&UBig::ZERO, |track| &codes[track]), script)
        };
        self.slots.iter().enumerate().map(atom).collect()
    }

    /// The codes of a position on the tracks, if it has them.
    pub fn codes(&self, position: &[Atom]) -> Option<Vec<UBig>> {
        let script = self.problem.script.borrow();
        let each = self.slots.iter().zip(position).map(|(slot, &atom)| slot.code_of(atom, &script));
        let all: Vec<UBig> =
            each.collect::<Option<_>>().filter(|_| position.len() == self.slots.len())?;
        Some(self.tracked.iter().map(|&it| all[it].clone()).collect())
    }

    /// The position that has these codes, for a message.
    pub fn shown(&self, codes: &[UBig]) -> Result<String> {
        let position = self.position(codes)?;
        let script = self.problem.script.borrow();
        Ok(abridged_list(&Vec::from_iter(position.iter().map(|&atom| script.repr(atom))), ", "))
    }
}

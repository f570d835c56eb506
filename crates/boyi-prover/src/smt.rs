//! Writes what has to hold for a linear claim as SMT-LIB, so that another prover can decide it too.
//!
//! The file is made from the translation alone. No automaton has a part in it, but for the choice of
//! the region and of the measures, which the file has checked again.

use boyi_core::{Error, Message, Result, abridged, msg};
use boyi_game::Play;
use boyi_logic::{Formula, Smt, Term, Var};

use crate::arena::Arena;
use crate::claim::{Stated, Statement};
use crate::prover::Decision;

/// After `push`, Z3 uses its incremental solver, which is stuck on some quantifiers. These let its other one take over.
const OPTIONS: &str = "(set-option :combined_solver.solver2_timeout 1000)\n(set-option :combined_solver.solver2_unknown 2)\n";

struct Writer<'a> {
    arena: &'a Arena,
    say: &'a dyn Fn(Message) -> String,
    smt: Smt,
    text: String,
    /// The variables of a position after a move.
    after: Vec<Var>,
}

/// The names `x1`, `x2`, … of the numbers of a position.
fn names(letter: char, count: usize) -> Vec<String> {
    (1..=count).map(|nth| format!("{letter}{nth}")).collect()
}

impl Writer<'_> {
    fn position(&self, letter: char) -> String {
        names(letter, self.after.len()).join(" ")
    }

    fn sorts(&self, letters: &str) -> String {
        let all = letters.chars().flat_map(|letter| names(letter, self.after.len()));
        Vec::from_iter(all.map(|name| format!("({name} Int)"))).join(" ")
    }

    fn comment(&mut self, message: Message) {
        self.text += &format!("\n; {}\n", (self.say)(message));
    }

    fn define(&mut self, name: &str, letters: &str, sort: &str, body: &str) {
        self.text += &format!("(define-fun {name} ({}) {sort}\n  {body})\n", self.sorts(letters));
    }

    /// Asks for a counterexample to an obligation.
    fn ask(&mut self, about: Message, counterexample: &str) {
        self.comment(about);
        self.text += &format!("(push)\n(assert {counterexample})\n(check-sat)\n(pop)\n");
    }

    /// A formula over `x` and `y`, with the bounds that their being codes implies.
    fn of_codes(&mut self, formula: &Formula, letter: char) -> Option<String> {
        let naturals =
            names(letter, self.after.len()).into_iter().map(|it| format!("(<= 0 {it}) "));
        Some(format!("(and {}{})", naturals.collect::<String>(), self.smt.formula(formula)?))
    }

    fn define_moves(&mut self) -> Option<()> {
        let (translation, mut ways) = (&self.arena.translation, Vec::new());
        for step in &translation.steps {
            let [part] = &step.parts[..] else { return None };
            let mut tests = vec![step.guard.clone()];
            for ((&target, &track), (&after, name)) in part
                .iter()
                .zip(&translation.tracks)
                .zip(self.after.iter().zip(names('y', part.len())))
            {
                if target == track {
                    tests.push(Term::from(after).equals(track));
                } else {
                    self.smt.call(target, &name);
                }
            }
            ways.push(Formula::all(tests));
        }
        let moves = self.of_codes(&Formula::any(ways), 'y')?;
        self.comment(msg!("smt-moves"));
        self.define("move", "xy", "Bool", &moves);
        Some(())
    }

    fn region(&mut self, claim_hazards: &Formula) -> Option<()> {
        let (Arena { translation, seed: (seed, growths), .. }, [x, y]) =
            (self.arena, ['x', 'y'].map(|it| self.position(it)));
        let scope = self.of_codes(&translation.seeds[0], 'x')?;
        let mut region = self.of_codes(&translation.seeds[*seed], 'x')?;
        self.comment(msg!("smt-region"));
        self.define("scope", "x", "Bool", &scope);
        for growth in 0..*growths {
            self.define(&format!("near{growth}"), "x", "Bool", &region);
            let reached =
                format!("(exists ({}) (and (near{growth} {y}) (move {y} {x})))", self.sorts("y"));
            region = format!("(or (near{growth} {x}) {reached})");
        }
        self.define("region", "x", "Bool", &region);
        self.ask(msg!("smt-holds-scope"), &format!("(and (scope {x}) (not (region {x})))"));
        self.ask(
            msg!("smt-closed"),
            &format!("(and (region {x}) (move {x} {y}) (not (region {y})))"),
        );
        let faults = translation.hazards.iter().map(|it| it.when.clone());
        let faults = self.smt.formula(&Formula::any(
            faults.chain(translation.escapes.iter().map(|it| it.when.clone())),
        ))?;
        let claim_faults = self.smt.formula(claim_hazards)?;
        self.ask(
            msg!("smt-no-error"),
            &format!("(or (and (region {x}) {faults}) (and (scope {x}) {claim_faults}))"),
        );
        Some(())
    }

    fn ending(&mut self) -> Option<()> {
        let (translation, mut falls) = (&self.arena.translation, Formula::from(false));
        for measure in self.arena.measures.iter().rev() {
            let [before, after] =
                [&translation.tracks, &self.after].map(|it| measure.quantity.term(translation, it));
            let is_lower = after.below(&before).or(&after.equals(&before).and(&falls));
            falls = before.at_least(measure.floor.clone()).and(&is_lower);
        }
        let (falls, [x, y]) = (self.smt.formula(&falls)?, ['x', 'y'].map(|it| self.position(it)));
        self.ask(msg!("smt-ends"), &format!("(and (region {x}) (move {x} {y}) (not {falls}))"));
        Some(())
    }

    fn induction(&mut self, stated: &Stated) -> Option<()> {
        let (translation, [x, y]) =
            (&self.arena.translation, ['x', 'y'].map(|it| self.position(it)));
        let no_move_to = |test: &str| {
            format!("(not (exists ({}) (and (move {x} {y}) {test})))", self.sorts("y"))
        };
        let (is_over, none_lost) = (no_move_to("true"), no_move_to(&format!("(lost {y})")));
        let is_missed = no_move_to(&format!("(= (grundy {y}) v)"));
        self.comment(msg!("smt-claim", formula = abridged(&stated.claim.text)));
        match &stated.statement {
            Statement::LostIf(formula) => {
                let [wins, loses, _] = &translation.endings;
                let (lost, wins, loses) =
                    (self.smt.formula(formula)?, self.smt.formula(wins)?, self.smt.formula(loses)?);
                let wins = match translation.problem.play {
                    Play::Normal => wins,
                    Play::Misere => format!("(or {wins} (and (not {loses}) {is_over}))"),
                };
                self.define("lost", "x", "Bool", &lost);
                self.define("won_at_once", "x", "Bool", &wins);
                let can_win = format!("(or (won_at_once {x}) (and (move {x} {y}) (lost {y})))");
                self.ask(msg!("smt-lost"), &format!("(and (region {x}) (lost {x}) {can_win})"));
                self.ask(
                    msg!("smt-won"),
                    &format!(
                        "(and (region {x}) (not (lost {x})) (not (won_at_once {x})) {none_lost})"
                    ),
                );
            }
            Statement::Value(term) => {
                let value = self.smt.term(term)?;
                self.define("grundy", "x", "Int", &value);
                self.text += "(declare-const v Int)\n";
                let is_kept = format!("(and (move {x} {y}) (= (grundy {x}) (grundy {y})))");
                self.ask(
                    msg!("smt-value-changes"),
                    &format!("(and (region {x}) (or (< (grundy {x}) 0) {is_kept}))"),
                );
                self.ask(
                    msg!("smt-values-reached"),
                    &format!("(and (region {x}) (<= 0 v) (< v (grundy {x})) {is_missed})"),
                );
            }
        }
        Some(())
    }

    fn all(&mut self, stated: &Stated) -> Option<()> {
        let translation = &self.arena.translation;
        self.text += &format!("; {}\n{OPTIONS}(set-logic LIA)\n", (self.say)(msg!("smt-about")));
        for (letter, variables) in [('x', &translation.tracks), ('y', &self.after)] {
            for ((&variable, name), own) in
                variables.iter().zip(names(letter, variables.len())).zip(translation.track_names())
            {
                self.smt.call(variable, &name);
                let note =
                    if letter == 'x' { format!(" ; {}", abridged(own)) } else { String::new() };
                self.text += &format!("(declare-const {name} Int){note}\n");
            }
        }
        self.define_moves()?;
        self.region(&Formula::any(stated.hazards.iter().map(|it| it.when.clone())))?;
        self.ending()?;
        self.induction(stated)
    }
}

pub(crate) fn write(decision: &Decision, say: &dyn Fn(Message) -> String) -> Result<String> {
    let arena = &decision.solution.arena;
    let after = arena.translation.tracks.iter().map(|_| Var::fresh()).collect();
    let mut writer = Writer { arena, say, smt: Smt::default(), text: String::new(), after };
    match writer.all(&decision.stated) {
        Some(()) => Ok(writer.text),
        None => Err(Error::limit(msg!("smt-not-linear")).with_hint(msg!("smt-hint"))),
    }
}

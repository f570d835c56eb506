//! A rule with both `parts` and `result`: the whole game ends as soon as one part has a result.
//!
//! A part is *hot* if the player to move has won it, or wins by one move in it. Whoever leaves a hot
//! part loses, so good play keeps to the *safe* moves that leave none, and whoever has no safe move
//! loses. That is normal play, and Grundy theory decides it. Treblecross is the classic case.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use boyi_core::{Budget, Error, Found, Message, Result, Word, msg, widened};
use boyi_game::{
    Goal, Layout, Lister, Listing, Moves, Outcome, Picture, Play, Player, Ruleset, Shape, Source,
};
use boyi_script::Ending;
use boyi_solver::{Game, Part, Ruling, Solver, Theorem, offers};
use dashu_int::UBig;

use crate::arguments::arguments;
use crate::rule::RuleFile;
use crate::turns::refusal_of_parts;

/// What the rule says of single parts.
struct Parts {
    rule: RuleFile,
    is_hot: RefCell<HashMap<Vec<u64>, bool>>,
    budget: Budget,
}

impl Parts {
    fn layout(&self) -> Layout {
        self.rule.shape().layout
    }

    /// How the game has ended for the player to move, if one of the parts ends it.
    fn ending(&self, position: &[u64]) -> Result<Option<Outcome>> {
        let mut found = None;
        for part in self.layout().components(position) {
            let part = Vec::from_iter(arguments(self.layout(), part));
            let ending = self.rule.script().borrow_mut().result(&part)?;
            let outcome = match ending {
                None => continue,
                Some(Ending::Win) => Outcome::Win,
                Some(Ending::Lose) => Outcome::Loss,
                Some(Ending::Draw) => return Err(self.refusal(msg!("rule-can-draw"))),
            };
            if *found.get_or_insert(outcome) != outcome {
                return Err(self.refusal(msg!("rule-results-clash")));
            }
        }
        Ok(found)
    }

    fn refusal(&self, why: Message) -> Error {
        refusal_of_parts(why).at(self.rule.script().borrow().signature().place.clone())
    }

    /// What each move leaves of a part.
    fn options(&self, part: &[u64]) -> Result<Vec<Vec<u64>>> {
        let mut lister = Lister::new(&self.budget);
        Ok(lister.all(&self.rule, part)?.iter().map(<[u64]>::to_vec).collect())
    }

    /// Whether a part that has no result can be won in one move.
    fn is_hot(&self, part: &[u64]) -> Result<bool> {
        if let Some(&known) = self.is_hot.borrow().get(part) {
            return Ok(known);
        }
        let mut is_hot = false;
        for after in self.options(part)? {
            is_hot = is_hot || self.ending(&after)? == Some(Outcome::Loss);
        }
        self.is_hot.borrow_mut().insert(part.to_vec(), is_hot);
        Ok(is_hot)
    }

    /// Whether the game goes on, and cannot be won in one move.
    fn is_quiet(&self, position: &[u64]) -> Result<bool> {
        if self.ending(position)?.is_some() {
            return Ok(false);
        }
        for part in self.layout().components(position) {
            if self.is_hot(part)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The game of the safe moves.
struct Safe(Rc<Parts>);

impl Ruleset for Safe {
    fn name(&self) -> String {
        self.0.rule.name()
    }

    fn shape(&self) -> Shape {
        Shape { goal: Goal::LastMove, ..self.0.rule.shape() }
    }

    fn moves(&self, component: &[u64], _: Player, out: &mut Moves) -> Listing {
        for after in self.0.options(component)? {
            if self.0.is_quiet(&after)? {
                out.push(&after)?;
            }
        }
        Ok(())
    }

    fn source(&self) -> Option<&dyn Source> {
        Some(&self.0.rule)
    }
}

impl Game for Safe {}

/// The game of such a rule. A position is all of its parts together.
pub struct EndingSum {
    parts: Rc<Parts>,
    safe: Solver,
}

impl EndingSum {
    /// Whether the rule is one of these.
    pub fn suits(rule: &RuleFile) -> bool {
        rule.shape().splits && rule.shape().goal == Goal::Result
    }

    /// The game of a rule that [suits](Self::suits).
    pub fn new(rule: RuleFile, budget: &Budget) -> Self {
        let parts = Rc::new(Parts { rule, is_hot: RefCell::default(), budget: budget.clone() });
        let mut safe = Solver::new(Play::Normal, budget);
        safe.add(Box::new(Safe(parts.clone())));
        Self { parts, safe }
    }

    fn options(&self, position: &[u64]) -> Result<Vec<Vec<u64>>> {
        let (mut options, mut start) = (Vec::new(), 0);
        for part in self.parts.layout().components(position) {
            let end = start + part.len();
            for after in self.parts.options(part)? {
                options.push([&position[..start], &after, &position[end..]].concat());
            }
            start = end;
        }
        Ok(options)
    }

    fn decide(&mut self, position: &[u64]) -> Result<Ruling> {
        let (first_wins, reason) = match self.parts.ending(position)? {
            Some(Outcome::Win) => (true, msg!("reason-over-won")),
            Some(_) => (false, msg!("reason-over-lost")),
            None if !self.parts.is_quiet(position)? => (true, msg!("reason-hot-part")),
            None => {
                let value = self.safe.grundy(&[Part { game: 0, position: widened(position) }])?;
                let value = value.ok_or_else(|| Error::input(msg!("rule-parts-cycle")))?;
                (!value.is_zero(), msg!("reason-safe-moves", value = value.to_string()))
            }
        };
        Ok(Ruling { first_wins, reason })
    }
}

impl Ruleset for EndingSum {
    fn name(&self) -> String {
        self.parts.rule.name()
    }

    fn shape(&self) -> Shape {
        let (layout, picture) = (Layout::Whole(1), Picture::Words);
        Shape { layout, picture, splits: false, ..self.parts.rule.shape() }
    }

    fn moves(&self, position: &[u64], _: Player, out: &mut Moves) -> Listing {
        if let Some(ending) = self.parts.ending(position)? {
            out.end_with(ending);
            return Ok(());
        }
        out.allow_repeats();
        self.options(position)?.iter().try_for_each(|after| out.push(after))
    }

    fn read(&self, words: &[Word], budget: &Budget) -> Result<Vec<UBig>> {
        self.parts.rule.read(words, budget)
    }

    fn write(&self, position: &[UBig]) -> Vec<String> {
        self.parts.rule.write(position)
    }

    fn describe(&self, at: usize, from: &[UBig], to: &[UBig]) -> Message {
        self.parts.rule.describe(at, from, to)
    }
}

impl Theorem for EndingSum {
    fn ruling(&mut self, position: &[UBig], play: Play, _: &Budget) -> Result<Option<Ruling>> {
        if play == Play::Misere {
            return Err(self.parts.refusal(msg!("rule-is-misere")));
        }
        self.decide(&RuleFile::bits(position)).map(Some)
    }

    fn winning_moves(
        &mut self,
        position: &[UBig],
        _: Play,
        found: &mut Found,
        _: &Budget,
    ) -> Result<()> {
        let position = RuleFile::bits(position);
        if self.parts.ending(&position)?.is_some() {
            return Ok(());
        }
        let mut seen = std::collections::HashSet::new();
        for after in self.options(&position)? {
            if !self.decide(&after)?.first_wins && seen.insert(after.clone()) {
                found.add_small(&after)?;
            }
        }
        Ok(())
    }
}

impl Game for EndingSum {
    offers!(theorem: Theorem);
}

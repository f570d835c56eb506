//! Who wins a sum of games, by which moves, and why.

use boyi_core::{Block, Budget, Error, Message, Result, Word, abridged_list, msg};
use dashu_int::UBig;

use crate::catalogue::open_game;
use crate::explain;
use crate::found::Found;
use crate::game::{Basis, Game, Play, components_of};
use crate::nim_rule::NimSum;
use crate::search::Search;

/// One game of a sum, in one position.
#[derive(Clone, Debug)]
pub struct Part {
    /// The number that [`Solver::open`] gave the game.
    pub game: usize,
    /// The numbers of the position.
    pub position: Vec<UBig>,
}

/// A winning move: some numbers of one part are replaced.
#[derive(Clone, Debug)]
pub struct Move {
    /// The part, from 0.
    pub part: usize,
    /// The numbers of its position that change.
    pub replaced: std::ops::Range<usize>,
    /// What stands in their place.
    pub left: Vec<UBig>,
    /// The move in words.
    pub text: Message,
}

/// All that is known of a sum.
#[derive(Debug)]
pub struct Answer {
    /// Whether the player to move wins.
    pub first_wins: bool,
    /// The Grundy value, in normal play and where it is in reach.
    pub grundy: Option<UBig>,
    /// What the answer rests on.
    pub basis: Basis,
    /// Why, in a line.
    pub reason: Message,
    /// The number of winning moves, where it is in reach.
    pub move_count: Option<UBig>,
    /// The first winning moves.
    pub moves: Vec<Move>,
    /// The working, if it was asked for.
    pub working: Vec<Block>,
}

/// An independent piece of a sum.
#[derive(Clone, Copy)]
pub(crate) struct Component<'a> {
    pub part: usize,
    pub game: usize,
    /// Where its numbers start in the part's position.
    pub at: usize,
    pub numbers: &'a [UBig],
}

/// The games in use, and what has been computed about them.
pub struct Solver {
    pub(crate) games: Vec<Box<dyn Game>>,
    pub(crate) search: Search,
    pub(crate) budget: Budget,
    pub(crate) play: Play,
    heap_limit: Option<u64>,
}

/// The moves found so far, and the component of each.
struct Moves {
    found: Found,
    owners: Vec<usize>,
}

impl Moves {
    fn claim(&mut self, component: usize) {
        self.owners.resize(self.found.listed.len(), component);
    }
}

impl Solver {
    /// A solver with no games yet. `heap_limit` replaces the default bound on computed heaps.
    pub fn new(play: Play, heap_limit: Option<u64>, budget: &Budget) -> Self {
        Self {
            games: Vec::new(),
            search: Search::new(budget),
            budget: budget.clone(),
            play,
            heap_limit,
        }
    }

    /// Opens the game that `word` names, and returns its number.
    pub fn open(&mut self, word: &Word) -> Result<usize> {
        let mut game = open_game(word, &self.budget)?;
        let name = game.name();
        if let Some(known) = self.games.iter().position(|known| known.name() == name) {
            return Ok(known);
        }
        if let Some(limit) = self.heap_limit {
            game.limit_heaps(limit);
        }
        self.games.push(game);
        Ok(self.games.len() - 1)
    }

    /// The game of that number.
    pub fn game(&self, game: usize) -> &dyn Game {
        self.games[game].as_ref()
    }

    /// Reads a position of a game.
    pub fn read(&self, game: usize, words: &[Word]) -> Result<Part> {
        Ok(Part { game, position: self.games[game].read(words, &self.budget)? })
    }

    fn components<'a>(&self, parts: &'a [Part]) -> Vec<Component<'a>> {
        let of_part = |(part, Part { game, position }): (usize, &'a Part)| {
            let rules = self.game(*game);
            let width = rules.width();
            let component =
                move |(nth, numbers)| Component { part, game: *game, at: nth * width, numbers };
            components_of(rules, position).enumerate().map(component)
        };
        parts.iter().enumerate().flat_map(of_part).collect()
    }

    fn obeys_nim_rule(&self, parts: &[Part]) -> bool {
        self.play == Play::Normal
            || parts.iter().all(|part| self.games[part.game].is_misere_like_nim())
    }

    /// The values of the components. One whose value is out of reach, but not 0, counts as 0 and is
    /// named. That leaves the winner known only if the others cancel.
    fn values(&mut self, components: &[Component]) -> Result<(NimSum, Option<usize>)> {
        let (mut values, mut unknown) = (Vec::with_capacity(components.len()), Vec::new());
        let mut meter = self.budget.meter();
        for (nth, component) in components.iter().enumerate() {
            meter.add(100 + 100 * component.numbers[0].as_words().len() as u64)?;
            let value = self.games[component.game].value(component.numbers, &self.budget)?;
            unknown.extend(value.is_none().then_some(nth));
            values.push(value.unwrap_or_default());
        }
        let sum = NimSum::new(values, self.play);
        match unknown[..] {
            [] => Ok((sum, None)),
            [only] if sum.total.is_zero() => Ok((sum, Some(only))),
            [first, ..] => {
                let Component { game, numbers, .. } = components[first];
                let position = abridged_list(numbers, " ");
                Err(Error::limit(msg!(
                    "value-out-of-reach",
                    game = self.games[game].name(),
                    position = position
                )))
            }
        }
    }

    /// Whether the player to move wins. This can cost much less than [`Solver::solve`].
    pub fn first_wins(&mut self, parts: &[Part]) -> Result<bool> {
        let components = self.components(parts);
        if let [only] = components[..]
            && let Some(ruling) = self.games[only.game].rule_alone(only.numbers, self.play, None)?
        {
            return Ok(ruling.first_wins);
        }
        if !self.obeys_nim_rule(parts) {
            return self.search.first_wins(&self.games, &components, &self.budget);
        }
        let (sum, unknown) = self.values(&components)?;
        Ok(unknown.is_some() || sum.first_wins())
    }

    /// The Grundy value, in normal play and where it is in reach.
    pub fn grundy(&mut self, parts: &[Part]) -> Result<Option<UBig>> {
        if self.play == Play::Misere {
            return Ok(None);
        }
        let (sum, unknown) = self.values(&self.components(parts))?;
        Ok(unknown.is_none().then_some(sum.total))
    }

    /// Solves a sum, and lists at most `wanted` winning moves.
    pub fn solve(&mut self, parts: &[Part], wanted: usize, explain: bool) -> Result<Answer> {
        let components = self.components(parts);
        let mut moves = Moves { found: Found::new(wanted, &self.budget), owners: Vec::new() };
        let mut answer = match self.by_own_theorem(parts, &components, &mut moves, explain)? {
            Some(answer) => answer,
            None if self.obeys_nim_rule(parts) => {
                self.by_values(parts, &components, &mut moves, explain)?
            }
            None => self.by_search(&components, &mut moves, explain)?,
        };
        answer.move_count = moves.found.count();
        for (left, owner) in moves.found.listed.into_iter().zip(moves.owners) {
            self.budget.check()?;
            let Component { part, game, at, numbers } = components[owner];
            let text = self.games[game].describe(at, numbers, &left);
            answer.moves.push(Move { part, replaced: at..at + numbers.len(), left, text });
        }
        Ok(answer)
    }

    fn by_own_theorem(
        &mut self,
        parts: &[Part],
        components: &[Component],
        moves: &mut Moves,
        explain: bool,
    ) -> Result<Option<Answer>> {
        let [only] = components else { return Ok(None) };
        let game = &self.games[only.game];
        let Some(ruling) = game.rule_alone(only.numbers, self.play, Some(&mut moves.found))? else {
            return Ok(None);
        };
        moves.claim(0);
        let mut answer = Answer::new(ruling.first_wins, Basis::Theorem, ruling.reason);
        answer.working = if explain { game.explain(only.numbers, self.play) } else { Vec::new() };
        answer.grundy = self.grundy(parts)?;
        Ok(Some(answer))
    }

    fn by_values(
        &mut self,
        parts: &[Part],
        components: &[Component],
        moves: &mut Moves,
        explain: bool,
    ) -> Result<Answer> {
        let (sum, unknown) = self.values(components)?;
        let basis = components
            .iter()
            .map(|it| self.games[it.game].basis(it.numbers))
            .max()
            .unwrap_or(Basis::Theorem);
        let mut answer = if let Some(nth) = unknown {
            let Component { game, numbers, part, .. } = components[nth];
            self.games[game].moves_to(numbers, &UBig::ZERO, &mut moves.found, &self.budget)?;
            moves.claim(nth);
            moves.found.lose_count();
            Answer::new(true, basis, msg!("reason-rest-cancels", part = part + 1))
        } else {
            let fact = match components {
                [only] => self.games[only.game].why(only.numbers, &sum.total),
                _ => sum.fact(parts.iter().all(|part| self.games[part.game].is_nim())),
            };
            Answer::new(sum.first_wins(), basis, sum.reason(fact))
        };
        if unknown.is_none() && sum.first_wins() {
            let mut meter = self.budget.meter();
            for (nth, component) in components.iter().enumerate() {
                meter.add(1000)?;
                self.games[component.game].moves_to(
                    component.numbers,
                    &sum.target(nth),
                    &mut moves.found,
                    &self.budget,
                )?;
                moves.claim(nth);
            }
        }
        if explain {
            answer.working = explain::parts(&self.games, parts, self.play);
            answer.working.extend(
                unknown
                    .is_none()
                    .then(|| explain::nim_sum(&self.games, components, &sum, self.play))
                    .into_iter()
                    .flatten(),
            );
        }
        answer.grundy = (self.play == Play::Normal && unknown.is_none()).then_some(sum.total);
        Ok(answer)
    }

    fn by_search(
        &mut self,
        components: &[Component],
        moves: &mut Moves,
        explain: bool,
    ) -> Result<Answer> {
        let mut options = Vec::new();
        let first_wins =
            self.search.judge_moves(&self.games, components, &self.budget, |nth, left, wins| {
                if explain && options.len() <= explain::SHOWN {
                    options.push((nth, left.iter().map(|&number| number.into()).collect(), wins));
                }
                if wins {
                    moves.found.add(|| left.iter().map(|&number| number.into()).collect())?;
                    moves.claim(nth);
                }
                Ok(())
            })?;
        let reason = match (first_wins, moves.found.count() == Some(UBig::ZERO)) {
            (true, true) => msg!("reason-no-move"),
            (true, false) => msg!("reason-search-wins", positions = self.search.positions()),
            (false, _) => msg!("reason-search-loses", positions = self.search.positions()),
        };
        let mut answer = Answer::new(first_wins, Basis::Search, reason);
        if explain {
            answer.working = explain::search(&self.games, components, &options);
        }
        Ok(answer)
    }
}

impl Answer {
    fn new(first_wins: bool, basis: Basis, reason: Message) -> Self {
        Self {
            first_wins,
            grundy: None,
            basis,
            reason,
            move_count: None,
            moves: Vec::new(),
            working: Vec::new(),
        }
    }
}

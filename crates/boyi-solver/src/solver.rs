//! What the solver is asked.

use boyi_core::{Budget, Found, Message, Result, Word, msg, widened};
use boyi_game::{Goal, Lister, Outcome, Play, Player, small_numbers};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::context::Context;
use crate::game::Game;
use crate::methods::{METHODS, Question, grundy_value, judged_moves};
use crate::misere_search::MisereSearch;
use crate::open_game::OpenGame;
use crate::partizan::is_partizan;
use crate::sum::{Answer, Component, Move, Part, Remark, Standing, Valuing, Verdict};

/// What a legal move costs with its description.
const MOVE_BYTES: usize = 400;

/// The games in use, and what has been computed about them.
pub struct Solver(pub(crate) Context);

impl Solver {
    /// A solver with no games yet.
    pub fn new(play: Play, budget: &Budget) -> Self {
        let search = MisereSearch::new(budget);
        Self(Context {
            games: Vec::new(),
            search,
            play,
            budget: budget.clone(),
            first: Player::Left,
            valuing: Valuing::Fully,
            partizan: None,
        })
    }

    /// Whether Left and Right have different moves in one of its games.
    pub fn is_partizan(&self) -> bool {
        is_partizan(&self.0.games)
    }

    /// The player to move in a partizan sum.
    pub fn first(&self) -> Player {
        self.0.first
    }

    /// Chooses that player, who is Left at first.
    pub fn set_first(&mut self, first: Player) {
        self.0.first = first;
    }

    /// Says how hard the value of a partizan sum is looked for.
    pub fn set_valuing(&mut self, valuing: Valuing) {
        self.0.valuing = valuing;
    }

    /// Who wins a partizan sum whoever starts, and its value.
    pub fn standing(&mut self, parts: &[Part]) -> Result<Option<Standing>> {
        let (components, valuing) = (self.0.components(parts), self.0.valuing);
        self.0.partizan(&components)?.map(|mut session| session.standing(valuing)).transpose()
    }

    /// Returns the number of a game, which is added unless one of that name is there.
    pub fn add(&mut self, game: Box<dyn Game>) -> usize {
        let (Context { games, play, budget, .. }, name) = (&mut self.0, game.name());
        games.iter().position(|known| known.game.name() == name).unwrap_or_else(|| {
            games.push(OpenGame::new(game, *play, budget));
            games.len() - 1
        })
    }

    /// The kind of play.
    pub fn play(&self) -> Play {
        self.0.play
    }

    /// The game of that number.
    pub fn game(&self, game: usize) -> &dyn Game {
        self.0.rules(game)
    }

    /// The game of that number, with its theories.
    pub fn game_mut(&mut self, game: usize) -> &mut dyn Game {
        self.0.games[game].game.as_mut()
    }

    /// What the answer has to say about how the games were read.
    pub fn notes(&self) -> Vec<Message> {
        self.0.games.iter().flat_map(|open| open.game.notes()).collect()
    }

    /// A measure of the searches so far that is the same on every machine, in units of about four nanoseconds.
    pub fn work(&self) -> u64 {
        let searched = self.0.games.iter().filter(|open| open.is_searched);
        let own =
            |open: &OpenGame| open.known.work() + open.game.source().map_or(0, |it| it.work());
        let partizan = self.0.partizan.as_ref().map_or(0, |known| 5 * known.steps());
        partizan + 1000 * self.0.search.positions() as u64 + searched.map(own).sum::<u64>()
    }

    /// What a number of a position costs while it is solved: itself, its component and its value.
    pub fn bytes_to_solve(number: &UBig) -> u64 {
        (2 * size_of::<UBig>() + size_of::<Component>() + size_of_val(number.as_words())) as u64
    }

    /// Reads a position of a game.
    pub fn read(&self, game: usize, words: &[Word]) -> Result<Part> {
        Ok(Part { game, position: self.game(game).read(words, &self.0.budget)? })
    }

    /// Reads a position that may have millions of words. Plain heaps are read a few at a time.
    pub fn read_each(&self, game: usize, mut words: impl Iterator<Item = Word>) -> Result<Part> {
        const WORD_BYTES: usize = size_of::<Word>() + 32;
        let (are_heaps, budget) = (self.game(game).shape().is_plain_heaps(), &self.0.budget);
        let (mut position, mut memory) = (Vec::new(), budget.empty_reservation());
        loop {
            let (mut batch, mut scratch) = (Vec::new(), budget.empty_reservation());
            let most = if are_heaps { 1024 } else { usize::MAX };
            for word in words.by_ref().take(most) {
                scratch.grow((WORD_BYTES + word.text.len()) as u64)?;
                batch.push(word);
            }
            if !are_heaps {
                return self.read(game, &batch);
            }
            if batch.is_empty() {
                return Ok(Part { game, position });
            }
            let heaps = self.read(game, &batch)?.position;
            memory.grow(heaps.iter().map(Self::bytes_to_solve).sum())?;
            position.extend(heaps);
        }
    }

    /// Who wins. This can cost much less than [`Solver::solve`].
    pub fn verdict(&mut self, parts: &[Part]) -> Result<Verdict> {
        let components = self.0.components(parts);
        self.0.with_proofs(&components, |context| {
            for method in METHODS {
                if let Some(verdict) = method.verdict(context, &components)? {
                    return Ok(verdict);
                }
            }
            unreachable!("the last method never passes")
        })
    }

    /// The outcome for the player to move.
    pub fn outcome(&mut self, parts: &[Part]) -> Result<Outcome> {
        Ok(self.verdict(parts)?.outcome)
    }

    /// The Grundy value, in normal play that must end, and where it is in reach.
    pub fn grundy(&mut self, parts: &[Part]) -> Result<Option<UBig>> {
        let components = self.0.components(parts);
        self.0.with_proofs(&components, |context| {
            if context.has_value(&components)? {
                grundy_value(context, &components)
            } else {
                Ok(None)
            }
        })
    }

    /// Solves a sum, and lists at most `wanted` winning moves.
    pub fn solve(&mut self, parts: &[Part], wanted: usize, explain: bool) -> Result<Answer> {
        let numbers = parts.iter().flat_map(|part| &part.position);
        let _memory = self.0.budget.reserve(numbers.map(Self::bytes_to_solve).sum())?;
        let components = self.0.components(parts);
        let question = Question { parts, components: &components, explain };
        let (answer, found) = self.0.with_proofs(&components, |context| {
            let mut found = Found::new(wanted, &context.budget);
            for method in METHODS {
                if let Some(answer) = method.answer(context, &question, &mut found)? {
                    return Ok((answer, found));
                }
            }
            unreachable!("the last method never passes")
        })?;
        self.with_moves(answer, &components, found)
    }

    /// Solves a sum in misère play by search alone, so that tests can hold the theories against it.
    pub fn solve_by_search(&mut self, parts: &[Part]) -> Result<Answer> {
        let components = self.0.components(parts);
        let question = Question { parts, components: &components, explain: false };
        let mut found = Found::new(usize::MAX, &self.0.budget);
        let answer = METHODS[METHODS.len() - 1].answer(&mut self.0, &question, &mut found)?;
        self.with_moves(answer.expect("the last method never passes"), &components, found)
    }

    fn described(&self, component: &Component, after: Vec<UBig>) -> Result<Move> {
        let &Component { part, game, at, numbers } = component;
        self.0.budget.check()?;
        let text = self.game(game).describe(at, numbers, &after);
        Ok(Move { part, replaced: at..at + numbers.len(), after, text })
    }

    fn with_moves(
        &self,
        mut answer: Answer,
        components: &[Component],
        found: Found,
    ) -> Result<Answer> {
        answer.move_count = found.count();
        for (nth, (after, component)) in found.listed.into_iter().zip(found.components).enumerate()
        {
            let mut made = self.described(&components[component], after)?;
            made.text = match answer.remarks.get(nth) {
                Some(Remark::LeadsBy(lead)) => {
                    msg!("move-leads-by", text = made.text, lead = lead.to_string())
                }
                Some(&Remark::WinsIn(length)) => {
                    msg!("move-wins-in", text = made.text, length = length)
                }
                _ => made.text,
            };
            answer.moves.push(made);
        }
        Ok(answer)
    }

    /// The first `most` moves by the plain rules, and whether that is all of them.
    pub fn legal_moves(&self, parts: &[Part], most: usize) -> Result<(Vec<Move>, bool)> {
        let (mut moves, mut is_all) = (Vec::new(), true);
        let (mut lister, mut memory) =
            (Lister::new(&self.0.budget), self.0.budget.empty_reservation());
        for component in self.0.components(parts) {
            let (rules, room) = (self.game(component.game), most - moves.len());
            let Ok(numbers) = small_numbers(rules.shape(), component.numbers) else {
                let heap = &component.numbers[0];
                let Some(amounts) = rules.amounts(heap, room) else { return Ok((moves, false)) };
                for amount in amounts {
                    memory.grow((MOVE_BYTES + heap.bit_len() / 8) as u64)?;
                    moves.push(self.described(&component, vec![heap - amount])?);
                }
                continue;
            };
            is_all &= lister.list_for(self.0.first, rules, &numbers, room)?;
            for after in lister.moves.iter().take(room) {
                memory.grow((MOVE_BYTES + size_of::<UBig>() * after.len()) as u64)?;
                moves.push(self.described(&component, widened(after))?);
            }
        }
        Ok((moves, is_all))
    }

    /// In a game with scores, the mover's best lead after each of the [legal moves](Self::legal_moves).
    pub fn leads(&mut self, parts: &[Part]) -> Result<Vec<i64>> {
        if parts.iter().all(|part| self.0.games[part.game].shape.goal != Goal::Points) {
            return Ok(Vec::new());
        }
        let components = self.0.components(parts);
        Ok(judged_moves(&mut self.0, &components)?
            .iter()
            .filter_map(|option| option.score)
            .collect())
    }
}

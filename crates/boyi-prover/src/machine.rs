//! A proved automaton, as users get it.

use boyi_core::{Message, Result, msg};
use boyi_game::Outcome;
use boyi_logic::{Numeration, Term, Var};

use crate::induction::{DRAWN, LOST};
use crate::problem::Start;
use crate::solution::Solution;

/// Reads the digits of the numbers of a position side by side, from the most significant, and says who
/// wins. It starts in state 0, which leading zeros do not leave. Outside the scope it says anything.
#[derive(Clone, Debug, PartialEq)]
pub struct Machine {
    /// The name of its numeration.
    pub numeration: String,
    /// The base of that, unless it is Zeckendorf's.
    pub base: Option<u32>,
    /// For each state, the state after each letter. A letter has one digit of each number, and that of
    /// the first number in its highest place.
    pub rows: Vec<Vec<u32>>,
    /// The outcome for the player to move, if the digits end in that state.
    pub outcomes: Vec<Outcome>,
}

pub(crate) fn numeration_name(numeration: Numeration) -> Message {
    match numeration {
        Numeration::Base(base) => msg!("numeration-base", base = base),
        Numeration::Zeckendorf => msg!("numeration-zeckendorf"),
    }
}

impl Machine {
    /// Its numeration, for a sentence.
    pub fn numeration_in_words(&self) -> Message {
        numeration_name(self.base.map_or(Numeration::Zeckendorf, Numeration::Base))
    }

    pub(crate) fn new(solution: &Solution) -> Result<Self> {
        let (arena, translation) = (&solution.arena, &solution.arena.translation);
        let (builder, mut numbers, mut codes) = (&arena.builder, Vec::new(), Vec::new());
        for (nth, argument) in translation.problem.arguments.iter().enumerate() {
            let value = match argument.start {
                Start::From(_) => {
                    let number = Var::fresh();
                    numbers.insert(0, number);
                    Term::from(number).into()
                }
                Start::At(atom) => {
                    translation.problem.script.borrow().scalar(atom).expect("it has a slot")
                }
            };
            if translation.tracked.contains(&nth) {
                codes.push(translation.slots[nth].code(&value).0);
            }
        }
        // A win is the output 0, like that of a word which spells no position, so the two share their states.
        let unwon = builder.map(&solution.outcomes()?, |outcome| outcome & (LOST | DRAWN))?;
        let applied = arena.decider.borrow_mut().apply(&unwon, &translation.tracks, &codes)?;
        let automaton = builder.on_tracks(&applied, &numbers)?;
        let outcome = |&output: &i64| match output {
            LOST => Outcome::Loss,
            DRAWN => Outcome::Draw,
            _ => Outcome::Win,
        };
        Ok(Self {
            numeration: builder.numeration.name(),
            base: if let Numeration::Base(base) = builder.numeration { Some(base) } else { None },
            rows: (0..automaton.size() as u32).map(|state| automaton.row(state).to_vec()).collect(),
            outcomes: automaton.outputs().iter().map(outcome).collect(),
        })
    }
}

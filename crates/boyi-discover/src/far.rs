//! Tests a formula where no search reaches: its value at a position must follow from its values after each move.

use boyi_core::Result;
use boyi_game::{Goal, Lister, Outcome, Play};
use boyi_patterns::Formula;
use boyi_solver::Region;
use fastrand::Rng;

use crate::evidence::Target;
use crate::growth::DEFAULT_WORK;
use crate::outskirts::{Beyond, Ranges, stretched};
use crate::sampled::Sampler;
use crate::subject::Subject;

const WORK: u64 = DEFAULT_WORK / 8;
const DRAWN: usize = 12;
/// A sequence of boxes ends at a position with more moves.
const MOST_MOVES: usize = 1500;
/// The formula is evaluated at most this often, each time for each number of a position.
const MOST_NUMBERS: usize = 3_000_000;

/// One formula under test.
pub(crate) struct Far<'a> {
    pub sampler: &'a Sampler,
    pub formula: &'a Formula,
    pub target: Target,
    pub has_draws: bool,
    pub numbers: usize,
}

enum Step {
    /// With an option that the formula calls lost, if there is one.
    Agrees(Option<Vec<u64>>),
    Clashes,
    Unknown,
    TooLarge,
}

/// The positions one step smaller: without an item, or with a number nearer to its least.
pub(crate) fn smaller(subject: &Subject, position: &[u64]) -> Vec<Vec<u64>> {
    let (parameters, mut all) = (&subject.parameters, Vec::new());
    for at in parameters.names.len()..position.len() {
        all.push([&position[..at], &position[at + 1..]].concat());
        all.extend(
            (at + 1 < position.len()).then(|| [&position[..at], &position[at + 2..]].concat()),
        );
    }
    for (at, name) in parameters.name_of_each().take(position.len()).enumerate() {
        let mut step = position[at].saturating_sub(subject.domain.least(name));
        while step > 0 {
            all.push(position.to_vec());
            all.last_mut().expect("it was pushed")[at] -= step;
            step = if step > 4 { step / 2 } else { step - 1 };
        }
    }
    all
}

impl Far<'_> {
    fn value(&mut self, subject: &mut Subject, position: &[u64]) -> Result<Option<i128>> {
        self.numbers += position.len();
        Ok(self.formula.evaluate(&self.sampler.sample(subject, position)?))
    }

    fn step(&mut self, subject: &mut Subject, position: &[u64]) -> Result<Step> {
        let (mut lister, mut component) = (Lister::new(&subject.budget), Vec::new());
        subject.rule_position(position, &mut component)?;
        if !lister.list(subject.solver.game(subject.game), &component, MOST_MOVES)? {
            return Ok(Step::TooLarge);
        }
        let Some(own) = self.value(subject, position)? else { return Ok(Step::Unknown) };
        let (moves, mut values, mut lost) = (&lister.moves, Vec::new(), None);
        for (nth, after) in moves.iter().enumerate() {
            let mut sum = Some(0);
            for part in subject.shape.layout.components(after) {
                let option = subject.position_of(part);
                let value =
                    option.as_ref().map(|it| self.value(subject, it)).transpose()?.flatten();
                sum = sum.zip(value).map(|(sum, value)| sum ^ value);
                if value == Some((self.target == Target::Lost).into()) {
                    lost = option;
                }
            }
            values.extend(sum.map(|sum| {
                if self.target == Target::Scores {
                    i128::from(moves.points(nth)) - sum
                } else {
                    sum
                }
            }));
        }
        let is_whole = values.len() == moves.len();
        let clashes = match self.target {
            _ if values.is_empty() && !is_whole => return Ok(Step::Unknown),
            Target::Values => {
                values.contains(&own) || is_whole && (0..own).any(|it| !values.contains(&it))
            }
            Target::Scores => {
                let best = values.iter().copied().max().unwrap_or(0);
                best > own || is_whole && best < own
            }
            _ if moves.is_empty() => {
                let stuck = if subject.solver.play() == Play::Normal {
                    Outcome::Loss
                } else {
                    Outcome::Win
                };
                (own == 1) != (moves.result().unwrap_or(stuck) == Outcome::Loss)
            }
            _ if own == 1 => values.contains(&1),
            _ => is_whole && !self.has_draws && !values.contains(&1),
        };
        Ok(if clashes { Step::Clashes } else { Step::Agrees(lost) })
    }

    fn rays(subject: &Subject, region: &Region) -> Vec<Vec<Ranges>> {
        let (numbers, items, longest) = subject.sides(region);
        let grown = |number_halves, item_halves, length| {
            let items = if subject.parameters.are_numbers() {
                stretched(&items, item_halves)
            } else {
                items.clone()
            };
            numbers
                .iter()
                .map(|it| stretched(it, number_halves))
                .chain(vec![items; length])
                .collect()
        };
        let halves = || (1..=29).map(|power| 2 << (2 * power));
        let mut rays = vec![halves().map(|it| grown(it, it, longest)).collect()];
        if subject.parameters.list.is_some() {
            let lengths = || (1..=8).map(|step| longest + step * (step + 1) / 2);
            rays.extend(
                [1, 2, 8].map(|halves| lengths().map(|length| grown(2, halves, length)).collect()),
            );
        }
        for along in (0..numbers.len()).filter(|_| numbers.len() > 1) {
            let line = |halves| {
                let mut ranges: Ranges = grown(2, 2, longest);
                ranges[along] = stretched(&numbers[along], halves);
                ranges
            };
            rays.push(halves().map(line).collect());
        }
        rays
    }

    fn shrunk(&mut self, subject: &mut Subject, mut position: Vec<u64>) -> Result<Vec<u64>> {
        self.numbers = 0;
        'smaller: while self.numbers < MOST_NUMBERS {
            for candidate in smaller(subject, &position) {
                if subject.has(&candidate)
                    && matches!(
                        subject.within(WORK, |it| self.step(it, &candidate))?,
                        Some(Step::Clashes)
                    )
                {
                    position = candidate;
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(position)
    }

    /// A position at which, or at an option of which, the formula is wrong. Those that it passes are added to `beyond`.
    pub fn fault(
        &mut self,
        subject: &mut Subject,
        region: &Region,
        beyond: &mut Beyond,
    ) -> Result<Option<Vec<u64>>> {
        let follows_from_moves = match self.target {
            Target::Values => true,
            Target::Scores => !subject.shape.splits,
            Target::Lost => !subject.shape.splits && subject.shape.goal != Goal::Points,
            Target::Drawn => false,
        };
        if !follows_from_moves || !subject.is_searched_alone() || subject.listed.is_some() {
            return Ok(None);
        }
        let (rays, mut rng, start) =
            (Self::rays(subject, region), Rng::with_seed(2), subject.solver.work());
        for (ray, nth) in rays.iter().zip(1..) {
            let (ceiling, mut next) = (start + WORK * nth / rays.len() as u64, None);
            for (ranges, turn) in ray.iter().flat_map(|it| [it; DRAWN]).zip(0..) {
                let lost = next.take().filter(|_| turn % 2 == 1);
                let Some(position) = lost.or_else(|| subject.draw(ranges, &mut rng)) else {
                    continue;
                };
                let Some(left) = ceiling.checked_sub(subject.solver.work()) else { break };
                if self.numbers * rays.len() > MOST_NUMBERS * nth as usize {
                    break;
                }
                subject.script().limit_calls(Some(WORK / 16));
                let step = subject.within(left, |it| self.step(it, &position));
                subject.script().limit_calls(None);
                match step? {
                    Some(Step::Clashes) => return self.shrunk(subject, position).map(Some),
                    Some(Step::Agrees(lost)) if region.index(&position).is_none() => {
                        beyond.far += 1;
                        beyond.note(subject, &position);
                        next = lost;
                    }
                    Some(Step::TooLarge) | None => break,
                    Some(_) => {}
                }
            }
        }
        Ok(None)
    }
}

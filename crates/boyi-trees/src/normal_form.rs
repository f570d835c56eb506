//! The reduced normal form: what each pair of pure strategies pays on average.

use boyi_core::{Budget, Error, Reservation, Result, abridged, msg};
use boyi_matrix::Game;
use boyi_payoffs::number_bytes;
use dashu_ratio::RBig;

use crate::effort::{Effort, USUAL_STEPS};
use crate::pure::{Pure, pure_strategies};
use crate::tree::{Behaviour, Kind, Tree};

const MOST_STRATEGIES: usize = 4096;
const MOST_CELLS: usize = 1 << 20;

/// A tree as a matrix game, in which the first player chooses the row.
pub struct NormalForm {
    strategies: [Vec<Pure>; 2],
    /// Each player's payoffs, row by row.
    pub(crate) payoffs: [Vec<RBig>; 2],
    /// The names of each player's strategies: `R1` or `C1`, and the action at each set or `*`.
    pub labels: [Vec<String>; 2],
    _memory: Reservation,
}

/// What two pure strategies pay on average.
fn mean_payoffs(tree: &Tree, strategies: [&Pure; 2], effort: &mut Effort) -> Result<[RBig; 2]> {
    let (mut waiting, mut sums) = (vec![(0, RBig::ONE)], [RBig::ZERO, RBig::ZERO]);
    while let Some((node, chance)) = waiting.pop() {
        effort.add((number_bytes(&chance) + number_bytes(&sums[0])) as usize)?;
        match tree.nodes[node] {
            Kind::Leaf(outcome) => {
                for (sum, payoff) in sums.iter_mut().zip(&tree.outcomes[outcome]) {
                    *sum += payoff * &chance;
                }
            }
            Kind::Chance(lottery) => {
                let children = tree.children(node).zip(&tree.lotteries[lottery].probabilities);
                waiting.extend(children.map(|(child, probability)| (child, &chance * probability)));
            }
            Kind::Choice { player, set } => {
                let child = strategies[player][set].and_then(|it| tree.children(node).nth(it));
                waiting.push((child.expect("a strategy chooses wherever it leads"), chance));
            }
        }
    }
    Ok(sums)
}

fn label(tree: &Tree, player: usize, nth: usize, strategy: &Pure) -> String {
    let mut actions = Vec::new();
    for (set, action) in tree.sets[player].iter().zip(strategy) {
        actions.push(action.map_or("*".to_owned(), |action| set.action(action)));
    }
    // The letter keeps a label from being taken for a number, a comment or a formula.
    format!("{}{} {}", ["R", "C"][player], nth + 1, actions.join("/")).trim_end().to_owned()
}

fn csv_cell(text: &str) -> String {
    boyi_core::csv_cell(text, &[',', ';', '|'])
}

impl NormalForm {
    /// The normal form, or an error if it is too large.
    pub fn new(tree: &Tree, budget: &Budget) -> Result<Self> {
        Self::within(tree, MOST_CELLS, budget)?.ok_or_else(|| {
            let cause =
                msg!("tree-normal-form-too-large", most = MOST_STRATEGIES, cells = MOST_CELLS);
            Error::limit(cause)
        })
    }

    /// The normal form, unless it has more than `most_cells`.
    pub(crate) fn within(tree: &Tree, most_cells: usize, budget: &Budget) -> Result<Option<Self>> {
        let Some(rows) = pure_strategies(tree, 0, MOST_STRATEGIES, budget)? else {
            return Ok(None);
        };
        let most = MOST_STRATEGIES.min(most_cells / rows.len());
        let Some(columns) = pure_strategies(tree, 1, most, budget)? else { return Ok(None) };
        let (mut payoffs, mut memory) = ([Vec::new(), Vec::new()], budget.empty_reservation());
        let mut effort = Effort::new(budget, USUAL_STEPS);
        for row in &rows {
            for column in &columns {
                let sums = mean_payoffs(tree, [row, column], &mut effort)?;
                for (payoffs, sum) in payoffs.iter_mut().zip(sums) {
                    memory.grow(2 * number_bytes(&sum))?;
                    payoffs.push(sum);
                }
            }
        }
        let (strategies, mut labels) = ([rows, columns], [Vec::new(), Vec::new()]);
        for player in 0..2 {
            for (nth, strategy) in strategies[player].iter().enumerate() {
                let label = label(tree, player, nth, strategy);
                memory.grow((2 * label.len() + size_of_val(&strategy[..])) as u64)?;
                labels[player].push(label);
            }
        }
        Ok(Some(Self { strategies, payoffs, labels, _memory: memory }))
    }

    pub(crate) fn game(&self, budget: &Budget) -> Result<Game> {
        let size = self.labels.each_ref().map(Vec::len);
        Game::new(size, &self.payoffs[0], Some(&self.payoffs[1]), budget)
    }

    /// The cells of each row: one payoff if the other is always its opposite, and else pairs.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let [own, other] = &self.payoffs;
        let is_zero_sum = own.iter().zip(other).all(|(own, other)| *own == -other);
        let cell = move |(own, other): (&RBig, &RBig)| {
            if is_zero_sum { own.to_string() } else { format!("({own}, {other})") }
        };
        let width = self.labels[1].len();
        let rows = own.chunks(width).zip(other.chunks(width));
        rows.map(move |(own, other)| own.iter().zip(other).map(cell).collect())
    }

    /// The matrix as a table that `boyi matrix` and spreadsheets read.
    pub fn csv(&self, tree: &Tree) -> String {
        let is_plain = |name: &String| {
            let is_of_word = |symbol: char| symbol.is_alphanumeric() || symbol == ' ';
            name.starts_with(char::is_alphabetic) && name.chars().all(is_of_word)
        };
        let mut text = String::new();
        if tree.players.iter().all(is_plain) {
            text = format!("{}\\{}", abridged(&tree.players[0]), abridged(&tree.players[1]));
        }
        let end_line = |text: &mut String, cells: &[String]| {
            cells.iter().for_each(|cell| *text += &format!(",{}", csv_cell(cell)));
            text.push('\n');
        };
        end_line(&mut text, &self.labels[1]);
        for (label, cells) in self.labels[0].iter().zip(self.rows()) {
            text += &csv_cell(label);
            end_line(&mut text, &cells);
        }
        text
    }

    /// A behaviour strategy that leads to every leaf as often as a mix does, if there is one.
    pub(crate) fn behaviour(
        &self,
        tree: &Tree,
        player: usize,
        mix: &[RBig],
        budget: &Budget,
    ) -> Result<Option<Behaviour>> {
        let mut effort = Effort::new(budget, USUAL_STEPS);
        let _memory = budget.reserve(tree.nodes.len() as u64 * size_of::<RBig>() as u64)?;
        // The weight of the pure strategies that allow each node.
        let mut allowed = vec![RBig::ZERO; tree.nodes.len()];
        for (strategy, weight) in self.strategies[player].iter().zip(mix) {
            let mut waiting = if weight.is_zero() { vec![] } else { vec![0] };
            while let Some(node) = waiting.pop() {
                effort.add(number_bytes(weight) as usize)?;
                allowed[node] += weight;
                match tree.nodes[node] {
                    Kind::Choice { player: mover, set } if mover == player => {
                        waiting.extend(strategy[set].and_then(|it| tree.children(node).nth(it)));
                    }
                    _ => waiting.extend(tree.children(node)),
                }
            }
        }
        let (mut behaviour, mut is_fixed) =
            (tree.uniform(player), vec![false; tree.sets[player].len()]);
        for (node, &kind) in tree.nodes.iter().enumerate() {
            let Kind::Choice { player: mover, set } = kind else { continue };
            if mover != player || allowed[node].is_zero() {
                continue;
            }
            let here: Vec<RBig> =
                tree.children(node).map(|it| &allowed[it] / &allowed[node]).collect();
            if is_fixed[set] && behaviour[set] != here {
                return Ok(None);
            }
            (behaviour[set], is_fixed[set]) = (here, true);
        }
        Ok(Some(behaviour))
    }
}

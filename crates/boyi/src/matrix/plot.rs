//! Pictures of matrix games: payoff lines where a player has two choices, else a heat map.

use boyi_core::msg;
use boyi_plot::{Band, Bars, Chart, Figure, HeatMap, Mark, Series, Stroke};

use crate::plot::{Say, encode};
use crate::{BetAudit, Equilibrium, Fraction, Lang, MatrixSolution, Payoffs, Player, PlotFormat};

/// Beyond this many, only the replies in use and the first others get a line.
const MOST_LINES: usize = 60;

impl MatrixSolution {
    /// The payoff lines and their envelope if a player has two choices, else a heat map with the strategies.
    pub fn plot(&self, format: PlotFormat, lang: Lang) -> Vec<u8> {
        let drawing = Drawing {
            payoffs: &self.payoffs,
            equilibrium: &self.equilibrium,
            has_value: self.value.is_some(),
        };
        encode(format, lang, |say| drawing.figure(Player::Row, say))
    }
}

impl BetAudit {
    /// As [`MatrixSolution::plot`], from the side of the favoured player and with the mixes that win shaded.
    pub fn plot(&self, format: PlotFormat, lang: Lang) -> Vec<u8> {
        let drawing =
            Drawing { payoffs: &self.payoffs, equilibrium: &self.optimum, has_value: true };
        encode(format, lang, |say| {
            let mut figure = drawing.figure(self.favours.unwrap_or(Player::Row), say);
            if let (Figure::Chart(chart), Some([from, to])) = (&mut figure, &self.winning_range) {
                chart.bands.push(Band {
                    from: from.to_f64(),
                    to: to.to_f64(),
                    label: say(msg!("plot-winning-range")),
                });
            }
            figure
        })
    }
}

/// The fraction if it is short, else its decimal.
pub(super) fn short(number: &Fraction) -> String {
    let is_small =
        number.0.denominator().as_words().len() + number.0.numerator().as_sign_words().1.len() <= 2;
    is_small
        .then(|| number.to_string())
        .filter(|text| text.len() <= 9)
        .unwrap_or_else(|| number.decimal().0)
}

struct Drawing<'a> {
    payoffs: &'a Payoffs,
    equilibrium: &'a Equilibrium,
    has_value: bool,
}

impl Drawing<'_> {
    fn figure(&self, preferred: Player, say: Say) -> Figure {
        match [preferred, Player::Row, Player::Column]
            .into_iter()
            .find(|&player| self.payoffs.strategies(player) == 2)
        {
            Some(mixer) => Figure::Chart(self.lines(mixer, say)),
            None => Figure::HeatMap(self.heat_map(say)),
        }
    }

    fn subtitle(&self, say: Say) -> String {
        let [row, column] = self.equilibrium.payoffs.each_ref().map(short);
        say(if self.has_value {
            msg!("plot-game-value", value = row)
        } else {
            msg!("plot-equilibrium-payoffs", row = row, column = column)
        })
    }

    /// With a value, the mixer's own payoffs, whose lower envelope is the guarantee. Without, the
    /// opponent's, whose upper envelope shows the best replies.
    fn lines(&self, mixer: Player, say: Say) -> Chart {
        let opponent = Player::of(mixer.side().other());
        let (earner, sign) = if self.has_value { (mixer, 1.0) } else { (opponent, -1.0) };
        let payoff = |own: usize, reply: usize| {
            let (row, column) = if mixer == Player::Row { (own, reply) } else { (reply, own) };
            self.payoffs.get(earner, row, column).unwrap_or_default().to_f64()
        };
        let mut replies: Vec<usize> = (0..self.payoffs.strategies(opponent)).collect();
        replies.sort_by_key(|&reply| self.equilibrium.mix(opponent)[reply].0.is_zero());
        let ends: Vec<_> =
            replies.iter().map(|&reply| (payoff(1, reply), payoff(0, reply))).collect();
        let line = |(&reply, &(at_zero, at_one)): (&usize, &(f64, f64))| Series {
            name: say(self.payoffs.names.of(opponent.side(), reply)),
            points: vec![(0.0, at_zero), (1.0, at_one)],
            stroke: Stroke::Line,
        };
        let best = &self.equilibrium.mix(mixer)[0];
        let mut chances: Vec<f64> =
            (0..=400).map(|step| f64::from(step) / 400.0).chain([best.to_f64()]).collect();
        chances.sort_by(f64::total_cmp);
        let height = |chance: f64| {
            sign * ends
                .iter()
                .map(|(from, to)| sign * (from + chance * (to - from)))
                .fold(f64::INFINITY, f64::min)
        };
        let name =
            say(if self.has_value { msg!("plot-guarantee") } else { msg!("plot-best-reply") });
        let envelope = Series {
            name,
            points: chances.into_iter().map(|chance| (chance, height(chance))).collect(),
            stroke: Stroke::Bold,
        };
        let earned = &self.equilibrium.payoffs[earner as usize];
        Chart {
            title: say(msg!("plot-lines", player = mixer.name())),
            subtitle: self.subtitle(say),
            x_label: say(msg!("plot-chance", name = self.payoffs.names.of(mixer.side(), 0))),
            y_label: say(msg!("plot-earned", player = earner.name())),
            series: replies
                .iter()
                .zip(&ends)
                .take(MOST_LINES)
                .map(line)
                .chain([envelope])
                .collect(),
            marks: vec![Mark {
                at: (best.to_f64(), earned.to_f64()),
                label: format!("({}, {})", short(best), short(earned)),
            }],
            ..Chart::default()
        }
    }

    fn heat_map(&self, say: Say) -> HeatMap {
        let [rows, columns] =
            [Player::Row, Player::Column].map(|player| self.payoffs.strategies(player));
        let cell = |player, at: usize| {
            self.payoffs.get(player, at / columns, at % columns).unwrap_or_default()
        };
        let text = |at| match short(&cell(Player::Row, at)) {
            own if self.has_value => own,
            own => format!("{own}, {}", short(&cell(Player::Column, at))),
        };
        let labels = |player, count: usize| {
            self.payoffs.labels(player).map_or_else(
                || (1..=count).map(|nth| nth.to_string()).collect(),
                <[String]>::to_vec,
            )
        };
        let bars = |mix: &[Fraction]| {
            let (weights, texts) =
                mix.iter().map(|chance| (chance.to_f64(), short(chance))).unzip();
            Some(Bars { name: say(msg!("heading-chance")), weights, texts })
        };
        HeatMap {
            title: say(msg!("plot-heat-map")),
            subtitle: self.subtitle(say),
            rows,
            columns,
            values: (0..rows * columns).map(|at| cell(Player::Row, at).to_f64()).collect(),
            cell_texts: if rows.max(columns) <= 30 {
                (0..rows * columns).map(text).collect()
            } else {
                Vec::new()
            },
            row_labels: labels(Player::Row, rows),
            column_labels: labels(Player::Column, columns),
            row_bars: bars(&self.equilibrium.row),
            column_bars: bars(&self.equilibrium.column),
        }
    }
}

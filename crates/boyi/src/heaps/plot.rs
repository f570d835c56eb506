//! Pictures of tables.

use boyi_core::msg;
use boyi_plot::{Band, Chart, Figure, Series, Stroke};

use crate::plot::{Say, encode};
use crate::{Lang, PlotFormat, Table};

/// A longer table is drawn up to this heap.
const LAST_HEAP: u64 = 1 << 22;

impl Table {
    /// For one heap, the values with the first period marked. For two, the losing positions.
    pub fn plot(&self, format: PlotFormat, lang: Lang) -> Vec<u8> {
        let last = self.to().min(LAST_HEAP);
        encode(format, lang, |say| {
            Figure::Chart(if self.dimensions() == 1 {
                self.sequence(last, say)
            } else {
                self.map(last, say)
            })
        })
    }

    fn sequence(&self, last: u64, say: Say) -> Chart {
        let entries = &self.entries;
        let point = |heap| {
            (
                heap as f64,
                entries.value(heap, 0).unwrap_or_else(|| entries.wins(heap, 0).into()) as f64,
            )
        };
        let (title, y_label) = match entries.value(0, 0) {
            Some(_) => {
                (msg!("plot-values", game = self.game.as_str(), to = last), msg!("plot-value"))
            }
            None => {
                (msg!("plot-outcomes", game = self.game.as_str(), to = last), msg!("plot-outcome"))
            }
        };
        let period = self.period();
        let band = period.iter().filter(|period| period.preperiod <= last).map(|period| Band {
            from: period.preperiod as f64 - 0.5,
            to: (period.preperiod + period.period).min(last + 1) as f64 - 0.5,
            label: say(msg!("plot-first-period")),
        });
        Chart {
            title: say(title),
            subtitle: period.as_ref().map(|period| say(period.statement())).unwrap_or_default(),
            x_label: say(msg!("plot-heap")),
            y_label: say(y_label),
            series: vec![Series {
                name: String::new(),
                points: (0..=last).map(point).collect(),
                stroke: Stroke::Dots,
            }],
            bands: band.collect(),
            whole_x: true,
            whole_y: true,
            ..Chart::default()
        }
    }

    fn map(&self, last: u64, say: Say) -> Chart {
        let losing =
            self.entries.losing().take_while(|&[a, _]| a <= last).filter(|&[_, b]| b <= last);
        let points = losing.map(|[a, b]| (a as f64, b as f64)).collect();
        let dots = Series { name: say(msg!("plot-losing-position")), points, stroke: Stroke::Dots };
        let ray = |&(name, slope): &(&str, f64)| {
            let end = last as f64 / slope.max(1.0);
            Series {
                name: name.to_owned(),
                points: vec![(0.0, 0.0), (end, end * slope)],
                stroke: Stroke::Dashed,
            }
        };
        Chart {
            title: say(msg!("plot-losing", game = self.game.as_str(), to = last)),
            x_label: "a".to_owned(),
            y_label: "b".to_owned(),
            series: [dots].into_iter().chain(self.entries.rays.iter().map(ray)).collect(),
            whole_x: true,
            whole_y: true,
            square: true,
            ..Chart::default()
        }
    }
}

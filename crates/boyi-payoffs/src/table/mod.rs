//! Tables: CSV, TSV, columns of numbers, Markdown and worksheets.
//!
//! Reading has four steps: choose the `delimiter`, split the text into a `grid`, find the `layout`
//! of titles, labels and payoffs, and read the `cells`.

mod cells;
mod delimiter;
mod grid;
mod kind;
mod layout;

use boyi_core::{Budget, Result, abridged, msg};

pub use grid::{Grid, Row};
use layout::Layout;

use crate::source::{Source, is_comment};
use crate::{Payoffs, lrsnash};

pub fn read(source: &Source, budget: &Budget) -> Result<Payoffs> {
    let (delimiter, start) =
        if source.is_sheet() { ('\t', 0) } else { delimiter::choose(source.text) };
    if delimiter == '\t' && !source.is_sheet() && begins_with_size(source.text) {
        let grid = Grid::split(source, start, ' ', budget)?;
        if let Some(game) = lrsnash::read(&grid, budget)? {
            return Ok(game);
        }
    }
    let grid = Grid::split(source, start, delimiter, budget)?;
    if delimiter == ' '
        && let Some(game) = lrsnash::read(&grid, budget)?
    {
        return Ok(game);
    }
    let layout = Layout::find(&grid, budget)?;
    refuse_totals(&grid, &layout)?;
    let game = cells::read(&grid, &layout, budget)?;
    let _memory = budget.reserve(((game.rows + game.columns) * size_of::<String>()) as u64)?;
    let row_labels =
        layout.label_column.map(|at| layout.body.iter().map(|row| grid.label(row, at)).collect());
    let column_labels = layout.header.map(|header| {
        (header.width() - game.columns..header.width()).map(|at| grid.label(header, at)).collect()
    });
    Ok(Payoffs { row_labels, column_labels, ..game })
}

/// A spreadsheet's last row or column of sums would pass for one more strategy.
fn refuse_totals(grid: &Grid, layout: &Layout) -> Result<()> {
    const NAMES: [&str; 6] = ["total", "totals", "grand total", "sum", "合计", "总计"];
    let last_row = layout.body.last().zip(layout.label_column);
    let last_column = layout.header.map(|header| (header, header.width() - 1));
    for (row, column) in last_row.into_iter().chain(last_column) {
        let label = grid.text(row, column);
        if NAMES.iter().any(|name| label.eq_ignore_ascii_case(name)) {
            let cause = msg!("payoff-total", text = abridged(label));
            return Err(grid.source.error(
                grid.span(row, column),
                cause,
                msg!("payoff-total-hint"),
            ));
        }
    }
    Ok(())
}

/// Whether the first line is the `m n` of an lrsnash file whose other lines may have tabs.
fn begins_with_size(text: &str) -> bool {
    let mut lines = text.split(['\n', '\r']).map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !is_comment(line)).unwrap_or_default();
    first.contains(' ') && first.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
}

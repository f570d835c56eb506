//! The catalogue of games.

use std::io::{self, Write};

use boyi::GameInfo;
use boyi_core::msg;
use textwrap::core::display_width;

use super::blocks::write_paragraph;
use crate::output::Output;

pub fn write(games: &[GameInfo], output: &mut Output) -> io::Result<()> {
    let lang = output.style.lang;
    let labels = [msg!("label-rule"), msg!("label-theorem"), msg!("label-example")]
        .map(|label| output.say(label));
    let widest = labels.iter().map(|label| display_width(label)).max().unwrap_or(0);
    for game in games {
        writeln!(output, "{}  {}", output.bold(game.name), game.title.render(lang))?;
        let texts = [
            game.rule.render(lang),
            game.theorem.render(lang),
            format!("boyi solve {}", game.example),
        ];
        for (label, text) in labels.iter().zip(texts) {
            write_paragraph(
                &format!("  {label}{}  ", " ".repeat(widest - display_width(label))),
                &text,
                output,
            )?;
        }
        writeln!(output)?;
    }
    write_paragraph("", &output.say(msg!("games-footer")), output)
}

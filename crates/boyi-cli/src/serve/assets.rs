//! The files of the page, which are part of the program. No request reaches the disk.

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = files![
    "address.js", "boards.css", "boards/chomp.js", "boards/cram.js", "boards/heaps.js",
    "boards/index.js", "boards/letters.js",
    "boards/piece.js", "boards/queen.js", "charts/canvas.js",
    "charts/entries.js", "charts/heat-map.js", "charts/sequence.js", "charts/viewer.js", "dom.js",
    "editor.js", "examples.js", "fraction.js", "icon.svg", "index.html", "jobs.js", "main.js",
    "match.js", "text/en.js", "text/index.js", "text/zh.js", "theme.css", "transport.js",
    "views.css", "views/bet.js", "views/code.js", "views/domain.js", "views/entries-table.js",
    "views/explore.js", "views/findings.js", "views/matrix.js",
    "views/nimbers.js", "views/payoff-lines.js", "views/play-setup.js", "views/play.js",
    "views/rules.js", "working.js",
];

/// The media type and the text of the file at `path`.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(name, text) = FILES.iter().find(|&&(name, _)| name == wanted)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}

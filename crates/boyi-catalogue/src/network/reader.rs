//! Reads a graph file line by line, and decides whether its first line is a contest's header.

use std::ops::Range;

use boyi_core::{Budget, Error, Reservation, Result, Word, WordList, abridged, msg};

use super::labels::{Labels, number, plain};
use super::line::{declared_delimiter, spans};
use super::{Colour, Network};

/// So that every edge can be numbered in both directions in 32 bits.
const MOST_EDGES: usize = 1_000_000_000;
/// A header makes a vertex of every number up to its own.
const MOST_DECLARED: u64 = 20_000_000;

/// Labels are looked up this many at a time.
const BATCH: usize = 256;

/// Builds a [`Network`].
pub struct NetworkReader {
    header: Option<bool>,
    /// The first line, while it may be a header.
    first: Option<Header>,
    is_started: bool,
    delimiter: Option<char>,
    labels: Labels,
    edges: Vec<(u32, u32)>,
    /// The ends of the latest edges, which are not yet among those.
    pending: WordList,
    /// The colour of each edge, if edges may have one.
    colours: Option<Vec<Colour>>,
    memory: Reservation,
}

/// A first line `n m`, and how the later lines fit it.
struct Header {
    line: Word,
    vertices: u64,
    edges: u64,
    /// The first label that is a number above n, or 0 or n when the other has occurred.
    misfit: Option<Error>,
    has_zero: bool,
    has_last: bool,
    numbered_ends: u64,
    /// Whether `n m` would be one more edge in the manner of all the others: downwards, and new.
    blends_in: bool,
}

impl Header {
    fn see(&mut self, line: &Word, ends: [(Option<u64>, Range<usize>); 2]) {
        let edge = ends[0].0.zip(ends[1].0);
        self.blends_in &=
            edge.is_some_and(|(from, to)| from > to && (from, to) != (self.vertices, self.edges));
        for (end, span) in ends {
            let Some(end) = end else { continue };
            self.numbered_ends += 1;
            self.has_zero |= end == 0;
            self.has_last |= end == self.vertices;
            if self.misfit.is_none() && (end > self.vertices || (self.has_zero && self.has_last)) {
                let cause = msg!("header-vertex-outside", vertex = end, vertices = self.vertices);
                self.misfit = Some(Error::input(cause).at(line.place_of(span)));
            }
        }
    }

    /// The numbers that are vertices, or none if the edges' `labels` are all of them.
    fn declared(&self, labels: usize) -> Result<Range<u64>> {
        if self.vertices > MOST_DECLARED {
            return Err(
                Error::limit(msg!("vertices-too-many", most = MOST_DECLARED)).at(self.line.place())
            );
        }
        // Unless an edge shows whether they count from 0 or from 1, both readings are served.
        let (start, end) = (u64::from(self.has_last), self.vertices + u64::from(!self.has_zero));
        Ok(if start + (labels as u64) < end { start..end } else { 0..0 })
    }

    fn check(&self, edges: usize, labels: usize) -> Result<()> {
        if let Some(misfit) = &self.misfit {
            return Err(misfit.clone());
        }
        if self.edges != edges as u64 {
            return Err(self.line.error(msg!(
                "header-edges-differ",
                stated = self.edges,
                found = edges
            )));
        }
        if labels as u64 > self.vertices {
            return Err(self.line.error(msg!(
                "header-vertices-differ",
                stated = self.vertices,
                found = labels
            )));
        }
        Ok(())
    }
}

/// The colour at some bytes of a line, after which nothing `extra` may stand.
fn colour_at(line: &Word, span: Range<usize>, extra: Option<Range<usize>>) -> Result<Colour> {
    let (cause, span) = match (Colour::named(&line.text[span.clone()]), extra) {
        (Some(colour), None) => return Ok(colour),
        (Some(_), Some(extra)) => (msg!("colour-not-last"), extra),
        (None, _) => (msg!("colour-unknown", name = abridged(&line.text[span.clone()])), span),
    };
    Err(Error::input(cause).at(line.place_of(span)).with_hint(msg!("colour-hint")))
}

impl NetworkReader {
    /// `header` says whether the first line is one, if the user has decided that.
    pub fn new(header: Option<bool>, budget: &Budget) -> Self {
        Self {
            header,
            first: None,
            is_started: false,
            delimiter: None,
            labels: Labels::new(budget),
            edges: Vec::new(),
            pending: WordList::default(),
            colours: None,
            memory: budget.empty_reservation(),
        }
    }

    /// Lets a colour follow the ends of each edge. One without is green.
    #[must_use]
    pub fn with_colours(self) -> Self {
        Self { colours: Some(Vec::new()), ..self }
    }

    /// Takes the next line.
    pub fn add_line(&mut self, line: &Word) -> Result<()> {
        if !self.is_started
            && let Some(delimiter) = declared_delimiter(&line.text)
        {
            self.delimiter = Some(delimiter);
            return Ok(());
        }
        let mut words = spans(&line.text, self.delimiter);
        let (from, to, colour) = match (words.next(), words.next(), words.next()) {
            (None, ..) => return Ok(()),
            (Some(from), Some(to), None) => (from, to, None),
            (Some(from), Some(to), Some(third)) if self.colours.is_some() => {
                (from, to, Some(colour_at(line, third, words.next())?))
            }
            (Some(only), _, extra) => {
                let count = spans(&line.text, self.delimiter).count();
                return Err(Error::input(msg!("edge-malformed", count = count))
                    .at(line.place_of(extra.unwrap_or(only)))
                    .with_hint(msg!("edge-malformed-hint")));
            }
        };
        let labels = [plain(&line.text[from.clone()]), plain(&line.text[to.clone()])];
        let numbers = [number(&labels[0]), number(&labels[1])];
        if !std::mem::replace(&mut self.is_started, true) && self.header != Some(false) {
            if let ([Some(vertices), Some(edges)], None) = (numbers, colour) {
                let (line, blends_in) = (line.clone(), vertices > edges);
                self.first = Some(Header {
                    line,
                    vertices,
                    edges,
                    misfit: None,
                    has_zero: false,
                    has_last: false,
                    numbered_ends: 0,
                    blends_in,
                });
                return Ok(());
            } else if self.header == Some(true) {
                return Err(line.error(msg!("header-malformed", line = abridged(&line.text))));
            }
        }
        if let Some(first) = &mut self.first {
            first.see(line, [(numbers[0], from), (numbers[1], to)]);
        }
        if self.edges.len() + self.pending.len() / 2 >= MOST_EDGES {
            return Err(Error::limit(msg!("edges-too-many", most = MOST_EDGES)).at(line.place()));
        }
        for label in &labels {
            self.pending.push(label);
        }
        if self.pending.len() >= BATCH || line.text.len() > BATCH {
            self.add_pending()?;
        }
        if let Some(colours) = &mut self.colours {
            self.memory.make_room(colours, 1)?;
            colours.push(colour.unwrap_or(Colour::Green));
        }
        Ok(())
    }

    fn add_pending(&mut self) -> Result<()> {
        let ends = std::mem::take(&mut self.pending);
        self.labels.prefetch(ends.iter());
        self.memory.make_room(&mut self.edges, ends.len() / 2)?;
        for at in (0..ends.len()).step_by(2) {
            self.edges.push((self.labels.add(ends.get(at))?, self.labels.add(ends.get(at + 1))?));
        }
        Ok(())
    }

    /// Whether the first edge joins the only two labels that are not numbers, and stands apart.
    fn opens_with_title(&self) -> bool {
        let is_number = |vertex| number(self.labels.get(vertex)).is_some();
        self.edges.len() > 1
            && (0..self.labels.len() as u32).all(|vertex| is_number(vertex) == (vertex >= 2))
            && self.edges[1..].iter().all(|&(u, v)| u.min(v) >= 2)
    }

    /// The graph of all the lines.
    pub fn finish(mut self) -> Result<Network> {
        self.add_pending()?;
        let first_line = || abridged(&format!("{} {}", self.labels.get(0), self.labels.get(1)));
        let mut note = self.opens_with_title().then(|| msg!("note-title", line = first_line()));
        let (mut has_header, mut declared) = (false, 0..0);
        if let Some(first) = self.first.take() {
            let (vertices, edges) = (first.vertices, first.edges);
            let fit = first.check(self.edges.len(), self.labels.len());
            let is_numbered = first.numbered_ends == 2 * self.edges.len() as u64;
            has_header = match self.header {
                Some(_) => fit.map(|()| true)?,
                None if fit.is_ok() && first.blends_in => {
                    let error = first.line.error(msg!(
                        "header-ambiguous",
                        vertices = vertices,
                        edges = edges
                    ));
                    return Err(error.with_hint(msg!("header-ambiguous-hint")));
                }
                None => fit.is_ok() && (is_numbered || first.numbered_ends == 0),
            };
            if has_header {
                note = Some(msg!("note-header", vertices = vertices, edges = edges));
                if is_numbered {
                    declared = first.declared(self.labels.len())?;
                }
            } else {
                // A header with a wrong count would otherwise become an edge without a word.
                let is_near = first.misfit.is_none() && !first.blends_in && !self.edges.is_empty();
                note = is_near.then(|| {
                    msg!(
                        "note-no-header",
                        vertices = vertices,
                        edges = edges,
                        found = self.edges.len()
                    )
                });
                let edge =
                    (self.labels.add(&vertices.to_string())?, self.labels.add(&edges.to_string())?);
                self.memory.make_room(&mut self.edges, 1)?;
                self.edges.insert(0, edge);
                if let Some(colours) = &mut self.colours {
                    colours.insert(0, Colour::Green);
                }
            }
        }
        Ok(Network {
            labels: self.labels,
            declared,
            edges: self.edges,
            colours: self.colours.unwrap_or_default(),
            note,
            has_header,
            _memory: self.memory,
        })
    }
}

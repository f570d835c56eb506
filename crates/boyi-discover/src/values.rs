//! Reads the table that a user's own program has printed: a position and its value on each line.

use std::collections::{BTreeMap, BTreeSet};

use boyi_core::{
    Budget, Error, Message, Result, Word, abridged, is_separator, msg, narrow, parse_natural,
};
use boyi_game::Outcome;
use boyi_solver::{Entry, Kind, LARGEST_INDEX, Parameters, Region, Spelling, Tabulation};

use crate::domain::{Domain, LONGEST_LIST};

/// A region with more positions than this is not laid out.
const LARGEST_REGION: u64 = 1 << 22;

/// A table that has been read.
pub struct Values {
    pub(crate) name: String,
    pub(crate) table: Tabulation,
    pub(crate) rows: Rows,
    pub(crate) notes: Vec<Message>,
}

/// Its positions, from the smallest.
pub(crate) struct Rows {
    pub parameters: Parameters,
    pub hull: Region,
    positions: Vec<Vec<u64>>,
}

impl Rows {
    /// The numbers of a position of the table, which only lists them if they lie far apart.
    pub fn numbers<'a>(&'a self, table: &Tabulation, position: &'a [u64]) -> &'a [u64] {
        if table.parameters.is_listed() { &self.positions[position[0] as usize] } else { position }
    }
}

/// A line, and its words without the punctuation between them.
struct Line<'a> {
    whole: &'a Word,
    words: Vec<String>,
}

fn words_of(text: &str, alphabet: &str) -> Vec<String> {
    let text: String =
        text.chars().map(|it| if alphabet.contains(it) { it } else { narrow(it) }).collect();
    let is_mark =
        |it: char| (is_separator(it) || "()[]{}:=;|│'\"→".contains(it)) && !alphabet.contains(it);
    let text = text.replace("->", " ").replace("=>", " ");
    text.split(is_mark).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn entry(word: &str) -> Option<Entry> {
    let outcome = match word.to_lowercase().as_str() {
        "w" | "n" | "win" | "wins" | "won" | "first" | "true" | "yes" | "胜" | "必胜" | "先手"
        | "先手必胜" => Outcome::Win,
        "l" | "p" | "lose" | "loses" | "loss" | "lost" | "second" | "false" | "no" | "败"
        | "必败" | "后手" | "先手必败" => Outcome::Loss,
        "d" | "draw" | "tie" | "平" | "平局" => Outcome::Draw,
        number => {
            let size = number.strip_prefix(['-', '−']);
            let number =
                natural(size.unwrap_or(number))? as i64 * if size.is_some() { -1 } else { 1 };
            return Some(Entry { kind: Kind::Values, number });
        }
    };
    Some(Entry::of_outcome(outcome))
}

fn is_name(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_alphabetic())
        && word.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

fn is_numeral(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_digit() || it == '-')
}

/// Takes off the lines of words above the table, and gives the last of them. The column that it calls the value is moved to the end.
fn take_heading(lines: &mut Vec<Line>) -> Vec<String> {
    let is_heading = |line: &&Line| {
        let names_only =
            line.words.iter().all(|word| !is_numeral(word)) || line.whole.text.contains("[0]");
        names_only && entry(&line.words[line.words.len() - 1]).is_none()
    };
    let count = lines.iter().take_while(is_heading).count();
    let mut heading = lines.drain(..count).next_back().map_or(Vec::new(), |line| line.words);
    let is_value = |name: &String| {
        ["grundy", "sg", "value", "outcome", "score"].contains(&name.to_lowercase().as_str())
    };
    let width = heading.len();
    if let Some(at) = heading
        .iter()
        .rposition(is_value)
        .filter(|_| lines.iter().all(|it| it.words.len() == width))
    {
        heading[at..].rotate_left(1);
        lines.iter_mut().for_each(|line| line.words[at..].rotate_left(1));
    }
    heading
}

/// A natural number as the commands read it, or with the `.0` that a float leaves.
fn natural(word: &str) -> Option<u64> {
    let number = parse_natural(word.strip_suffix(".0").unwrap_or(word)).ok()?;
    u64::try_from(number).ok().filter(|&it| it <= LARGEST_INDEX)
}

/// Takes out the words that every line repeats, such as `sg` and `n` in `sg(n=3) = 1`. Gives those before the numbers.
fn without_labels(lines: &mut [Line]) -> Vec<String> {
    let first = lines[0].words.split_last().map_or(Vec::new(), |it| it.1.to_vec());
    let is_everywhere =
        |word: &String| lines.iter().all(|line| line.words[..line.words.len() - 1].contains(word));
    let labels = Vec::from_iter(
        first.iter().filter(|it| lines.len() > 1 && !is_numeral(it) && is_everywhere(it)).cloned(),
    );
    for line in lines {
        let value = line.words.pop();
        line.words.retain(|word| !labels.contains(word));
        line.words.extend(value);
    }
    let is_labelled = |pair: &&[String]| labels.contains(&pair[0]) && !labels.contains(&pair[1]);
    first.windows(2).filter(is_labelled).map(|pair| pair[0].clone()).collect()
}

/// The names that the file gives, if they can serve, and otherwise the usual ones.
fn names(given: Vec<String>, count: usize) -> Vec<String> {
    let is_usable = |name: &String| {
        is_name(name)
            && !["sg", "g", "f", "dp", "grundy", "win", "in", "if", "is", "or"]
                .contains(&name.to_lowercase().as_str())
    };
    match count {
        _ if given.len() == count
            && given.iter().all(is_usable)
            && BTreeSet::from_iter(&given).len() == count =>
        {
            given
        }
        1 => vec!["n".to_owned()],
        _ => ('a'..='z').take(count).map(String::from).collect(),
    }
}

fn number(line: &Line, word: &str) -> Result<u64> {
    natural(word).ok_or_else(|| {
        line.whole
            .error(msg!("values-bad-number", word = abridged(word)))
            .with_hint(msg!("values-hint"))
    })
}

/// The parameters, and the position of each line.
fn positions(
    lines: &[Line],
    given: Vec<String>,
    domain: &Domain,
) -> Result<(Parameters, Vec<Vec<u64>>)> {
    let words = |line: &'_ Line| line.words.len() - 1;
    let (fewest, most) =
        (lines.iter().map(words).min().unwrap_or(0), lines.iter().map(words).max().unwrap_or(0));
    let is_text =
        |word: &String| !is_numeral(word) || word.starts_with('0') && natural(word).is_none();
    let are_texts = fewest == 1
        && most == 1
        && lines.iter().filter(|line| is_text(&line.words[0])).count() * 4 > lines.len();
    if are_texts || domain.alphabet.is_some() {
        let own = BTreeSet::from_iter(lines.iter().flat_map(|line| line.words[0].chars()));
        let (letters, mut positions) =
            (domain.letters()?.unwrap_or(own.into_iter().collect()), Vec::new());
        for line in lines {
            let place = |letter| letters.iter().position(|&it| it == letter).map(|at| at as u64);
            let position: Option<Vec<u64>> = line.words[0].chars().map(place).collect();
            positions.push(
                position
                    .filter(|_| words(line) == 1)
                    .ok_or_else(|| line.whole.error(msg!("values-bad-string")))?,
            );
        }
        let lengths = || positions.iter().map(Vec::len);
        let list =
            Some(("s".to_owned(), lengths().min().unwrap_or(0)..=lengths().max().unwrap_or(0)));
        return Ok((
            Parameters {
                names: Vec::new(),
                list,
                spelling: Spelling::Text { at: 0, letters, is_bare: true },
            },
            positions,
        ));
    }
    let position =
        |line: &Line| line.words[..words(line)].iter().map(|word| number(line, word)).collect();
    let positions = lines.iter().map(position).collect::<Result<_>>()?;
    // A lone line of another length is a slip, and no list.
    if let Some(odd) = [fewest, most].iter().find_map(|&count| {
        let mut alike = lines.iter().filter(|line| words(line) == count);
        let others: BTreeSet<usize> = lines.iter().map(words).filter(|&it| it != count).collect();
        alike.next().filter(|_| alike.next().is_none() && others.len() == 1 && lines.len() > 2)
    }) {
        return Err(odd.whole.error(msg!("values-odd-line")).with_hint(msg!("values-hint")));
    }
    Ok(match fewest == most && most <= 6 {
        true => (Parameters::named(names(given, most)), positions),
        false => (
            Parameters { list: Some(("heaps".to_owned(), fewest..=most)), ..Parameters::default() },
            positions,
        ),
    })
}

fn hull(parameters: &Parameters, positions: &[Vec<u64>]) -> Region {
    let range = |numbers: Vec<u64>| {
        numbers.iter().copied().min().unwrap_or(0)..=numbers.iter().copied().max().unwrap_or(0)
    };
    let boxes = match &parameters.list {
        Some((_, lengths)) => {
            let items = range(positions.concat());
            lengths.clone().map(|length| vec![items.clone(); length]).collect()
        }
        None => vec![
            (0..parameters.names.len())
                .map(|at| range(positions.iter().map(|it| it[at]).collect()))
                .collect(),
        ],
    };
    Region { boxes }
}

impl Values {
    /// Reads the lines of the file `name`. Of the domain, only the first number and the alphabet have a meaning here.
    pub fn read(name: &str, all: &[Word], domain: &Domain, budget: &Budget) -> Result<Self> {
        if *domain
            != (Domain {
                from: domain.from,
                alphabet: domain.alphabet.clone(),
                ..Domain::default()
            })
        {
            return Err(Error::input(msg!("values-with-domain")));
        }
        let alphabet = domain.alphabet.as_deref().unwrap_or_default();
        let is_remark = |text: &str| {
            ["# ", "//", "```", "sep="].iter().any(|start| text.starts_with(start))
                || text.chars().all(|it| "-─┼=+| ".contains(it))
        };
        let lines = all.iter().filter(|it| !is_remark(it.text.trim()));
        let mut lines = Vec::from_iter(
            lines.map(|whole| Line { whole, words: words_of(&whole.text, alphabet) }),
        );
        lines.retain(|line| !line.words.is_empty());
        let mut heading = take_heading(&mut lines);
        let says_scores = heading.pop().is_some_and(|it| it.eq_ignore_ascii_case("score"));
        if lines.is_empty() {
            return Err(Error::input(msg!("values-empty", file = abridged(name)))
                .with_hint(msg!("values-hint")));
        }
        let mut notes = Vec::new();
        let are_outcomes = |line: &Line| {
            line.words.iter().all(|it| entry(it).is_some_and(|it| it.kind == Kind::Outcomes))
        };
        if lines.len() == 1
            || lines.iter().all(|line| line.words.len() == 1 || are_outcomes(line))
                && alphabet.is_empty()
        {
            notes.push(msg!("values-in-a-row", from = domain.from));
            let each = lines
                .iter()
                .flat_map(|line| line.words.iter().map(|word| (line.whole, word.clone())));
            let numbered = each.zip(0..).map(|((whole, word), nth)| Line {
                whole,
                words: vec![domain.from.saturating_add(nth).to_string(), word],
            });
            lines = numbered.collect();
        }
        // Positions of so many numbers would be far more than these.
        let width = lines[0].words.len();
        if width > 7
            && lines.len() <= 4 * width
            && lines.iter().skip(1).all(|line| line.words.len().abs_diff(width) <= 1)
        {
            return Err(lines[0].whole.error(msg!("values-grid")).with_hint(msg!("values-hint")));
        }
        let labels = without_labels(&mut lines);
        let (parameters, positions) =
            positions(&lines, if heading.is_empty() { labels } else { heading }, domain)?;
        let mut entries: BTreeMap<(u64, Vec<u64>), Entry> = BTreeMap::new();
        let mut first_kind = None;
        for (line, position) in lines.iter().zip(positions) {
            let word = &line.words[line.words.len() - 1];
            let found = entry(word).filter(|it| *first_kind.get_or_insert(it.kind) == it.kind);
            let refused = |cause| line.whole.error(cause).with_hint(msg!("values-hint"));
            let found =
                found.ok_or_else(|| refused(msg!("values-bad-value", word = abridged(word))))?;
            if position.len() > LONGEST_LIST {
                return Err(refused(msg!("domain-list-too-long", most = LONGEST_LIST)));
            }
            if *entries.entry((parameters.size(&position), position)).or_insert(found) != found {
                return Err(refused(msg!("values-clash")));
            }
        }
        if first_kind == Some(Kind::Values) {
            let are_scores = says_scores || entries.values().any(|it| it.number < 0);
            notes.push(if are_scores {
                msg!("values-are-scores")
            } else {
                msg!("values-are-grundy")
            });
            entries.values_mut().filter(|_| are_scores).for_each(|entry| entry.kind = Kind::Scores);
        }
        let positions = Vec::from_iter(entries.keys().map(|key| key.1.clone()));
        let rows = Rows { hull: hull(&parameters, &positions), parameters, positions };
        let table = rows.table(entries.into_values(), budget)?;
        Ok(Self { name: name.to_owned(), table, rows, notes })
    }
}

impl Rows {
    fn table(&self, entries: impl Iterator<Item = Entry>, budget: &Budget) -> Result<Tabulation> {
        let is_laid_out = self.hull.size() <= LARGEST_REGION;
        let mut table = if is_laid_out {
            Tabulation::empty(self.parameters.clone(), self.hull.clone(), budget)?
        } else {
            let spelling = Spelling::Listed(
                self.positions.iter().map(|it| self.parameters.words(it)).collect(),
            );
            let parameters =
                Parameters { names: self.parameters.written_names(), list: None, spelling };
            Tabulation::empty(
                parameters,
                Region { boxes: vec![vec![0..=self.positions.len() as u64 - 1]] },
                budget,
            )?
        };
        for ((position, entry), nth) in self.positions.iter().zip(entries).zip(0..) {
            let index = if is_laid_out { self.hull.index(position) } else { None };
            table.set(index.unwrap_or(nth), entry);
        }
        Ok(table)
    }
}

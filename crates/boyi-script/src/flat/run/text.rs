//! Strings.

use super::heap::Heap;
use super::word::{Type, Word};

fn string(value: Word) -> Option<Word> {
    (value.kind() == Type::Str).then_some(value)
}

impl Heap {
    pub fn string(&mut self, text: &[u8]) -> Option<Word> {
        match *text {
            _ if !text.is_ascii() => None,
            [only] => Some(Word::symbol(only)),
            _ => {
                let start = self.afford(text.len())?;
                self.words.extend(text.iter().map(|&code| Word::symbol(code)));
                self.finish(Type::Str, start)
            }
        }
    }

    #[inline]
    pub fn bytes(&self, text: Word) -> impl ExactSizeIterator<Item = u8> {
        self.words[text.span()].iter().map(|symbol| symbol.0 as u8)
    }

    pub fn text(&mut self, value: Word) -> Option<String> {
        self.spend(16 + string(value)?.span().len())?;
        Some(self.bytes(value).map(char::from).collect())
    }

    /// Where `part` first stands in `whole`, from `start` on.
    pub fn find_text(&mut self, whole: Word, part: Word, start: usize) -> Option<Option<usize>> {
        let (whole, part) = (string(whole)?.span(), string(part)?.span());
        for at in start..(whole.len() + 1).saturating_sub(part.len()) {
            self.spend(1 + part.len() / 4)?;
            if self.words[whole.start + at..][..part.len()].iter().eq(&self.words[part.clone()]) {
                return Some(Some(at));
            }
        }
        Some(None)
    }

    pub fn count_text(&mut self, whole: Word, part: Word) -> Option<Word> {
        let (mut count, mut start) = (0, 0);
        while let Some(at) = self.find_text(whole, part, start)? {
            (count, start) = (count + 1, at + part.span().len().max(1));
        }
        Some(Word(count))
    }

    /// All of them if `most` is negative.
    pub fn replace(&mut self, [whole, old, new]: [Word; 3], mut most: i64) -> Option<Word> {
        let (items, old_len, new) =
            (string(whole)?.span(), string(old)?.span().len(), string(new)?);
        if old_len == 0 {
            return None;
        }
        let (mut start, mark) = (0, self.pending.len());
        while most != 0
            && let Some(at) = self.find_text(whole, old, start)?
        {
            self.extend_pending(items.start + start..items.start + at)?;
            self.extend_pending(new.span())?;
            (start, most) = (at + old_len, most - 1);
        }
        self.extend_pending(items.start + start..items.end)?;
        self.collect(Type::Str, mark)
    }

    pub fn has_end(&mut self, whole: Word, part: Word, is_start: bool) -> Option<Word> {
        self.spend(string(part)?.span().len())?;
        let (whole, part) = (&self.words[string(whole)?.span()], &self.words[part.span()]);
        Some(Word::bool(if is_start { whole.starts_with(part) } else { whole.ends_with(part) }))
    }

    pub fn strip(&mut self, whole: Word, symbols: Word, ends: [bool; 2]) -> Option<Word> {
        let (mut rest, symbols) = (string(whole)?.span(), string(symbols)?.span());
        self.spend(rest.len().saturating_mul(symbols.len()).min(1 << 30))?;
        let goes = |at: usize| self.words[symbols.clone()].contains(&self.words[at]);
        while ends[0] && !rest.is_empty() && goes(rest.start) {
            rest.start += 1;
        }
        while ends[1] && !rest.is_empty() && goes(rest.end - 1) {
            rest.end -= 1;
        }
        Some(Word::new(Type::Str, rest.start, rest.len()))
    }

    pub fn join(&mut self, separator: Word, pieces: Word) -> Option<Word> {
        let (separator, pieces) = (string(separator)?.span(), self.iterated(pieces)?);
        let start = self.words.len();
        for at in pieces.clone() {
            let piece = string(self.words[at])?.span();
            self.afford(separator.len() + piece.len())?;
            if at > pieces.start && !separator.is_empty() {
                self.words.extend_from_within(separator.clone());
            }
            match piece.len() {
                1 => self.words.push(self.words[piece.start]),
                _ => self.words.extend_from_within(piece),
            }
        }
        self.finish(Type::Str, start)
    }

    /// `int` of a string of nothing but digits.
    pub fn parse(&self, text: Word) -> Option<Word> {
        if !(1..=18).contains(&string(text)?.span().len()) {
            return None;
        }
        let next =
            |n: i64, code: u8| code.is_ascii_digit().then(|| 10 * n + i64::from(code - b'0'));
        self.bytes(text).try_fold(0, next).map(Word)
    }
}

//! Text as data: a key into the message catalogue, and its arguments.

use dashu_int::UBig;

/// A sentence that is not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The key in the catalogue.
    pub key: &'static str,
    /// The values of the sentence's variables.
    pub args: Vec<(&'static str, Arg)>,
}

/// The value of one variable of a [`Message`].
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// A number, which can choose between singular and plural.
    Count(u64),
    /// Text that is the same in every language.
    Text(String),
    /// Another sentence.
    Nested(Message),
}

/// Builds a [`Message`] from a key and `name = value` pairs.
///
/// A test of the `boyi` crate finds every use and checks it against both catalogues, so the key
/// has to be a literal.
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message {
            key: $key,
            args: vec![$((stringify!($name), $crate::Arg::from($value))),*],
        }
    };
}

impl From<u64> for Arg {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<u32> for Arg {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<&UBig> for Arg {
    fn from(number: &UBig) -> Self {
        u64::try_from(number)
            .map_or_else(|_| Self::Text(abridged(&number.to_string())), Self::Count)
    }
}

impl From<UBig> for Arg {
    fn from(number: UBig) -> Self {
        Self::from(&number)
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Nested(message)
    }
}

/// Text made fit to stand in a sentence: a long middle is cut, and control characters are escaped.
pub fn abridged(text: &str) -> String {
    const MOST: usize = 120;
    const END: usize = 20;
    let length = text.chars().count();
    let mut shown = String::new();
    for (at, symbol) in text.chars().enumerate() {
        if length > MOST && (END..length - END).contains(&at) {
            if at == END {
                shown.push('…');
            }
        } else if symbol.is_control() {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// The items with `separator` between them, and `…` for the middle of a long list.
pub fn abridged_list<T: ToString>(items: &[T], separator: &str) -> String {
    const MOST: usize = 16;
    let show = |items: &[T]| {
        items.iter().map(|item| abridged(&item.to_string())).collect::<Vec<_>>().join(separator)
    };
    if items.len() <= MOST {
        return show(items);
    }
    [show(&items[..6]), "…".to_owned(), show(&items[items.len() - 2..])].join(separator)
}

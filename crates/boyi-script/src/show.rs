//! Values as text, and the errors that show one.

use boyi_core::{Error, Result, abridged, msg};
use dashu_int::ops::BitTest;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::account::{afford, pay_for_product, spend};
use crate::counter;
use crate::cursor::items;
use crate::fault::{raised, refused};
use crate::float;
use crate::value::{DictKind, Value};

impl Value {
    /// Python's `repr`.
    pub fn repr(&self) -> Result<String> {
        let mut text = String::new();
        self.write(&mut text, 0, true)?;
        Ok(text)
    }

    /// Python's `str`.
    pub fn text(&self) -> Result<String> {
        match self {
            Self::Str(text) => Ok(text.get().clone()),
            _ => self.repr(),
        }
    }

    /// For a message.
    pub fn shown(&self) -> String {
        let mut text = String::new();
        match self.write(&mut text, 0, false) {
            Ok(()) => abridged(&text),
            Err(_) => self.type_name().to_owned(),
        }
    }

    /// If it `must_be_exact`, what CPython would write otherwise is refused.
    fn write(&self, out: &mut String, depth: usize, must_be_exact: bool) -> Result<()> {
        self.visit(depth)?;
        spend(8)?;
        let before = out.capacity();
        match self {
            Self::None => out.push_str("None"),
            Self::True => out.push_str("True"),
            Self::False => out.push_str("False"),
            Self::Int(n) => out.push_str(&n.to_string()),
            Self::Float(x) => {
                spend(40)?;
                out.push_str(&float::written(x.get()));
            }
            Self::Big(n) => {
                pay_for_product(n.get().bit_len(), n.get().bit_len())?;
                out.push_str(&n.get().to_string());
            }
            Self::Str(text) => {
                spend(text.get().len())?;
                quote(&text.get(), out, is_unprintable);
            }
            Self::Range(range) if !must_be_exact => {
                let range = range.get();
                let step =
                    if range.step == 1 { String::new() } else { format!(", {}", range.step) };
                out.push_str(&format!("range({}, {}{step})", range.start, range.nth(range.length)));
            }
            Self::Tuple(_)
            | Self::List(_)
            | Self::Set(_)
            | Self::FrozenSet(_)
            | Self::Dict(_)
            | Self::Deque(_)
            | Self::View(_) => {
                let items = match self {
                    Self::Dict(dict) if self.is_counter() => counter::keys_as_shown(&dict.get())?,
                    _ => items(self)?,
                };
                let (open, close) = brackets(self.type_name(), items.len());
                if let Self::Dict(dict) = self
                    && let DictKind::Default(factory) = &dict.get().kind
                {
                    out.push_str("defaultdict(");
                    factory.write(out, depth + 1, must_be_exact)?;
                    out.push_str(", ");
                }
                out.push_str(open);
                for (nth, item) in items.iter().enumerate() {
                    out.push_str(if nth > 0 { ", " } else { "" });
                    item.write(out, depth + 1, must_be_exact)?;
                    if let Self::Dict(dict) = self {
                        out.push_str(": ");
                        let value = dict.get().lookup(item)?.unwrap_or_default();
                        value.write(out, depth + 1, must_be_exact)?;
                    }
                }
                match self {
                    Self::Deque(deque) if let Some(most) = deque.get().most => {
                        out.push_str(&format!("], maxlen={most})"));
                    }
                    _ => out.push_str(close),
                }
            }
            _ if let Some(name) = self.class_name() => {
                let module = if matches!(self, Self::Function(_)) { "collections." } else { "" };
                out.push_str(&format!("<class '{module}{name}'>"));
            }
            _ if must_be_exact => return Err(refused(&format!("str({})", self.type_name()))),
            _ => out.push_str(&format!("<{}>", self.type_name())),
        }
        if out.capacity() > before { afford(out.capacity()) } else { Ok(()) }
    }
}

pub fn is_unprintable(symbol: char) -> bool {
    use GeneralCategoryGroup::{Other, Separator};
    !symbol.is_ascii() && matches!(symbol.general_category_group(), Other | Separator)
}

/// What stands around the `length` items of a container.
pub fn brackets(type_name: &str, length: usize) -> (&'static str, &'static str) {
    match (type_name, length) {
        ("tuple", 1) => ("(", ",)"),
        ("tuple", _) => ("(", ")"),
        ("list", _) => ("[", "]"),
        ("set", 0) => ("set(", ")"),
        ("frozenset", 0) => ("frozenset(", ")"),
        ("frozenset", _) => ("frozenset({", "})"),
        ("Counter", 0) => ("Counter(", ")"),
        ("Counter", _) => ("Counter({", "})"),
        ("defaultdict", _) => ("{", "})"),
        ("deque", _) => ("deque([", "])"),
        ("dict_keys", _) => ("dict_keys([", "])"),
        ("dict_values", _) => ("dict_values([", "])"),
        ("dict_items", _) => ("dict_items([", "])"),
        _ => ("{", "}"),
    }
}

/// Writes a string literal, with codes for control characters and for what `hides` selects.
pub fn quote(text: &str, out: &mut String, hides: impl Fn(char) -> bool) {
    let mark = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    out.push(mark);
    for symbol in text.chars() {
        match u32::from(symbol) {
            _ if symbol == mark || symbol == '\\' => out.extend(['\\', symbol]),
            _ if matches!(symbol, '\n' | '\r' | '\t') => out.extend(symbol.escape_default()),
            _ if !symbol.is_control() && !hides(symbol) => out.push(symbol),
            code @ ..0x100 => out.push_str(&format!("\\x{code:02x}")),
            code @ ..0x10000 => out.push_str(&format!("\\u{code:04x}")),
            code => out.push_str(&format!("\\U{code:08x}")),
        }
    }
    out.push(mark);
}

pub fn bad_value(operation: &str, value: &Value) -> Error {
    Error::input(msg!("script-value-error", operation = operation, value = value.shown()))
}

pub fn missing_key(key: &Value) -> Error {
    raised("KeyError", &key.shown())
}

//! The classes and the cases of characters, as CPython's `str` has them.

use boyi_core::Result;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use super::define::plain;
use super::text::{is_space, receiver};
use crate::fault::refused;
use crate::show::is_unprintable;
use crate::value::{Native, Value};

pub static LETTERS: &[Native] = &[
    plain("method_upper", 1, 1, |a| Ok(Value::str(receiver("upper", a)?.to_uppercase()))),
    plain("method_lower", 1, 1, |a| Ok(Value::str(receiver("lower", a)?.to_lowercase()))),
    plain("method_swapcase", 1, 1, |a| Ok(Value::str(swap_case(&receiver("swapcase", a)?)))),
    plain("method_isalpha", 1, 1, |a| every("isalpha", a, is_letter)),
    plain("method_isalnum", 1, 1, |a| every("isalnum", a, |it| is_letter(it) || it.is_numeric())),
    plain("method_isascii", 1, 1, |a| Ok(receiver("isascii", a)?.is_ascii().into())),
    plain("method_isdecimal", 1, 1, |a| every("isdecimal", a, is_decimal)),
    plain("method_isprintable", 1, 1, |a| {
        let is_hidden = |it: char| it.is_control() || is_unprintable(it);
        Ok((!receiver("isprintable", a)?.contains(is_hidden)).into())
    }),
    plain("method_isspace", 1, 1, |a| every("isspace", a, is_space)),
    plain("method_isupper", 1, 1, |a| only_case("isupper", a, char::is_uppercase)),
    plain("method_islower", 1, 1, |a| only_case("islower", a, char::is_lowercase)),
    plain("method_isdigit", 1, 1, |a| {
        // Of these, ² and ① are digits and ½ is none, which their category does not tell.
        let is_doubtful =
            |it: char| !it.is_ascii() && it.general_category() == GeneralCategory::OtherNumber;
        let answer = every("isdigit", a, |it| is_decimal(it) || is_doubtful(it))?;
        match receiver("isdigit", a)?.chars().find(|&it| is_doubtful(it)) {
            Some(symbol) if answer.is_true() => Err(refused(&format!("'{symbol}'.isdigit()"))),
            _ => Ok(answer),
        }
    }),
];

pub fn is_decimal(symbol: char) -> bool {
    symbol.is_ascii_digit()
        || !symbol.is_ascii() && symbol.general_category() == GeneralCategory::DecimalNumber
}

fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic()
        || !symbol.is_ascii() && symbol.general_category_group() == GeneralCategoryGroup::Letter
}

fn every(method: &str, arguments: &[Value], test: impl Fn(char) -> bool) -> Result<Value> {
    receiver(method, arguments).map(|text| (!text.is_empty() && text.chars().all(test)).into())
}

fn only_case(method: &str, arguments: &[Value], test: fn(char) -> bool) -> Result<Value> {
    let has_case = |it: &char| {
        it.is_lowercase()
            || it.is_uppercase()
            || !it.is_ascii() && it.general_category() == GeneralCategory::TitlecaseLetter
    };
    let text = receiver(method, arguments)?;
    Ok((text.chars().any(test) && text.chars().filter(has_case).all(test)).into())
}

fn swap_case(text: &str) -> String {
    // The small form of a sigma depends on its neighbours, so the text is lowered as a whole.
    let (lowered, mut swapped) = (text.to_lowercase(), String::new());
    let mut lowered = lowered.chars();
    for symbol in text.chars() {
        let small: String = lowered.by_ref().take(symbol.to_lowercase().len()).collect();
        if symbol.is_uppercase() {
            swapped.push_str(&small);
        } else if symbol.is_lowercase() {
            swapped.extend(symbol.to_uppercase());
        } else {
            swapped.push(symbol);
        }
    }
    swapped
}

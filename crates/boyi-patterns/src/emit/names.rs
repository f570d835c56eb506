//! Makes the user's names and comments harmless in source code.

use super::language::Language;

const PYTHON: &str = "and as assert async await break class continue def del elif else except finally \
    for from global if import in is lambda nonlocal not or pass raise return try while with yield \
    abs any int len max min range set sorted sum zip gcd isqrt xor popcount trailing_zeros valuation \
    digit_sum is_square is_power zeckendorf is_fibonacci is_prime prime_factors divisors \
    enumerate print sys odious digits in_recurrence is_fibonacci_like runs differences multiplicities \
    leading occurrences inversions mismatches durfee at_least mex cancelled gaps";

const CPP: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t \
    char16_t char32_t class co_await co_return co_yield compl concept const const_cast consteval \
    constexpr constinit continue decltype default delete do double dynamic_cast else enum explicit \
    export extern false float for friend goto if inline int long mutable namespace new noexcept not \
    not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires \
    return short signed sizeof static static_assert static_cast struct switch template this \
    thread_local throw true try typedef typeid typename typeof union unsigned using virtual void \
    volatile wchar_t while xor xor_eq errno i386 linux math_errhandling std stderr stdin stdout unix assert";

const RUST: &str = "abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
    return self static struct super trait true try type typeof unsafe unsized use virtual where while \
    yield";

const OWN: &str = "boyi grundy score outcome first_wins is_draw main table";

/// Distinct names in lower case: the user's own, where they are safe.
pub fn safe_names(language: Language, names: &[String]) -> Vec<String> {
    let reserved = match language {
        Language::Python => PYTHON,
        Language::Cpp => CPP,
        Language::Rust => RUST,
    };
    let mut safe: Vec<String> = Vec::new();
    for (name, place) in names.iter().zip(1..) {
        let words = name.split(|c: char| c.is_ascii_punctuation() && c != '_' || c == ' ');
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(3));
        let mut name = words.join("_").to_ascii_lowercase();
        let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !name.contains("__")
            && !name.ends_with('_');
        if !is_plain {
            name = format!("x{place}");
        }
        while safe.contains(&name)
            || reserved.split(' ').chain(OWN.split(' ')).any(|word| word == name)
        {
            name += &place.to_string();
        }
        safe.push(name);
    }
    safe
}

/// The comments, each line after `mark`.
pub fn comment_lines(mark: &str, comments: &[String]) -> String {
    // Compilers refuse the marks that change the direction of text.
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut text = String::new();
    for line in comments.iter().flat_map(|comment| comment.split('\n')) {
        // Python reads an encoding from a comment, and C++ joins lines at a backslash or its trigraph.
        let line = line
            .replace(is_unsafe, " ")
            .replace("coding:", "coding :")
            .replace("coding=", "coding =");
        let line = format!("{mark} {line}");
        let line = line.trim_end();
        text += line;
        text += if line.ends_with('\\') || line.ends_with("??/") { ".\n" } else { "\n" };
    }
    text
}

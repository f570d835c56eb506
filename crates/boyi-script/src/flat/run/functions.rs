//! The functions and methods that take plain values.

use super::heap::Heap;
use super::sequences::stretch;
use super::word::{Type, Word};
use crate::integer::Function as OnIntegers;
use crate::operator::Operator;

pub const MOST_ARGUMENTS: usize = 4;

/// The arguments that were not given are `None`.
type Function = fn(&mut Heap, [Word; MOST_ARGUMENTS]) -> Option<Word>;

/// The function that has this name in the library, for so many arguments.
pub fn function(name: &str, count: usize) -> Option<Function> {
    builtin(name, count).or_else(|| method(name.strip_prefix("method_")?, count))
}

fn builtin(name: &str, count: usize) -> Option<Function> {
    Some(match (name, count) {
        ("builtin_len", 1) => |heap, [all, ..]| Some(Word(heap.members(all)?.len() as i64)),
        ("builtin_abs", 1) => |_, [n, ..]| Some(Word(n.number()?.abs())),
        ("builtin_bool", 1) => |heap, [it, ..]| Some(Word::bool(heap.is_true(it))),
        ("builtin_int", 1) => |heap, [it, ..]| it.number().map(Word).or_else(|| heap.parse(it)),
        ("builtin_str", 1) => |heap, [it, ..]| match it.kind() {
            Type::Str => Some(it),
            Type::Int => heap.string(it.0.to_string().as_bytes()),
            _ => None,
        },
        ("builtin_bin", 1) => |heap, [n, ..]| {
            let n = n.number().filter(|&n| n >= 0)?;
            heap.string(format!("{n:#b}").as_bytes())
        },
        ("builtin_ord", 1) => |heap, [it, ..]| {
            let is_symbol = it.kind() == Type::Str && it.span().len() == 1;
            is_symbol.then(|| Word(heap.words[it.start()].start() as i64))
        },
        ("builtin_chr", 1) => |heap, [n, ..]| heap.string(&[n.number()?.try_into().ok()?]),
        ("builtin_divmod", 2) => |heap, [a, b, ..]| {
            let pair = [heap.apply(Operator::FloorDiv, a, b)?, heap.apply(Operator::Mod, a, b)?];
            heap.make(Type::Tuple, &pair)
        },
        ("builtin_range", 1) => |heap, [stop, ..]| range(heap, [Word(0), stop, Word(1)]),
        ("builtin_range", 2) => |heap, [start, stop, ..]| range(heap, [start, stop, Word(1)]),
        ("builtin_range", 3) => |heap, [start, stop, step, _]| range(heap, [start, stop, step]),
        ("math_gcd", 2) => |_, [a, b, ..]| on_integers(OnIntegers::Gcd, a, b),
        ("math_isqrt", 1) => |_, [n, ..]| on_integers(OnIntegers::Isqrt, n, n),
        ("boyi_scored", 2) => {
            |heap, [points, after, ..]| heap.make(Type::Scored, &[Word(points.number()?), after])
        }
        _ => return None,
    })
}

fn method(name: &str, count: usize) -> Option<Function> {
    Some(match (name, count) {
        ("bit_length", 1) => |_, [n, ..]| on_integers(OnIntegers::BitLength, n, n),
        ("bit_count", 1) => |_, [n, ..]| on_integers(OnIntegers::BitCount, n, n),
        ("count", 2) => |heap, [all, item, ..]| count_of(heap, all, item),
        ("index", 2) => |heap, [all, item, ..]| index(heap, all, item),
        ("find", 2) => |heap, [whole, part, ..]| find(heap, whole, part, 0),
        ("find", 3) => |heap, [whole, part, start, _]| find(heap, whole, part, start.number()?),
        ("replace", 3) => |heap, [whole, old, new, _]| heap.replace([whole, old, new], -1),
        ("replace", 4) => |heap, [whole, old, new, n]| heap.replace([whole, old, new], n.number()?),
        ("startswith", 2) => |heap, [whole, part, ..]| heap.has_end(whole, part, true),
        ("endswith", 2) => |heap, [whole, part, ..]| heap.has_end(whole, part, false),
        ("strip", 2) => |heap, [whole, symbols, ..]| heap.strip(whole, symbols, [true, true]),
        ("lstrip", 2) => |heap, [whole, symbols, ..]| heap.strip(whole, symbols, [true, false]),
        ("rstrip", 2) => |heap, [whole, symbols, ..]| heap.strip(whole, symbols, [false, true]),
        ("append", 2) => |heap, [list, item, ..]| heap.append(list, item).map(nothing),
        ("insert", 3) => |heap, [list, at, item, _]| {
            let at = stretch(heap.own_list(list)?, Word(at.number()?), Word::NONE)?.start;
            heap.insert_at(list, at, item).map(nothing)
        },
        ("pop", 1) => |heap, [list, ..]| heap.pop(list, Word(-1)),
        ("pop", 2) => |heap, [list, at, ..]| heap.pop(list, at),
        ("remove", 2) => |heap, [all, item, ..]| match all.kind() {
            Type::Set => heap.discard(all, item)?.then_some(Word::NONE),
            _ => index(heap, all, item).and_then(|at| heap.pop(all, at)).map(nothing),
        },
        ("sort", 1) => |heap, [list, ..]| {
            let items = heap.own_list(list)?;
            heap.sort(items, 1).map(nothing)
        },
        ("reverse", 1) => |heap, [list, ..]| {
            let items = heap.own_list(list)?;
            heap.words[items.clone()].reverse();
            heap.spend(items.len()).map(nothing)
        },
        ("copy", 1) => |heap, [all, ..]| match all.kind() {
            kind @ (Type::List | Type::Set) => heap.copy(kind, heap.contents(all)),
            _ => None,
        },
        ("add", 2) => |heap, [set, key, ..]| heap.add(set, key).map(nothing),
        ("discard", 2) => |heap, [set, key, ..]| heap.discard(set, key).map(nothing),
        ("union", 2) => |heap, [a, b, ..]| combine(heap, Operator::Or, a, b),
        ("intersection", 2) => |heap, [a, b, ..]| combine(heap, Operator::And, a, b),
        ("difference", 2) => |heap, [a, b, ..]| combine(heap, Operator::Sub, a, b),
        ("issubset", 2) => |heap, [a, b, ..]| heap.is_subset(a, b).map(Word::bool),
        ("get", 2 | 3) => {
            |heap, [dict, key, default, _]| Some(heap.look_up(dict, key)?.unwrap_or(default))
        }
        _ => return None,
    })
}

fn nothing<T>(_: T) -> Word {
    Word::NONE
}

fn on_integers(function: OnIntegers, a: Word, b: Word) -> Option<Word> {
    function.apply(a.number()?, b.number()?).map(Word)
}

fn range(heap: &mut Heap, bounds: [Word; 3]) -> Option<Word> {
    let [start, stop, step] = bounds.map(Word::number);
    let (start, stop, step) = (start?, stop?, step.filter(|&step| step != 0)?);
    let distance = (stop - start) * step.signum();
    let count = (distance.max(0) as u64).div_ceil(step.unsigned_abs());
    let first = heap.afford(count.try_into().ok()?)?;
    heap.words.extend((0..count as i64).map(|nth| Word(start + nth * step)));
    heap.finish(Type::Range, first)
}

fn count_of(heap: &mut Heap, all: Word, item: Word) -> Option<Word> {
    if all.kind() == Type::Str {
        return heap.count_text(all, item);
    }
    let (items, mut count) = (heap.sequence(all)?, 0);
    heap.spend(items.len())?;
    for at in items {
        count += i64::from(heap.equals(heap.words[at], item, 0)?);
    }
    Some(Word(count))
}

fn index(heap: &mut Heap, all: Word, item: Word) -> Option<Word> {
    let items = heap.sequence(all)?;
    let at = match all.kind() {
        Type::Str => heap.find_text(all, item, 0)??,
        _ => heap.find(items.clone(), item)?? - items.start,
    };
    Some(Word(at as i64))
}

fn find(heap: &mut Heap, whole: Word, part: Word, start: i64) -> Option<Word> {
    let found = heap.find_text(whole, part, start.try_into().ok()?)?;
    Some(Word(found.map_or(-1, |at| at as i64)))
}

/// As a method does it, which takes any iterable.
fn combine(heap: &mut Heap, operator: Operator, a: Word, b: Word) -> Option<Word> {
    let b =
        if b.is_set() { b } else { heap.sequence(b).and_then(|_| heap.set_of(Type::Set, b))? };
    heap.combine(operator, a, b)
}

"""The built-in functions."""

# A default that no caller can pass.
ABSENT = []


def builtin_print(*values, sep=None, end=None, flush=None):
    pass


def builtin_type(value, /, *others):
    if others:
        native_refuse("type(name, bases, members)")
    return native_class(value) or other_class(value)


def builtin_sum(iterable, /, start=0):
    if isinstance(start, int):
        return native_sum(start, iterable)
    if isinstance(start, str):
        raise TypeError("sum() of strings")
    for item in iterable:
        start = start + item
    return start


def builtin_divmod(a, b, /):
    return a // b, a % b


def builtin_bin(n, /):
    return format(native_index(n, "bin"), "#b")


def builtin_oct(n, /):
    return format(native_index(n, "oct"), "#o")


def builtin_hex(n, /):
    return format(native_index(n, "hex"), "#x")


def keywords_int(text, /, base):
    return int(text, base)


def keywords_round(number, ndigits=None):
    return round(number, ndigits)


def builtin_any(iterable, /):
    for item in iterable:
        if item:
            return True
    return False


def builtin_all(iterable, /):
    for item in iterable:
        if not item:
            return False
    return True


def iterator_contains(wanted, iterator, answer):
    for item in iterator:
        if item == wanted:
            return answer
    return not answer


def builtin_next(iterator, default=ABSENT, /):
    for item in native_argument(iterator, "iterator generator", "next"):
        return item
    if default is ABSENT:
        raise StopIteration
    return default


def builtin_pow(base, exp, mod=None):
    if mod is None:
        return base**exp
    base, exp = native_index(base, "pow"), native_index(exp, "pow")
    if native_index(mod, "pow") == 0:
        raise ValueError("pow()")
    if exp < 0:
        a, b, x, y = base % abs(mod), abs(mod), 1, 0
        while b:
            a, b, x, y = b, a % b, y, x - a // b * y
        if a != 1:
            raise ValueError("pow()")
        base, exp = x, -exp
    power = 1 % mod
    while exp:
        if exp & 1:
            power = power * base % mod
        base = base * base % mod
        exp >>= 1
    return power


def keywords_sorted(iterable, /, *, key=None, reverse=False):
    items = list(iterable)
    step = -1 if native_index(reverse, "sorted") else 1
    if native_comparison(key):
        return sorted_by_comparison(items[::step], native_comparison(key))[::step]
    keys = items if key is None else [key(item) for item in items]
    return native_sorted_by(items[::step], keys[::step])[::step]


def extreme(name, values, key, default, beats):
    if not values or (len(values) > 1 and default is not ABSENT):
        raise TypeError(name)
    if native_comparison(key):
        key, beats = None, by_comparison(beats, native_comparison(key))
    best = best_key = ABSENT
    for item in values[0] if len(values) == 1 else values:
        own = item if key is None else key(item)
        if best is ABSENT or beats(own, best_key):
            best, best_key = item, own
    if best is ABSENT and default is ABSENT:
        raise ValueError(name)
    return default if best is ABSENT else best


def keywords_min(*values, key=None, default=ABSENT):
    return extreme("min()", values, key, default, operator_lt)


def keywords_max(*values, key=None, default=ABSENT):
    return extreme("max()", values, key, default, operator_gt)


def builtin_format(value, spec="", /):
    if not native_argument(spec, "str", "format"):
        return str(value)
    if isinstance(value, float):
        return formatted_number(value, spec)
    is_text = isinstance(native_argument(value, "str int bool", "format"), str)
    fill, align, rest = None, None, spec
    if rest[1:2] in ("<", ">", "^"):
        fill, align, rest = rest[0], rest[1], rest[2:]
    elif rest[0] in "<>^":
        align, rest = rest[0], rest[1:]
    plus, rest = rest[:1] == "+", rest.removeprefix("+")
    marked, rest = rest[:1] == "#", rest.removeprefix("#")
    zeros, kind = rest[:1] == "0", rest.lstrip("0123456789")
    width = int("0" + rest.removesuffix(kind))
    if kind not in ("", "s", "d", "b", "o", "x", "X"):
        return formatted_number(value, spec)
    if (plus or marked or kind not in "s") if is_text else kind == "s":
        raise ValueError("format(): " + spec)
    text = value
    if not is_text:
        base = {"b": 2, "o": 8, "x": 16, "X": 16}.get(kind, 10)
        text = native_digits(value, base)
        head = ("-" if value < 0 else "+" * plus) + ("0" + kind) * (marked and base != 10)
        text = head + (text.rjust(width - len(head), "0") if zeros and not align else text)
        if kind == "X":
            text = text.upper()
    gap = max(width - len(text), 0)
    left = {"<": 0, ">": gap, "^": gap // 2}[align or ("<" if is_text else ">")]
    fill = fill or ("0" if zeros else " ")
    return fill * left + text + fill * (gap - left)

"""`str.format`, `%` on strings, and the formats of floats."""


def after_digits(text):
    """The digits at the start, and the rest."""
    rest = text.lstrip("0123456789")
    return text.removesuffix(rest), rest


def zero_padded(text, width):
    signs = text.startswith(("+", "-", " "))
    return text[:signs] + text[signs:].rjust(width - signs, "0")


def formatted_number(value, spec):
    """What `format` does not do itself: floats, digits after the point, and the rarer signs."""
    aligned = 2 if spec[1:2] in ("<", ">", "^") else int(spec[0] in "<>^")
    align, rest = spec[:aligned], spec[aligned:]
    sign = rest[:1] if rest[:1] in "+- " else ""
    width, kind = after_digits(rest[len(sign) :])
    places, letter = after_digits(kind[1:])
    is_fixed = kind == "f" or (kind[:1] == "." and places and letter == "f")
    is_plain = kind == "" or (kind == "d" and isinstance(value, int))
    if isinstance(value, str) or not (is_fixed or is_plain) or (align and width[:1] == "0"):
        native_refuse(f"format(…, {spec!r})")
    text = native_fixed(value, int(places or 6)) if is_fixed else str(+value)
    if text[0] != "-" and sign != "-":
        text = sign + text
    if width[:1] == "0":
        return zero_padded(text, int(width))
    return format(text, (align or ">") + width)


def method_format(text, /, *values, **named):
    return filled(native_require(text, "str", "format"), values, named, [], 0)


def method_format_map(text, named, /):
    return filled(native_require(text, "str", "format_map"), (), named, [], 0)


def filled(text, values, named, numbered, depth):
    """`numbered` has an entry for each field so far that took one of `values`: whether it said which."""
    pieces, field, level = [], [], 0
    symbols, at = list(text), 0
    while at < len(symbols):
        symbol = symbols[at]
        at += 1
        if level:
            level += (symbol == "{") - (symbol == "}")
            if level:
                field.append(symbol)
            else:
                pieces.append(filled_field("".join(field), values, named, numbered, depth))
        elif symbol not in "{}" or symbols[at : at + 1] == [symbol]:
            pieces.append(symbol)
            at += symbol in "{}"
        elif symbol == "{" and depth < 2:
            field, level = [], 1
        else:
            raise ValueError(f"format(): {text}")
    if level:
        raise ValueError(f"format(): {text}")
    return "".join(pieces)


def filled_field(field, values, named, numbered, depth):
    head, _, spec = field.partition(":")
    name, mark, conversion = head.partition("!")
    if conversion == "a" or any(symbol in name for symbol in ".[{"):
        native_refuse("{" + field + "}")
    if name == "" or name.isdecimal():
        if numbered and numbered[0] != bool(name):
            raise ValueError("format(): {} beside {0}")
        value = values[int(name) if name else len(numbered)]
        numbered.append(bool(name))
    else:
        value = named[name]
    if mark and conversion not in ("s", "r"):
        raise ValueError(f"format(): !{conversion}")
    if mark:
        value = str(value) if conversion == "s" else repr(value)
    return format(value, filled(spec, values, named, numbered, depth + 1))


def interpolated(text, given):
    """`text % given`."""
    left = list(reversed(given)) if isinstance(given, tuple) else [given]
    pieces, has_keys, has_plain = [], False, False
    while True:
        before, mark, text = text.partition("%")
        pieces.append(before)
        if not mark:
            break
        if text.startswith("%"):
            pieces.append("%")
            text = text[1:]
            continue
        if text.startswith("("):
            key, _, text = text[1:].partition(")")
            if "(" in key:
                native_refuse(f"%({key})")
            value, has_keys = native_argument(given, "dict", "%")[key], True
        elif left:
            value, has_plain = left.pop(), True
        else:
            raise TypeError("not enough arguments for format string")
        if has_keys and has_plain:
            native_refuse("%s %(key)s")
        piece, text = converted(value, text)
        pieces.append(piece)
    # Whatever takes a subscript may be meant as a table of keys.
    if left and not isinstance(given, (dict, list, range)):
        raise TypeError("not all arguments converted during string formatting")
    return "".join(pieces)


def converted(value, text):
    """Writes a value as the text after a `%` says. Returns that, and the rest of the text."""
    rest = text.lstrip("-+ 0#")
    flags = text.removesuffix(rest)
    width, rest = after_digits(rest)
    places = None
    if rest.startswith("."):
        digits, rest = after_digits(rest[1:])
        places = int(digits or 0)
    kind, width, rest = rest[:1], int(width or 0), rest[1:]
    if kind == "":
        raise ValueError("incomplete format")
    if kind in "sr":
        piece = (str(value) if kind == "s" else repr(value))[:places]
    elif kind == "c":
        piece = chr(ord(value) if isinstance(value, str) else value)
    elif "#" in flags or kind not in "dioxXf" or (places is not None and kind != "f"):
        native_refuse("%" + text.removesuffix(rest))
    else:
        sign = "+" if "+" in flags else " " * (" " in flags)
        if kind == "f":
            piece = native_fixed(value, 6 if places is None else places)
        elif kind in "di":
            piece = str(int(native_argument(value, "int bool float", "%")))
        else:
            piece = format(native_index(value, "%"), kind)
        if piece[0] != "-":
            piece = sign + piece
        if "0" in flags and "-" not in flags:
            piece = zero_padded(piece, width)
    return piece.ljust(width) if "-" in flags else piece.rjust(width), rest

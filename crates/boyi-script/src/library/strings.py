"""The methods of strings that are not written in Rust."""


def method_rindex(text, part, start=None, end=None, /):
    if (at := text.rfind(part, start, end)) < 0:
        raise ValueError(f"rindex({part!r})")
    return at


def method_removeprefix(text, part, /):
    native_argument(part, "str", "removeprefix")
    return text[len(part) :] if text.startswith(part) else text


def method_removesuffix(text, part, /):
    native_argument(part, "str", "removesuffix")
    return text[: len(text) - len(part)] if text.endswith(part) else text


def method_split(text, /, sep=None, maxsplit=-1):
    native_require(text, "str", "split")
    native_argument(sep, "str NoneType", "split")
    native_index(maxsplit, "split")
    if sep == "":
        raise ValueError("split('')")
    pieces = []
    if sep is None:
        text = text.lstrip()
    while len(pieces) != maxsplit:
        at = (
            next((at for at, symbol in enumerate(text) if symbol.isspace()), -1)
            if sep is None
            else text.find(sep)
        )
        if at < 0:
            break
        pieces.append(text[:at])
        text = text[at:].lstrip() if sep is None else text[at + len(sep) :]
    return pieces + [text] * bool(text or sep)


def method_partition(text, sep, /):
    head, *tail = text.split(native_argument(sep, "str", "partition"), 1)
    return head, sep * len(tail), "".join(tail)


def padding(name, text, width, fill):
    native_require(text, "str", name)
    if len(native_argument(fill, "str", name)) != 1:
        raise TypeError(name + "()")
    return fill * (width - len(text))


def method_ljust(text, width, fill=" ", /):
    return text + padding("ljust", text, width, fill)


def method_rjust(text, width, fill=" ", /):
    return padding("rjust", text, width, fill) + text


def method_zfill(text, width, /):
    signs = text.startswith(("+", "-"))
    return text[:signs] + text[signs:].rjust(width - signs, "0")


def method_center(text, width, fill=" ", /):
    gap = padding("center", text, width, fill)
    # An odd character goes to the left if the width is odd too.
    left = len(gap) // 2 + (len(gap) & width & 1)
    return gap[:left] + text + gap[left:]


def method_rsplit(text, /, sep=None, maxsplit=-1):
    mirrored = native_require(text, "str", "rsplit")[::-1]
    if native_argument(sep, "str NoneType", "rsplit"):
        sep = sep[::-1]
    return [piece[::-1] for piece in reversed(mirrored.split(sep, maxsplit))]


def method_rpartition(text, sep, /):
    *head, tail = text.rsplit(native_argument(sep, "str", "rpartition"), 1)
    return "".join(head), sep * len(head), tail


def method_splitlines(text, /, keepends=False):
    keepends = native_index(keepends, "splitlines")
    lines, line, last = [], [], ""
    for symbol in native_require(text, "str", "splitlines"):
        if last + symbol == "\r\n":
            lines[-1] += symbol if keepends else ""
        elif symbol in "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029":
            lines.append("".join(line) + (symbol if keepends else ""))
            line = []
        else:
            line.append(symbol)
        last = symbol
    return lines + ["".join(line)] if line else lines


def method_expandtabs(text, /, tabsize=8):
    tabsize = native_index(tabsize, "expandtabs")
    pieces, column = [], 0
    for piece in native_require(text, "str", "expandtabs"):
        if piece == "\t":
            piece = " " * (tabsize - column % tabsize) if tabsize > 0 else ""
        column = 0 if piece in ("\n", "\r") else column + len(piece)
        pieces.append(piece)
    return "".join(pieces)


def simply_cased(text, name):
    """Outside ASCII, the title case of a letter and its folded case need tables of their own."""
    if not native_require(text, "str", name).isascii():
        for symbol in text:
            has_case = symbol.isupper() or symbol.islower() or symbol.lower() != symbol
            if has_case and not symbol.isascii():
                native_refuse(f"{symbol!r}.{name}()")
    return text


def method_casefold(text, /):
    return simply_cased(text, "casefold").lower()


def method_capitalize(text, /):
    return simply_cased(text, "capitalize")[:1].upper() + text[1:].lower()


def method_title(text, /):
    pairs = zip(" " + simply_cased(text, "title"), text)
    return "".join(
        symbol.lower() if last.isupper() or last.islower() else symbol.upper()
        for last, symbol in pairs
    )


def method_istitle(text, /):
    return simply_cased(text, "istitle").title() == text and text != text.lower()


def method_isnumeric(text, /):
    others = [it for it in native_require(text, "str", "isnumeric") if not it.isdecimal()]
    if others and not any(symbol.isascii() for symbol in others):
        native_refuse(f"{others[0]!r}.isnumeric()")
    return text.isdecimal()


def method_isidentifier(text, /):
    if not native_require(text, "str", "isidentifier").isascii():
        native_refuse(f"{text!r}.isidentifier()")
    return text.replace("_", "a").isalnum() and not text[0].isdigit()


def str_maketrans(old, new=ABSENT, gone="", /):
    if new is ABSENT:
        if native_exact_type(old) != "dict":
            raise TypeError("maketrans()")
        return {
            key if isinstance(key, int) else ord(native_argument(key, "str", "maketrans")): value
            for key, value in old.items()
        }
    for text in old, new, gone:
        native_argument(text, "str", "maketrans")
    if len(old) != len(new):
        raise ValueError("maketrans()")
    return dict(zip(map(ord, old), map(ord, new))) | dict.fromkeys(map(ord, gone))


def method_maketrans(text, /, *arguments):
    native_require(text, "str", "maketrans")
    return str_maketrans(*arguments)


def method_translate(text, table, /):
    native_require(text, "str", "translate")
    if native_exact_type(table) != "dict":
        native_refuse(f"translate({native_exact_type(table)})")
    found = [table.get(ord(symbol), symbol) for symbol in text]
    return "".join(chr(it) if isinstance(it, int) else it for it in found if it is not None)

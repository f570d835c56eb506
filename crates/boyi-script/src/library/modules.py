"""The modules functools, operator and typing."""


def functools_cache(function, /):
    return native_cache(native_argument(function, "function", "cache"), None, False)


def functools_lru_cache(maxsize=128, typed=False):
    if native_type(maxsize) == "function":
        return native_cache(maxsize, 128, typed)
    if maxsize is not None and native_index(maxsize, "lru_cache") <= 0:
        return unchanged
    return lambda function: native_cache(function, maxsize, typed)


def functools_partial(function, /, *first, **named):
    native_argument(function, "function type", "partial")
    if named:
        return lambda *others, **more: function(*first, *others, **(named | more))
    return lambda *others, **more: function(*first, *others, **more)


def functools_reduce(function, iterable, /, initial=ABSENT):
    total = initial
    for item in iterable:
        total = item if total is ABSENT else function(total, item)
    if total is ABSENT:
        raise TypeError("reduce()")
    return total


def unchanged(value, /):
    return value


def typing_cast(typ, val):
    return val


def typing_assert_type(val, typ, /):
    return val


def typing_final(f):
    return f


def typing_override(method, /):
    return method


def typing_no_type_check(arg):
    return arg


def typing_NewType(name, tp):
    return lambda value, /: value


def typing_overload(func):
    return lambda *arguments: native_raise("NotImplementedError", "overload")


def operator_abs(a, /):
    return abs(a)


def operator_pow(a, b, /):
    return a**b


def operator_neg(a, /):
    return -a


def operator_itemgetter(first, /, *others):
    return lambda items: (items[first], *(items[at] for at in others)) if others else items[first]


def operator_add(a, b, /):
    return a + b


def operator_sub(a, b, /):
    return a - b


def operator_mul(a, b, /):
    return a * b


def operator_truediv(a, b, /):
    return a / b


def operator_floordiv(a, b, /):
    return a // b


def operator_mod(a, b, /):
    return a % b


def operator_xor(a, b, /):
    return a ^ b


def operator_and_(a, b, /):
    return a & b


def operator_or_(a, b, /):
    return a | b


def operator_lshift(a, b, /):
    return a << b


def operator_rshift(a, b, /):
    return a >> b


def operator_eq(a, b, /):
    return a == b


def operator_ne(a, b, /):
    return a != b


def operator_lt(a, b, /):
    return a < b


def operator_le(a, b, /):
    return a <= b


def operator_gt(a, b, /):
    return a > b


def operator_ge(a, b, /):
    return a >= b

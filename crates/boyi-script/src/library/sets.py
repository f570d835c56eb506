"""The methods of sets, and the operators of the views of dicts.

The order of a result depends on the steps that build it, so these are the steps of CPython.
"""


def add_all(items, iterable):
    if native_type(iterable) == "generator":
        for item in iterable:
            items.add(item)
    else:
        native_update(items, iterable)
    return items


def remove_all(items, iterable):
    if isinstance(iterable, (set, frozenset)):
        items -= iterable
    else:
        for item in iterable:
            # A set is no item here, though `discard` takes it for a frozen one.
            native_discard(items, hashable(item))
        native_tidy(items)
    return items


def hashable(item):
    if isinstance(item, set):
        raise TypeError("unhashable type: 'set'")
    return item


def method_discard(items, item, /):
    native_discard(items, item)


def method_union(items, /, *others):
    result = set(native_require(items, "set frozenset", "union"))
    for other in others:
        if not native_same(other, items):
            add_all(result, other)
    return native_set_like(items, result)


def common(items, other):
    if isinstance(other, (set, frozenset)):
        return items & other
    result = set()
    for item in other:
        if hashable(item) in items:
            result.add(item)
            if len(result) == len(items):
                break
    return native_set_like(items, result)


def method_intersection(items, /, *others):
    native_require(items, "set frozenset", "intersection")
    return functools_reduce(common, others, items) if others else copied(items)


def copied(items):
    return native_set_like(items, set(items))


def method_difference(items, /, *others):
    native_require(items, "set frozenset", "difference")
    if not others:
        return copied(items)
    first = others[0]
    if is_hashed(first) and len(items) // 4 <= len(first):
        result = {item for item in items if item not in first}
    else:
        result = remove_all(set(items), first)
    return native_set_like(items, functools_reduce(remove_all, others[1:], result))


def is_hashed(value):
    return native_exact_type(value) in ("set", "frozenset", "dict")


def method_symmetric_difference(items, other, /):
    native_require(items, "set frozenset", "symmetric_difference")
    result = set(other)
    result ^= items
    return native_set_like(items, result)


def toggle_all(items, other):
    if native_exact_type(other) != "dict":
        items ^= other if isinstance(other, (set, frozenset)) else set(other)
        return items
    for key in other:
        if not native_discard(items, key):
            items.add(key)
    return items


def method_symmetric_difference_update(items, other, /):
    toggle_all(native_require(items, "set", "symmetric_difference_update"), other)


def method_difference_update(items, /, *others):
    functools_reduce(remove_all, others, native_require(items, "set", "difference_update"))


def method_intersection_update(items, /, *others):
    native_become(items, native_require(items, "set", "intersection_update").intersection(*others))


def method_issubset(items, other, /):
    native_require(items, "set frozenset", "issubset")
    return items <= set(other)


def method_issuperset(items, other, /):
    native_require(items, "set frozenset", "issuperset")
    return all(hashable(item) in items for item in other)


def method_isdisjoint(items, other, /):
    if isinstance(items, (set, frozenset)):
        return not any(hashable(item) in items for item in other)
    native_require(items, "dict_keys dict_items", "isdisjoint")
    if (is_view(other) or isinstance(other, (set, frozenset))) and len(other) > len(items):
        items, other = other, items
    return not any(item in items for item in other)


def is_view(value):
    return native_type(value) in ("dict_keys", "dict_items")


def set_of_operand(operand):
    is_keys = native_type(operand) == "dict_keys" and native_is_plain_dict(operand)
    return set(dict_fromkeys(operand) if is_keys else operand)


def view_or(a, b):
    return add_all(set_of_operand(a), b)


def view_sub(a, b):
    return remove_all(set_of_operand(a), b)


def view_and(a, b):
    if not is_view(a):
        a, b = b, a
    if isinstance(b, set) and len(a) <= len(b):
        return common(b, a)
    if is_view(b) and len(b) > len(a):
        a, b = b, a
    return {item for item in b if item in a}


def view_xor(a, b):
    if native_type(a) == native_type(b) == "dict_items":
        return {pair for x, y in ((b, a), (a, b)) for pair in x if pair not in y}
    return toggle_all(set_of_operand(a), b)

"""The methods of lists and dicts."""


def bound(method, receiver):
    """Such as `items.append`, where it is not called at once."""
    return lambda *others, **named: method(receiver, *others, **named)


def unbound(method, owner, name):
    """Such as `str.upper`."""
    return lambda it, /, *others, **named: method(native_require(it, owner, name), *others, **named)


def method_extend(items, more, /):
    items = native_require(items, "list deque", "extend")
    items += more


def extended(items, iterator):
    """`items += iterator`, which may look at what it has added so far."""
    for item in iterator:
        items.append(item)
    return items


def method_insert(items, at, item, /):
    if isinstance(items, list):
        items[native_index(at, "insert") : at] = [item]
    else:
        insert_into_deque(native_require(items, "deque", "insert"), at, item)


def method_reverse(items, /):
    if isinstance(items, list):
        items[:] = items[::-1]
    else:
        reverse_deque(native_require(items, "deque", "reverse"))


def method_sort(items, /, *, key=None, reverse=False):
    if key is None and reverse is False:
        items[:] = sorted(native_require(items, "list", "sort"))
        return
    # The key finds the list empty.
    taken = native_require(items, "list", "sort")[:]
    items.clear()
    taken = sorted(taken, key=key, reverse=reverse)
    if items:
        raise ValueError("list modified during sort")
    items += taken


def method_pop(items, key=ABSENT, default=ABSENT, /):
    kind = native_type(native_require(items, "list set dict deque", "pop"))
    if kind == "list" and default is ABSENT:
        return native_delete(items, -1 if key is ABSENT else key)
    if kind == "dict" and key is not ABSENT:
        if items and key in items:
            return native_delete(items, key)
        if default is ABSENT:
            raise KeyError(key)
        return default
    if kind == "set" and key is ABSENT:
        return native_pop(items)
    if kind == "deque" and key is ABSENT:
        return native_pop_right(items)
    raise TypeError("pop()")


def method_remove(items, item, /):
    if native_type(native_require(items, "list set deque", "remove")) != "set":
        native_delete(items, items.index(item))
    elif not native_discard(items, item):
        raise KeyError(item)


def method_index(items, item, /, *bounds):
    kind = native_type(native_require(items, "str list tuple range deque", "index"))
    if kind == "str":
        if (at := items.find(item, *bounds)) >= 0:
            return at
    else:
        places = range(len(items))
        if bounds:
            if kind == "range" or len(bounds) > 2 or None in bounds:
                raise TypeError("index()")
            places = places[bounds[0] : bounds[1] if len(bounds) == 2 else None]
        for at in places:
            if items[at] == item:
                return at
    raise ValueError(f"index({item!r})")


def dict_fromkeys(keys, value=None, /):
    return {key: value for key in keys}


def method_fromkeys(table, keys, value=None, /):
    if not native_is_plain_dict(native_require(table, "dict", "fromkeys")):
        native_refuse(native_exact_type(table) + ".fromkeys")
    return dict_fromkeys(keys, value)


def method_setdefault(table, key, default=None, /):
    if key not in native_require(table, "dict", "setdefault"):
        table[key] = default
    return table[key]


def method_update(items, /, *others, **named):
    kind = native_exact_type(native_require(items, "set dict", "update"))
    if named if kind == "set" else len(others) > 1:
        raise TypeError("update()")
    add = add_all if kind == "set" else add_counts if kind == "Counter" else updated
    for other in others:
        add(items, other)
    if named:
        add(items, named)


def dict_update(table, other=(), /, **named):
    updated(updated(table, other), named)


def dict_copy(table, /):
    return dict(table)


def keywords_dict(source=(), /, **named):
    return updated(dict(source), named)


def updated(table, other):
    """`table |= other`."""
    for key, value in other.items() if isinstance(other, dict) else other:
        table[key] = value
    return table


def method_popitem(table, /):
    for key in reversed(native_require(table, "dict", "popitem")):
        return key, native_delete(table, key)
    raise KeyError("popitem(): dictionary is empty")

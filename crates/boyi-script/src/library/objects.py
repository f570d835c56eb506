"""What depends on the type of a value: the module copy, `type`, and the patterns of `match`."""


def is_unchanging(value):
    kinds = ("NoneType", "bool", "int", "float", "str", "range", "function", "type")
    return native_type(value) in kinds


def copy_copy(x):
    if is_unchanging(x) or isinstance(x, (tuple, frozenset)):
        return x
    if native_type(x) not in ("list", "set", "dict", "deque"):
        native_refuse(f"copy({native_type(x)})")
    return x.copy()


def copy_deepcopy(x, memo=None):
    if memo is not None:
        native_refuse("deepcopy(…, memo)")
    return deep_copy(x, {})


def deep_copy(value, copies):
    """`copies` has the copy of each container that has been met, so that sharing is kept."""
    kind = native_type(value)
    if native_is_bound(value):
        native_refuse("deepcopy(method)")
    if is_unchanging(value):
        return value
    identity = native_identity(value)
    if identity in copies:
        return copies[identity]
    if kind in ("tuple", "set", "frozenset"):
        items = [deep_copy(item, copies) for item in value]
        if kind == "tuple" and all(map(is_own_copy, value, items)):
            return value
        # A tuple that holds itself has been copied meanwhile.
        return copies.setdefault(identity, native_class(value)(items))
    twin = copies[identity] = value.copy()
    twin.clear()
    if kind == "dict":
        for key, item in value.items():
            twin[deep_copy(key, copies)] = deep_copy(item, copies)
    else:
        for item in value:
            twin.append(deep_copy(item, copies))
    return twin


def is_own_copy(value, twin):
    return is_unchanging(value) or native_same(value, twin)


def other_class(value):
    kind = native_exact_type(value)
    if kind == "Counter":
        return collections_Counter
    if kind == "defaultdict":
        return collections_defaultdict
    return collections_deque if kind == "deque" else native_refuse(f"type({kind})")


def sequence_length(value):
    """It is -1 for what no pattern of a sequence matches."""
    if native_type(value) in ("parts", "scored"):
        native_refuse(f"match {native_type(value)}(…)")
    return len(value) if native_type(value) in ("tuple", "list", "range", "deque") else -1


def without_ends(items, before, after):
    return list(items)[before : len(items) - after]


def is_mapping(value):
    return isinstance(value, dict)

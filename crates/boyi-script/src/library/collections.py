"""The module collections."""


def collections_defaultdict(factory=None, source=ABSENT, /, **named):
    table = native_defaultdict(native_argument(factory, "function type NoneType", "defaultdict"))
    return updated(updated(table, source), named)


def made_item(table, key):
    """`table[key]`, where a defaultdict lacks the key."""
    table[key] = value = native_factory(table)()
    return value


def collections_Counter(iterable=None, /, **named):
    counter = native_counter()
    add_counts(counter, iterable)
    if named:
        add_counts(counter, named)
    return counter


def add_counts(counter, source):
    if isinstance(source, (str, tuple, list)):
        native_tally(counter, source)
    elif isinstance(source, dict):
        is_empty = not counter
        for item, count in source.items():
            counter[item] = count if is_empty else count + counter[item]
    elif source is not None:
        for item in source:
            counter[item] += 1


def method_subtract(counter, iterable=None, /, **named):
    native_require(counter, "Counter", "subtract")
    for source in iterable, named:
        if isinstance(source, dict):
            for item, count in source.items():
                counter[item] = counter[item] - count
        elif source is not None:
            for item in source:
                counter[item] = counter[item] - 1


def method_total(counter, /):
    return sum(native_require(counter, "Counter", "total").values())


def method_most_common(counter, /, n=None):
    pairs = native_require(counter, "Counter", "most_common").items()
    ranked = sorted(pairs, key=lambda pair: pair[1], reverse=True)
    return ranked if n is None else first_of(ranked, n, "most_common")


def first_of(ranked, n, name):
    """Where it wants one or all, CPython takes a float too."""
    if isinstance(n, float):
        native_refuse(f"{name}({n})")
    return ranked[: max(native_index(n, name), 0)]


def method_elements(counter, /):
    pairs = native_require(counter, "Counter", "elements").items()
    return (item for item, count in pairs for _ in range(count))


def positive_counts(pairs):
    counter = native_counter()
    for item, count in pairs:
        if count > 0:
            counter[item] = count
    return counter


def counts_only_in(b, a):
    return [(item, count) for item, count in b.items() if item not in a]


def counter_add(a, b):
    return positive_counts([(item, a[item] + b[item]) for item in a] + counts_only_in(b, a))


def counter_sub(a, b):
    owed = [(item, 0 - count) for item, count in counts_only_in(b, a)]
    return positive_counts([(item, a[item] - b[item]) for item in a] + owed)


def counter_or(a, b):
    return positive_counts([(item, max(a[item], b[item])) for item in a] + counts_only_in(b, a))


def counter_and(a, b):
    return positive_counts([(item, min(b[item], a[item])) for item in a])


def counter_plus(counter):
    return positive_counts(counter.items())


def counter_minus(counter):
    return positive_counts([(item, 0 - count) for item, count in counter.items()])


def keep_positive(counter):
    for item in [item for item, count in counter.items() if count <= 0]:
        del counter[item]
    return counter


def counter_add_in_place(a, b):
    for item, count in b.items():
        a[item] += count
    return keep_positive(a)


def counter_sub_in_place(a, b):
    for item, count in b.items():
        a[item] -= count
    return keep_positive(a)


def counter_or_in_place(a, b):
    for item, count in b.items():
        own = a[item]
        if count > own:
            a[item] = count
    return keep_positive(a)


def counter_and_in_place(a, b):
    for item, count in a.items():
        a[item] = min(count, b[item])
    return keep_positive(a)


def collections_deque(iterable=ABSENT, maxlen=None):
    return extended_deque(native_deque(maxlen), iterable)


def extended_deque(queue, iterable):
    for item in list(queue) if native_same(queue, iterable) else iterable:
        queue.append(item)
    return queue


def method_extendleft(queue, iterable, /):
    native_require(queue, "deque", "extendleft")
    for item in list(queue) if native_same(queue, iterable) else iterable:
        queue.appendleft(item)


def refilled(queue, items):
    queue.clear()
    return extended_deque(queue, items)


def insert_into_deque(queue, at, item):
    items = list(queue)
    items.insert(at, item)
    if len(queue) == native_maxlen(queue):
        raise IndexError("deque already at its maximum size")
    refilled(queue, items)


def reverse_deque(queue):
    # Unlike other changes, this lets a loop over the deque go on.
    for at in range(len(queue) // 2):
        queue[at], queue[~at] = queue[~at], queue[at]


def deque_add(a, b):
    return extended_deque(a.copy(), b)


def deque_mul(a, b):
    queue, times = (a, b) if native_type(a) == "deque" else (b, a)
    return deque_mul_in_place(queue.copy(), times)


def deque_mul_in_place(queue, times):
    # What CPython leaves untouched lets a loop over the deque go on.
    is_full = 1 < len(queue) == native_maxlen(queue)
    if native_index(times, "*") == 1 or times > 1 and is_full:
        return queue
    return refilled(queue, list(queue) * times)

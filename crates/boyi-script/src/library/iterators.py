"""The lazy built-ins, and the module itertools.

Each takes hold of its iterators when it is called, and not when its first item is wanted.
Most pass on a request for an item even after they have run out, which `native_rest` allows.
"""


def builtin_enumerate(iterable, start=0):
    return numbered(iter(iterable), native_index(start, "enumerate"))


def numbered(iterator, number):
    while True:
        for item in iterator:
            yield number, item
            number += 1
        yield native_rest()


def builtin_zip(*iterables, strict=False):
    if len(iterables) == 2 and not strict:
        return paired(iter(iterables[0]), iter(iterables[1]))
    return zipped([iter(iterable) for iterable in iterables], strict)


def paired(firsts, seconds):
    while True:
        for first in firsts:
            for second in seconds:
                yield first, second
                break
            else:
                break
        yield native_rest()


def zipped(iterators, strict):
    while iterators:
        row = []
        for iterator in iterators:
            for item in iterator:
                row.append(item)
                break
            else:
                if strict and (row or any(True for rest in iterators[1:] for _ in rest)):
                    raise ValueError("zip()")
                yield native_rest()
                break
        else:
            yield tuple(row)


def builtin_map(function, first, /, *others):
    if others:
        return mapped(lambda row: function(*row), zip(first, *others))
    return mapped(function, iter(first))


def mapped(function, iterator):
    while True:
        for item in iterator:
            yield function(item)
        yield native_rest()


def builtin_filter(function, iterable, /):
    return filtered(function, iter(iterable))


def filtered(function, iterator):
    while True:
        for item in iterator:
            if item if function is None else function(item):
                yield item
        yield native_rest()


def itertools_chain(*iterables):
    return chained(iterables)


def method_from_iterable(owner, iterables, /):
    if owner is not itertools_chain:
        raise AttributeError("from_iterable")
    return chained(iterables)


def chained(iterables):
    return (item for iterable in iterables for item in iterable)


def itertools_count(start=0, step=1):
    native_argument(start, "int bool float", "count")
    is_one = native_type(native_argument(step, "int bool float", "count")) != "float" and step == 1
    return counted(+start if is_one else start, step)


def counted(number, step):
    while True:
        yield number
        number += step


def itertools_repeat(object, times=ABSENT):
    return (object for _ in (counted(0, 1) if times is ABSENT else range(times)))


def itertools_takewhile(test, iterable, /):
    return taken_while(test, iter(iterable))


def taken_while(test, iterator):
    while True:
        for item in iterator:
            if not test(item):
                return
            yield item
        yield native_rest()


def itertools_islice(iterable, start, stop=ABSENT, step=None, /):
    if stop is ABSENT:
        start, stop = 0, start
    start = 0 if start is None else native_index(start, "islice")
    step = 1 if step is None else native_index(step, "islice")
    if start < 0 or step < 1 or (stop is not None and native_index(stop, "islice") < 0):
        raise ValueError("islice()")
    places = counted(0, 1) if stop is None else range(max(start, stop))
    pairs = zip(places, iterable)
    return (item for at, item in pairs if at >= start and (at - start) % step == 0)


def itertools_accumulate(iterable, func=None, *, initial=None):
    return accumulated(iter(iterable), func, ABSENT if initial is None else initial)


def accumulated(iterator, function, total):
    if total is not ABSENT:
        yield total
    while True:
        for item in iterator:
            if total is ABSENT:
                total = item
            else:
                total = total + item if function is None else function(total, item)
            yield total
        yield native_rest()


def itertools_pairwise(iterable, /):
    return neighbours(iter(iterable))


def neighbours(iterator):
    last = ABSENT
    for item in iterator:
        if last is not ABSENT:
            yield last, item
        last = item


def itertools_groupby(iterable, key=None):
    iterator = iter(iterable)
    # The item that has been read but not handed out, its key, and the group that may go on.
    ahead, ahead_key, open_group = ABSENT, None, 0

    def has_ahead():
        nonlocal ahead, ahead_key
        if ahead is ABSENT:
            for item in iterator:
                ahead, ahead_key = item, item if key is None else key(item)
                break
        return ahead is not ABSENT

    def members(group, label):
        nonlocal ahead
        while group == open_group:
            if has_ahead() and label == ahead_key:
                item, ahead = ahead, ABSENT
                yield item
            else:
                yield native_rest()

    def groups():
        nonlocal ahead, open_group
        label = ABSENT
        while True:
            open_group += 1
            if not has_ahead():
                yield native_rest()
            elif label is not ABSENT and label == ahead_key:
                ahead = ABSENT
            else:
                label = ahead_key
                yield label, members(open_group, label)

    return groups()


def itertools_product(*iterables, repeat=1):
    if native_index(repeat, "product") < 0:
        raise ValueError("product()")
    pools = [tuple(iterable) for iterable in iterables if repeat] * repeat
    return rows((), pools) if pools and all(pools) else iter([] if pools else [()])


def rows(chosen, pools):
    for item in pools[len(chosen)]:
        if len(chosen) + 1 == len(pools):
            yield chosen + (item,)
        else:
            yield from rows(chosen + (item,), pools)


def selections(iterable, size, gap):
    pool = tuple(iterable)
    if native_index(size, "combinations") < 0:
        raise ValueError("combinations()")
    return completions((), pool, 0, size, gap) if size else iter([()])


def completions(chosen, pool, start, left, gap):
    for at in range(start, len(pool) - gap * (left - 1)):
        if left == 1:
            yield chosen + (pool[at],)
        else:
            yield from completions(chosen + (pool[at],), pool, at + gap, left - 1, gap)


def itertools_combinations(iterable, r):
    return selections(iterable, r, 1)


def itertools_combinations_with_replacement(iterable, r):
    return selections(iterable, r, 0)


def arrangements(chosen, pool, left):
    if left == 0:
        yield chosen
    elif left <= len(pool):
        for at in range(len(pool)):
            yield from arrangements(chosen + (pool[at],), pool[:at] + pool[at + 1 :], left - 1)


def itertools_permutations(iterable, r=None):
    if r is not None and native_index(r, "permutations") < 0:
        raise ValueError("permutations()")
    pool = tuple(iterable)
    return arrangements((), pool, len(pool) if r is None else r)

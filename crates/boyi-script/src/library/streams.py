"""The rarer functions of itertools. The notes at the top of iterators.py hold for them too."""


def itertools_filterfalse(test, iterable, /):
    return filter(lambda item: not (item if test is None else test(item)), iterable)


def itertools_starmap(function, iterable, /):
    return mapped(lambda arguments: function(*arguments), iter(iterable))


def itertools_compress(data, selectors):
    return mapped(lambda pair: pair[0], filter(lambda pair: pair[1], zip(data, selectors)))


def itertools_dropwhile(test, iterable, /):
    has_begun = False

    def is_kept(item):
        nonlocal has_begun
        has_begun = has_begun or not test(item)
        return has_begun

    return filter(is_kept, iterable)


def itertools_cycle(iterable, /):
    return cycled(iter(iterable))


def cycled(iterator):
    seen = []
    for item in iterator:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def itertools_zip_longest(*iterables, fillvalue=None):
    return zipped_longest([iter(iterable) for iterable in iterables], fillvalue)


def zipped_longest(iterators, fill):
    running = len(iterators)
    while running:
        row = []
        for at, iterator in enumerate(iterators):
            item = fill if iterator is None else next(iterator, row)
            if item is row:
                item, iterators[at] = fill, None
                running -= 1
                if not running:
                    return
            row.append(item)
        yield tuple(row)


def itertools_tee(iterable, n=2, /):
    if native_index(n, "tee") < 0:
        raise ValueError("tee()")
    iterator, link = iter(iterable if n else ()), []
    return tuple(branch(iterator, link) for _ in range(n))


def branch(iterator, link):
    """The branches share a chain, in which a link is empty or holds an item and the next link."""
    while True:
        if not link:
            for item in iterator:
                link += item, []
                break
        if link:
            item, link = link
            yield item
        else:
            yield native_rest()


def itertools_batched(iterable, n, *, strict=False):
    if native_index(n, "batched") < 1:
        raise ValueError("batched()")
    return batches(iter(iterable), n, strict)


def batches(iterator, size, strict):
    while batch := tuple(itertools_islice(iterator, size)):
        if strict and len(batch) < size:
            raise ValueError("batched(): incomplete batch")
        yield batch

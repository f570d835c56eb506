"""The modules bisect and heapq, and `cmp_to_key`.

Equal items end where they do in CPython, so these compare the pairs that it compares.
"""


def search_bounds(items, lo, hi):
    if native_index(lo, "bisect") < 0:
        raise ValueError("lo must be non-negative")
    is_to_end = hi is None or native_index(hi, "bisect") == -1
    # With nothing between the bounds, CPython never looks at the items.
    if is_to_end or lo < hi:
        native_argument(items, "list tuple range str deque", "bisect")
    return +lo, len(items) if is_to_end else +hi


def bisect_bisect_left(a, x, lo=0, hi=None, *, key=None):
    lo, hi = search_bounds(a, lo, hi)
    while lo < hi:
        middle = (lo + hi) // 2
        if (a[middle] if key is None else key(a[middle])) < x:
            lo = middle + 1
        else:
            hi = middle
    return lo


def bisect_bisect_right(a, x, lo=0, hi=None, *, key=None):
    lo, hi = search_bounds(a, lo, hi)
    while lo < hi:
        middle = (lo + hi) // 2
        if x < (a[middle] if key is None else key(a[middle])):
            hi = middle
        else:
            lo = middle + 1
    return lo


def bisect_bisect(a, x, lo=0, hi=None, *, key=None):
    return bisect_bisect_right(a, x, lo, hi, key=key)


def bisect_insort_left(a, x, lo=0, hi=None, *, key=None):
    a.insert(bisect_bisect_left(a, x if key is None else key(x), lo, hi, key=key), x)


def bisect_insort_right(a, x, lo=0, hi=None, *, key=None):
    a.insert(bisect_bisect_right(a, x if key is None else key(x), lo, hi, key=key), x)


def bisect_insort(a, x, lo=0, hi=None, *, key=None):
    bisect_insort_right(a, x, lo, hi, key=key)


def rise(heap, at, top):
    item = heap[at]
    while at > top and item < heap[above := (at - 1) // 2]:
        heap[at], at = heap[above], above
    heap[at] = item


def sink(heap, top):
    """The item goes all the way down past the lesser children, and then back up to its place."""
    at, item, size = top, heap[top], len(heap)
    while (below := 2 * at + 1) < size:
        if below + 1 < size and not heap[below] < heap[below + 1]:
            below += 1
        heap[at], at = heap[below], below
    heap[at] = item
    rise(heap, at, top)


def heapq_heappush(heap, item, /):
    native_argument(heap, "list", "heappush").append(item)
    rise(heap, len(heap) - 1, 0)


def heapq_heappop(heap, /):
    last = native_delete(native_argument(heap, "list", "heappop"), -1)
    return heapq_heapreplace(heap, last) if heap else last


def heapq_heapreplace(heap, item, /):
    least, heap[0] = native_argument(heap, "list", "heapreplace")[0], item
    sink(heap, 0)
    return least


def heapq_heappushpop(heap, item, /):
    if native_argument(heap, "list", "heappushpop") and heap[0] < item:
        return heapq_heapreplace(heap, item)
    return item


def heapq_heapify(heap, /):
    for top in reversed(range(len(native_argument(heap, "list", "heapify")) // 2)):
        sink(heap, top)


def total_key(item, key, name):
    """In a partial order, the result would depend on how CPython goes about it."""
    own = item if key is None else key(item)
    if isinstance(own, (set, frozenset)) or native_exact_type(own) == "Counter":
        native_refuse(f"{name}([set, set, …])")
    return own


def best_few(n, iterable, key, reverse, name):
    iterator = iter(iterable)
    if n <= 0:
        return first_of([], n, name)
    # CPython takes each key as its item comes, unless it sorts a whole container.
    if n != 1 and iterator is not iterable and n >= len(iterable):
        iterator = list(iterator)
    keyed = [(total_key(item, key, name), item) for item in iterator]
    keyed.sort(key=lambda pair: pair[0], reverse=reverse)
    return first_of([item for _, item in keyed], n, name)


def heapq_nsmallest(n, iterable, key=None):
    return best_few(n, iterable, key, False, "nsmallest")


def heapq_nlargest(n, iterable, key=None):
    return best_few(n, iterable, key, True, "nlargest")


def heapq_merge(*iterables, key=None, reverse=False):
    # Each front is the key of an item, the item, and the iterator that it came from.
    fronts = []
    for iterator in map(iter, iterables):
        for item in iterator:
            fronts.append((total_key(item, key, "merge"), item, iterator))
            break
    while len(fronts) > 1:
        at = (max if reverse else min)(range(len(fronts)), key=lambda at: fronts[at][0])
        _, item, iterator = fronts[at]
        yield item
        for item in iterator:
            fronts[at] = total_key(item, key, "merge"), item, iterator
            break
        else:
            del fronts[at]
    for _, item, iterator in fronts:
        yield item
        yield from iterator


def functools_cmp_to_key(mycmp):
    """`sorted`, `min` and `max` know this key by its name, and call `mycmp` in its place."""

    def cmp_to_key(obj):
        native_refuse("cmp_to_key(…)(…)")
        return mycmp

    return cmp_to_key


def by_comparison(beats, compare):
    return lambda a, b: beats(compare(a, b), 0)


def sorted_by_comparison(items, compare):
    """The comparison may be no order at all, so this follows `sort_by_insertion` in order.rs."""
    if len(items) >= 64:
        native_refuse(f"sorted([… {len(items)} …], key=cmp_to_key(…))")
    if len(items) < 2:
        return items
    falls, run = compare(items[1], items[0]) < 0, 2
    while run < len(items) and (compare(items[run], items[run - 1]) < 0) == falls:
        run += 1
    done = items[:run][::-1] if falls else items[:run]
    for item in items[run:]:
        low, high = 0, len(done)
        while low < high:
            middle = (low + high) // 2
            if compare(item, done[middle]) < 0:
                high = middle
            else:
                low = middle + 1
        done.insert(low, item)
    return done

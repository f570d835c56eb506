"""The helpers of formulas about lists, strings and digits."""


def helper_odious(n):
    return 2 * n + 1 - n.bit_count() % 2


def helper_digits(n, base=10):
    if base < 2:
        raise ValueError(f"digits({n}, {base})")
    found, n = [], abs(n)
    while n:
        found.append(n % base)
        n //= base
    return found


def helper_in_recurrence(n, start, factors):
    terms = list(start)
    while terms[-1] < n:
        following = sum(factor * term for factor, term in zip(factors, terms[::-1]))
        if following <= terms[-1]:
            raise ValueError(f"in_recurrence({n}, {start}, {factors})")
        terms.append(following)
    return n in terms


def helper_is_fibonacci_like(n, k):
    terms, lag = [1], 0
    while terms[-1] < n:
        while terms[lag] * max(k, 1) < terms[-1]:
            lag += 1
        terms.append(terms[-1] + terms[lag])
    return terms[-1] == n


def helper_runs(items, only=None):
    found, previous = [], None
    for item in items:
        if only is None or item == only:
            if found and item == previous:
                found[-1] += 1
            else:
                found.append(1)
        previous = item
    return found


def helper_differences(items):
    return [items[i] - items[i - 1] for i in range(1, len(items))]


def helper_multiplicities(items):
    return helper_runs(sorted(items))


def helper_leading(truths):
    count = 0
    for truth in truths:
        if not truth:
            break
        count += 1
    return count


def helper_occurrences(text, word):
    return sum(text[at : at + len(word)] == word for at in range(len(text)))


def helper_inversions(items):
    return sum(earlier > item for at, item in enumerate(items) for earlier in items[:at])


def helper_mismatches(items):
    return sum(items[at] != items[-1 - at] for at in range(len(items) // 2))


def helper_durfee(items):
    return sum(item > rank for rank, item in enumerate(sorted(items, reverse=True)))


def helper_at_least(items, least):
    return sum(item >= least for item in items)


def helper_cancelled(items):
    left = []
    for item in items:
        if left and left[-1] == item:
            left.pop()
        else:
            left.append(item)
    return left


def helper_gaps(tokens, width=0):
    tokens = sorted(tokens)
    return [tokens[i] - (tokens[i - 1] + width if i else 0) for i in range(len(tokens))]

from math import gcd


from math import isqrt


def xor(values):
    result = 0
    for value in values:
        result ^= value
    return result


def popcount(n):
    return bin(n).count("1")


def trailing_zeros(n):
    return (n & -n).bit_length() - 1 if n else 0


def valuation(n, p):
    return 0 if n == 0 or n % p else 1 + valuation(n // p, p)


def digit_sum(n, base=10):
    return n % base + digit_sum(n // base, base) if n > 0 else 0


def is_square(n):
    return n >= 0 and isqrt(n) ** 2 == n


def is_power(n, base):
    return n == 1 or (n > 1 and n % base == 0 and is_power(n // base, base))


def zeckendorf(n):
    """Fibonacci numbers, rising and not neighbours, whose sum is n."""
    term, following, terms = 1, 2, []
    while following <= n:
        term, following = following, term + following
    while n > 0:
        if term <= n:
            terms.append(term)
            n -= term
        term, following = following - term, term
    return terms[::-1]


def is_fibonacci(n):
    return n >= 0 and len(zeckendorf(n)) <= 1


def is_prime(n):
    """Miller and Rabin's test, with bases that decide every number up to 2^64."""
    if n < 2:
        return False
    twos = trailing_zeros(n - 1)
    for base in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37):
        if n % base == 0:
            return n == base
        powers = [pow(base, (n - 1) >> place, n) for place in range(twos, 0, -1)]
        if powers[0] != 1 and n - 1 not in powers:
            return False
    return True


def proper_divisor(n):
    """A proper divisor of a composite number, by Pollard's rho."""
    for divisor in range(2, 100):
        if n % divisor == 0:
            return divisor
    for shift in range(1, n):
        slow, fast, divisor = 2, 2, 1
        while divisor == 1:
            slow = (slow * slow + shift) % n
            fast = ((fast * fast + shift) ** 2 + shift) % n
            divisor = gcd(slow - fast, n)
        if divisor != n:
            return divisor


def prime_factors(n):
    if n < 2 or is_prime(n):
        return [] if n < 2 else [n]
    divisor = proper_divisor(n)
    return sorted(prime_factors(divisor) + prime_factors(n // divisor))


def divisors(n):
    found = {1} if n > 0 else set()
    for p in prime_factors(n):
        found |= {divisor * p for divisor in found}
    return sorted(found)


def odious(n):
    return 2 * n + 1 - popcount(n) % 2


def digits(n, base=10):
    """From the lowest."""
    return [n % base, *digits(n // base, base)] if n else []


def in_recurrence(n, start, factors):
    """Each further term is the factors times the last terms, the latest first."""
    terms = list(start)
    while terms[-1] < n:
        terms.append(sum(factor * terms[-1 - i] for i, factor in enumerate(factors)))
    return n in terms


def is_fibonacci_like(n, k):
    """The sequence from 1 whose step is its least term that, times k, reaches the last."""
    terms, lag = [1], 0
    while terms[-1] < n:
        while terms[lag] * max(k, 1) < terms[-1]:
            lag += 1
        terms.append(terms[-1] + terms[lag])
    return terms[-1] == n


from itertools import groupby


def runs(items, only=None):
    return [len(list(run)) for item, run in groupby(items) if only in (None, item)]


def differences(items):
    return [items[i] - items[i - 1] for i in range(1, len(items))]


def multiplicities(items):
    return runs(sorted(items))


def mex(items):
    present = set(items)
    return next(n for n in range(len(present) + 1) if n not in present)


def leading(truths):
    return [*map(bool, truths), False].index(False)


def occurrences(text, word):
    return sum(text.startswith(word, i) for i in range(len(text)))


from bisect import bisect_left


def inversions(items):
    if len(items) < 2:
        return 0
    left, right = items[: len(items) // 2], items[len(items) // 2 :]
    later = sorted(right)
    return (
        inversions(left)
        + inversions(right)
        + sum(bisect_left(later, item) for item in left)
    )


def mismatches(items):
    return sum(items[i] != items[-1 - i] for i in range(len(items) // 2))


def durfee(items):
    return sum(item > rank for rank, item in enumerate(sorted(items, reverse=True)))


def at_least(items, least):
    return sum(item >= least for item in items)


def cancelled(items):
    """What is left when equal neighbours are removed in pairs, again and again."""
    left = []
    for item in items:
        if left and left[-1] == item:
            left.pop()
        else:
            left.append(item)
    return left


def gaps(tokens, width=0):
    """The room below each of some tokens, from the lowest."""
    tokens = sorted(tokens)
    return [tokens[i] - (tokens[i - 1] + width if i else 0) for i in range(len(tokens))]

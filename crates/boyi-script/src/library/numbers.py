"""The module math, and the helpers of formulas."""


def math_isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0):
    a, b, rel_tol, abs_tol = a * 1.0, b * 1.0, rel_tol * 1.0, abs_tol * 1.0
    if rel_tol < 0 or abs_tol < 0:
        raise ValueError("isclose()")
    if a == b or math_isinf(a) or math_isinf(b):
        return a == b
    return abs(a - b) <= max(abs(rel_tol * a), abs(rel_tol * b), abs_tol)


def math_prod(iterable, /, *, start=1):
    return functools_reduce(operator_mul, iterable, start)


def math_lcm(*values):
    common = 1
    for n in values:
        common = abs(common * n) // (math_gcd(common, n) or 1)
    return common


def math_factorial(n, /):
    if native_index(n, "factorial") < 0:
        raise ValueError(f"factorial({n})")
    return math_prod(range(2, n + 1))


def math_perm(n, k=None, /):
    n, k = native_index(n, "perm"), native_index(n if k is None else k, "perm")
    if n < 0 or k < 0:
        raise ValueError(f"perm({n}, {k})")
    return math_prod(range(n - k + 1, n + 1)) if k <= n else 0


def math_comb(n, k, /):
    if native_index(n, "comb") < 0 or native_index(k, "comb") < 0:
        raise ValueError(f"comb({n}, {k})")
    ways = int(k <= n)
    for taken in range(min(k, n - k)):
        ways = ways * (n - taken) // (taken + 1)
    return ways


def helper_is_square(n):
    return n >= 0 and math_isqrt(n) ** 2 == n


def helper_popcount(n):
    return n.bit_count()


def helper_trailing_zeros(n):
    return (n & -n).bit_length() - 1 if n else 0


def helper_is_fibonacci(n):
    return n >= 0 and (helper_is_square(5 * n * n + 4) or helper_is_square(5 * n * n - 4))


def helper_is_power(n, base):
    if -2 < base < 2:
        return n in (1, base)
    power = 1
    while abs(power) < abs(n):
        power *= base
    return power == n


def helper_valuation(n, p):
    if p < 2:
        raise ValueError(f"valuation({n}, {p})")
    count = 0
    while n and n % p == 0:
        n //= p
        count += 1
    return count


def helper_is_prime(n):
    """Miller and Rabin's test. These bases prove a prime only below the bound at the end."""
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
    for p in bases:
        if n % p == 0 or n < 2:
            return n == p
    if n < 1 << 20:
        return len(helper_prime_factors(n)) == 1
    twos = helper_trailing_zeros(n - 1)
    for base in bases:
        power = pow(base, (n - 1) >> twos, n)
        if power != 1:
            for _ in range(twos):
                if power == n - 1:
                    break
                power = power * power % n
            else:
                return False
    return n < 3317044064679887385961981 or native_unproved_prime(n)


def helper_prime_factors(n):
    factors, p = [], 2
    while p * p <= n:
        if n % p:
            p += 1 + p % 2
        else:
            factors.append(p)
            n //= p
    return factors + [n] if n > 1 else factors


def helper_divisors(n):
    found = {1} if n > 0 else set()
    for p in helper_prime_factors(n):
        found |= {d * p for d in found}
    return sorted(found)


def helper_digit_sum(n, base=10):
    if base < 2:
        raise ValueError(f"digit_sum({n}, {base})")
    total, n = 0, abs(n)
    while n:
        total += n % base
        n //= base
    return total


def helper_zeckendorf(n):
    terms, low, high = [], 1, 2
    while high <= n:
        low, high = high, low + high
    while n > 0:
        if low <= n:
            terms.append(low)
            n -= low
        low, high = high - low, low
    return terms[::-1]


def helper_mex(iterable):
    seen, least = set(iterable), 0
    while least in seen:
        least += 1
    return least

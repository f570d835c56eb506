// Ends the program, rather than give a result that does not fit.
inline Int to_int(Number n) {
    const Int result = static_cast<Int>(n);
    assert(static_cast<Number>(result) == n && (result > 0) == (n > 0));
    return result;
}

inline Number floor_div(Number a, Number b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }

inline Number floor_mod(Number a, Number b) {
    const Number rest = a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

inline Number absolute(Number n) { return n > 0 ? n : 0 - n; }

inline Number gcd(Number a, Number b) { return b == 0 ? absolute(a) : gcd(b, a % b); }

inline Number bit_length(Number n) { return n == 0 ? 0 : 1 + bit_length(n / 2); }

// Newton's method, from above.
inline Number isqrt(Number n) {
    if (n < 1) return 0;
    Number root = n;
    for (Number next = n - n / 2; next < root; next = (root + n / root) / 2) root = next;
    return root;
}

// isqrt(k * n * n), a bit of n at a time, because the product may not fit.
inline Number times_root(Number n, Number k) {
    Number prefix = 0, root = 0, rest = 0;
    for (int place = static_cast<int>(bit_length(n)) - 1; place >= 0; place--) {
        const Number bit = (absolute(n) >> place) & 1;
        rest = 4 * rest + bit * k * (4 * prefix + 1);
        prefix = 2 * prefix + bit;
        for (root = 2 * root; rest > 2 * root; root = root + 1) rest = rest - (2 * root + 1);
    }
    return root;
}

inline Number popcount(Number n) { return n == 0 ? 0 : n % 2 + popcount(n / 2); }

inline Number valuation(Number n, Number p) { return n == 0 || n % p != 0 ? 0 : 1 + valuation(n / p, p); }

inline Number trailing_zeros(Number n) { return valuation(n, 2); }

inline Number lowest_bit(Number n) { return n & ~(n - 1); }

// A place at a time, because >> is not defined for as many places as there are bits.
inline Number shift_right(Number n, Number places) {
    return places < 1 || (n >> 1) == n ? n : shift_right(n >> 1, places - 1);
}

inline Number digit_sum(Number n, Number base) { return n == 0 ? 0 : n % base + digit_sum(n / base, base); }

inline bool is_square(Number n) { return isqrt(n) * isqrt(n) == n; }

inline bool is_power(Number n, Number base) {
    return n == 1 || (n > 1 && n % base == 0 && is_power(n / base, base));
}

// Whether low * base^k < n <= high * base^k for some k.
inline bool in_band(Number n, Number base, Number low, Number high) {
    return low < n && (n <= high || in_band((n - 1) / base + 1, base, low, high));
}

// The least term of n as a sum of Fibonacci numbers that are not neighbours.
inline Number least_fibonacci(Number n) {
    if (n < 1) return n;
    Number term = 1, previous = 1;
    while (previous <= n - term) {
        term = term + previous;
        previous = term - previous;
    }
    while (term != n) {
        if (term < n) n = n - term;
        previous = term - previous;
        term = term - previous;
    }
    return n;
}

inline bool is_fibonacci(Number n) { return n == 0 || (n > 0 && least_fibonacci(n) == n); }

inline Number add_mod(Number a, Number b, Number modulus) {
    return a < modulus - b ? a + b : a - (modulus - b);
}

// By doubling, where the product may not fit.
inline Number multiply_mod(Number a, Number b, Number modulus) {
    if (modulus < 3000000000LL) return a * b % modulus;
    Number product = 0;
    for (; b > 0; b = b >> 1, a = add_mod(a, a, modulus))
        if ((b & 1) != 0) product = add_mod(product, a, modulus);
    return product;
}

// Miller and Rabin's test, with bases that decide every number up to 2^64.
inline bool is_prime(Number n) {
    if (n < 2) return false;
    const int twos = static_cast<int>(trailing_zeros(n - 1)), bits = static_cast<int>(bit_length(n));
    const Number bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (Number base : bases) {
        if (n % base == 0) return n == base;
        Number power = 1;
        bool passes = false;
        for (int place = bits - 1; place > 0; place--) {
            power = multiply_mod(power, power, n);
            if ((((n - 1) >> place) & 1) != 0) power = multiply_mod(power, base, n);
            passes |= (place == twos && power == 1) || (place <= twos && power == n - 1);
        }
        if (!passes) return false;
    }
    return true;
}

// A proper divisor of a composite number, by Pollard's rho.
inline Number split(Number n) {
    for (Number divisor = 2; divisor < 100; divisor = divisor + 1)
        if (n % divisor == 0) return divisor;
    for (Number shift = 1;; shift = shift + 1) {
        auto step = [&](Number x) { return add_mod(multiply_mod(x, x, n), shift, n); };
        Number slow = 2, fast = 2, divisor = 1;
        while (divisor == 1) {
            slow = step(slow);
            fast = step(step(fast));
            divisor = gcd(slow < fast ? fast - slow : slow - fast, n);
        }
        if (divisor != n) return divisor;
    }
}

inline List sorted(List list) {
    std::sort(list.begin(), list.end());
    return list;
}

inline List reversed(const List& list) { return List(list.rbegin(), list.rend()); }

// The room below each of some tokens, which are `width` wide.
inline List gaps(List list, Number width) {
    list = sorted(list);
    for (auto i = list.size(); i > 1; i--) list[i - 1] = list[i - 1] - list[i - 2] - width;
    return list;
}

inline List every_other(const List& list, std::size_t start) {
    List kept;
    for (auto i = start; i < list.size(); i += 2) kept.push_back(list[i]);
    return kept;
}

template <class Function> List each(List list, Function function) {
    for (Number& item : list) item = function(item);
    return list;
}

inline Number length(const List& list) { return static_cast<Number>(list.size()); }

inline Number first(const List& list) { return list.empty() ? 0 : list[0]; }

inline Number total(const List& list) {
    Number all = 0;
    for (Number item : list) all = all + item;
    return all;
}

inline Number xor_all(const List& list) {
    Number all = 0;
    for (Number item : list) all = all ^ item;
    return all;
}

inline Number gcd_all(const List& list) {
    Number all = 0;
    for (Number item : list) all = gcd(all, item);
    return all;
}

inline Number least(const List& list) {
    return list.empty() ? 0 : *std::min_element(list.begin(), list.end());
}

inline Number greatest(const List& list) {
    return list.empty() ? 0 : *std::max_element(list.begin(), list.end());
}

inline Number count_least(const List& list) {
    return static_cast<Number>(std::count(list.begin(), list.end(), least(list)));
}

inline Number count_greatest(const List& list) {
    return static_cast<Number>(std::count(list.begin(), list.end(), greatest(list)));
}

// How many binary columns have a sum that `modulus` does not divide.
inline Number uneven_columns(const List& list, Number modulus) {
    Number count = 0;
    for (int place = 0; place < 64; place++)
        if (total(each(list, [&](Number item) { return (item >> place) & 1; })) % modulus != 0) count = count + 1;
    return count;
}

inline List prime_factors(Number n) {
    if (n < 2) return List();
    if (is_prime(n)) return List(1, n);
    const Number divisor = split(n);
    List factors = prime_factors(divisor);
    for (Number p : prime_factors(n / divisor)) factors.push_back(p);
    return sorted(factors);
}

inline List exponents(Number n) {
    List primes = prime_factors(n);
    primes.erase(std::unique(primes.begin(), primes.end()), primes.end());
    return each(primes, [&](Number p) { return valuation(n, p); });
}

inline Number count_factors(Number n) { return total(exponents(n)); }

inline Number count_primes(Number n) { return length(exponents(n)); }

inline Number count_divisors(Number n) {
    Number count = n > 0;
    for (Number exponent : exponents(n)) count = count * (exponent + 1);
    return count;
}

inline Number xor_exponents(Number n) { return xor_all(exponents(n)); }

inline Number least_prime(Number n) { return first(prime_factors(n)); }

template <class Integer> bool is_in(Integer n, std::initializer_list<long long> members) {
    for (long long member : members)
        if (n == static_cast<Integer>(member)) return true;
    return false;
}

inline Number item(const List& list, Number place) {
    return list.at(static_cast<std::size_t>(place + (place + 1 > 0 ? Number(0) : length(list))));
}

inline Number odious(Number n) { return 2 * n + 1 - popcount(n) % 2; }

// From the lowest.
inline List digits(Number n, Number base) {
    List found;
    for (; n > 0; n = n / base) found.push_back(n % base);
    return found;
}

// Each further term is the factors times the last terms, the latest first.
inline bool in_recurrence(Number n, List terms, const List& factors) {
    while (terms.back() < n) {
        Number next = 0;
        for (std::size_t i = 0; i < factors.size(); i++) next += factors[i] * terms.rbegin()[i];
        terms.push_back(next);
    }
    return std::find(terms.begin(), terms.end(), n) != terms.end();
}

// The sequence from 1 whose step is its least term that, times k, reaches the last.
inline bool is_fibonacci_like(Number n, Number k) {
    List terms(1, 1);
    for (std::size_t lag = 0; terms.back() < n; terms.push_back(terms.back() + terms[lag])) {
        while (terms[lag] <= (terms.back() - 1) / std::max<Number>(k, 1)) lag++;
        if (terms[lag] > n - terms.back()) return false;
    }
    return terms.back() == n;
}

inline List all_but_last(List list) {
    if (!list.empty()) list.pop_back();
    return list;
}

inline List differences(const List& list) {
    List found;
    for (std::size_t i = 1; i < list.size(); i++) found.push_back(list[i] - list[i - 1]);
    return found;
}

// The lengths of the runs of equal items.
inline List runs(const List& list) {
    List found;
    for (std::size_t i = 0; i < list.size(); i++) {
        if (i == 0 || list[i] != list[i - 1]) found.push_back(0);
        found.back() += 1;
    }
    return found;
}

inline List runs_of(const List& list, Number only) {
    List found;
    for (std::size_t i = 0; i < list.size(); i++) {
        if (list[i] != only) continue;
        if (i == 0 || list[i - 1] != only) found.push_back(0);
        found.back() += 1;
    }
    return found;
}

inline List places_of(const List& list, Number wanted) {
    List found;
    for (std::size_t i = 0; i < list.size(); i++)
        if (list[i] == wanted) found.push_back(static_cast<Number>(i));
    return found;
}

inline Number place_of(const List& list, Number wanted) {
    return static_cast<Number>(std::find(list.begin(), list.end(), wanted) - list.begin());
}

inline List without(const List& list, Number unwanted) {
    List kept;
    for (Number other : list)
        if (other != unwanted) kept.push_back(other);
    return kept;
}

inline Number mex(const List& list) {
    Number missing = 0;
    for (Number other : sorted(list)) missing += other == missing;
    return missing;
}

// By halves, in time n log^2 n.
inline Number inversions(const List& list) {
    if (list.size() < 2) return 0;
    const List left(list.begin(), list.begin() + list.size() / 2), right(list.begin() + left.size(), list.end());
    const List later = sorted(right);
    Number count = inversions(left) + inversions(right);
    for (Number other : left) count += std::lower_bound(later.begin(), later.end(), other) - later.begin();
    return count;
}

// How many items of the first half differ from their mirror images.
inline Number mismatches(const List& list) {
    Number count = 0;
    for (std::size_t i = 0; i < list.size() / 2; i++) count += list[i] != list.rbegin()[i];
    return count;
}

// The largest d such that d items are at least d.
inline Number durfee(const List& list) {
    Number side = 0;
    for (Number other : reversed(sorted(list))) side += other > side;
    return side;
}

inline Number occurrences(const List& list, const List& word) {
    Number count = 0;
    for (std::size_t i = 0; i + word.size() <= list.size(); i++)
        count += std::equal(word.begin(), word.end(), list.begin() + i);
    return count;
}

// What is left when equal neighbours are removed in pairs, again and again.
inline List cancelled(const List& list) {
    List left;
    for (Number other : list) {
        if (!left.empty() && left.back() == other) left.pop_back();
        else left.push_back(other);
    }
    return left;
}

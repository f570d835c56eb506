// A signed integer of 128 bits in two's complement, for steps that need more than 64.
struct Number {
    using Word = unsigned long long;
    Word high, low;

    Number(Word upper, Word lower) : high(upper), low(lower) {}
    template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type>
    Number(T n)
        : high(std::is_signed<T>::value && static_cast<long long>(n) < 0 ? ~0ULL : 0),
          low(static_cast<Word>(n)) {}
    template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type>
    explicit operator T() const { return static_cast<T>(low); }

    friend bool operator==(Number a, Number b) { return a.high == b.high && a.low == b.low; }
    friend bool operator!=(Number a, Number b) { return !(a == b); }
    friend bool operator<(Number a, Number b) {
        const Word sign = 1ULL << 63;
        return a.high == b.high ? a.low < b.low : (a.high ^ sign) < (b.high ^ sign);
    }
    friend bool operator>(Number a, Number b) { return b < a; }
    friend bool operator<=(Number a, Number b) { return !(b < a); }
    friend bool operator>=(Number a, Number b) { return !(a < b); }

    friend Number operator~(Number a) { return {~a.high, ~a.low}; }
    friend Number operator&(Number a, Number b) { return {a.high & b.high, a.low & b.low}; }
    friend Number operator|(Number a, Number b) { return {a.high | b.high, a.low | b.low}; }
    friend Number operator^(Number a, Number b) { return {a.high ^ b.high, a.low ^ b.low}; }
    friend Number operator>>(Number a, int places) {
        const Word fill = a < 0 ? ~0ULL : 0;
        if (places >= 64) return Number(fill, a.high) >> (places - 64);
        if (places == 0) return a;
        return {fill << (64 - places) | a.high >> places, a.high << (64 - places) | a.low >> places};
    }

    friend Number operator+(Number a, Number b) {
        return {a.high + b.high + (a.low + b.low < a.low), a.low + b.low};
    }
    friend Number operator-(Number a) { return ~a + 1; }
    friend Number operator-(Number a, Number b) { return a + -b; }
    friend Number operator*(Number a, Number b) {
        const Word half = 0xffffffff, a0 = a.low & half, a1 = a.low >> 32, b0 = b.low & half, b1 = b.low >> 32;
        const Word middle = a1 * b0 + (a0 * b0 >> 32), other = a0 * b1 + (middle & half);
        return {a1 * b1 + (middle >> 32) + (other >> 32) + a.high * b.low + a.low * b.high, a.low * b.low};
    }
    friend Number operator/(Number a, Number b) {
        if (a < 0) return -(-a / b);
        if (b < 0) return -(a / -b);
        if (a.high == 0 && b.high == 0) return a.low / b.low;
        if (a < b) return 0;
        const Number quotient = 2 * ((a >> 1) / b);
        return quotient + (a - quotient * b >= b);
    }
    friend Number operator%(Number a, Number b) { return a - a / b * b; }
    void operator+=(Number other) { *this = *this + other; }
    void operator^=(Number other) { *this = *this ^ other; }
};

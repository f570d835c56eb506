// A plain contest solution of Wythoff's game, exact up to 10^18.
#include <algorithm>
#include <cstdio>

int main() {
    long long a, b;
    while (std::scanf("%lld %lld", &a, &b) == 2) {
        if (a > b) std::swap(a, b);
        __int128 x = a, k = b - a;
        bool loses = x * x <= k * b && (x + 1) * (x + 1) > k * (b + 1);
        std::puts(loses ? "0" : "1");
    }
}

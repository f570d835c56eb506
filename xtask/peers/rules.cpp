// The rules of the benchmarks, as a contest programmer would write them: rules NAME [TO].
// A table prints the sum of its Grundy values, and the ring the outcome of each position.
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// The value v has been reached from the current position if seen[v] == stamp.
static int seen[1 << 16], stamp;

// `options(n, g)` marks the values that position n reaches.
template <class Options> long long table(int size, Options options) {
    vector<int> g(size);
    long long sum = 0;
    for (int n = 0; n < size; n++) {
        stamp++;
        options(n, g);
        while (seen[g[n]] == stamp) g[n]++;
        sum += g[n];
    }
    return sum;
}

static void ring() {
    const int N = 7000, K = 3000, strides[2] = {37, 101};
    vector<int> steps[2], sign[2], hopes[2];
    queue<pair<int, int>> decided;
    for (int turn = 0; turn < 2; turn++) {
        for (int k = 0; k < K; k++) steps[turn].push_back(1 + k * strides[turn] % (N - 1));
        sign[turn].assign(N, 0);
        hopes[turn].assign(N, K);
        sign[turn][0] = -1;
        decided.push({0, turn});
    }
    for (; !decided.empty(); decided.pop()) {
        auto [cell, turn] = decided.front();
        for (int step : steps[1 - turn]) {
            int from = (cell - step + N) % N;
            if (sign[1 - turn][from] == 0 && (sign[turn][cell] < 0 || --hopes[1 - turn][from] == 0)) {
                sign[1 - turn][from] = -sign[turn][cell];
                decided.push({from, 1 - turn});
            }
        }
    }
    for (int turn = 0; turn < 2; turn++)
        for (int cell = 1; cell < N; cell++)
            puts(sign[turn][cell] > 0 ? "first" : sign[turn][cell] < 0 ? "second" : "draw");
}

int main(int, char **argv) {
    string name = argv[1];
    if (name == "ring.py") return ring(), 0;
    int side = atoi(argv[2]) + 1;
    long long sum = 0;
    if (name == "squares.py")
        sum = table(side, [](int n, auto &g) {
            for (int k = 1; k * k <= n; k++) seen[g[n - k * k]] = stamp;
        });
    if (name == "powers_of_two.py")
        sum = table(side, [](int n, auto &g) {
            for (int k = 1; k <= n; k *= 2) seen[g[n - k]] = stamp;
        });
    if (name == "pins.py")
        sum = table(side, [](int n, auto &g) {
            for (int i = 0; n >> i; i++) {
                if (n >> i & 1) seen[g[n ^ 1 << i]] = stamp;
                if ((n >> i & 3) == 3) seen[g[n ^ 3 << i]] = stamp;
            }
        });
    if (name == "unequal.py")
        sum = table(side * side, [side](int n, auto &g) {
            int a = n / side, b = n % side;
            for (int left = 0; a > b && left < a; left++)
                if (left != b) seen[g[left * side + b]] = stamp;
            for (int left = 0; b > a && left < b; left++)
                if (left != a) seen[g[a * side + left]] = stamp;
        });
    printf("%lld\n", sum);
}

## Grundy values and their sums
explain-part = 第 { $part } 个游戏：{ $game }
explain-nim = 一堆 Nim 可以变成任何更小的堆，所以它的 SG 值就是石子数。
explain-bash = 无论一方取走 1 到 { $most } 中的几个，另一方总能让两步之和凑成 { $modulus }。所以只需看除以 { $modulus } 的余数，它就是这一堆的 SG 值。
explain-mex = 一堆石子的 SG 值 G(n) 是其后继局面 SG 值的 mex，即其中没有出现的最小非负整数。多堆局面的 SG 值是各堆 SG 值的异或。数列的开头是：
explain-misere-nim = 反常规则下，这个游戏遵循反常 Nim（Anti-Nim）的结论：只要还有大于 1 的值，就按正常规则走；若走完后各值都不超过 1，则须留下奇数个 1。
explain-one-target = 必胜走法就是使 SG 值变为 { $target } 的走法。
explain-columns = 把各个值写成二进制，逐列做不进位加法，就得到异或和。
explain-targets = 一步只能改变一行。把某一行变成它的目标值，就把必败态留给了对手。目标值小于当前值时一定能做到。
explain-balanced = 每一列都有偶数个 1。任何走法都会改变某一行，使某列变为奇数，而对手总能恢复平衡。
explain-endgame-lost = 只剩奇数个 1，没有更大的值，先手将不得不走最后一步。
heading-position = 局面
heading-value = SG 值
heading-binary = 二进制
heading-target = 目标值
and-more = 另有 { $count } 行

## Search
explain-search = 反常规则下没有适用于这个局面的定理，只能搜索。无法行动的局面是必胜态；其他局面是必胜态，当且仅当它能走到某个必败态。
heading-move = 走法
heading-leaves = 变为
heading-result = 结果
result-wins = 胜
result-loses = 负

## Wythoff's game
explain-wythoff = 必败态（奇异局势）是 (a_k, b_k) = (⌊kφ⌋, ⌊kφ⌋ + k)，其中 φ 为黄金比例：(0, 0)、(1, 2)、(3, 5)、(4, 7)、(6, 10)……只需与 k 等于两堆之差的那一对比较。
explain-wythoff-misere = 反常规则下，必败态 (0, 0) 和 (1, 2) 换成 (2, 2) 和 (0, 1)，其余不变。
explain-wythoff-moves = 一步之后，要么某一堆不变，要么两堆之差不变。这三者各自恰好对应一个必败态。
wythoff-keep = 保持不变
wythoff-losing-pair = 必败态
wythoff-difference = 两堆之差
wythoff-here = 就是当前局面
wythoff-reachable = 一步可达
wythoff-unreachable = 太大，走不到
heading-heap-number = 第 { $heap } 堆

## Quotients
quotient-headline = 反常商的阶为 { $order }，其中必败元素 { $losing } 个。
quotient-headline-partial = 堆大小不超过 { $heap } 时，反常商的阶为 { $order }，其中必败元素 { $losing } 个。
quotient-whole = 它对任意大小的堆之和都成立：已验证到 { $heap }，达到了周期性定理所需的界。
quotient-partial = 已验证它对任意多个不超过 { $heap } 的堆成立。周期尚未证明，因此不适用于更大的堆。
quotient-stopped = { $holds }搜索到此为止：{ $why }。
quotient-stopped-growing = { $holds }大小为 { $heap } 的堆需要更大的商，它可能是无限的。搜索停止时，最后一次猜测已有 { $order } 个元素：{ $why }。
quotient-default-limit = 已达到默认的计算量上限，可用 { OPTION("time_limit", "秒数") } 放宽
    .page = 已达到计算量上限
quotient-generators = 生成元（括号内为对应的最小的堆）：
quotient-relations = 关系：
quotient-losing = 各堆元素之积是下列之一时为必败态：
quotient-elements = 各堆对应的元素：
quotient-more-heaps = …… 用 { OPTION("json") } 可列出全部。
quotient-growth = 增长过程（堆: 阶/必败元素个数）：
proof-quotient = 元素的周期一直保持到周期性定理所需的界，因此永远成立。

## Solving by a quotient
why-quotient = 在 { $order } 阶的反常商中，各堆之积为 { $factors } = { $product }
why-quotient-heap = 在 { $order } 阶的反常商中，这一堆对应 { $product }
reason-quotient-wins = { $fact }，它不是必败元素
reason-quotient-loses = { $fact }，它是必败元素
explain-quotient = 反常规则下，这个游戏各堆之和可分为 { $order } 类。它们构成一个交换幺半群，称为反常商：把堆相加，就是把对应的元素相乘。乘积属于集合 P 时为必败态，否则为必胜态。
explain-quotient-large = 用 `boyi quotient` 可列出它的关系和 P。
    .page = “反常商”页列出了它的关系和 P。
explain-quotient-period = 从 { $start } 开始，各堆的元素以 { $period } 为周期重复，这已得到证明。
explain-quotient-partial = 已验证这个商对任意多个不超过 { $heap } 的堆成立。
column-heap = 堆
column-element = 对应元素
column-product = 累计乘积
column-others = 其余各堆之积
explain-quotient-wins = 乘积 { $product } 不属于 P，所以总有一步能走入 P。
explain-quotient-loses = 乘积 { $product } 属于 P，无论怎么走都会离开 P。
explain-quotient-move = 走了第一种必胜走法之后，其余各堆与剩下的部分之积为 { $factors } = { $product }，属于 P。

## Genera
column-genus = 属（genus）
column-kind = 类型
column-misere = 单独一堆
genus-tame = 驯顺
genus-wild = 野性
genus-legend = 在 g^abc 中，g 是 SG 值，a、b、c 依次是加上 0、1、2 个大小为 2 的 Nim 堆之后的反常值，最后两个永远交替出现。驯顺（tame）的堆相加时与反常 Nim 相同，其余的称为野性（wild）。W 和 L 表示单独这一堆在反常规则下是必胜态还是必败态。

## Surveys
survey-quotient = { $game }：{ $extent }；阶为 { $order }，必败元素 { $losing } 个
survey-partial = 算到 { $heap }
survey-gave-up = 算到 { $heap } 后放弃
survey-is-normal = 这个文件保存的是正常规则的普查，而本次是反常规则
survey-is-misere = 这个文件保存的是反常规则的普查，而本次是正常规则

## Errors
not-a-heap-game = 反常商和属只适用于由单个的堆组成、以最后一步定胜负的游戏，{ $game } 不是这样的游戏
not-a-heap-game-hint = 可以试试 0.123 这样的八进制游戏，或 `moves` 只有一个数作参数的规则
heap-not-smaller = 计算反常商或属时，每一步都必须留下更小的非负整数，而这一步留下了 { $to }
quotient-work-limit = 反常商的搜索已达到上限
quotient-too-large = 反常商最多可以有 { $most } 个元素
quotient-falls-short = { $cause }；这个游戏的反常商只算到了 { $heap }
genus-limit = 大小为 { $heap } 的堆的属超出了默认的计算量上限
genus-limit-hint = 可以试试 { OPTION("to", $last) }；指定 { OPTION("time_limit", "秒数") } 后，计算会一直进行到时间用完
    .page = 不超过 { $last } 的堆可以算出
genus-needs-entries = 属是逐堆列出的，不能与“只要统计”“只要必败态”或自行列出的局面同时使用
quotient-check-failed = 找到的反常商没有通过验证，因此不予给出；请把这个游戏作为缺陷报告给我们

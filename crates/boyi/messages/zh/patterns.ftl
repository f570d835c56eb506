## Domains
domain-bad-alphabet = 字母表应逐个写出字母，不重复，中间不加分隔符
domain-alphabet-size = 字母表应有 1 到 { $most } 个字母
domain-range-of-string = `{ $name }` 是字符串，请用 { OPTION("length") } 限定长度
domain-no-string = { $game } 的局面不是字符串
domain-string-beside-list = 打表不能同时枚举字符串和列表 `{ $name }`
domain-alphabet-hint = 请给出字符串所用的字母，如 { OPTION("alphabet", "01") }
domain-positions-hint = 可以用 { OPTION("positions") } 从自己写的函数中取得任意形式的局面
domain-other-kind-hint = 打表时各参数取的是整数；字符串请用 { OPTION("alphabet") }，其他形式的局面请用 { OPTION("positions") }
domain-from-one-hint = 各数都不为 0 时规则似乎没有问题，请试试 { OPTION("from", "1") }
usage-end-of-length = { OPTION("length", "A..B") }
domain-sampled = 整个范围太大，算不完，所以只取了其中较小的一端（{ $extent }）。
positions-with-ranges = 已经列出局面，就不能再指定范围、长度或字母表；可以用 { OPTION("where") } 筛选
positions-too-many = 列出的局面超过 { $most } 个
positions-misshapen = { $value } 不是局面：局面应是 { $count } 个值的元组，与没有默认值的参数一一对应
line-folded = 这里列表的顺序不影响结果，所以每组数只列一次。

## Features
features-too-many = 最多可以给出 { $most } 个特征
feature-not-natural = 特征在局面 ({ $position }) 处给出 { $value }，这不是自然数
feature-not-natural-hint = 请把每个数单独作为一个特征；差值请拆成两项给出
features-needed = 公式由数构成，而这些局面里没有可用的数。请用 { OPTION("feature") } 给出特征。
features-fall-short = 这些特征不足以判断胜负：({ $one }) 和 ({ $other }) 的特征完全相同，却只有一个是必败态。请再加一个能区分它们的 { OPTION("feature") }。

## Evidence
found-never-loses = 没有必败态（{ $status }）
found-draw-if = 平局：{ $text }（{ $status }）
found-always-draws = 所有局面都是平局（{ $status }）
found-draws = { $count } 个局面中有 { $draws } 个是平局，没有找到平局的规律。
status-guess = 仅是猜测
status-listed = 逐个列出，在所给范围内成立
found-true-of = 在表中全部 { $count } 个局面上成立（{ $extent }）。
found-beyond = 在表外另外 { $searched } 个局面上也成立，{ $reach }。
found-far = 在 { $far } 个很大的局面上也与走法相容，{ $reach }。
found-beyond-and-far = 在表外另外 { $searched } 个局面上也成立，并在 { $far } 个很大的局面上与走法相容，{ $reach }。
reach-numbers = 其中最大的数是 { $largest }
reach-length = 其中最大长度是 { $longest }
reach-both = 其中最大的数是 { $largest }，最大长度是 { $longest }
found-weak = 证据很弱：局面这么少，能对上的公式有很多。
discover-from-one = 含 0 的局面会陷入循环或出错。如果题目中不会出现 0，请试试 { OPTION("from", "1") }。
check-weak = 证据很弱：局面这么少，许多错误的答案也能通过。
check-least = 局面取自 { $extent }。
prove-only-numbers = 只能证明关于整数的命题，不能处理字符串、元组或逐个列出的局面

## Emitted code
code-about-values = 由 boyi 根据 { $file } 中的表生成。
code-conjecture-beyond = 这是猜想：在 { $extent } 的 { $count } 个局面以及 { $more } 个更大的局面上成立。
code-guess = 仅是猜测，依据只有 { $extent } 的 { $count } 个局面。
code-lookup = 这是 { $extent } 范围内所有局面的表。
emit-draws-unknown = 找到了必败态的规律，但没有找到平局的规律，所以代码无法判断谁胜
emit-not-ascii = C++ 按字节读字符串，而 `{ $letter }` 不止一个字节
lookup-needs-numbers = 查表只能以单个的数为下标，不能用列表、字符串或特征
lookup-too-large = 查表最多可以有 { $most } 项
main-with-features = 无法为逐个列出的局面或特征生成 `main`，因为不知道输入中如何给出它们
main-heaps-of-list = 局面本身已经是列表，不能再按堆求异或和
main-no-grundy = 这个程序需要 SG 值，但没有找到 SG 函数
main-no-score = 这个程序要输出得分，但没有找到得分的公式
read-unknown = `{ $word }` 不是 { $names } 或 `_`
read-twice = `{ $word }` 读了两次
read-missing = 没有读入 `{ $word }`
read-count-late = `{ $count }` 必须在 `{ $word }` 之前读入

## A table of the user's own
values-hint = 每行先写局面，再写它的值，如 `3 5 0` 或 `3 5 L`
values-empty = { $file } 中没有任何值
values-not-given = 没有给出这个文件的内容
values-too-many = 表最多可以有 { $most } 行
values-with-domain = 局面由文件给出，所以 { OPTION("values") } 只能与 { OPTION("from") }、{ OPTION("alphabet") } 同用
values-bad-number = `{ $word }` 不是小于 2^53 的自然数
values-bad-string = 这一行不是“字母表中的一个字符串和它的值”
values-bad-value = `{ $word }` 与前面的值不是同一类：值应是整数，或 W、L、D
values-odd-line = 这一行的项数与其他各行不同
values-clash = 前面某一行给这个局面的值不同
values-grid = 这看起来是一张只有值、没有写出局面的二维表
values-in-a-row = 文件中没有写局面，所以这些值依次当作 n = { $from } 起的值。可以用 { OPTION("from") } 改变起点。
values-are-grundy = 这些数按 SG 值理解：0 为必败态。
values-are-scores = 这些数按领先分理解：小于 0 为必败态。

## stress
stress-cannot-run = 无法运行 { $program }：{ $reason }
stress-wrong = 程序的答案错误。
stress-stray = 程序输出了答案以外的内容。
stress-silent = 程序没有输出答案就结束了。
stress-crash = 程序运行时出错（{ $status }）。
stress-hang = 程序超时：{ $seconds } 秒后仍未结束。
stress-after-others = { $failure }单独运行这个局面时是对的，只有前面另有 { $count } 组数据时才出错。是不是多测没有清空？
stress-input = 输入：
stress-expected = 应当输出：
stress-output = 实际输出：
stress-errors = 标准错误：
stress-say-hint = 如果这就是程序表示胜负的词，请这样指定：{ OPTION("say", "Alice,Bob") }；如果程序输出的是数，请用 { OPTION("expect") }。
stress-no-proof = 对拍只用了搜索算得出的局面，没有测试题目上限处的溢出和速度。

## The frame of an error
label-error = 错误：
label-hint = 提示：
error-at = { $place }：{ $cause }
error-with-hint = { $cause }；{ $hint }
verbatim = { $text }
place-option = { OPTION($field) }
usage-end-of-table = { OPTION("to", "<N>") }
    .page = { OPTION("to") }
place-argument = 第 { $nth } 个参数
place-argument-character = 第 { $nth } 个参数的第 { $character } 个字符
place-field-character = { $label }的第 { $character } 个字符
place-cell = 第 { $row } 行第 { $column } 列
place-line = { $source } 第 { $line } 行第 { $column } 列
standard-input = 标准输入
did-you-mean = 是不是想输入 `{ $name }`？
for-example = 例如：{ $example }
choose-from = 可选的有 { $names }
see-games = 运行 `boyi games` 可列出所有游戏
    .page = 输入时会提示可用的游戏名称
see-help = 加上 --help 可查看用法
    .page = { "" }

## Limits
interrupted = 已中断
time-limit = 已超过 { $seconds } 秒的时间限制
time-limit-hint = 可用 { OPTION("time_limit", "秒数") } 放宽限制
    .page = 请缩小规模
memory-limit = 至少需要 { $needed } MiB 内存，而上限是 { $limit } MiB
memory-limit-hint = 请缩小规模，或用 { OPTION("memory_limit") } 放宽限制
    .page = 请缩小规模
memory-refused = 系统无法分配 { $needed } MiB 内存
value-too-large = 表中无法存放大于 { $most } 的 SG 值
heap-without-period = 大小为 { $heap } 的堆超出了逐项计算的上限，而这个游戏无法证明周期
heap-out-of-reach = 大小为 { $heap } 的堆超出了计算范围：算到 { $heaps } 项已达上限，仍未能证明周期
limit-hint = 可用 { OPTION("limit", "N") } 计算至多 N 项
value-out-of-reach = 求和需要 { $game } { $position } 的 SG 值，但它没有已知公式，局面又大到无法打表
period-too-long = 周期为 { $period }，而大于 { $most } 的周期无法作为数值输出
table-too-long = 表的范围不能超过 { $most }
search-limit = 反常规则下没有适用于这个局面的定理，搜索已达到默认上限
search-limit-hint = 指定 { OPTION("time_limit", "秒数") } 后，计算会一直进行到时间用完
    .page = 请换一个小一些的局面
search-hopeless-misere = 没有定理适用于这个反常规则下的局面，而从较小的局面推算，搜索量会远远超过默认上限
search-hopeless-misere-hint = 请换一个小一些的局面；加上 { OPTION("time_limit", "秒数") } 则照样搜索
    .page = 请换一个小一些的局面
search-too-large = 搜索规模超出了表的容量
search-heap-too-large = 反常规则下没有适用于这个局面的定理，而大小为 { $heap } 的堆无法搜索
moves-too-long = 这些走法之后的局面合计超过 { $most } 个数
moves-too-long-hint = 请用 { OPTION("moves", "N") } 少列一些

## Numbers
number-negative = `{ $text }` 是负数，这里需要非负整数
number-fraction = `{ $text }` 不是整数的写法
number-syntax = `{ $text }` 不是一个数
number-forms = 整数可以写成 1000000、1_000_000、1e6 或 10^6
number-leading-zero = `{ $text }` 有前导零
number-leading-zero-hint = 逗号和空格用来分隔不同的数，一千请写成 1000 或 1_000
number-too-long = `{ $text }` 超过了 { $most } 位
word-too-long = 这个词比 { $most } 位的数还长

## Games and positions
game-unknown = 没有名为 `{ $name }` 的游戏
parameter-missing = { $pattern } 的冒号后面需要参数
parameter-unexpected = { $game } 不带参数
amount-missing = 这里缺少一个数
amount-zero = 每步至少取 1 个，这里不能是 0
amount-too-large = 集合中的数不能超过 { $most }
range-empty = 这个区间的终点小于起点，是空的
set-too-large = 集合最多只能有 { $most } 个数
code-digit = `{ $digit }` 不是编码中的数字
code-digit-hint = 八进制编码用 0 到 7，十六进制编码还可用 8、9 和 A 到 F
code-lead = 小数点前只能有一位，且只能表示分堆：0、4、8 或 C
code-empty = 编码的小数点后没有数字
code-too-long = 编码的小数点后最多 { $most } 位
position-missing = { $game } 后面需要给出局面
two-heaps-needed = { $game } 的局面应有 2 堆，这里有 { $count } 堆
no-sequence = 只有各堆独立的游戏才有周期，{ $game } 不属于这一类

## Files
read-failed = 无法读取 { $source }：{ $reason }
write-failed = 无法写出结果：{ $reason }
io-not-found = 文件或文件夹不存在
io-denied = 没有权限
io-directory = 这是一个文件夹
io-full = 磁盘已满
input-not-text = 这里的内容无法按文本读取
input-not-text-hint = 请另存为 UTF-8 编码的纯文本
note-grouped-number = `{ $text }` 按 { $count } 个数读入。若它是一个数，请写成 `{ $number }`。
note-on-line = 第 { $line } 行：{ $note }
input-cut-short = 输入提前结束，缺少{ $expected }
input-goes-on = 输入声明了 { $cases } 组数据，但其后还有内容
expected-cases = 数据组数
expected-case = 第 { $case } 组数据（共 { $cases } 组）
expected-in-case = 第 { $case } 组数据的 { $name }
expected-heap = 第 { $nth } 堆（共 { $heaps } 堆）
problem-unknown = 没有名为 `{ $name }` 的题目

## The command line
cpu-unknown = 取值只能是 scalar、avx2、avx2gfni、avx512bw 或 avx512
option-not-positive = 取值至少为 1
option-not-seconds = 取值必须是大于 0 的秒数，如 10 或 0.5
option-not-two-words = 取值必须是用逗号隔开的两个词
usage-unknown-command = 没有名为 `{ $name }` 的命令
usage-no-command = 缺少命令
usage-unexpected = 这里不应出现 `{ $argument }`
usage-missing = 缺少 { $argument }
usage-conflict = { $argument } 不能与 { $other } 同时使用
usage-not-unicode = 有参数不是有效的 Unicode 文本
usage-bad-value = `{ $value }` 不是 { $argument } 的有效取值
usage-no-value = { $argument } 需要一个值

## Relatives of Nim
no-table = { $game } 的局面可以有任意多堆，无法打表
fibonacci-position = fibonacci 的局面是一堆石子，其后至多再跟一个“本步最多可取的个数”
expected-amount = 第 { $nth } 个可取的个数（共 { $amounts } 个）
dtype-too-narrow = 表中有 { $value }，所选的 `dtype` 存不下

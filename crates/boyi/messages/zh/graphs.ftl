## Games on graphs
graph-title = 有向图游戏
graph-rule = 把一枚棋子沿一条有向边移动。局面是各棋子所在的顶点。永远走不完算平局。
graph-theorem = 无环时，顶点的 SG 值是各后继 SG 值的 mex；有环时，从终点倒推胜、负、平。
hackenbush-title = 无向图删边游戏
hackenbush-rule = 删去一条边，与地面不再连通的部分随之消失。局面是各接地顶点，再加上每条已删的边 cut:U-V。
hackenbush-theorem = 环可以缩成一个带自环的点（融合原理）；一条边上方的 SG 值为 x 时，连同这条边的值为 x + 1。
geography-title = 无向图点地理游戏（二分图博弈）
geography-rule = 把棋子沿一条边移到未曾到过的顶点。局面是已走过的路径。
geography-theorem = 先手必胜当且仅当棋子所在的顶点属于每一个最大匹配。

## Answers
move-token = 把棋子从 { $from } 移到 { $to }
move-to-vertex = 走到 { $to }
move-cut = 删去边 { $edge }
why-hackenbush = 整个图的 SG 值为 { $value }
why-endless-xor = 虽然有环，各 SG 值仍是有限的，异或和 { $terms } = { $total }
reason-cycles-win = 先手最迟在第 { $length } 步必能获胜
reason-cycles-loss = 无论怎么走，最迟在第 { $length } 步必败
reason-cycles-draw = 双方都无法强行取胜，游戏将一直进行下去
reason-infinite-wins = 有一枚棋子的 SG 值为 ∞，它能走到值 { $rest }，即其余部分的异或和
reason-infinite-draws = 有一枚棋子的 SG 值为 ∞，它走不到值 { $rest }，即其余部分的异或和
reason-infinite-several = 有 { $count } 枚棋子的 SG 值为 ∞，而一步只能改变其中一枚
reason-matching-covers = 在剩余的图中，每个最大匹配都包含 { $label }
reason-matching-misses = 在剩余的图中，存在不含 { $label } 的最大匹配
note-header = 文件首行按表头读入：{ $vertices } 个顶点，{ $edges } 条边。
note-no-header = 文件首行 `{ $vertices } { $edges }` 按一条边读入：若作为表头，它与后面的 { $found } 条边不符。

## Working
explain-graph = 顶点的 SG 值是 mex，即不在其各后继的 SG 值中出现的最小非负整数。多枚棋子的 SG 值是各值的异或和。
explain-cycles = 游戏可能永远进行下去，所以从终局倒推：只要有一步能走到必败态，就是必胜态；每一步都走到必胜态，就是必败态；始终定不下来的是平局。
explain-endless-values = 有环时，若 v 是某顶点各后继的 mex，且每个尚无值的后继都能再走回值 v，则该顶点的 SG 值为 v。有限值按异或相加。其余顶点的值为 ∞，括号中是它能走到的值。恰有一枚这样的棋子、且它能走到其余部分的异或和时先手必胜，否则为平局。
explain-geography = 去掉已走过的路径。若剩余图的某个最大匹配不含某顶点，就走到那里：对手只能走到匹配点，而你总可以沿匹配边应对。
explain-hackenbush = 环上的顶点可以融合为一个，环上的边变成自环，每个值为 1，于是得到一棵树。一条边上方的值为 x 时，连同这条边的值为 x + 1；并列的分支取异或和。直接接地的有：
heading-next-vertex = 下一个顶点
heading-branch = 分支
fused-loops = 环上的 { $count } 条边
matching-can-miss = 胜：存在不含它的最大匹配
matching-must-cover = 负：每个最大匹配都包含它

## Errors
edge-malformed = 一条边应当是两个顶点名，而这一行有 { $count } 个
edge-malformed-hint = 每行写一条边 `u v`；含空格的顶点名要加英文双引号，如 `"living room",hall`；注释以 `#` 开头
edges-too-many = 图最多可以有 { $most } 条边
vertices-too-many = 表头最多可以声明 { $most } 个顶点
header-malformed = 表头应当是两个整数 `n m`，而不是 `{ $line }`
header-vertex-outside = 顶点 { $vertex } 超出了表头声明的 { $vertices } 个顶点
header-edges-differ = 表头声明有 { $stated } 条边，实际有 { $found } 条
header-vertices-differ = 表头声明有 { $stated } 个顶点，而各边涉及 { $found } 个
header-ambiguous = `{ $vertices } { $edges }` 既可以是表头，也可以是与其他各行一样的一条边
header-ambiguous-hint = 请加上 { OPTION("header", "yes") } 或 { OPTION("header", "no") }
vertex-unknown = 图中没有顶点 `{ $label }`
vertex-unknown-header = 文件首行已按表头读入；若它是一条边，请加上 { OPTION("header", "no") }
vertex-unknown-encoding = 若文件中确有这个顶点，请把文件另存为 UTF-8 编码
edge-unknown = `{ $from }` 与 `{ $to }` 之间没有边
path-missing = 请给出棋子的起点
path-repeats = 路径已经到过 `{ $label }`
cut-unknown = 图中没有边 `{ $pair }`；应写成 cut:U-V
cut-ambiguous = `{ $pair }` 可以指多条不同的边；请给两个顶点名分别加上双引号
cut-repeated = `{ $pair }` 被删的次数超过了它在图中的条数（{ $count }）
ground-missing = 请至少指定一个接地的顶点
file-not-given = 未提供文件 `{ $path }` 的内容，而这里不会打开文件
no-table-of-labels = { $game } 的局面不是石子堆，无法打表
drawing-too-large = 后续局面超过 { $most } 个，太多了，无法画出
note-title = 文件首行 `{ $line }` 按一条边读入。若它是标题，请在行首加上 `#`。

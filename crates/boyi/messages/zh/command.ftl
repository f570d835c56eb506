## Headings
help-usage = 用法：
help-commands = 命令
help-arguments = 参数
help-options = 选项
help-global-options = 通用选项
help-problems = 题目：

## Commands
help-boyi = 双人博弈的精确求解器：谁必胜、怎么走、为什么
help-boyi-examples =
    示例：
      boyi solve nim 3 4 5 --explain
      boyi table sub:1,3,4 --to 30
      boyi period kayles
help-solve = 判断局面的胜负，给出必胜走法和理由
help-solve-examples =
    示例：
      boyi solve bash:3 7
      boyi solve kayles 10^100
      boyi solve nim 3 4 + kayles 12 + wythoff 3 7
help-table = 打表：列出 SG 值或胜负
help-table-examples =
    示例：
      boyi table kayles --to 100
      boyi table wythoff --to 30 --losing
      boyi table 0.6 --to 2^20 --summary
help-period = 寻找并证明 SG 函数的周期
help-batch = 批量判断局面，每行一个
help-judge = 按在线评测题目的格式读入和输出
help-games = 列出所有游戏的规则、结论和示例
help-completions = 输出 shell 的自动补全脚本

## Arguments and options
help-json = 以 JSON 输出
help-lang = 文字所用的语言（默认跟随系统）
help-threads = 最多使用的线程数（默认为全部核心）
help-time-limit = 超过这么多秒就停止
help-memory-limit = 内存上限，单位 MiB（默认 2048）
help-help = 显示帮助
help-version = 显示版本
help-game = 游戏，如 nim、bash:3、sub:1,3,4、0.77 或规则文件 FILE.py；见 `boyi games`
help-position = 各堆的石子数，也可用 @文件 或 - 读入；`+ 游戏 局面` 可再组合一个游戏
help-misere = 反常规则：无法行动者获胜
help-moves = 最多列出 N 种必胜走法（默认 10）
help-explain = 显示推导过程；--explain=latex 或 --explain=markdown 按相应格式输出
usage-markup = --explain 不带值，或写成 --explain=latex、--explain=markdown
help-limit = 最多计算 N 项（默认在前 5000000 项中找周期；计算量超过数秒时提前停止）
help-to = 最大的堆，或各参数的最大值
help-summary = 只给出统计和周期
help-losing = 只列出必败态
help-csv = 以 CSV 输出
help-file = 输入文件（默认为标准输入）
help-cases = 输入以数据组数开头
help-counted = 每个局面以堆数开头，可以跨行
help-say = 先手胜、先手负时分别输出的词（默认 first,second）
help-problem = 题目，见下表
help-shell = bash、elvish、fish、powershell 或 zsh

## Game trees
help-tree = 用精确分数求解带随机行动和不完美信息的博弈树
help-tree-examples =
    示例：
      boyi tree examples/trees/kuhn.py --explain
      boyi tree examples/trees/kuhn.py --first-strategy "Jack = check; King = bet"
      boyi tree game.efg --normal-form
help-tree-file = Gambit 的 .efg 文件，或定义了 `node` 函数的 Python 文件；- 表示标准输入
help-first-strategy = 评估局中人 1 的一个行为策略：文件，或形如 "Jack = check; King = 1/3, 2/3" 的文本
help-second-strategy = 评估局中人 2 的一个行为策略
help-normal-form = 输出简化的策略式（标准式），可交给 `boyi matrix` 读取
help-efg = 把博弈树输出为 .efg 文件
help-dot-tree = 输出标有信息集和解的博弈树（Graphviz 格式）
help-plot-tree = 把博弈树和它的解画到 .svg 或 .png 文件

## Matrix games, bets and plots
help-matrix = 用精确分数求解矩阵博弈
help-matrix-examples =
    示例：
      boyi matrix "3,-2;-2,1" --explain
      boyi matrix "(3,2),(0,0);(0,0),(2,3)" --all
      boyi matrix payoffs.csv --plot payoffs.svg
help-bet = 分析、设计和模拟看似公平的赌局
help-bet-examples =
    示例：
      boyi bet audit "3,-2;-2,1"
      boyi bet design --size 2x3 --max-stake 4
      boyi bet simulate "3,-2;-2,1" --rounds 1000 --target 600
help-audit = 分析赌局对谁有利、该用什么策略
help-design = 搜索乱选时公平、遇到最优策略却必亏的赌局
help-simulate = 模拟多局，并给出理论预期
help-payoffs = 局中人Ⅰ的收益：形如 "3,-2;-2,1" 的矩阵、文件名，或 -
help-sheet = 工作簿中的工作表（名称或序号）
help-column-sheet = --column-payoffs 的工作簿中的工作表
help-labels = 表格开头的数字是否为标签：none（都不是）、rows（第一列是）、columns（第一行是）或 both（都是）
help-pairs = 不带括号的数（如 "3,3 0,4"）是否为成对的收益
help-column-payoffs = 局中人Ⅱ的收益（用于非零和博弈）
help-all = 求出全部极点均衡
help-correlated = 同时求出总赢得最大的相关均衡
help-row-mix = 评估局中人Ⅰ的一个混合策略，如 1/2,1/2
help-column-mix = 评估局中人Ⅱ的一个混合策略
help-format = 取 gambit 时，每个均衡输出一行 `NE,...`
help-size = 双方各有几个选择（默认 2x2）
help-max-stake = 最大赌注（默认 5）
help-count = 最多列出几个（默认 10）
help-rounds = 局数
help-seed = 随机种子（默认 1）
help-row-plays = 局中人Ⅰ的混合策略，如 1/2,1/2（默认为最优策略）
help-column-plays = 局中人Ⅱ的混合策略（默认为最优策略）
help-target = 另给出平均需要多少局才能赢到这个金额
help-plot-table = 把表画到 .svg 或 .png 文件
help-plot-matrix = 把收益直线或热力图画到 .svg 或 .png 文件
help-plot-bankroll = 把资金曲线画到 .svg 或 .png 文件

## Nimbers
help-nimber = 计算 nimber：Nim 和、Nim 积等
help-nimber-examples =
    函数：inv sqrt root(x,k) log(base,x) order degree field trace minpoly roots(c0,c1,...) mex
    方括号内是普通的序数运算，w 表示 ω。

    示例：
      boyi nimber "5 * 6" --explain
      boyi nimber "inv([2^64])"
      boyi nimber "[w^w]^5"
      boyi nimber --table mul 16
help-expression = 表达式（请加引号）；省略时逐行读取标准输入，或进入交互模式
help-nimber-table = 输出 0 到 N − 1 的 Nim 加法表或乘法表

## Partizan games
help-value = 计算有偏对策的值：求和、比较、温度等
help-value-examples =
    值：3/4 * *2 ^ vv ^3* ^<2> ^[2] +-1 Tiny(2) Miny(2) {"{"}1,*|-1{"}"} G:H
    函数：times(n,G) cool(G,t) freeze heat(G,T) overheat(G,S,T) norton(G,U) reduced
    atomic_weight mean temperature left_stop right_stop birthday
    比较：== != < <= > >=，<> 表示不可比

    示例：
      boyi value "{"{"}3|1{"}"} + {"{"}2|-2{"}"}"
      boyi value "{"{"}^,*|0{"}"}" --explain
      boyi value "^^ > *"
      boyi value "{"{"}4|2||0{"}"}" --plot thermograph.svg
help-value-expression = 表达式或比较式；省略时逐行读入
help-first = 有偏博弈中谁先走（默认 left，即左方）
help-outcome = 只求有偏博弈的胜负，不求值
help-insist = 无论要算多久，都求出有偏对策的值
help-plot-thermograph = 把有偏博弈的温度图画到 .svg 或 .png 文件

## Graphs
help-header = 图文件的首行是否为表头 `n m`（默认根据文件内容判断）
help-dot = 输出所有后续局面构成的博弈图（带标注，Graphviz 格式）

## Rule files
help-discover = 打表找规律，尝试证明，并可生成代码
help-discover-examples =
    示例：
      boyi discover examples/take_1_3_4.py
      boyi discover examples/divisors.py --from 1 --emit cpp
      boyi discover nim --length 1..4 --misere
help-check = 检验你猜的公式，并给出最小的反例
help-check-examples =
    示例：
      boyi check sub:1,3,4 --lose-if "n % 7 in (0, 2)"
      boyi check examples/two_of_three.py --lose-if "a ^ b ^ c == 0"
      boyi check examples/at_most_half.py --grundy "G(n // 2) if n % 2 else n // 2"
help-prove = 证明公式对任意大的局面都成立，或给出反例
help-prove-examples =
    示例：
      boyi prove examples/take_1_3_4.py --lose-if "n % 7 in (0, 2)" --explain
      boyi prove lasker --grundy "n - 1 if n > 0 and n % 4 == 0 else n + (n % 4 == 3)"
      boyi prove nim --length 1..5 --where "len(heaps) <= 5" --lose-if "xor(heaps) == 0"
help-grundy-proved = 表示 SG 值的 Python 表达式
help-smt = 把线性命题的证明义务以 SMT-LIB 格式写入此文件
help-dot-automaton = 输出已证明的自动机（Graphviz 格式）
help-set = 覆盖规则文件中的常量
help-from = 各参数的最小值（默认 0）
help-range = 某个参数的取值范围（含两端）；k=3.. 表示没有上界
help-where = 只保留使此 Python 表达式为真的局面
help-length = 规则中列表、元组或字符串的长度；否则局面是列表 `heaps`，堆数在此范围内
help-alphabet = 第一个参数是由这些字母组成的字符串
help-positions = 给出所有局面的 Python 表达式，可以用规则中的名字，如 "all_trees(8)"
help-feature = 自定义的特征（取值为自然数的 Python 表达式），可供公式使用
help-values = 不给游戏，改用自己程序打出的表：每行一个局面和它的值
help-main = 加上 main：读一组数据、先读组数再读多组，或读到文件末尾
help-read = main 每组数据依次读入的内容，如 "len(a) k a"；_ 表示跳过
help-heaps = main 先读堆数再读各堆，求 SG 值的异或和
help-lookup = 不用公式，把有界范围内的整张表写进代码
help-expect = 程序输出的内容（默认 winner）
help-program = 你的程序及其参数，写在 -- 之后
help-input = 给出一组输入的 Python 表达式（默认把局面写成一行）
help-batch-cases = 每次运行给多组数据：先给组数，或读到文件末尾
help-stress-count = 最多测试多少个局面（默认 1000；多组数据时为算得出的全部）
help-timeout = 运行多久算超时（默认 5 秒）
help-stress = 对拍：用游戏规则检验你的程序，并给出最小的出错输入
help-stress-examples =
    示例：
      boyi stress examples/take_1_3_4.py --say Alice,Bob -- ./solution
      boyi stress nim --length 1..5 --input "(len(heaps), heaps)" --batch counted -- python3 nim.py
help-emit = 把结果输出为该语言的源文件
help-lose-if = 恰好在必败态为真的 Python 表达式
help-grundy = 表示 SG 值的 Python 表达式；可用 G 递归调用自身
help-score = 表示最大领先分的 Python 表达式（计分游戏）

## Playing
help-play = 在终端里与求解器对弈
help-serve = 打开网页：对弈、探索、编写规则、体验赌局
help-start = 初始局面
help-second = 让求解器先走
help-mistakes = 求解器随机乱走的概率（默认 0）
help-play-seed = 随机种子，使乱走的步子可以重现
help-port = 端口；0 表示任选空闲端口（默认 8642，被占用则另选）
help-host = 监听地址；用 0.0.0.0 可供全班访问（默认 127.0.0.1）
help-no-open = 不自动打开浏览器

## Long runs
help-checkpoint = 边算边把结果保存到此文件，并从其中已有的结果继续
help-survey = 用所有核心普查一族游戏的周期
help-survey-examples =
    示例：
      boyi survey "0.???" --limit 1e5 --output octal.jsonl
      boyi survey sub:1,3,4 sub:2,5,7 kayles --csv
help-family = 游戏名；代码中的 ? 表示任意八进制数字；@FILE 或 - 表示每行一个的列表
help-survey-limit = 每个游戏最多计算 N 项（默认 65536 项，或几秒的计算量）
help-output = 把每行结果追加到此文件（JSON；扩展名为 .csv 时用 CSV），并跳过其中已有的游戏
help-survey-misere = 寻找反常商及其周期；此时 --limit 表示最大的堆

## Misère theory
help-quotient = 计算取石子类游戏的反常商，即决定反常规则下胜负的幺半群
help-quotient-examples =
    示例：
      boyi quotient kayles
      boyi quotient 0.07 --to 33
      boyi solve 0.123 10^12 10^9 --misere --explain
help-quotient-to = 算到这个堆为止（默认算到证明周期，或一两秒的计算量）
help-genus = 列出各堆的属（genus）符号，以及是否驯顺

## Numbers
payoff-number-forms = 收益可以写成 3、-2、1/3、0.25、25% 或 1e-6
payoff-not-finite = `{ $text }` 不是有限的数
payoff-zero-denominator = `{ $text }` 的分母为零
payoff-comma-unclear = `{ $text }` 中的逗号可能分隔两个收益，也可能是小数点或千位分隔符
payoff-comma-unclear-hint = 一对收益请写成 (3, 5)，小数写成 3.5，一千写成 1000；在文件中，矩阵的每一行各占一行
payoff-point-unclear = `{ $text }` 中的点可能是小数点，也可能是千位分隔符
payoff-point-unclear-hint = 用 `;` 分隔单元格时，请写成 1,5 或 1500
payoff-list-hint = 请用逗号分隔各数，例如 3/8,5/8

## The shape of a game
payoff-none = 这里没有任何收益
payoff-none-hint = 请逐行写出收益，例如 [[3, -2], [-2, 1]]
payoff-unexpected = 这里不应出现 `{ $text }`
payoff-unclosed = 缺少右括号
payoff-elided = `...` 表示有些收益被省略了
payoff-elided-hint = 请保存完整的数组，例如使用 numpy.savetxt
payoff-empty-cell = 缺少一个数
payoff-empty-cell-hint = 每个单元格都要有收益；不输不赢请写 0
payoff-corner-hint = 请补上收益；如果这一行是标签，请用文字来写
payoff-ragged = 这一行有 { $found } 项，而应有 { $expected } 项
payoff-ragged-hint = 请让每一行的项数相同，注释请以 # 开头
payoff-mixed = 成对的收益与单个的数混在了一起
payoff-mixed-hint = 请在每个单元格都写一个数，或都写 (3, -3) 这样的一对数
payoff-players = 这里有 { $players } 位玩家，而矩阵博弈只有两位
payoff-players-hint = 请只给出行玩家和列玩家的收益，例如 (3, -3)
payoff-second-table = 这里似乎是第二张表的开头
payoff-second-table-hint = 列玩家的收益表请用 --column-payoffs 给出；如果本是一张表，请去掉中间的间隔
payoff-total = `{ $text }` 似乎是求和的结果，而不是某个策略的收益
payoff-total-hint = 请删去它；如果它确实是一个策略，请换一个标签
payoff-label-unclear = `{ $text }` 既可能是标签，也可能是收益
payoff-label-unclear-hint = 标签请用词语来写，收益请用数字写在表头下方

## File formats
payoff-unknown-format = 这既不是文本，也不是可以读取的 xlsx 工作簿
payoff-unknown-format-hint = 请另存为 CSV 或 xlsx，且不要设置密码
payoff-in-cell = 单元格 { $cell }：{ $cause }
payoff-date = 内容是日期或时间
payoff-date-hint = 电子表格会把 1/3 变成日期；请把单元格设为数值并输入 =1/3，或设为文本并输入 1/3
payoff-formula = 公式没有已保存的计算结果
payoff-formula-hint = 请用电子表格软件打开工作簿并重新保存
payoff-lrsnash-unclear = 这一行可能是 lrsnash 博弈的大小，也可能是两列矩阵的第一行
payoff-lrsnash-unclear-hint = 如果是矩阵，请用逗号分隔单元格；如果是 lrsnash 文件，请把所有收益写在第二行，或把单元格写成 (3, -3) 这样的一对数
payoff-lrsnash-count = 这样大小的 lrsnash 博弈应有 { $expected } 个收益，而后面有 { $found } 个
payoff-lrsnash-count-hint = 大小之后应依次写出行玩家和列玩家的矩阵
payoff-nfg-expected = 这里应为 `{ $text }`
payoff-nfg-strategies = 这里应为一位玩家的策略：策略的个数（至少为 1）或各策略的标签
payoff-nfg-too-few = 缺少收益
payoff-nfg-too-many = 收益的个数多于策略组合所需
payoff-nfg-outcome = `{ $text }` 不是 0 到 { $most } 之间的结果编号
payoff-nfg-hint = .nfg 文件应依次列出两位玩家、他们的策略，以及每个策略组合的两个收益或一个结果编号

## Limits
payoff-too-many-cells = 博弈的单元格不能超过 { $most } 个
payoff-file-too-large = 收益文件的内容不能超过 { $most } MiB

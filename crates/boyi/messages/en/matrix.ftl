## Names
row-player = the row player
column-player = the column player
row-number = row { $nth }
column-number = column { $nth }

## Solutions
matrix-value = Value for the row player: { $value }
matrix-optimal-mix = An optimal mix of { $player }:
matrix-one-equilibrium = One equilibrium (--all finds every one)
matrix-equilibrium-mix = The mix of { $player }, who gets { $payoff }:
matrix-all = Extreme equilibria: { $count }. Components: { $components }.
matrix-segment = The whole segment between #{ $first } and #{ $second } is in equilibrium.
matrix-convex-set = Every weighted average of equilibria { $members } is an equilibrium too.
heading-component = component
heading-rows = rows
heading-columns = columns
heading-payoffs = payoffs
mix-unused = never played: { $count } more
mix-given = The given mix of { $player }:
mix-best-reply = Best reply: { $replies }, which gives { $player } { $payoff }.
mix-guarantee = The mix guarantees { $guarantee }.
mix-optimal = It is optimal, so it cannot be exploited.
mix-exploitable = It can be exploited for { $loss } a round more than an optimal mix.
mix-expected = With both given mixes, the row player expects { $row } and the column player { $column }.

## The working
explain-row-payoffs = What the row player wins:
explain-both-payoffs = What the row player and the column player win:
explain-saddle = The row player secures { $value } with { $row }, and the column player concedes no more with { $column }. That cell is a saddle point: least in its row, and largest in its column.
explain-no-saddle = Without mixing, the row player secures { $lower } (with { $row }), and the column player concedes at most { $upper } (with { $column }). These differ, so there is no saddle point, and the value lies between them.
explain-no-dominance = No strategy can be struck out as dominated, not even by a mix of others.
explain-dominance = A strategy is dominated if another, or a mix of others, does better against everything (strictly) or at least as well (weakly). These are struck out in turn:
heading-struck = struck out
heading-dominated = dominated
heading-by = by
dominated-strictly = strictly
dominated-weakly = weakly
mix-term = { $chance } × { $name }
mix-sum = { $first } + { $second }
explain-indifference = The probabilities { $letter } of { $player } leave { $other } indifferent between the replies in use:
explain-check = The check: against the other's mix, no row earns more than { $row } and no column more than { $column }, and every strategy in use earns exactly that.
heading-strategy = strategy
heading-chance = probability
heading-earns = earns
explain-matrix-large = The game is too large to show step by step. The mixes use { $rows } of the rows and { $columns } of the columns. They solve the indifference equations of those, and are checked against every row and column in exact arithmetic.
explain-both-unique = Each player has only this one optimal strategy.
explain-neither-unique = Neither optimal strategy is unique; --all lists the others.
explain-one-unique = The optimal strategy of { $player } is unique. That of { $other } is not; --all lists the others.

## Bets
bet-favours = The bet favours { $player }, by { $edge } a round.
bet-fair = The bet is fair: with best play, nobody gains.
bet-naive = The row player's mean if both choose uniformly: { $naive }
bet-true = The row player's mean if both choose well: { $value }
bet-range = Playing { $name } with probability p gains against everything if { $range }.
design-found = Fair under coin tosses, and lost by the row player under best play:
design-none = There is no such bet with these stakes. Try a larger --max-stake.
heading-bet = the row player wins
heading-bet-value = value
heading-column-mix = the column player's mix
run-total = The row player's gain in { $rounds } rounds (seed { $seed }): { $total }
run-mix = The mix of { $player }:
run-round = One round: mean { $mean }, standard deviation { $spread }
run-whole = All rounds: mean { $mean }, standard deviation { $spread }
run-ahead = Chance of being ahead at the end: row player { $row }, column player { $column }
run-ahead-estimate = Chance of being ahead at the end, only estimated by the normal law: row player { $row }, column player { $column }
run-target = Rounds until { $player } expects to have won { $target }: { $rounds }
run-no-target = Nobody gains on average, so nobody can expect to win { $target }.

## Errors
matrix-check-failed = the solution failed its exact check, so none is given; this is a fault in boyi
matrix-ragged = row { $row } is not as long as the first
matrix-empty = the matrix has no entries
matrix-pairs-twice = each of the two matrices must hold one player's payoffs, and one of them holds both players'
matrix-sizes-differ = the row player's matrix is { $own }, but this one is { $other }
matrix-labels-differ = this matrix has the label `{ $other }` where the row player's has `{ $own }`
mix-length = a mix needs one probability for each strategy; { $player } has { $strategies }, and the mix has { $given }
mix-negative = probability { $nth } is negative
mix-sum-wrong = the probabilities add up to { $sum }, not to 1
mix-sum-hint = they are read exactly, so write a third as 1/3
bet-not-zero-sum = in a bet one player wins what the other loses, and these payoffs do not add up to 0
bet-not-zero-sum-hint = `boyi matrix` solves such games
design-too-few = each player needs at least 2 choices
design-too-many = a player can have at most { $most } choices
design-too-large = there are too many bets of this size and these stakes to search
design-too-large-hint = lower --max-stake or --size
design-limit = the search for bets has stopped at its default limit
rounds-too-many = a run can have at most { $most } rounds
target-not-positive = the amount must be above 0
seed-too-large = a seed must be below 2^64
option-not-size = the value must be rows and columns, such as 2x3

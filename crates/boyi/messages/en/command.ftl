## Headings
help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-global-options = General options
help-problems = Problems:

## Commands
help-boyi = An exact solver for two-player games: who wins, by which move, and why
help-boyi-examples =
    Examples:
      boyi solve nim 3 4 5 --explain
      boyi table sub:1,3,4 --to 30
      boyi period kayles
help-solve = Say who wins a position, by which moves, and why
help-solve-examples =
    Examples:
      boyi solve bash:3 7
      boyi solve kayles 10^100
      boyi solve nim 3 4 + kayles 12 + wythoff 3 7
help-table = Tabulate the Grundy values or the outcomes
help-table-examples =
    Examples:
      boyi table kayles --to 100
      boyi table wythoff --to 30 --losing
      boyi table 0.6 --to 2^20 --summary
help-period = Find and prove the period of a game's Grundy values
help-batch = Judge many positions, one a line
help-judge = Answer an online judge's problem in its own format
help-games = List the games, each with its rule, its theory and an example
help-completions = Print a completion script for a shell

## Arguments and options
help-json = Answer in JSON
help-lang = The language of text for people (default: the locale's)
help-threads = The most threads to use (default: all cores)
help-time-limit = Give up after this long
help-memory-limit = Give up beyond this much memory (default: 2048)
help-help = Show this help
help-version = Show the version
help-game = A game, such as nim, bash:3, sub:1,3,4, 0.77 or a rule FILE.py; see `boyi games`
help-position = The heaps, or @FILE or - to read them; `+ GAME POSITION` adds a game to the sum
help-misere = Misère play: whoever cannot move wins
help-moves = List at most N winning moves (default: 10)
help-explain = Show the working. --explain=latex and --explain=markdown write it for a document
usage-markup = --explain takes no value, or =latex or =markdown
help-limit = Compute at most N heaps (default: a period is sought among 5000000 heaps, or fewer if they take over a few seconds' work)
help-to = The largest heap, or the largest number of every parameter
help-summary = Give only the totals and the period
help-losing = List only the losing positions
help-csv = Write CSV
help-file = The input (default: standard input)
help-cases = The input opens with the number of cases
help-counted = Each position opens with its length, and may span lines
help-say = The words for a win and a loss of the player to move (default: first,second)
help-problem = The problem, from the list below
help-shell = bash, elvish, fish, powershell or zsh

## Game trees
help-tree = Solve a game tree with chance and hidden information, in exact fractions
help-tree-examples =
    Examples:
      boyi tree examples/trees/kuhn.py --explain
      boyi tree examples/trees/kuhn.py --first-strategy "Jack = check; King = bet"
      boyi tree game.efg --normal-form
help-tree-file = Gambit's .efg, or Python with a function `node`; - for standard input
help-first-strategy = Review a strategy of the first player: a file, or text such as "Jack = check; King = 1/3, 2/3"
help-second-strategy = Review a strategy of the second player
help-normal-form = Print the reduced normal form, as a table that `boyi matrix` reads
help-efg = Print the tree as an .efg file
help-dot-tree = Print the tree with its information sets and its solution, for Graphviz
help-plot-tree = Draw the tree and its solution to a .svg or .png file

## Matrix games, bets and plots
help-matrix = Solve a matrix game in exact fractions
help-matrix-examples =
    Examples:
      boyi matrix "3,-2;-2,1" --explain
      boyi matrix "(3,2),(0,0);(0,0),(2,3)" --all
      boyi matrix payoffs.csv --plot payoffs.svg
help-bet = Audit, design and simulate bets that only look fair
help-bet-examples =
    Examples:
      boyi bet audit "3,-2;-2,1"
      boyi bet design --size 2x3 --max-stake 4
      boyi bet simulate "3,-2;-2,1" --rounds 1000 --target 600
help-audit = Say whom a bet favours, and by which mix
help-design = Search for bets that are fair under coin tosses and lost under best play
help-simulate = Play a bet many times, and say what to expect
help-payoffs = What the row player wins: a literal such as "3,-2;-2,1", a file, or -
help-sheet = The sheet of a workbook, by its name or its number
help-column-sheet = The sheet of the workbook in --column-payoffs
help-labels = Whether a table's first numbers are labels: none, rows (the first column), columns (the first row) or both
help-pairs = Whether numbers without parentheses, as in "3,3 0,4", are pairs of payoffs
help-column-payoffs = What the column player wins, if the game is not zero-sum
help-all = Find every extreme equilibrium
help-correlated = Also find the correlated equilibrium with the largest total payoff
help-row-mix = Review a mix of the row player, such as 1/2,1/2
help-column-mix = Review a mix of the column player
help-format = With gambit, write one `NE,...` line for each equilibrium
help-size = The choices of each player (default: 2x2)
help-max-stake = The largest stake (default: 5)
help-count = The most bets to list (default: 10)
help-rounds = The number of rounds
help-seed = The seed of the run (default: 1)
help-row-plays = The row player's mix, such as 1/2,1/2 (default: an optimal one)
help-column-plays = The column player's mix (default: an optimal one)
help-target = Also say how many rounds it takes on average to win this much
help-plot-table = Draw the table to a .svg or .png file
help-plot-matrix = Draw the payoff lines or a heat map to a .svg or .png file
help-plot-bankroll = Draw the bankroll to a .svg or .png file

## Nimbers
help-nimber = Calculate with nimbers: nim sums, nim products and more
help-nimber-examples =
    Functions: inv sqrt root(x,k) log(base,x) order degree field trace minpoly roots(c0,c1,...) mex
    Square brackets hold ordinary ordinal arithmetic, with w for ω.

    Examples:
      boyi nimber "5 * 6" --explain
      boyi nimber "inv([2^64])"
      boyi nimber "[w^w]^5"
      boyi nimber --table mul 16
help-expression = An expression, in quotes; without one, each line of standard input or of a prompt
help-nimber-table = Print the table of nim sums or products of 0 to N − 1

## Partizan games
help-value = Calculate with the values of partizan games: sums, comparisons, temperatures
help-value-examples =
    Values: 3/4 * *2 ^ vv ^3* ^<2> ^[2] +-1 Tiny(2) Miny(2) {"{"}1,*|-1{"}"} G:H
    Functions: times(n,G) cool(G,t) freeze heat(G,T) overheat(G,S,T) norton(G,U) reduced
    atomic_weight mean temperature left_stop right_stop birthday
    Comparisons: == != < <= > >= and <> for confused

    Examples:
      boyi value "{"{"}3|1{"}"} + {"{"}2|-2{"}"}"
      boyi value "{"{"}^,*|0{"}"}" --explain
      boyi value "^^ > *"
      boyi value "{"{"}4|2||0{"}"}" --plot thermograph.svg
help-value-expression = An expression or a comparison. Without one, expressions are read line by line
help-first = Who moves first in a partizan game (default: left)
help-outcome = Find only who wins a partizan game, and not its value
help-insist = Look for the value of a partizan game however long it takes
help-plot-thermograph = Draw the thermograph of a partizan game to a .svg or .png file

## Graphs
help-header = Whether the first line of a graph file is a header `n m` (default: as the file shows)
help-dot = Print the labelled graph of all positions that can follow, for Graphviz

## Rule files
help-discover = Look for the pattern of a game, prove it, and write it as code
help-discover-examples =
    Examples:
      boyi discover examples/take_1_3_4.py
      boyi discover examples/divisors.py --from 1 --emit cpp
      boyi discover nim --length 1..4 --misere
help-check = Test a formula of your own, and give the smallest counterexample
help-check-examples =
    Examples:
      boyi check sub:1,3,4 --lose-if "n % 7 in (0, 2)"
      boyi check examples/two_of_three.py --lose-if "a ^ b ^ c == 0"
      boyi check examples/at_most_half.py --grundy "G(n // 2) if n % 2 else n // 2"
help-prove = Prove a formula for every position, however large, or refute it
help-prove-examples =
    Examples:
      boyi prove examples/take_1_3_4.py --lose-if "n % 7 in (0, 2)" --explain
      boyi prove lasker --grundy "n - 1 if n > 0 and n % 4 == 0 else n + (n % 4 == 3)"
      boyi prove nim --length 1..5 --where "len(heaps) <= 5" --lose-if "xor(heaps) == 0"
help-grundy-proved = Python for the Grundy value
help-smt = Write what has to hold for a linear claim to this file, as SMT-LIB
help-dot-automaton = Print the proved automaton, for Graphviz
help-set = Override a constant of the rule file
help-from = The least number of every parameter (default: 0)
help-range = The numbers of one parameter, with both ends; k=3.. has no upper end
help-where = Keep the positions where this Python expression is true
help-length = The length of the rule's list, tuple or string; otherwise a list `heaps` of this many heaps
help-alphabet = Make the first parameter a string of these letters
help-positions = Python over the rule's names that gives the positions, such as "all_trees(8)"
help-feature = A natural number of your own that formulas may use, as Python over the parameters
help-values = In place of a game, a table from your own program: a position and its value on each line
help-main = Add a main that reads one case, a count and that many cases, or cases until the end
help-read = The words that main reads for a case, such as "len(a) k a"; _ is skipped
help-heaps = Let main read a number of heaps, and XOR their Grundy values
help-lookup = Write the whole table of a bounded domain, in place of a formula
help-expect = What the program prints (default: winner)
help-program = Your program and its arguments, after --
help-input = Python over the parameters that gives the input of a case (default: the position on one line)
help-batch-cases = Give many cases in one run: after their count, or until the end of the input
help-stress-count = The most positions to try (default: 1000, and in batches all in reach)
help-timeout = After how long a run has hung (default: 5)
help-stress = Run your own program against a game, and show the least input on which it fails
help-stress-examples =
    Examples:
      boyi stress examples/take_1_3_4.py --say Alice,Bob -- ./solution
      boyi stress nim --length 1..5 --input "(len(heaps), heaps)" --batch counted -- python3 nim.py
help-emit = Print the result as a source file in this language
help-lose-if = Python that is true exactly where the player to move loses
help-grundy = Python for the Grundy value; it may call itself as G
help-score = Python for the best lead, in a game with scores

## Playing
help-play = Play against the solver in the terminal
help-serve = Open a page to play, explore, write rules and bet
help-start = The position to start from
help-second = Let the solver move first
help-mistakes = How often the solver moves at random (default: 0)
help-play-seed = Makes those random moves repeatable
help-port = The port; 0 takes any that is free (default: 8642, if it is free)
help-host = The address to listen on; 0.0.0.0 lets a whole class in (default: 127.0.0.1)
help-no-open = Do not start a browser

## Long runs
help-checkpoint = Save the values here as they come, and resume from those that it holds
help-survey = Look for the periods of a whole family of games, on every core
help-survey-examples =
    Examples:
      boyi survey "0.???" --limit 1e5 --output octal.jsonl
      boyi survey sub:1,3,4 sub:2,5,7 kayles --csv
help-family = A game, a code in which ? is any octal digit, or @FILE or - for a list with one a line
help-survey-limit = Compute at most N heaps of each game (default: 65536, or a few seconds' work)
help-output = Add each row to this file, as JSON or for .csv as CSV, and skip the games that it has
help-survey-misere = Look for misère quotients and their periods; --limit is then the largest heap

## Misère theory
help-quotient = Compute the monoid that decides misère play in a game of heaps
help-quotient-examples =
    Examples:
      boyi quotient kayles
      boyi quotient 0.07 --to 33
      boyi solve 0.123 10^12 10^9 --misere --explain
help-quotient-to = Stop at this heap (default: once a period is proved, or after a second or two of work)
help-genus = List each heap's genus symbol, and whether it is tame

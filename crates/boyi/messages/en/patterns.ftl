## Domains
domain-bad-alphabet = an alphabet is its letters, each once and with nothing between them
domain-alphabet-size = an alphabet has from 1 to { $most } letters
domain-range-of-string = `{ $name }` is a string, so it is bounded by { OPTION("length") }
domain-no-string = a position of { $game } is not a string of letters
domain-string-beside-list = a table cannot vary both a string and the list `{ $name }`
domain-alphabet-hint = give the letters of the string, as in { OPTION("alphabet", "01") }
domain-positions-hint = { OPTION("positions") } takes positions of any kind from a function of your own
domain-other-kind-hint = the parameters were given numbers; for strings there is { OPTION("alphabet") }, and for anything else { OPTION("positions") }
domain-from-one-hint = the rule seems sound where no number is 0: try { OPTION("from", "1") }
usage-end-of-length = { OPTION("length", "A..B") }
domain-sampled = The whole domain is out of reach, so its small end stands for it ({ $extent }).
positions-with-ranges = listed positions have no ranges, lengths or alphabet; { OPTION("where") } can filter them
positions-too-many = more than { $most } positions are listed
positions-misshapen = { $value } is no position: it takes a tuple of { $count } values, one for each parameter without a default
line-folded = The order of the list makes no difference here, so each list is shown once.

## Features
features-too-many = at most { $most } features can be given
feature-not-natural = the feature gives { $value } at the position ({ $position }), which is no natural number
feature-not-natural-hint = give each number as a feature of its own, and a difference as its two terms
features-needed = Formulas are made of numbers, and these positions have none. Measure them with { OPTION("feature") }.
features-fall-short = These features cannot tell who loses: ({ $one }) and ({ $other }) agree in all of them, and only one is lost. Add a { OPTION("feature") } that tells the two apart.

## Evidence
found-never-loses = The player to move never loses  ({ $status })
found-draw-if = Neither player wins if:  { $text }  ({ $status })
found-always-draws = Every position is a draw  ({ $status })
found-draws = In { $draws } of the { $count } positions neither player wins, and no formula was found for those.
status-guess = only a guess
status-listed = a list, true within the ranges
found-true-of = True of all { $count } positions of the table ({ $extent }).
found-beyond = Also true of { $searched } more beyond it, { $reach }.
found-far = Also consistent with the moves from { $far } far positions, { $reach }.
found-beyond-and-far = Also true of { $searched } more beyond it, and consistent with the moves from { $far } far ones, { $reach }.
reach-numbers = with numbers up to { $largest }
reach-length = with lengths up to { $longest }
reach-both = with numbers up to { $largest } and lengths up to { $longest }
found-weak = That is weak evidence: many formulas fit so few positions.
discover-from-one = Play from a position with a 0 goes round in circles or fails. If the problem has no 0, try { OPTION("from", "1") }.
check-weak = That is weak evidence: many wrong answers would pass on so few positions.
check-least = The positions were taken from { $extent }.
prove-only-numbers = proofs are about numbers, not about strings, tuples or listed positions

## Emitted code
code-about-values = Written by boyi for the table in { $file }.
code-conjecture-beyond = A conjecture: true of the { $count } positions with { $extent }, and of { $more } larger ones.
code-guess = Only a guess, from the { $count } positions with { $extent }.
code-lookup = A table of every position with { $extent }.
emit-draws-unknown = there is a formula for the lost positions but none for the drawn ones, so code cannot say who wins
emit-not-ascii = C++ reads a string by bytes, and `{ $letter }` is more than one
lookup-needs-numbers = a lookup table is indexed by single numbers, not by lists, strings or features
lookup-too-large = a lookup table may have at most { $most } entries
main-with-features = a `main` cannot be written for listed positions or features, since only you know how the input gives them
main-heaps-of-list = a position is a list already, so its heaps cannot be added up
main-no-grundy = the program needs Grundy values, and no formula for them was found
main-no-score = the program is to print scores, and no formula for them was found
read-unknown = `{ $word }` is none of { $names } and `_`
read-twice = `{ $word }` is read twice
read-missing = `{ $word }` is never read
read-count-late = `{ $count }` must be read before `{ $word }`

## A table of the user's own
values-hint = each line has a position and then its value, as in `3 5 0` or `3 5 L`
values-empty = { $file } holds no values
values-not-given = the text of this file was not given
values-too-many = a table may have at most { $most } lines
values-with-domain = the file gives the positions, so only { OPTION("from") } and { OPTION("alphabet") } go with { OPTION("values") }
values-bad-number = `{ $word }` is not a natural number below 2^53
values-bad-string = this line is not one string of the alphabet and its value
values-bad-value = `{ $word }` is not a value like those above: a whole number, or W, L or D
values-odd-line = this line has another number of words than all the others
values-clash = an earlier line gives this position another value
values-grid = this looks like a grid of values, in which the positions are not written
values-in-a-row = The file names no positions, so its values were read as those of n = { $from } and on. { OPTION("from") } moves the start.
values-are-grundy = The numbers were read as Grundy values: the player to move loses at 0.
values-are-scores = The numbers were read as leads: the player to move loses below 0.

## stress
stress-cannot-run = cannot run { $program }: { $reason }
stress-wrong = The program gives a wrong answer.
stress-stray = The program prints something other than just an answer.
stress-silent = The program ends without printing an answer.
stress-crash = The program crashes ({ $status }).
stress-hang = The program hangs: it has not ended after { $seconds } s.
stress-after-others = { $failure } It gets this position right alone, and fails only after { $count } more in the same run. Is something left over from one case to the next?
stress-input = Input:
stress-expected = Expected:
stress-output = Printed:
stress-errors = Standard error:
stress-say-hint = If that is the program's word for a verdict, give its words as in { OPTION("say", "Alice,Bob") }; for numbers, use { OPTION("expect") }.
stress-no-proof = These are the positions that search can reach. Overflow and speed at the limits of the problem are not tested.

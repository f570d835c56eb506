## The frame of an error
label-error = error:{" "}
label-hint = hint:{" "}
error-at = { $place }: { $cause }
error-with-hint = { $cause }; { $hint }
verbatim = { $text }
place-option = { OPTION($field) }
usage-end-of-table = { OPTION("to", "<N>") }
    .page = { OPTION("to") }
place-argument = argument { $nth }
place-argument-character = argument { $nth }, character { $character }
place-field-character = { $label }, character { $character }
place-cell = row { $row }, column { $column }
place-line = { $source }, line { $line }, column { $column }
standard-input = standard input
did-you-mean = did you mean `{ $name }`?
for-example = for example: { $example }
choose-from = choose from { $names }
see-games = `boyi games` lists the games
    .page = the field suggests the names of the games as you type
see-help = add --help to see how the command is used
    .page = { "" }

## Limits
interrupted = interrupted
time-limit = the time limit of { $seconds } s has run out
time-limit-hint = allow more with { OPTION("time_limit", "SECONDS") }
    .page = try a smaller size
memory-limit = this needs at least { $needed } MiB of memory, and the limit is { $limit } MiB
memory-limit-hint = ask for less, or allow more with { OPTION("memory_limit", "MIB") }
    .page = try a smaller size
memory-refused = the system refused { $needed } MiB of memory
value-too-large = a table cannot hold Grundy values above { $most }
heap-without-period = heap { $heap } is beyond the limit for computing heaps one by one, and no period can be proved for this game
heap-out-of-reach = heap { $heap } is out of reach: the limit is met after { $heaps } heaps, and they prove no period
limit-hint = { OPTION("limit", "N") } computes up to N heaps
value-out-of-reach = the sum needs the Grundy value of { $game } { $position }, which has no known formula and is too large to tabulate
period-too-long = the period is { $period }, and a period above { $most } cannot be reported as a number
table-too-long = a table cannot go beyond heap { $most }
search-limit = no theorem covers this misère position, and the search has stopped at its default limit
search-limit-hint = with { OPTION("time_limit", "SECONDS") } the work goes on for that long
    .page = try a smaller position
search-hopeless-misere = no theorem covers this misère position, and smaller ones show that its search would go far beyond the default limit
search-hopeless-misere-hint = try a smaller position; with { OPTION("time_limit", "SECONDS") } it searches all the same
    .page = try a smaller position
search-too-large = the search has outgrown its tables
search-heap-too-large = no theorem covers this misère position, and a heap of { $heap } is too large to search
moves-too-long = the positions after these moves would have over { $most } numbers in all
moves-too-long-hint = list fewer with { OPTION("moves", "N") }

## Numbers
number-negative = `{ $text }` is negative; a whole number from 0 up is needed
number-fraction = `{ $text }` is not written as a whole number
number-syntax = `{ $text }` is not a number
number-forms = write a whole number as 1000000, 1_000_000, 1e6 or 10^6
number-leading-zero = `{ $text }` has a leading zero
number-leading-zero-hint = commas and spaces separate numbers, so write a thousand as 1000 or 1_000
number-too-long = `{ $text }` has more than { $most } digits
word-too-long = this word is longer than any number of { $most } digits

## Games and positions
game-unknown = there is no game `{ $name }`
parameter-missing = { $pattern } needs its parameter after the colon
parameter-unexpected = { $game } takes no parameter
amount-missing = a number is missing here
amount-zero = a move must take at least 1, so this cannot be 0
amount-too-large = an amount in a set can be at most { $most }
range-empty = this range is empty, since it ends before it starts
set-too-large = a set can have at most { $most } amounts
code-digit = `{ $digit }` is not a digit of a code
code-digit-hint = octal codes use 0 to 7, and hexadecimal ones also 8, 9 and A to F
code-lead = before the point a code has one digit, which can only split: 0, 4, 8 or C
code-empty = the code has no digit after the point
code-too-long = a code can have at most { $most } digits after the point
position-missing = { $game } needs a position
two-heaps-needed = a position of { $game } has 2 heaps, and this one has { $count }
no-sequence = only a game of single heaps has a period, and { $game } is not one

## Files
read-failed = cannot read { $source }: { $reason }
write-failed = cannot write the answer: { $reason }
io-not-found = no such file or folder
io-denied = permission denied
io-directory = it is a folder
io-full = the disk is full
input-not-text = this cannot be read as text
input-not-text-hint = save it as plain text in UTF-8
note-grouped-number = `{ $text }` is read as { $count } numbers. If it is one number, write `{ $number }`.
note-on-line = Line { $line }: { $note }
input-cut-short = the input ends where { $expected } should follow
input-goes-on = the input goes on after its last case (it announces { $cases })
expected-cases = the number of cases
expected-case = case { $case } of { $cases }
expected-in-case = { $name } of case { $case }
expected-heap = heap { $nth } of { $heaps }
problem-unknown = there is no problem `{ $name }`

## The command line
cpu-unknown = the value must be scalar, avx2, avx2gfni, avx512bw or avx512
option-not-positive = the value must be at least 1
option-not-seconds = the value must be a number of seconds above 0, such as 10 or 0.5
option-not-two-words = the value must be two words with a comma between them
usage-unknown-command = there is no command `{ $name }`
usage-no-command = a command is missing
usage-unexpected = `{ $argument }` is not expected here
usage-missing = missing: { $argument }
usage-conflict = { $argument } cannot be used with { $other }
usage-not-unicode = an argument is not valid Unicode
usage-bad-value = `{ $value }` is not a value of { $argument }
usage-no-value = { $argument } needs a value

## Relatives of Nim
no-table = a position of { $game } has any number of heaps, so there is no table of it
fibonacci-position = a position of fibonacci is one heap, and optionally the most that may be taken
expected-amount = amount { $nth } of { $amounts }
dtype-too-narrow = the table holds { $value }, which its `dtype` cannot

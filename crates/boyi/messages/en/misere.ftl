## Quotients
quotient-headline = The misère quotient has the order { $order }. Losing elements: { $losing }.
quotient-headline-partial = The misère quotient up to heap { $heap } has the order { $order }. Losing elements: { $losing }.
quotient-whole = It holds for all sums of heaps of any size: it is verified up to heap { $heap }, which is the bound of the periodicity theorem.
quotient-partial = It is verified for any number of heaps of at most { $heap }. No period is proved, so it says nothing of larger heaps.
quotient-stopped = { $holds } The search has ended there: { $why }.
quotient-stopped-growing = { $holds } Heap { $heap } needs a larger quotient, which may be infinite. The last guess at it had { $order } elements when the search ended: { $why }.
quotient-default-limit = the default limit on work is reached, which { OPTION("time_limit", "SECONDS") } lifts
    .page = the limit on work is reached
quotient-generators = Generators, each with its least heap:
quotient-relations = Relations:
quotient-losing = The player to move loses if the product of the heaps' elements is one of:
quotient-elements = The element of each heap:
quotient-more-heaps = … { OPTION("json") } lists them all.
quotient-growth = Growth, as heap: order/losing elements:
proof-quotient = The period of the elements holds up to the bound of the periodicity theorem, so it holds for ever.

## Solving by a quotient
why-quotient = in the misère quotient of order { $order } the heaps multiply to { $factors } = { $product }
why-quotient-heap = in the misère quotient of order { $order } the heap is { $product }
reason-quotient-wins = { $fact }, which is not a losing element
reason-quotient-loses = { $fact }, which is a losing element
explain-quotient = In misère play, the sums of this game's heaps fall into { $order } classes. They form a commutative monoid, the quotient, in which adding heaps multiplies their elements. The player to move loses just if the product lies in the set P.
explain-quotient-large = `boyi quotient` lists its relations and P.
    .page = The Misère tab lists its relations and P.
explain-quotient-period = From heap { $start } on the elements repeat with the period { $period }, which is proved.
explain-quotient-partial = This quotient is verified for any number of heaps of at most { $heap }.
column-heap = Heap
column-element = Its element
column-product = Product so far
column-others = Product of the others
explain-quotient-wins = The product { $product } is not in P, so some move leads into P.
explain-quotient-loses = The product { $product } is in P, and every move leads out of it.
explain-quotient-move = After the first winning move, the other heaps and what it leaves give { $factors } = { $product }, which is in P.

## Genera
column-genus = Genus
column-kind = Kind
column-misere = Alone
genus-tame = tame
genus-wild = wild
genus-legend = In g^abc, g is the Grundy value, and a, b, c are the misère values with 0, 1, 2 Nim heaps of 2 added; the last two alternate for ever. Tame heaps add up as in misère Nim. W and L say whether the player to move wins or loses the heap alone in misère play.

## Surveys
survey-quotient = { $game }: { $extent }; order { $order }, losing elements: { $losing }
survey-partial = Up to heap { $heap }
survey-gave-up = Up to heap { $heap }, where the search gave up
survey-is-normal = the file holds a survey of normal play, and this one is of misère play
survey-is-misere = the file holds a survey of misère play, and this one is of normal play

## Errors
not-a-heap-game = quotients and genera are for games of single heaps in which the last move decides, and { $game } is not one
not-a-heap-game-hint = try an octal code such as 0.123, or a rule whose `moves` takes one number
heap-not-smaller = a quotient or a genus needs moves that leave smaller whole numbers, from 0 up, and this one leaves { $to }
quotient-work-limit = the search for the quotient has reached its limit
quotient-too-large = a quotient may have at most { $most } elements
quotient-falls-short = { $cause }; the game's misère quotient was found only up to heap { $heap }
genus-limit = the genus of heap { $heap } is beyond the default limit on work
genus-limit-hint = try { OPTION("to", $last) }; with { OPTION("time_limit", "SECONDS") } the work goes on for that long
    .page = heaps up to { $last } are in reach
genus-needs-entries = genera are listed heap by heap, so they do not go with a summary, with losing positions alone, or with listed positions
quotient-check-failed = the quotient that was found has failed its check, so none is given; please report this game as a bug

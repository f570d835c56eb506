## Numbers
payoff-number-forms = write a payoff as 3, -2, 1/3, 0.25, 25% or 1e-6
payoff-not-finite = `{ $text }` is not a finite number
payoff-zero-denominator = `{ $text }` divides by zero
payoff-comma-unclear = the comma in `{ $text }` could separate two payoffs, mark decimals or group thousands
payoff-comma-unclear-hint = write a pair as (3, 5), a decimal as 3.5 and a thousand as 1000; in a file, each row has a line of its own
payoff-point-unclear = the point in `{ $text }` could mark decimals or group thousands
payoff-point-unclear-hint = where `;` separates the cells, write 1,5 or 1500
payoff-list-hint = list numbers with commas between them, as in 3/8,5/8

## The shape of a game
payoff-none = there are no payoffs here
payoff-none-hint = write the payoffs row by row, as in [[3, -2], [-2, 1]]
payoff-unexpected = `{ $text }` cannot stand here
payoff-unclosed = a closing bracket is missing
payoff-elided = `...` stands for payoffs that were left out
payoff-elided-hint = save the whole array, for example with numpy.savetxt
payoff-empty-cell = a number is missing
payoff-empty-cell-hint = every cell needs a payoff; write 0 where nothing is won or lost
payoff-corner-hint = fill in the payoff, or if this row holds labels, write them as words
payoff-ragged = this row has length { $found }, where { $expected } is expected
payoff-ragged-hint = give every row the same number of cells, and begin a note with #
payoff-mixed = pairs of payoffs are mixed with single numbers
payoff-mixed-hint = give every cell one number, or every cell a pair such as (3, -3)
payoff-players = the number of players here is { $players }, and a matrix game has two
payoff-players-hint = give payoffs for the row player and the column player only, as in (3, -3)
payoff-second-table = a second table seems to begin here
payoff-second-table-hint = give the column player's table with --column-payoffs, or if this is one table, remove the break
payoff-total = `{ $text }` seems to hold sums, not the payoffs of a strategy
payoff-total-hint = remove it, or if it is a strategy, give it another label
payoff-label-unclear = `{ $text }` could be a label or a payoff
payoff-label-unclear-hint = write labels as words, and payoffs as numbers below the header

## File formats
payoff-unknown-format = this is neither text nor an xlsx workbook that can be read
payoff-unknown-format-hint = save it as CSV or xlsx, without a password
payoff-in-cell = in cell { $cell }, { $cause }
payoff-date = there is a date or a time
payoff-date-hint = spreadsheets turn 1/3 into a date; format the cell as a number and enter =1/3, or as text and enter 1/3
payoff-formula = the formula has no saved value
payoff-formula-hint = open the workbook in a spreadsheet program and save it again
payoff-lrsnash-unclear = this line could be the size of an lrsnash game or the first row of a matrix with two columns
payoff-lrsnash-unclear-hint = for a matrix, put commas between the cells; for lrsnash, put all the payoffs on the second line, or write the cells as pairs such as (3, -3)
payoff-lrsnash-count = an lrsnash game of this size has { $expected } payoffs, and { $found } follow
payoff-lrsnash-count-hint = after the size come the row player's matrix and then the column player's
payoff-nfg-expected = `{ $text }` is expected here
payoff-nfg-strategies = a player's strategies are expected here: their number, from 1 up, or their labels
payoff-nfg-too-few = a payoff is missing
payoff-nfg-too-many = there are more payoffs than the strategies call for
payoff-nfg-outcome = `{ $text }` is not the number of an outcome, from 0 to { $most }
payoff-nfg-hint = an .nfg file lists two players, their strategies, and then two payoffs or one outcome for each pair of strategies

## Limits
payoff-too-many-cells = a game cannot have more than { $most } cells
payoff-file-too-large = a file of payoffs cannot hold more than { $most } MiB

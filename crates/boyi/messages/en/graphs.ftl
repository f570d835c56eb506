## Games on graphs
graph-title = Tokens on a directed graph
graph-rule = Move one token along an edge. The position lists the vertices that hold a token. Endless play is a draw.
graph-theorem = Without cycles, a vertex has the mex of the values that its edges lead to. With cycles, the outcome is worked back from the ends.
hackenbush-title = Green Hackenbush
hackenbush-rule = Cut an edge; what loses its hold on the ground falls. The position lists the ground vertices, then cut:U-V for each edge gone.
hackenbush-theorem = A cycle may be fused into one vertex with loops, and an edge that carries the value x is worth x + 1.
geography-title = Undirected geography
geography-rule = Move the token along an edge to a vertex where it has not been. The position is the path so far.
geography-theorem = The player to move wins exactly when every maximum matching covers the token's vertex.

## Answers
move-token = move a token from { $from } to { $to }
move-to-vertex = go to { $to }
move-cut = cut { $edge }
why-hackenbush = the picture has the value { $value }
why-endless-xor = in spite of the cycles every value is finite, and { $terms } = { $total }
reason-cycles-win = the player to move can force a win by move { $length }
reason-cycles-loss = every move loses, by move { $length } at the latest
reason-cycles-draw = neither player can force a win, so play goes on for ever
reason-infinite-wins = one token has the value ∞, and it has a move to { $rest }, the xor of the rest
reason-infinite-draws = one token has the value ∞, and it has no move to { $rest }, the xor of the rest
reason-infinite-several = { $count } tokens have the value ∞, and a move changes only one
reason-matching-covers = every maximum matching of the vertices still in play covers { $label }
reason-matching-misses = some maximum matching of the vertices still in play misses { $label }
note-header = The first line of the file is read as a header: { $vertices } vertices, { $edges } edges.
note-no-header = The first line of the file, `{ $vertices } { $edges }`, is read as an edge: as a header it does not fit the { $found } edges that follow.

## Working
explain-graph = The Grundy value of a vertex is the mex: the least number that is not the value of a vertex one edge away. Several tokens have the xor of their values.
explain-cycles = Play can go on for ever, so work back from where it ends. A position is won once some move leads to a lost one, and lost once all moves lead to won ones. What is never decided is a draw.
explain-endless-values = With cycles, a vertex has the value v if v is the mex of its options, and every option without a value can be answered by a move to v. Finite values add by xor. Any other vertex has the value ∞, shown with the values that it can move to. One such token wins if it can move to the xor of the rest. Otherwise the sum is a draw.
explain-geography = Take away the path. If some maximum matching of the rest misses a vertex, go there: the opponent must then step onto a matched vertex, and you always answer along its edge of the matching.
explain-hackenbush = The vertices of a cycle may be fused into one, which turns its edges into loops worth 1 each. That leaves a tree. An edge that carries the value x is worth x + 1, and branches side by side add by xor. On the ground stand:
heading-next-vertex = next vertex
heading-branch = branch
fused-loops = edges on cycles: { $count }
matching-can-miss = wins: a maximum matching misses it
matching-must-cover = loses: every maximum matching covers it

## Errors
edge-malformed = an edge is two labels, but this line has { $count }
edge-malformed-hint = write one edge `u v` a line, and a label with spaces in double quotes, as in `"living room",hall`; a comment opens with `#`
edges-too-many = a graph may have at most { $most } edges
vertices-too-many = a header may declare at most { $most } vertices
header-malformed = a header is two whole numbers `n m`, not `{ $line }`
header-vertex-outside = vertex { $vertex } does not fit the header's { $vertices } vertices
header-edges-differ = the header promises { $stated } edges, but { $found } follow
header-vertices-differ = the header promises { $stated } vertices, but the edges name { $found }
header-ambiguous = `{ $vertices } { $edges }` fits both as a header and as an edge like the others
header-ambiguous-hint = add { OPTION("header", "yes") } or { OPTION("header", "no") }
vertex-unknown = the graph has no vertex `{ $label }`
vertex-unknown-header = the first line of the file was read as a header; if it is an edge, add { OPTION("header", "no") }
vertex-unknown-encoding = if the file does have this label, save the file as UTF-8
edge-unknown = no edge joins `{ $from }` and `{ $to }`
path-missing = name the vertex where the token starts
path-repeats = the path has been at `{ $label }` already
cut-unknown = the graph has no edge `{ $pair }`; write cut:U-V
cut-ambiguous = `{ $pair }` can mean several edges; put each label in double quotes
cut-repeated = `{ $pair }` is cut more often than the graph has it ({ $count })
ground-missing = name at least one vertex that is on the ground
file-not-given = the file `{ $path }` was not given, and files are not opened here
no-table-of-labels = the positions of { $game } are not heaps, so there is no table of it
drawing-too-large = more than { $most } positions can follow, which is too many to draw
note-title = The first line of the file, `{ $line }`, is read as an edge. If it is a title, put `#` before it.

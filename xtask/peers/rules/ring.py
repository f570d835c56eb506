"""Each player has steps of their own round a ring. Whoever lands on cell 0 wins."""

N = 7000
STEPS = [[1 + k * stride % (N - 1) for k in range(3000)] for stride in (37, 101)]


def moves(cell, turn=0):
    if cell:
        for step in STEPS[turn]:
            yield (cell + step) % N, 1 - turn

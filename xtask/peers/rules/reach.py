"""Add unused numbers from 1 to m to a total. Whoever reaches the target wins."""


def moves(m, target, used=0):
    if target > 0:
        for k in range(1, m + 1):
            if not used >> k & 1:
                yield m, target - k, used | 1 << k

"""Chomp on rows of cells: eat a cell, and all that lie below it and to its right."""


def moves(board):
    for i, row in enumerate(board):
        for j, cell in enumerate(row):
            if cell and (i, j) != (0, 0):
                yield tuple(
                    tuple(0 if r >= i and c >= j else it for c, it in enumerate(cells))
                    for r, cells in enumerate(board)
                )

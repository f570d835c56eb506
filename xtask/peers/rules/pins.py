"""Kayles on the bits of a number: knock down one pin, or two neighbours."""


def moves(pins):
    for i in range(pins.bit_length()):
        if pins >> i & 1:
            yield pins ^ 1 << i
        if pins >> i & 3 == 3:
            yield pins ^ 3 << i

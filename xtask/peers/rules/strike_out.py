"""Choose a number of the set, and remove it with all its divisors."""


def moves(numbers):
    for chosen in numbers:
        yield numbers - {it for it in numbers if chosen % it == 0}

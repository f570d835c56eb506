"""Take any number of stones from the first heap that is not empty."""


def moves(*a):
    if a:
        yield a[1:]
        for left in range(1, a[0]):
            yield (left,) + a[1:]

"""Nim, with the heaps kept sorted."""


def moves(*heaps):
    for i, heap in enumerate(heaps):
        others = heaps[:i] + heaps[i + 1 :]
        for left in range(heap):
            yield tuple(sorted(others + (left,)))

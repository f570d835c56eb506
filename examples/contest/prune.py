"""Choose a vertex of a tree, and remove every leaf but that one. A last vertex can go too."""


def neighbours(edges, vertex):
    return [a + b - vertex for a, b in edges if vertex in (a, b)]


def moves(edges, is_there=True):
    vertices = {vertex for edge in edges for vertex in edge}
    leaves = {vertex for vertex in vertices if len(neighbours(edges, vertex)) == 1}
    for kept in vertices:
        yield tuple(edge for edge in edges if not set(edge) & (leaves - {kept})), True
    if is_there and not edges:
        yield (), False


def all_trees(most):
    """The trees on up to so many vertices, each joined to a parent no earlier than the last one."""
    trees = [()]
    for tree in trees:
        child = len(tree) + 1
        if child < most:
            first = tree[-1][0] if tree else 0
            trees += [(*tree, (parent, child)) for parent in range(first, child)]
    return trees


def diameter(edges):
    depth, longest = [0] * (len(edges) + 1), 0
    for parent, child in reversed(edges):
        longest = max(longest, depth[parent] + depth[child] + 1)
        depth[parent] = max(depth[parent], depth[child] + 1)
    return longest

"""Whether the evaluator is sure to make of some functions what CPython does.

The evaluator runs a function exactly or refuses it, but it works on copies of the outer
values. So a change to one of them would be lost, two that are one object could part, and
a set could have another order. Where any of that might show, the answer is no.
"""

import ast
import builtins
import inspect
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CHANGING = _words(
    "add append clear discard extend insert pop popitem remove reverse setdefault sort update"
)
_BLIND_TO_ORDER = _words("all any frozenset len max min set sorted sum")
_LAZY = _words("enumerate filter iter map next reversed zip")
_MAKING = _words("int len list set sorted str tuple")
# A function that is called back may keep a float in a position, and the evaluator may not.
_FLOATING = _words("e exp fabs float inf log log10 log2 pi pow round sqrt tau truediv")
# These may keep or change a value in ways that are not followed here, or are exact only in part.
_UNFOLLOWED = _words(
    """appendleft batched cache_clear capitalize casefold cmp_to_key compress cycle
    difference_update dropwhile extendleft filterfalse format_map intersection_update
    isidentifier isnumeric istitle maketrans popitem popleft rotate starmap subtract
    symmetric_difference_update tee title translate type zip_longest"""
)
_HARMLESS_MODULES = _words("boyi collections.abc math operator typing")
_READERS = (ast.BinOp, ast.Compare, ast.For, ast.Starred, ast.comprehension)
_LOOPS = (ast.For, ast.comprehension)


def _called(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name(name)) | ast.Call(ast.Attribute(_, name)):
            return name
    return None


def _makes_set(node: ast.AST) -> bool:
    is_display = isinstance(node, ast.Set | ast.SetComp)
    return is_display or _called(node) in ("set", "frozenset")


def _only_yields(body: list[ast.stmt]) -> bool:
    """Whether the rounds of a loop cannot affect each other."""
    for statement in body:
        match statement:
            case ast.If(_, then, otherwise) if _only_yields(then + otherwise):
                pass
            case ast.Expr(ast.Yield() | ast.YieldFrom()) | ast.Continue():
                pass
            case _:
                return False
    return True


def _items(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, tuple | list) else ()


def _is_or_holds_mutable(value: object) -> bool:
    is_mutable = isinstance(value, list | set | dict)
    return is_mutable or any(map(_is_or_holds_mutable, _items(value)))


def _is_of_itertools(value: object) -> bool:
    name = getattr(value, "__name__", "") if isinstance(value, type) else ""
    return value is itertools or value is getattr(itertools, name, itertools)


class Function:
    """The definition `node`, whose outer names have the values in `outer`."""

    def __init__(
        self, node: ast.AST, outer: Mapping[str, object], is_moves: bool
    ) -> None:
        self._root, self._outer, self._is_moves = node, outer, is_moves
        self._parents = {
            child: parent
            for parent in ast.walk(node)
            for child in ast.iter_child_nodes(parent)
        }
        self._sets = {
            name for name in outer if isinstance(outer[name], set | frozenset)
        }
        # Each name that it or an inner function binds, with the values that are written out.
        self._bound: dict[str, list[ast.AST | None]] = {}
        for part, parent in self._parents.items():
            match part, parent:
                case ast.Name(name, ast.Store()), ast.Assign(_, value):
                    self._bound.setdefault(name, []).append(value)
                    if _makes_set(value):
                        self._sets.add(name)
                case ast.Name(_, ast.Store()), ast.AugAssign():
                    pass
                case (ast.Name(name, ast.Store()) | ast.arg(name), _):
                    self._bound.setdefault(name, []).append(None)
                case ast.FunctionDef(name), _:
                    self._bound.setdefault(name, []).append(None)

    def _value(self, node: ast.AST) -> object:
        """The outer value that a name, or the module in a dotted name, surely stands for."""
        match node:
            case ast.Name(name) if name not in self._bound:
                return self._outer.get(name)
            case ast.Attribute(owner):
                return self._value(owner)
        return None

    def _calls_builtin(self, node: ast.AST) -> bool:
        match node:
            case ast.Call(ast.Name(name) as function):
                return self._value(function) is getattr(builtins, name, self)
        return False

    def _lists_moves(self, node: ast.AST) -> bool:
        """Whether what is yielded or returned here is the moves, whose order decides nothing."""
        while not isinstance(node, ast.FunctionDef | ast.Lambda):
            node = self._parents[node]
        return self._is_moves and node is self._root

    def _is_blind_to_order(self, node: ast.AST) -> bool:
        parent = self._parents[node]
        match parent:
            case ast.Compare(_, [ast.In() | ast.NotIn()], [right]) if right is node:
                return True
            case ast.Compare():
                return _makes_set(node) or self._is_only_a_set(node)
            case ast.If() | ast.UnaryOp(ast.Not()):
                return True
            case ast.IfExp(test):
                return test is node or self._is_blind_to_order(parent)
            case ast.Return() | ast.YieldFrom() | ast.Lambda():
                return self._lists_moves(parent)
            case ast.For(_, source, body, []) if source is node:
                is_alone = self._is_read_only_inside(parent)
                return self._lists_moves(parent) and _only_yields(body) and is_alone
            case ast.comprehension(_, source) if source is node:
                return self._is_blind_to_order(self._parents[parent])
            case ast.Call(_, [_], []) if _called(parent) in _BLIND_TO_ORDER:
                return self._calls_builtin(parent)
            case ast.Assign([ast.Name(name)]):
                return name in self._sets
            case ast.Attribute(_, "add" | "discard" | "remove" | "update"):
                return True
        return False

    def _is_only_a_set(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.Name) or node.id not in self._sets:
            return False
        values = self._bound.get(node.id, [])
        return all(value is not None and _makes_set(value) for value in values)

    def _is_read_only_inside(self, loop: ast.For) -> bool:
        """Whether nothing reads what the loop has left in its variables."""
        own = {it.id for it in ast.walk(loop.target) if isinstance(it, ast.Name)}
        for node in self._parents:
            if isinstance(node, ast.Name) and node.id in own:
                around: ast.AST = node
                while around is not self._root and not self._binds(around, node.id):
                    around = self._parents[around]
                if around is self._root:
                    return False
        return True

    def _binds(self, node: ast.AST, name: str) -> bool:
        loops = [node] if isinstance(node, ast.For) else getattr(node, "generators", [])
        parts = (part for loop in loops for part in ast.walk(loop.target))
        return any(isinstance(part, ast.Name) and part.id == name for part in parts)

    def _is_only_read(self, node: ast.AST) -> bool:
        """Whether the container that `node` names gets no other name, and stays as it is."""
        parent = self._parents[node]
        match parent:
            case ast.Subscript(whole, _, context):
                return whole is not node or isinstance(context, ast.Load)
            case ast.Attribute(_, name):
                return name not in _CHANGING
            case ast.Call(function, arguments) if self._calls_builtin(parent):
                # The others may return an argument, or give it to a function.
                is_lazy = _called(parent) in ("enumerate", "zip", "map", "filter")
                return len(arguments) == 1 or is_lazy
            case ast.Call(function):
                is_repeated = _called(parent) == "repeat"
                return _is_of_itertools(self._value(function)) and not is_repeated
            case ast.If() | ast.UnaryOp():
                return True
        return isinstance(parent, _READERS)

    def _is_own(self, node: ast.AST) -> bool:
        """Whether a name only ever holds what this call has made."""
        made = (ast.Constant, ast.List, ast.ListComp, ast.Set, ast.SetComp, ast.BinOp)
        if not isinstance(node, ast.Name) or node.id in self._outer:
            return False
        return all(
            isinstance(value, made)
            or (value and _called(value) in _MAKING and self._calls_builtin(value))
            for value in self._bound.get(node.id, [None])
        )

    def _changes(self) -> Iterator[ast.AST]:
        """Yield each expression whose value may be changed in place."""
        for node in self._parents:
            match node:
                case ast.Attribute(changed, name) if name in _CHANGING:
                    if not inspect.ismodule(self._value(changed)):
                        yield changed
                case ast.Subscript(changed, _, ast.Store() | ast.Del()):
                    yield changed
                case ast.AugAssign(_, ast.Add() | ast.Sub(), ast.Constant(int())):
                    pass
                case ast.AugAssign(changed):
                    yield changed

    def may_change_what_is_shared(self) -> bool:
        return not all(map(self._is_own, self._changes()))

    def shares_a_container(self) -> bool:
        """Whether an outer list, set or dict can get another name."""
        for node in self._parents:
            if isinstance(node, ast.Name) and node.id in self._outer:
                value = self._outer[node.id]
                if isinstance(value, list | set | dict) and not self._is_only_read(
                    node
                ):
                    return True
        inner = (item for value in self._outer.values() for item in _items(value))
        return any(map(_is_or_holds_mutable, inner))

    def walks_a_set(self) -> bool:
        for node in self._parents:
            if isinstance(node, _LOOPS) and _called(node.iter) != "sorted":
                parts = ast.walk(node.iter)
                if any(
                    _makes_set(it) or getattr(it, "id", "") in self._sets
                    for it in parts
                ):
                    return True
        return False

    def _is_lazy(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Name):
            value = self._outer.get(node.id)
            if inspect.isroutine(value) or hasattr(value, "cache_info"):
                value = inspect.unwrap(value)  # type: ignore[arg-type]
            is_builtin = node.id in _LAZY and node.id in self._outer
            return (
                is_builtin
                or _is_of_itertools(value)
                or inspect.isgeneratorfunction(value)
            )
        return isinstance(node, ast.GeneratorExp)

    def _is_spent_at_once(self, node: ast.AST) -> bool:
        parent = self._parents[node]
        match parent:
            case ast.Attribute():
                return self._is_spent_at_once(parent)
            case ast.Call(function) if function is node:
                return self._is_spent_at_once(parent)
            case ast.Call(function) if self._is_lazy(
                getattr(function, "value", function)
            ):
                return self._is_spent_at_once(parent) and not inspect.isfunction(
                    self._value(function)
                )
            case ast.Call():
                return self._calls_builtin(parent) or _called(parent) == "join"
            case ast.Return() | ast.Lambda():
                return self._lists_moves(parent)
        return isinstance(parent, (*_LOOPS, ast.YieldFrom, ast.Starred))

    def has_effects(self) -> bool:
        """Whether to evaluate one expression could change the value of another."""
        for node, parent in self._parents.items():
            match node:
                case ast.NamedExpr() | ast.Nonlocal() | ast.FunctionDef():
                    return True
                case ast.Attribute(_, name) if name in _CHANGING:
                    if not isinstance(self._parents[parent], ast.Expr):
                        return True
                case _ if self._is_lazy(node) and not self._is_spent_at_once(node):
                    return True
        return self.may_change_what_is_shared()

    def _is_alike(self, node: ast.AST) -> bool:
        match node:
            case ast.Global() | ast.Dict() | ast.DictComp() | ast.Name("dict"):
                return False
            case ast.keyword(None) | ast.arguments(kwarg=ast.arg()) | ast.Match():
                return False
            case ast.Attribute(_, "format"):
                return False
            case _ if self._library_name(node) in _UNFOLLOWED:
                return False
            case ast.Import(aliases):
                return all(it.name in _HARMLESS_MODULES for it in aliases)
            case ast.Nonlocal(names):
                return self._outer.keys().isdisjoint(names)
            case ast.alias(name):
                # What an import in the function binds is not among the outer values.
                return name not in ("itertools", "functools") and (
                    getattr(self._parents[node], "module", "math") in ("math", "boyi")
                )
            case ast.Compare(left, operators, others):
                return all(
                    _is_singleton(a) or _is_singleton(b)
                    for operator, a, b in zip(operators, [left, *others], others)
                    if isinstance(operator, ast.Is | ast.IsNot)
                )
            case ast.Call(ast.Attribute(_, "keys" | "values" | "items")):
                parent = self._parents[node]
                return isinstance(parent, _LOOPS) or self._calls_builtin(parent)
            case ast.Name("set" | "frozenset"):
                return getattr(self._parents[node], "func", None) is node
            case ast.Name(name, ast.Load()):
                return name not in self._sets or self._is_blind_to_order(node)
        return not _makes_set(node) or self._is_blind_to_order(node)

    def _library_name(self, node: ast.AST) -> str | None:
        """The name of the method, or of the member of a module, that a node may stand for."""
        match node:
            case ast.Attribute(_, name) | ast.alias(name):
                return name
            case ast.Name(name) if not inspect.isfunction(self._outer.get(name)):
                return getattr(self._outer.get(name), "__name__", None)
        return None

    def _may_make_float(self, node: ast.AST) -> bool:
        match node:
            case ast.Div() | ast.Constant(float()):
                return True
            case ast.Name(name) if self._outer.get(name) is pow:
                return False
        return self._library_name(node) in _FLOATING

    def is_alike_by_itself(self) -> bool:
        if any(map(self._may_make_float, self._parents)):
            return False
        return all(map(self._is_alike, self._parents))


def _is_singleton(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, bool | None)


class Likeness:
    """Judges the functions of one rule together, since they can hand values to each other."""

    def __init__(self) -> None:
        self._functions: list[Function] = []
        self._keeps_values = False

    def add(
        self, function: Function, defaults: Iterable[object], is_cached: bool
    ) -> None:
        self._functions.append(function)
        self._keeps_values |= is_cached or any(map(_is_or_holds_mutable, defaults))

    def holds(self) -> bool:
        def some(question: Callable[[Function], bool]) -> bool:
            return any(map(question, self._functions))

        shares = self._keeps_values or some(Function.shares_a_container)
        if shares and some(Function.may_change_what_is_shared):
            return False
        if some(Function.walks_a_set) and some(Function.has_effects):
            return False
        return all(map(Function.is_alike_by_itself, self._functions))

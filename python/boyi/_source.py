"""A live function as the text of a rule file, with all that it refers to.

A source is believed only if it compiles to the function's own code. For a rule that is called back,
the file gives only the signature, and a `Host` runs the functions. Objects that have no literal pass
through the solvers under a name.
"""

import __future__

import ast
import builtins
import copy
import dis
import functools
import inspect
import linecache
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any, NoReturn

from ._likeness import Function, Likeness
from ._words import literal

_MODULES = ("boyi", "functools", "itertools", "math", "operator")
_CACHED = type(functools.cache(len))
# More items than this do not fit in a rule file.
_MOST_ITEMS = 500_000

_Definition = ast.FunctionDef | ast.Lambda


class _Untranslatable(Exception):
    """The function has to be called back."""


def _refuse(_: object = None) -> NoReturn:
    raise _Untranslatable


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _global_names(function: FunctionType) -> Iterator[str]:
    for code in _codes(function.__code__):
        for step in dis.get_instructions(code):
            if step.opname == "LOAD_GLOBAL":
                yield step.argval


def references(function: FunctionType) -> dict[str, object]:
    """Return the value of each outer name that a function reads, where it has one."""
    scope = {**getattr(function, "__builtins__", {}), **function.__globals__}
    found = {name: scope[name] for name in _global_names(function) if name in scope}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        try:
            found[name] = cell.cell_contents
        except ValueError:
            continue
    return found


def _first_line(node: _Definition) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])


def _text(function: FunctionType) -> str:
    """Return the file, the cell or the input at a prompt that a function came from."""
    lines = linecache.getlines(function.__code__.co_filename, function.__globals__)
    return "".join(lines or inspect.findsource(function)[0])


@functools.lru_cache(maxsize=256)
def _definition(code: CodeType, text: str) -> _Definition:
    """Find the code's source. A file may have changed since, so it must compile to the same."""
    module = ast.parse(text)
    found = [
        (statement, node)
        for statement in module.body
        for node in ast.walk(statement)
        if isinstance(node, _Definition)
        and _first_line(node) == code.co_firstlineno
        and getattr(node, "name", "<lambda>") == code.co_name
    ]
    flags = code.co_flags & __future__.annotations.compiler_flag
    for statement, node in found if len(found) == 1 else ():
        # A notebook compiles each statement alone, which can give other instructions.
        for unit in (ast.Module([statement], []), module):
            if code in _codes(compile(unit, "", "exec", flags, dont_inherit=True)):
                return node
    _refuse()


def _drop_annotations(node: _Definition) -> None:
    """Drop them, and the decorators, which have done their work."""
    if isinstance(node, ast.FunctionDef):
        node.returns, node.decorator_list = None, []
    for part in ast.walk(node):
        if isinstance(part, ast.arg):
            part.annotation = None
        elif isinstance(part, ast.AnnAssign):
            part.annotation = ast.Constant(None)


def _plain_dict(value: object) -> object:
    return value if type(value) is dict else _refuse()


def _import(name: str, value: object) -> str | None:
    member = getattr(value, "__name__", None) if callable(value) else None
    for module in _MODULES:
        if value is sys.modules.get(module, _refuse):
            return f"import {module} as {name}"
        if member and getattr(sys.modules.get(module), member, None) is value:
            return f"from {module} import {member} as {name}"
    return None


class _File:
    """One namespace for names that may come from many."""

    def __init__(self, entry_points: dict[str, object]) -> None:
        self.lines = ["from functools import lru_cache as _cached_"]
        self._bound = {**entry_points, "_cached_": functools.lru_cache}
        self._listers = entry_points.keys() - {"result"}
        self._likeness = Likeness()
        self._mutable: set[int] = set()
        for name, function in entry_points.items():
            # A wrapper takes other parameters than those of the game.
            if hasattr(function, "__wrapped__") or hasattr(function, "__signature__"):
                _refuse()
            if function is not None:
                self._define(name, function)
        if not self._likeness.holds():
            _refuse()

    def _check_copyable(self, value: object, may_be_set: bool) -> None:
        """Copies would part what is shared, and only a set with a name can be followed."""
        if not isinstance(value, tuple | list | set | frozenset | dict):
            return
        is_set = isinstance(value, set | frozenset)
        if (
            len(value) > _MOST_ITEMS
            or id(value) in self._mutable
            or is_set > may_be_set
        ):
            _refuse()
        if isinstance(value, list | set | dict):
            self._mutable.add(id(value))
        for item in value.items() if isinstance(value, dict) else value:
            self._check_copyable(item, may_be_set=False)

    def _constant(self, value: object, *, has_name: bool) -> str:
        self._check_copyable(value, may_be_set=has_name)
        return repr(value) if type(value) is range else literal(value, _plain_dict)

    def _bind(self, name: str, value: object) -> None:
        if name in self._bound:
            if self._bound[name] is not value:
                _refuse()
            return
        self._bound[name] = value
        # The evaluator prints nothing, and whoever prints wants to see it.
        if value is print:
            _refuse()
        if value is getattr(builtins, name, _refuse):
            return
        if line := _import(name, value):
            self.lines.insert(0, line)
        elif callable(value) or isinstance(value, ModuleType):
            self._define(name, value)
        else:
            self.lines.append(f"{name} = {self._constant(value, has_name=True)}")

    def _define(self, name: str, value: object) -> None:
        function = uncached(value)
        if not isinstance(function, FunctionType):
            _refuse()
        code, outer = function.__code__, references(function)
        node = copy.deepcopy(_definition(code, _text(function)))
        _drop_annotations(node)
        # Its own moves would be in another order than in CPython.
        is_moves = name in self._listers and not any(
            it is function for it in outer.values()
        )
        # In the file, a name that has no value here could find that of another function.
        has_values = outer.keys() >= {*_global_names(function), *code.co_freevars}
        if node.args.kwonlyargs or not has_values:
            _refuse()
        defaults, is_cached = function.__defaults__ or (), function is not value
        self._likeness.add(Function(node, outer, is_moves), defaults, is_cached)
        node.args.defaults = [
            ast.parse(self._constant(default, has_name=False), mode="eval").body
            for default in defaults
        ]
        body = node.body if isinstance(node.body, list) else [ast.Return(node.body)]
        if is_cached and isinstance(value, _CACHED):
            cache = value.cache_parameters()
            self.lines.append(f"@_cached_({cache['maxsize']}, {cache['typed']})")
        self.lines.append(f"def {name}({ast.unparse(node.args)}):")
        holder = ast.If(ast.Constant(True), list(body), [])
        self.lines.append(ast.unparse(holder).partition("\n")[2])
        for reference in outer.items():
            self._bind(*reference)


def uncached(function: Any) -> Any:
    """A cache could only give the solver, which has its own, a spent generator."""
    return function.__wrapped__ if isinstance(function, _CACHED) else function


def rule_file(functions: dict[str, Any]) -> str | None:
    """Return a rule file that does what the functions do now, if there is one."""
    try:
        entry_points = {name: uncached(functions[name]) for name in functions}
        return "\n".join(_File(entry_points).lines) + "\n"
    except (_Untranslatable, OSError, SyntaxError, ValueError, RecursionError):
        return None


def outer_values(function: object) -> list[object]:
    """Return what a function refers to, with the members that it names of any module."""
    while isinstance(function, functools.partial):
        function = function.func
    function = inspect.unwrap(getattr(function, "__func__", function))  # type: ignore[arg-type]
    if not isinstance(function, FunctionType):
        return []
    values = list(references(function).values())
    names = {name for code in _codes(function.__code__) for name in code.co_names}
    modules = [value for value in values if isinstance(value, ModuleType)]
    return values + [vars(module).get(name) for module in modules for name in names]

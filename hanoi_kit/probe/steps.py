"""Count the student's steps, so that a runaway ends at the same point on every computer.

The counter is planted in the syntax tree. A trace function would miss `while True: pass`, and a
bare `except` would switch it off.
"""

import ast
import builtins
from itertools import chain, repeat
from typing import Any, NoReturn

# No Python source can spell these names, so none can shadow them.
_NEXT, _FUEL, _HALT = ".next", ".fuel", ".halt"
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_RETURN_AT_ONCE = ...


class Stop(BaseException):
    """Ends the student's call. Its argument is the kind of `Crash`."""


class Meter:
    """The budget of the running call. Once it has stopped, every further step stops again."""

    def __init__(self) -> None:
        self.stopped: Stop | None = None
        setattr(builtins, _NEXT, next)
        setattr(builtins, _HALT, self.stop)
        self.refill(0)

    def refill(self, steps: int) -> None:
        self.stopped = None
        self._fuel = repeat(True, steps)
        setattr(builtins, _FUEL, self._fuel)

    @property
    def steps_left(self) -> int:
        """None are left after a stop."""
        return self._fuel.__length_hint__()

    def skip_call(self) -> None:
        """Make the function that is just being entered return None instead."""
        setattr(builtins, _FUEL, chain([_RETURN_AT_ONCE], self._fuel))

    def stop(self, kind: str = "steps") -> NoReturn:
        self._fuel = repeat(True, 0)
        setattr(builtins, _FUEL, self._fuel)
        if self.stopped is None:
            self.stopped = Stop(kind)
            raise self.stopped
        raise Stop(kind)


def plant_counter(tree: ast.AST) -> None:
    """Make every function call and every round of a loop or comprehension cost a step."""
    for node in list(ast.walk(tree)):
        if isinstance(node, _LOOPS):
            node.body.insert(0, ast.copy_location(ast.Expr(_step(node)), node))
        elif isinstance(node, _FUNCTIONS):
            first, at = node.body[0], _position(node)
            has_docstring = isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)
            node.body.insert(has_docstring, ast.If(_skips(node), [ast.Return(**at)], [], **at))
        elif isinstance(node, ast.Lambda):
            at = _position(node)
            node.body = ast.IfExp(_skips(node), ast.Constant(None, **at), node.body, **at)
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step(node.iter))


def _step(place: ast.expr | ast.stmt) -> ast.expr:
    """Build `next(fuel, False) or halt()`, which stays in C until the fuel runs out."""
    at = _position(place)
    take, fuel, halt = (ast.Name(name, ast.Load(), **at) for name in (_NEXT, _FUEL, _HALT))
    taken = ast.Call(take, [fuel, ast.Constant(False, None, **at)], [], **at)
    return ast.BoolOp(ast.Or(), [taken, ast.Call(halt, [], [], **at)], **at)


def _skips(function: ast.expr | ast.stmt) -> ast.expr:
    at = _position(function)
    return ast.Compare(_step(function), [ast.Is()], [ast.Constant(_RETURN_AT_ONCE, **at)], **at)


def _position(node: ast.expr | ast.stmt) -> dict[str, Any]:
    return {"lineno": node.lineno, "col_offset": 0}

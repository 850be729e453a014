"""Count the student's steps, so that a runaway ends at the same point on every computer.

The counter is planted in the syntax tree. A trace function would miss `while True: pass`, and a
bare `except` would switch it off.
"""

import ast
import builtins
from itertools import repeat
from typing import NoReturn

# No Python source can spell these names, so none can shadow them.
_NEXT, _FUEL, _HALT = ".next", ".fuel", ".halt"
_WITH_COUNTED_BODY = (ast.FunctionDef, ast.AsyncFunctionDef, ast.For, ast.AsyncFor, ast.While)


class Stop(BaseException):
    """Ends the student's call. Its argument is the kind of `Crash`."""


class Meter:
    """The budget of the running call. Once it has stopped, every further step stops again."""

    def __init__(self) -> None:
        self.stopped: Stop | None = None
        setattr(builtins, _NEXT, next)
        setattr(builtins, _HALT, self.stop)

    def refill(self, steps: int) -> None:
        self.stopped = None
        setattr(builtins, _FUEL, repeat(True, steps))

    def stop(self, kind: str = "steps") -> NoReturn:
        setattr(builtins, _FUEL, repeat(True, 0))
        if self.stopped is None:
            self.stopped = Stop(kind)
            raise self.stopped
        raise Stop(kind)


def plant_counter(tree: ast.AST) -> None:
    """Make every function call and every round of a loop or comprehension cost a step."""
    for node in list(ast.walk(tree)):
        if isinstance(node, _WITH_COUNTED_BODY):
            first = node.body[0]
            has_docstring = isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)
            node.body.insert(has_docstring, ast.copy_location(ast.Expr(_step(node)), node))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [_step(node), node.body]), node)
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step(node.iter))


def _step(place: ast.expr | ast.stmt) -> ast.expr:
    """Build `next(fuel, False) or halt()`, which stays in C until the fuel runs out."""
    at = {"lineno": place.lineno, "col_offset": 0}
    take, fuel, halt = (ast.Name(name, ast.Load(), **at) for name in (_NEXT, _FUEL, _HALT))
    taken = ast.Call(take, [fuel, ast.Constant(False, None, **at)], [], **at)
    return ast.BoolOp(ast.Or(), [taken, ast.Call(halt, [], [], **at)], **at)

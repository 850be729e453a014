"""The bench. Each request does all its lines anew, so that a change of the code shows at once."""

import ast
from collections.abc import Iterator, Mapping
from itertools import count
from types import FunctionType
from typing import Any

import hanoi_kit
from hanoi_kit.handout.templates import template
from hanoi_kit.sandbox.child.objects import fields_of, is_box, is_object
from hanoi_kit.sandbox.child.values import describe, show
from hanoi_kit.workbench.worker import Answer, Request
from hanoi_kit.workbench.worker.run import (
    counted,
    explained,
    new_module,
    own_file,
    practising,
    why_not,
)

_STEPS_PER_LINE = 200_000
_KINDS_IN_THE_KIT = {
    "wert": "int",
    "element": "Element",
    "naechstes": "Element | None",
    "quelle": "Turm",
    "ziel": "Turm",
}

_MOST_BOXES = 40

Box = dict[str, Any]


class Objects:
    """The objects that some variables reach, as boxes. Each keeps its number from look to look."""

    def __init__(self) -> None:
        self._known: list[object] = []

    def seen_from(self, variables: Mapping[str, object]) -> list[Box]:
        boxes: dict[int, Box] = {}
        waiting = [value for value in variables.values() if is_box(value)]
        while waiting and len(boxes) < _MOST_BOXES:
            value = waiting.pop(0)
            if (number := self._number(value)) not in boxes:
                fields = fields_of(value).items()
                waiting += [other for _, other in fields if is_box(other)]
                boxes[number] = {
                    "id": number,
                    "kind": type(value).__name__,
                    "names": [name for name, other in variables.items() if other is value],
                    "fields": [[name, self._content(other)] for name, other in fields],
                }
        return sorted(boxes.values(), key=lambda box: box["id"])

    def kind_of(self, box: Box) -> type:
        return type(self._known[box["id"]])

    def text_of(self, value: object) -> str:
        return show(describe(value, {}))[:200]

    def _content(self, value: object) -> int | str:
        """A link is the number of its box."""
        return self._number(value) if is_box(value) else self.text_of(value)

    def _number(self, value: object) -> int:
        if not any(other is value for other in self._known):
            self._known.append(value)
        return next(number for number, other in enumerate(self._known) if other is value)


def answer(request: Request) -> Answer:
    if obstacle := why_not(request):
        return obstacle
    log: list[Answer] = []
    objects, code = Objects(), own_file(request)
    before = after = objects.seen_from({})
    with practising(request) as (meter, output):
        names = new_module(request.task.id, code)
        given: set[str] = set()
        for line in (None, *request.asked["lines"]):
            meter.refill(_STEPS_PER_LINE)
            output.parts, entry = [], {"line": line}
            try:
                value = eval(code, names) if line is None else _do(line, names)
                entry |= _outcome(value, names, given, objects)
            except BaseException as error:
                entry["finding"] = meter.stopped or error
            log.append(entry | {"output": output.parts})
            given = given or set(names)
            before, after = after, objects.seen_from(_variables(names, given))
    for entry in log:
        entry["finding"] = entry.get("finding") and explained(entry["finding"], request)
    boxes = [box | _about_class(objects.kind_of(box)) for box in after]
    wanted = (*request.task.parts, *request.task.contracts, "Element", "Turm")
    offered = (name for name in wanted if name in given and _can_be_called(names[name]))
    makers = [_signature(name, names[name]) for name in dict.fromkeys(offered)]
    own = request.asked["files"][f"{request.task.id}.py"]
    kinds = _KINDS_IN_THE_KIT | _type_hints(template(request.task)) | _type_hints(own)
    return {"log": log, "before": before, "objects": boxes, "makers": makers, "kinds": kinds}


def _about_class(kind: type) -> Answer:
    return {"methods": [*_methods(kind)], "classes": [it.__name__ for it in kind.__mro__]}


def _type_hints(source: str) -> dict[str, str]:
    """For each name of a parameter. The page offers only the values that fit."""
    parameters = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.arg))
    return {it.arg: ast.unparse(it.annotation) for it in parameters if it.annotation}


def _can_be_called(value: object) -> bool:
    is_error = isinstance(value, type) and issubclass(value, BaseException)
    return callable(value) and not is_error and not getattr(value, "__abstractmethods__", ())


def _do(line: str, names: dict[str, Any]) -> object:
    try:
        code = counted(line, "<bench>", "eval")
    except SyntaxError:
        code = counted(line, "<bench>")
    return eval(code, names)


def _variables(names: dict[str, Any], given: set[str]) -> dict[str, Any]:
    return {name: value for name, value in names.items() if name not in given}


def _outcome(value: object, names: dict[str, Any], given: set[str], objects: Objects) -> Answer:
    """An object that comes back gets a name, so that there is a way to ask it more."""
    if not is_object(value):
        return {"value": objects.text_of(value)}
    if known := [name for name, other in _variables(names, given).items() if other is value]:
        return {"value": known[0]}
    name = next(name for name in _names_for(value) if name not in names)
    names[name] = value
    return {"name": name}


def _names_for(value: object) -> Iterator[str]:
    """A disc is named by its size, as any other number would be taken for that."""
    kind = type(value).__name__
    sizes = [it for it in fields_of(value).values() if type(it) is int and it >= 0]
    if kind == "Element" and sizes:
        yield f"e{sizes[0]}"
        yield from (f"e{sizes[0]}_{n}" for n in count(2))
    yield from (f"{kind[0].lower()}{n}" for n in count(1))


def _methods(kind: type) -> Iterator[Answer]:
    """Of what a game inherits, only what moves a disc is of use here."""
    members = {name: it for cls in kind.__mro__[::-1] for name, it in vars(cls).items()}
    for name, member in members.items():
        is_given = member is vars(hanoi_kit.Simulation).get(name) and name != "verschiebe_scheibe"
        if isinstance(member, FunctionType) and name[0] != "_" and not is_given:
            yield _signature(name, member, is_method=True)


def _signature(name: str, member: Any, is_method: bool = False) -> Answer:
    is_class = issubclass(type(member), type)
    function = member.__init__ if is_class else getattr(member, "__wrapped__", member)
    code = getattr(function, "__code__", None)
    parameters = (
        code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())] if code else ()
    )
    has_self = is_method or is_class
    return {"name": name, "parameters": parameters[1:] if has_self else parameters}

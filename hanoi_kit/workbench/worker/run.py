"""Run a student's code for them to watch: on a budget, and with its output kept."""

import ast
import io
import linecache
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from hanoi_kit import probelauf
from hanoi_kit.messages import tr
from hanoi_kit.probelauf import MOST_LINES, TICKS, TOO_MUCH, explain
from hanoi_kit.sandbox.browser import depth_after
from hanoi_kit.sandbox.child.protocol import Job
from hanoi_kit.sandbox.child.steps import Meter, Stop, plant_counter
from hanoi_kit.sandbox.child.surroundings import StandardStream, surroundings
from hanoi_kit.simulation import Simulation, tuerme
from hanoi_kit.turm import werte
from hanoi_kit.workbench.worker import Answer, Request
from hanoi_kit.workbench.worker.check import shown

_MOST_PICTURES, _MOST_DISCS, _LONGEST_LINE = 130, 12, 100


class Output(io.TextIOBase):
    """Text, and the towers as lists of their discs."""

    def __init__(self, meter: Meter) -> None:
        self.parts: list[Any] = []
        self._meter, self._lines, self._pictures = meter, 0.0, 0

    def write(self, text: str) -> int:
        self._lines += text.count("\n") + len(text) / _LONGEST_LINE
        if self._lines > MOST_LINES:
            self._meter.stop("output")
        if self.parts and isinstance(self.parts[-1], str):
            self.parts[-1] += text
        else:
            self.parts.append(text)
        return len(text)

    def draw(self, game: Simulation) -> None:
        pegs = [werte(turm) for turm in tuerme(game)]
        is_drawable = all(type(it) is int and 0 < it <= _MOST_DISCS for peg in pegs for it in peg)
        self._pictures += 1
        if is_drawable and self._pictures <= _MOST_PICTURES:
            self.parts.append(pegs)
        else:
            print(*pegs)


@contextmanager
def practising(request: Request) -> Iterator[tuple[Meter, Output]]:
    name, depth = request.task.id, depth_after(request.deaths)
    path = str(request.folder / f"{name}.py")
    job = Job(name, path, [], depth=depth, language=request.settings.language or "en")
    linecache.clearcache()
    TICKS.update({True: "✓", False: "✗"})  # As in the result of a check.
    request.pulse("practice", 0)
    with surroundings(job) as (meter, _):
        sys.stdout = sys.stderr = output = Output(meter)
        sys.path.insert(0, str(request.folder))
        Simulation.zeige_tuerme = lambda game: output.draw(game)  # type: ignore[method-assign, assignment]
        # Here the page explains errors, and no judge sends anything.
        quiet = {"probelauf": lambda *_: nullcontext(), "lies_zahlen": lambda _: []}
        sys.modules[probelauf.__name__] = SimpleNamespace(**vars(probelauf) | quiet)  # type: ignore[assignment]
        yield meter, output


def counted(source: str, path: str, mode: str = "exec") -> CodeType:
    tree: Any = ast.parse(source, path, mode)
    plant_counter(tree, source)
    code: CodeType = compile(tree, path, mode, dont_inherit=True)
    return code


def new_module(name: str, code: CodeType) -> dict[str, Any]:
    """Its namespace. Dataclasses look their module up, so it has to be a real one."""
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = code.co_filename
    return vars(module)


def own_file(request: Request) -> CodeType:
    path = request.folder / f"{request.task.id}.py"
    return counted(path.read_text("utf-8"), str(path))


def why_not(request: Request) -> Answer | None:
    """What keeps the code from being run at all, or again."""
    if any(death.cause != "stack" for death in request.deaths):
        return {
            "refusal": tr(
                "Your code did not come back, and was stopped. Does it work on a huge number or "
                "range?"
            )
        }
    try:
        own_file(request)
    except (SyntaxError, ValueError, RecursionError):
        return {"unreadable": True}
    return None


def explained(error: BaseException, request: Request) -> Answer | None:
    """None where the code has only ended itself."""
    kind = error.args[0] if isinstance(error, Stop) else ""
    if kind == "exit" or isinstance(error, SystemExit):
        return None
    if isinstance(error, MemoryError):
        reason = tr("Your code has used up the memory here.")
    elif kind == "output":
        reason = TOO_MUCH(lines=MOST_LINES)
    else:
        reason = tr("Your code was stopped here, as it did not come to an end.") if kind else ""
    finding = explain(error, request.folder, reason)
    if kind == "input":
        summary = tr("Nobody can type an input here. Put the value into your code.")
        finding = replace(finding, summary=summary, advice="")
    return shown(finding)


class _Keyboard(StandardStream):
    """It gives the lines that were typed so far, and shows each as a terminal would."""

    def __init__(self, typed: Iterable[str], meter: Meter) -> None:
        self._typed, self._meter = iter(typed), meter

    def readinto(self, buffer: Any) -> int:
        if (line := next(self._typed, None)) is None:
            self._meter.stop("input")
        print(line)
        data = line.encode(errors="replace")[: len(buffer) - 1] + b"\n"
        buffer[: len(data)] = data
        return len(data)


def answer(request: Request) -> Answer:
    if obstacle := why_not(request):
        return obstacle
    code, failure = own_file(request), None
    with practising(request) as (meter, output):
        keyboard = _Keyboard(request.asked.get("typed", ()), meter)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(keyboard), "utf-8")
        meter.refill(request.task.step_limit)
        try:
            exec(code, new_module("__main__", code))
        except BaseException as error:
            failure = meter.stopped or error
    if isinstance(failure, Stop) and failure.args == ("input",):
        return {"output": output.parts, "isWaiting": True}
    return {"output": output.parts, "finding": failure and explained(failure, request)}

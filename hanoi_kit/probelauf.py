"""Run a student's own examples in their own Python, and say in plain words what ended them."""

import _thread
import ast
import linecache
import os
import reprlib
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from threading import Event, Thread
from traceback import FrameSummary, extract_tb
from types import FunctionType, MethodType
from typing import Any

from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.grading.explanations import CALLS_ITSELF, explanation_of
from hanoi_kit.messages import Text, tr, use_language
from hanoi_kit.report import Finding
from hanoi_kit.terminal import (
    in_a_shell,
    prepare_streams,
    print_lines,
    printable,
    until_the_pipe_closes,
)

__all__ = ["erwarte", "lies_zahlen", "probelauf", "vergleiche"]

TOO_MUCH = Text("Your code was stopped here, after {lines} lines of output.")

TICKS = {True: "[x]", False: "[!]"}
MOST_SECONDS = 3
MOST_LINES = 5000
_POLL_SECONDS = 0.2


class Watchdog:
    """It keeps the time, and takes the place of `sys.stdout` to count the lines."""

    def __init__(self) -> None:
        self.reason = ""
        self._output = sys.stdout
        self._lines = 0
        self._done = Event()

    @contextmanager
    def watching(self) -> Iterator[None]:
        with ExitStack() as undo:
            undo.enter_context(redirect_stdout(self))
            # A debugger slows the code down, so there is no time limit under one.
            if not isinstance(sys.gettrace(), FunctionType | MethodType):
                # This fails in a Python without threads, and outside the main thread.
                with suppress(RuntimeError, ValueError):
                    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
                    undo.callback(signal.signal, signal.SIGINT, usual)
                    Thread(target=self._keep_time, daemon=True).start()
            undo.callback(self._done.set)
            yield

    def write(self, text: str) -> int:
        self._lines += text.count("\n")
        if self._lines > MOST_LINES:
            self.reason = TOO_MUCH(lines=MOST_LINES)
            raise KeyboardInterrupt
        return self._output.write(text)

    def flush(self) -> None:
        self._output.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._output, name)

    def _keep_time(self) -> None:
        """It interrupts again and again, since a bare `except` may swallow that."""
        deadline = time.process_time() + MOST_SECONDS
        while not self._done.wait(_POLL_SECONDS):
            if time.process_time() > deadline:
                self.reason = tr(
                    "Your code was stopped here, after {seconds} seconds.", seconds=MOST_SECONDS
                )
                _thread.interrupt_main()


# An editor's console may look like a pipe and never send anything, so the wait has a limit.
_INPUT_WAIT_SECONDS = 0.5
_MOST_INPUT_BYTES = 200
_MOST_ERROR_CHARACTERS = 200

_verdicts: list[bool] = []  # For each comparison so far, this tells whether it was right.


def vergleiche(ergebnis: object, erwartet: object) -> None:
    """Print a result beside the expected one."""
    frame = sys._getframe(1)
    code = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()
    with suppress(SyntaxError):
        match ast.parse(code).body:
            case [ast.Expr(ast.Call(args=[first, _]))]:
                code = ast.unparse(first)
    actual = ergebnis
    if isinstance(ergebnis, tuple) and isinstance(erwartet, list):  # The checks take either.
        actual = list(ergebnis)
    is_right = type(actual) is type(erwartet) and actual == erwartet
    _show(code, is_right, repr(erwartet), reprlib.repr(ergebnis))


@contextmanager
def erwarte(fehler: type[Exception]) -> Iterator[None]:
    """Print whether the line below raises this error."""
    frame = sys._getframe(2)
    code = linecache.getline(frame.f_code.co_filename, frame.f_lineno + 1).strip()
    try:
        yield
    except fehler:
        _show(code, True, fehler.__name__, fehler.__name__)
    else:
        _show(code, False, fehler.__name__, tr("no error"))


def _show(code: str, is_right: bool, expected: str, actual: str) -> None:
    _verdicts.append(is_right)
    comparison = tr("expected: {expected}, yours: {actual}", expected=expected, actual=actual)
    print(printable(f"{TICKS[is_right]} {code:33} {comparison}"))


def lies_zahlen(anzahl: int) -> list[int]:
    """Read the numbers that a judge pipes in. At a terminal, return none instead of asking."""
    if sys.stdin is None or sys.stdin.isatty():
        return []
    sent: list[bytes] = []
    reader = Thread(target=lambda: sent.append(os.read(0, _MOST_INPUT_BYTES)), daemon=True)
    reader.start()
    reader.join(_INPUT_WAIT_SECONDS)
    numbers = b"".join(sent).split()
    if numbers and not (len(numbers) == anzahl and all(map(bytes.isdigit, numbers))):
        print(tr("Expected one line with {count} whole numbers.", count=anzahl), file=sys.stderr)
        sys.exit(2)
    return [*map(int, numbers)]


@contextmanager
def probelauf(sprache: str | None = None) -> Iterator[None]:
    """Explain an error in the lines below, and stop them if they do not end."""
    if sprache:
        use_language(sprache)
    prepare_streams()
    _verdicts.clear()
    folder = Path(sys._getframe(2).f_code.co_filename).parent
    if (folder / "pruefen.py").is_file():
        next_step = Text("To learn more, save and run pruefen.py.")
    else:
        next_step = Text("To learn more, run `hanoi-kit check`.")
    watchdog = Watchdog()
    try:
        with until_the_pipe_closes(), watchdog.watching():
            yield
    except (Exception, KeyboardInterrupt) as error:
        # This import takes longer than most examples, so it waits until it is needed.
        from hanoi_kit.views.console import render_finding

        finding = explain(error, folder, watchdog.reason)
        print_lines(["", *render_finding(finding).split("\n"), next_step()])
        if not (isinstance(error, NotImplementedError) or in_a_shell()):
            sys.exit(1)
    else:
        if wrong := _verdicts.count(False):
            print_lines([tr("Not yet as expected: {count}.", count=wrong) + " " + next_step()])
        elif _verdicts:
            print_lines([tr("These examples are right.") + " " + next_step()])


def explain(error: BaseException, folder: Path, stopped_for: str = "") -> Finding:
    """Explain an error at the last line that it passed in one of the folder's files."""
    frames = [it for it in extract_tb(error.__traceback__) if Path(it.filename).parent == folder]
    if not frames:
        return Finding("", stopped_for or _in_pythons_words(error))
    file, line = frames[-1].filename, frames[-1].lineno or 1
    example = ""
    if isinstance(error, NotImplementedError):
        summary = tr("There is still something to write in {name}.", name=frames[-1].name)
        advice = tr("Put your code in place of this line.")
    elif stopped_for or isinstance(error, KeyboardInterrupt):
        file, line = next(_open_loops(frames), (file, line))
        summary = stopped_for or tr("You have stopped your code here.")
        advice = tr("Does it ever end? What has to change in each round for that?")
    elif isinstance(error, RecursionError):
        calls = Counter((it.filename, it.lineno or 1, it.name) for it in frames)
        (file, line, name), _ = calls.most_common(1)[0]
        summary = CALLS_ITSELF(name=name)
        advice = tr("Is there a base case, and does each call come nearer to it?")
    elif isinstance(error, UngueltigerZug):
        summary = f"{tr('A move was refused here.')} {error}"
        advice = tr("Which disc is to go where, and what lies there at that moment?")
    else:
        example = _in_pythons_words(error)
        name = getattr(error, "name", None) or "?"
        summary, advice = (text(name=name) for text in explanation_of(example))
    quote = linecache.getline(file, line).strip()
    return Finding(
        "", summary, file=Path(file).name, line=line, quote=quote, example=example, advice=advice
    )


def _in_pythons_words(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:_MOST_ERROR_CHARACTERS]


def _open_loops(frames: list[FrameSummary]) -> Iterator[tuple[str, int]]:
    """Yield the `while` loops that were running. The very line that was interrupted is chance."""
    for frame in reversed(frames):
        tree = ast.parse("".join(linecache.getlines(frame.filename)))
        for loop in (node for node in ast.walk(tree) if isinstance(node, ast.While)):
            if loop.lineno <= (frame.lineno or 0) <= (loop.end_lineno or 0):
                yield frame.filename, loop.lineno

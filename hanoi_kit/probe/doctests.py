"""Run a `Doctest`. Python's own runner would need the expected output, which stays outside."""

import io
import sys
from contextlib import redirect_stdout
from functools import partial

from hanoi_kit.messages import use_language
from hanoi_kit.probe.program import Program
from hanoi_kit.probe.protocol import Doctest, Observation

LONGEST_OUTPUT = 50_000
_MAY_BE_EXPECTED = ("exception", "refusal", "missing", "exit", "forbidden")


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: LONGEST_OUTPUT - self.tell()])
        return len(text)

    def take(self) -> str:
        text = self.getvalue()
        self.truncate(self.seek(0))
        return text


class DoctestObserver:
    def __init__(self, program: Program, doctest: Doctest) -> None:
        self._program = program
        self._doctest = doctest
        self._output = _Output()
        self._namespace = {
            name: program.names[name] for name in doctest.names if name in program.names
        }
        self._namespace.update(__name__=program.job.module, print=partial(print, file=self._output))

    def observe(self) -> list[Observation]:
        """The `value` of each is what the example showed, or the exception's last line."""
        use_language(self._doctest.language or self._program.job.language)
        sys.displayhook = self._display
        if (ready := self._observe(self._doctest.setup, False, "exec")).crash:
            return [ready]
        observations = []
        for source, prints in self._doctest.examples:
            observations.append(seen := self._observe(source, prints, "single"))
            if seen.crash and seen.crash.kind not in _MAY_BE_EXPECTED:
                break
        return observations

    def _observe(self, source: str, prints: bool, mode: str) -> Observation:
        _, crash = self._program.attempt(lambda: self._run(source, prints, mode), {})
        if crash and crash.name and not crash.line:  # The example itself missed that name.
            crash = crash._replace(kind="missing", text=crash.name)
        return Observation(self._output.take(), crash, self._program.printed > 0)

    def _run(self, source: str, prints: bool, mode: str) -> None:
        try:
            with redirect_stdout(self._output if prints else sys.stdout):
                exec(compile(source, "<example>", mode, dont_inherit=True), self._namespace)
        except (Exception, SystemExit) as error:
            self._output.take()
            self._output.write(f"{type(error).__name__}: {error}".removesuffix(": ") + "\n")
            raise

    def _display(self, value: object) -> None:
        if value is not None:
            self._namespace["_"] = value
            self._output.write(f"{value!r}\n")

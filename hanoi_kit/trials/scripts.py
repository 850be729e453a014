"""Trials that call functions and methods, and compare each result."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from hanoi_kit.probe.protocol import Observation, Op, Script
from hanoi_kit.probe.values import Value, same, show
from hanoi_kit.trials import words
from hanoi_kit.trials.trial import NOT_RUN, SPARED, Explanation, Mismatch, Phrase, Size, Trial

ANY_RESULT, REFUSAL = Phrase(words.NO_ERROR), Phrase(words.REFUSAL)
LINES_SHOWN = 8
_QUICK_LINES = 60


class Line(NamedTuple):
    op: Op
    expected: Value | Phrase = ANY_RESULT
    aspect: str = "result"
    query: bool = False
    """It only looks, so the script can go on after a wrong answer."""

    def agrees_with(self, seen: Observation) -> bool:
        if seen.crash:
            return self.expected is REFUSAL and seen.crash.kind == "refusal"
        return self.expected is ANY_RESULT or same(self.expected, seen.value)


@dataclass(frozen=True, eq=False)
class ScriptTrial(Trial):
    lines: Sequence[Line]
    pair: bool = field(default=False, kw_only=True)
    """It makes two objects, to see that neither disturbs the other."""
    spare_after: int = field(default=0, kw_only=True)

    @cached_property
    def experiment(self) -> Script:
        ops = [line.op for line in self.lines]
        return Script(ops, self.spare_after, until_crash=self.size is not Size.SMALL)

    @cached_property
    def parts(self) -> tuple[str]:
        return (next(line.op.name for line in self.lines if line.op.name),)

    @property
    def quick(self) -> bool:
        return super().quick and len(self.lines) <= _QUICK_LINES

    def judge(self, observations: Sequence[Observation]) -> list[Mismatch]:
        mismatches = []
        for index, line in enumerate(self.lines):
            seen = observations[index] if index < len(observations) else NOT_RUN
            if seen.crash == SPARED:
                break
            at = self, self.parts[0], index, line.expected
            if seen.private_line:
                touch = Phrase(words.TOUCHES_PRIVATE, {"line": seen.private_line})
                mismatches.append(Mismatch(*at, touch, seen, "private", "", observations, False))
            if not line.agrees_with(seen):
                fatal = not line.query or len(observations) <= index + 1 < len(self.lines)
                actual, called = seen.crash or seen.value, line.op.name
                if line.expected is REFUSAL and not seen.crash:
                    actual = Phrase(words.NOTHING_RAISED, {"value": show(seen.value)})
                found = Mismatch(*at, actual, seen, line.aspect, called, observations, fatal)
                mismatches.append(found)
                if fatal:
                    break
        return mismatches

    def explain(self, mismatch: Mismatch) -> Explanation:
        *before, call = self.calls_up_to(mismatch.index)
        if mismatch.aspect == "private":
            return Explanation([call, str(mismatch.actual)], before)
        return Explanation([call, *mismatch.comparison()], before)

    def alone(self, mismatch: Mismatch) -> "ScriptTrial":
        earlier = zip(self.lines[: mismatch.index], mismatch.observations, strict=False)
        kept = [line for line, seen in earlier if line.op.subject and line.agrees_with(seen)]
        return ScriptTrial(self.group, [*kept, self.lines[mismatch.index]], size=self.size)

    def calls_up_to(self, index: int) -> list[str]:
        """Write the lines that change something, and the one at `index`, as Python."""
        ops = [line.op for line in self.lines[:index] if not line.query] + [self.lines[index].op]
        made = "; ".join(as_python(op) for op in ops if op.verb in ("new", "disc"))
        calls = [as_python(op) for op in ops if op.verb in ("call", "fields")]
        if len(calls) > LINES_SHOWN:
            return ["...", *calls[-LINES_SHOWN:]]
        return [made, *calls] if made else calls


def function_trial(
    group: str,
    name: str,
    inputs: Iterable[tuple[int, ...]],
    answer: Callable[..., Value],
    size: Size = Size.SMALL,
    spare_after: int = 0,
) -> ScriptTrial:
    """Call the student's function `name` on each input. It must agree with `answer`."""
    lines = [Line(Op("call", "", name, args), answer(*args), query=True) for args in inputs]
    return ScriptTrial(group, lines, size=size, spare_after=spare_after)


def as_python(op: Op) -> str:
    if op.verb == "fields":
        return words.PUBLIC_FIELDS(name=op.subject)
    call = f"{op.name or 'Element'}({', '.join(map(str, op.args))})"
    if op.verb == "call":
        return f"{op.subject}.{call}" if op.subject else call
    return f"{op.subject} = {call}"

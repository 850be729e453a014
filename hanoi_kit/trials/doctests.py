"""Trials that are doctest's examples, judged by doctest's own rules."""

import builtins
import doctest
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hanoi_kit.messages import Text
from hanoi_kit.probe.protocol import Doctest, Observation
from hanoi_kit.probe.values import Value
from hanoi_kit.submission import Member
from hanoi_kit.submission.outline import used_words
from hanoi_kit.trials import words
from hanoi_kit.trials.trial import NOT_RUN, WRONG_ANSWER, Explanation, Mismatch, Phrase, Trial

_LONGEST_SHOWN = 1000


@dataclass(frozen=True, eq=False)
class DoctestTrial(Trial):
    examples: Sequence[doctest.Example]
    interface: Sequence[Member]
    frame: Doctest
    """The experiment, still without the examples."""
    printing: Collection[str]
    """The sources of the examples in which right work prints. Elsewhere printing is free."""
    is_reduced: bool = False

    @cached_property
    def experiment(self) -> Doctest:
        sources = [example.source for example in self.examples]
        return self.frame._replace(examples=[(text, text in self.printing) for text in sources])

    @cached_property
    def parts(self) -> set[str]:
        return {self._member_at(index).part for index in range(len(self.examples))}

    def judge(self, observations: Sequence[Observation]) -> list[Mismatch]:
        for index, example in enumerate(self.examples):
            seen = observations[index] if index < len(observations) else NOT_RUN
            if not _agrees(example, seen):
                member, shown = self._member_at(index), _as_value(seen.value)
                if example.exc_msg:
                    shown = Phrase(words.NOTHING_RAISED, {"value": shown})
                called = member.name if member.name in used_words(example.source) else ""
                expected, actual = _as_value(_wanted(example)), seen.crash or shown
                return [Mismatch(self, member.part, index, expected, actual, seen, called=called)]
        return []

    def explain(self, mismatch: Mismatch) -> Explanation:
        needed = self.examples[: mismatch.index + 1] if self.is_reduced else self._alone(mismatch)
        before = "".join(example.source for example in needed[:-1]).splitlines()
        return Explanation([*needed[-1].source.splitlines(), *mismatch.comparison()], before)

    @property
    def weight(self) -> int:
        return len(self.examples)

    def share(self, observations: Sequence[Observation]) -> float:
        pairs = zip(self.examples, observations, strict=False)
        shares = (1 if _agrees(e, seen) else WRONG_ANSWER * (not seen.crash) for e, seen in pairs)
        return sum(shares) / len(self.examples)

    def effort(self, mismatch: Mismatch) -> float:
        return sum(len(example.source) for example in self._alone(mismatch))

    def involved(self, mismatch: Mismatch) -> list[str]:
        members = map(self._member_at, range(mismatch.index, -1, -1))
        return [*(member.name for member in members), "__init__"]

    def reductions(self, mismatch: Mismatch, earlier: Sequence[Trial]) -> Iterator[Trial]:
        alone, whole = self._alone(mismatch), self.examples[: mismatch.index + 1]
        history = [trial.examples for trial in earlier if isinstance(trial, DoctestTrial)]
        for examples in (alone, whole, *([*before, *alone] for before in history[:2])):
            yield replace(self, examples=examples, is_reduced=True)

    def _alone(self, mismatch: Mismatch) -> list[doctest.Example]:
        """Keep the examples that share a variable with the one that went wrong."""
        kept: list[doctest.Example] = []
        variables, given = set[str](), {*self.frame.names, *dir(builtins)}
        for example in reversed(self.examples[: mismatch.index + 1]):
            own = used_words(re.sub(r"\.\w+", "", example.source)) - given
            if not kept or own & variables or "_" in variables:
                kept.insert(0, example)
                variables |= {word for word in own if word.isidentifier()}
        return kept

    def _member_at(self, index: int) -> Member:
        """The function or method that the examples up to here have named last."""
        used = [used_words(example.source) for example in self.examples[: index + 1]]
        known = [member for member in self.interface if any(member.part in u for u in used)]
        for names in reversed(used):
            found = [m for m in known if m.name in names] or [m for m in known if m.part in names]
            if found:
                return found[-1]
        return self.interface[0]


def _agrees(example: doctest.Example, seen: Observation) -> bool:
    if bool(seen.crash) != bool(example.exc_msg) or not isinstance(seen.value, str):
        return False
    flags = sum(flag for flag, is_on in example.options.items() if is_on)
    # Nobody can see spaces at the end of a line.
    want, got = (re.sub(r"(?m)(?<! ) +$", "", text) for text in (_wanted(example), seen.value))
    if seen.crash and flags & doctest.IGNORE_EXCEPTION_DETAIL:
        want, got = (re.split("[:\n]", text)[0] for text in (want, got))
    elif got and not got.endswith("\n"):
        got += "\n"
    return doctest.OutputChecker().check_output(want, got, flags)


def _wanted(example: doctest.Example) -> str:
    """An exception's module is left out, since it depends on how the file is run."""
    return re.sub(r"^(?:\w+\.)+(?=\w)", "", example.exc_msg or "") or example.want


def _as_value(shown: Value) -> Phrase | None:
    """The shell shows nothing for None."""
    text = str(shown).rstrip().replace(doctest.BLANKLINE_MARKER, "")[:_LONGEST_SHOWN]
    return None if text in ("", "None") else Phrase(Text.verbatim(text))

"""Run edited copies of a student's file, within a budget that is counted and not timed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hanoi_kit.trials.examination import Examination, Outcome
from hanoi_kit.trials.trial import Mismatch, Size, Trial
from hanoi_kit.tutor.attempt import Attempt
from hanoi_kit.tutor.code import syntax_error_in

_SMALL_BUDGET, _LARGE_BUDGET = 50, 8
"""A copy gets this fraction of the steps: on the small trials, and on all of them."""
_QUICK_WEIGHT = 130
_CALLS_PER_UNIT, _STEPS_PER_UNIT, _CHARACTERS_PER_UNIT = 30, 4_000, 4_000
_FULL_RUN, _DEATH = 40, 400
_SCRIPT_PART = re.compile(r"""\nif __name__ == ["']__main__["']:(?:\n(?:[ \t].*)?)*\Z""")
DRASTIC = ("clock", "died", "memory", "tampered", "output")
"""With such a crash, each further run could take seconds."""
_NOT_RUN = Outcome((), {}, ())


class Bench:
    """A unit of its budget is about what it takes to load one copy."""

    def __init__(self, examination: Examination, start: Attempt) -> None:
        self.spent = 0.0
        self.kit_classes = examination.job.kit_classes
        self._examination = examination
        self._small = examination.on(start.source, _SMALL_BUDGET)
        self._all = [t for t in start.outcome.observations if start.assignment.part in t.parts]
        self.trials = self._quick_trials(start)
        """They grow by each one on which a seemingly right copy fails."""

    def _quick_trials(self, start: Attempt) -> list[Trial]:
        failing = [miss.trial for miss in start.mismatches if miss.trial.quick]
        quick = [trial for trial in self._all if trial.quick]
        chosen = {*failing[:2], *{trial.group: trial for trial in reversed(quick)}.values()}
        for trial in sorted(quick, key=lambda trial: trial.weight):
            if sum(other.weight for other in chosen) + trial.weight <= _QUICK_WEIGHT:
                chosen.add(trial)
        return [trial for trial in quick if trial in chosen]

    def getting_further(self, start: Attempt, copies: list[Attempt], trial: Trial) -> list[Attempt]:
        outcomes = self._screen([it.source for it in (start, *copies)], [trial], comparing=True)
        before, *after = (outcome.shares.get(trial, 0) for outcome in outcomes)
        return [copy for copy, share in zip(copies, after, strict=True) if share > before]

    def _screen(
        self, sources: Sequence[str], trials: Sequence[Trial], comparing: bool = False
    ) -> list[Outcome]:
        outcomes: list[Outcome] = []
        sent = [_SCRIPT_PART.sub("\n", source) for source in sources]
        for _ in range(3):
            if rest := sent[len(outcomes) :]:
                self.spent += _DEATH * bool(outcomes)
                outcomes += self._small.screen(trials, rest, comparing)
        weight = sum(trial.weight + 500 * (trial.size is Size.LARGE) for trial in trials)
        self.spent += len(sent) * weight / _CALLS_PER_UNIT
        self.spent += sum(1 + len(source) // _CHARACTERS_PER_UNIT for source in sent)
        self.spent += sum(map(_ran_away, outcomes)) * self._small.job.steps / _STEPS_PER_UNIT
        return outcomes + [_NOT_RUN] * (len(sent) - len(outcomes))

    def run(self, attempts: Sequence[Attempt]) -> list[Attempt]:
        """These versions with what they do on the quick trials."""
        self.spent += len(attempts)
        readable = [a.source for a in attempts if not syntax_error_in(a.source)]
        outcomes = dict(zip(readable, self._screen(readable, self.trials), strict=True))
        return [replace(a, outcome=outcomes.get(a.source, _NOT_RUN)) for a in attempts]

    def confirm(self, attempt: Attempt) -> Attempt:
        """Put a copy that seems right through all trials, and learn from one that it fails."""
        if not seems_right(attempt):
            return attempt
        examination = self._examination.on(attempt.source, _LARGE_BUDGET)
        whole = replace(attempt, outcome=examination.run(self._all))
        self.spent += _FULL_RUN + _ran_away(whole.outcome) * examination.job.steps / _STEPS_PER_UNIT
        return self.learn_from(whole) if whole.mismatches else attempt

    def learn_from(self, failed: Attempt) -> Attempt:
        first = failed.first
        self.trials = [*self.trials, first.trial if first.trial.quick else self.least(failed)[0]]
        (again,) = self.run([failed])
        return again if again.mismatches else failed

    def least(self, attempt: Attempt, mismatch: Mismatch | None = None) -> tuple[Trial, Mismatch]:
        """The least trial that shows a mismatch in a new Python, and how it shows there."""
        mismatch = mismatch or attempt.first
        earlier = [trial for trial in self._all if trial.quick]
        reductions = list(mismatch.trial.reductions(mismatch, earlier))
        if mismatch.crash_kind in DRASTIC:
            return mismatch.trial, mismatch
        examination = self._examination.on(attempt.source, _SMALL_BUDGET)
        for some in (reductions[:1], reductions[1:]):
            shown = [miss for miss in examination.run(some, fresh=True).mismatches if _ends(miss)]
            self.spent += 5 + len(some)
            if alike := [miss for miss in shown if is_alike(miss, mismatch)] or shown:
                return alike[0].trial, alike[0]
        return mismatch.trial, mismatch


def seems_right(attempt: Attempt) -> bool:
    return bool(attempt.outcome.observations) and not attempt.outcome.mismatches


def is_alike(first: Mismatch, second: Mismatch) -> bool:
    """Whether the same went wrong. The lines of two versions may have other numbers."""
    one, other = (
        miss.crash[:3] if miss.actual is miss.crash and miss.crash else (miss.actual, miss.expected)
        for miss in (first, second)
    )
    return bool(one == other)


def _ends(mismatch: Mismatch) -> bool:
    return mismatch.index + 1 >= len(getattr(mismatch.trial, "lines", ()))


def _ran_away(outcome: Outcome) -> bool:
    return any(mismatch.crash_kind == "steps" for mismatch in outcome.mismatches)

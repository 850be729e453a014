"""Put a student's file through trials in the sandbox."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from hanoi_kit.probe.protocol import Job, Observation, Trouble
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.reply import Run
from hanoi_kit.trials.trial import SPARED, Mismatch, Trial

_SHALLOW = 200


@dataclass(frozen=True)
class Outcome:
    troubles: Sequence[Trouble]
    observations: dict[Trial, Sequence[Observation]]
    mismatches: Sequence[Mismatch]
    """In the order of the trials, so the smallest input comes first."""

    @cached_property
    def shares(self) -> dict[Trial, float]:
        """How far the work gets in each trial, from 0 to 1."""
        failed = {mismatch.trial for mismatch in self.mismatches}
        return {t: t.share(seen) if t in failed else 1 for t, seen in self.observations.items()}

    @property
    def spared(self) -> list[str]:
        """The classes and functions that are right, but too slow for their largest cases."""
        cut = (t for t, seen in self.observations.items() if seen and seen[-1].crash == SPARED)
        parts = {part for trial in cut for part in trial.parts}
        return sorted(parts - {mismatch.part for mismatch in self.mismatches})


@dataclass(frozen=True)
class Examination:
    sandbox: Sandbox
    job: Job
    """The student's file and its budget, still without experiments."""

    def run(self, trials: Sequence[Trial], fresh: bool = False) -> Outcome:
        job = self.job._replace(experiments=[trial.experiment for trial in trials], fresh=fresh)
        return _judged(trials, self.sandbox.run(job)[0])

    def screen(self, trials: Sequence[Trial], sources: Sequence[str]) -> list[Outcome]:
        """Try other versions of the file. The list ends with one that takes the probe down."""
        experiments = [trial.experiment for trial in trials]
        job = self.job._replace(sources=sources, experiments=experiments, screening=True)
        return [_judged(trials, run) for run in self.sandbox.run(job)]

    def on(self, source: str, share_of_budget: int = 1) -> "Examination":
        """The same for another version of the file, or on a fraction of the steps."""
        depth = self.job.depth if share_of_budget < 10 else _SHALLOW
        job = self.job._replace(sources=[source], steps=self.job.steps // share_of_budget)
        return Examination(self.sandbox, job._replace(depth=depth))


def _judged(trials: Sequence[Trial], run: Run) -> Outcome:
    observations = _seen(trials, run)
    return Outcome(run.troubles, observations, list(_mismatches(observations)))


def _seen(trials: Sequence[Trial], run: Run) -> dict[Trial, Sequence[Observation]]:
    return {**dict.fromkeys(trials, ()), **dict(zip(trials, run.observations, strict=False))}


def _mismatches(observations: dict[Trial, Sequence[Observation]]) -> Iterator[Mismatch]:
    return (mismatch for trial, seen in observations.items() for mismatch in trial.judge(seen))

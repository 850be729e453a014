"""Put a student's file through trials in the sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from hanoi_kit.probe.protocol import Job, Observation, Trouble
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.reply import Run
from hanoi_kit.trials.trial import SPARED, Mismatch, Trial

_SHALLOW = 200
_SHARE_FOR_A_GLANCE = 8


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
        return {t: _share(t, seen) if t in failed else 1 for t, seen in self.observations.items()}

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

    def mark(self, trials: Sequence[Trial]) -> Outcome:
        """A Python that other code has run in may be spoilt, so only a new one can fail work."""
        if self.sandbox.is_used:
            job = self.job._replace(steps=self.job.steps // _SHARE_FOR_A_GLANCE, hasty=True)
            glance = Examination(self.sandbox, job).run(trials)
            if not (glance.mismatches or glance.troubles):
                return glance
            self.sandbox.renew()
        return self.run(trials)

    def screen(
        self, trials: Sequence[Trial], sources: Sequence[str], comparing: bool
    ) -> list[Outcome]:
        """Try other versions of the file. The list ends with one that takes the probe down."""
        experiments = [trial.experiment for trial in trials]
        job = self.job._replace(experiments=experiments, screening=True, hasty=True)
        job = job._replace(sources=sources, comparing=comparing)
        return [_judged(trials, run) for run in self.sandbox.run(job)]

    def on(self, source: str, share_of_budget: int = 1) -> "Examination":
        """The same for another version of the file, or on a fraction of the steps."""
        depth = self.job.depth if share_of_budget < 10 else _SHALLOW
        job = self.job._replace(sources=[source], steps=self.job.steps // share_of_budget)
        return Examination(self.sandbox, job._replace(depth=depth))


def _judged(trials: Sequence[Trial], run: Run) -> Outcome:
    seen: dict[Trial, Sequence[Observation]] = dict.fromkeys(trials, ())
    seen.update(zip(trials, run.observations, strict=False))
    mismatches = [mismatch for trial in seen for mismatch in _mismatches(trial, seen[trial])]
    return Outcome(run.troubles, seen, mismatches)


# Right answers all look alike from outside, and so do most of the tutor's copies of one file.
@lru_cache(maxsize=512)
def _mismatches(trial: Trial, observations: Sequence[Observation]) -> Sequence[Mismatch]:
    return trial.judge(observations)


@lru_cache(maxsize=512)
def _share(trial: Trial, observations: Sequence[Observation]) -> float:
    return trial.share(observations)

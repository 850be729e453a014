"""Put a student's file through trials in the sandbox."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hanoi_kit.probe.protocol import Job, Observation, Trouble
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.reply import Run
from hanoi_kit.trials.trial import SPARED, Mismatch, Trial


@dataclass(frozen=True)
class Outcome:
    troubles: Sequence[Trouble]
    observations: dict[Trial, Sequence[Observation]]
    mismatches: Sequence[Mismatch]
    """In the order of the trials, so the smallest input comes first."""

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
        run = self.sandbox.run(job)[0]
        observations = _seen(trials, run)
        return Outcome(run.troubles, observations, list(_mismatches(observations)))

    def screen(self, trials: Sequence[Trial], sources: Sequence[str]) -> list[Mismatch | None]:
        """Try other versions of the file on a small budget, and return each one's first mismatch.

        The list ends early if a version takes the probe down.
        """
        job = self.job._replace(
            sources=sources,
            experiments=[trial.experiment for trial in trials],
            steps=self.job.steps // 50,
            depth=self.job.depth // 6,
            screening=True,
        )
        return [next(_mismatches(_seen(trials, run)), None) for run in self.sandbox.run(job)]


def _seen(trials: Sequence[Trial], run: Run) -> dict[Trial, Sequence[Observation]]:
    return {**dict.fromkeys(trials, ()), **dict(zip(trials, run.observations, strict=False))}


def _mismatches(observations: dict[Trial, Sequence[Observation]]) -> Iterator[Mismatch]:
    return (mismatch for trial, seen in observations.items() for mismatch in trial.judge(seen))

"""What the grader is handed to run a student's code in."""

from abc import ABC, abstractmethod

from hanoi_kit.messages import Text
from hanoi_kit.probe.protocol import Job, Observation
from hanoi_kit.sandbox.reply import Reply, Run

BROKEN = Text(
    "The code could not be run ({reason}). This is a fault of hanoi-kit or of this computer, "
    "not of the submission. Try again, or run `hanoi-kit doctor`.",
    "Der Code ließ sich nicht ausführen ({reason}). Das liegt an hanoi-kit oder an diesem "
    "Computer, nicht an der Abgabe. Versuch es noch einmal oder starte `hanoi-kit doctor`.",
)
KIT_FAULT_TITLE = Text("A fault of the kit", "Ein Fehler des Kits")

MOST_RESTARTS = 6


class Sandbox(ABC):
    """A back end has the probe `observe` a job somewhere safe, and ends it if it must."""

    @abstractmethod
    def reply_to(self, job: Job) -> Reply:
        """Return a reply that is done or has a `crash`, or raise `SandboxError`."""

    @abstractmethod
    def missing_guards(self) -> list[str]:
        """A sentence for each thing that this sandbox cannot keep a student's code from."""

    def run(self, job: Job) -> list[Run]:
        """Return a `Run` for each of the job's sources, as far as the probe got.

        If the probe does not survive a call or a top-level statement, the job starts over and
        that one attempt counts as crashed, so that it costs nothing else. A screening is not
        worth a second probe for a call: its last observation then says what happened.
        """
        for _ in range(1 + MOST_RESTARTS):
            reply = self.reply_to(job)
            if reply.crash is None:
                return reply.runs
            if job.screening and reply.runs:
                break
            # An import makes attempts of its own. If it is left out, their numbers go to others.
            earlier = [entry for entry in job.fatal if entry[0] < reply.attempt]
            job = job._replace(fatal=[*earlier, (reply.attempt, reply.crash)])

        runs = reply.runs or [Run()]
        if len(runs[-1].observations) < len(job.experiments):
            runs[-1].observations.append((Observation(crash=reply.crash),))
        return runs

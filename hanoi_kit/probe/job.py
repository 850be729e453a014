"""Do one job: load each version of the student's file, and run the experiments on it."""

from typing import Any

from hanoi_kit.probe.doctests import DoctestObserver
from hanoi_kit.probe.moves import MovesObserver
from hanoi_kit.probe.original import Original
from hanoi_kit.probe.program import Program
from hanoi_kit.probe.protocol import Doctest, Experiment, Host, Job, Moves, Script
from hanoi_kit.probe.recording import MovesRecorder, ScriptRecorder
from hanoi_kit.probe.scripts import ScriptObserver
from hanoi_kit.probe.surroundings import surroundings

_OBSERVERS: dict[type, Any] = {
    Script: ScriptObserver,
    Moves: MovesObserver,
    Doctest: DoctestObserver,
}
_RECORDERS: dict[type, Any] = {Script: ScriptRecorder, Moves: MovesRecorder}


def observe(job: Job, host: Host) -> None:
    """Reply through `host`, and leave this Python as it was. Only a `MemoryError` gets out."""
    try:
        with surroundings(job) as (meter, console):
            program = Program(job, meter, console, host)
            if job.comparing:
                _compare(program, host)
            else:
                for source in job.sources:
                    _examine(program, source, host)
            host.end("done")
    except MemoryError:
        raise
    except Exception as error:
        host.end("fault", repr(error))


def _compare(program: Program, host: Host) -> None:
    first, *copies = program.job.sources
    original = Original(first, program.job.path)
    with original.running():
        _examine(program, first, host)
    original.statements = program.statements
    for source in copies:
        if original.runs_like(source):
            host.send("alike", None)
        else:
            _examine(program, source, host, original)


def _examine(program: Program, source: str, host: Host, original: Original | None = None) -> None:
    compiled = program.load(source, original)
    host.send("loaded", program.troubles)
    for experiment in program.job.experiments if compiled else ():
        _run(program, experiment, host)


def _run(program: Program, experiment: Experiment, host: Host) -> None:
    job = program.job
    if job.fresh:
        program.reload()
    observer = (_RECORDERS if job.record else _OBSERVERS)[type(experiment)](program, experiment)
    host.send("seen", observer.observe())
    if job.record:
        host.send("recorded", observer.recorder.recording())

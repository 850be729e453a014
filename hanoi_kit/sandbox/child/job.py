"""Do one job: load each version of the student's file, and run the scripts on it."""

from hanoi_kit.sandbox.child.games import TowerWatch
from hanoi_kit.sandbox.child.original import Original
from hanoi_kit.sandbox.child.program import Program
from hanoi_kit.sandbox.child.protocol import Host, Job
from hanoi_kit.sandbox.child.recording import RecordingObserver, RecordingShell
from hanoi_kit.sandbox.child.scripts import Observer
from hanoi_kit.sandbox.child.shell import ShellObserver
from hanoi_kit.sandbox.child.surroundings import surroundings

OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""With Python's default of 700, a syntax tree would be searched for garbage while it is built."""


def observe(job: Job, host: Host) -> None:
    """Reply through `host`, and leave this Python as it was. Only a `MemoryError` gets out."""
    try:
        with surroundings(job) as (meter, console):
            _run_sources(Program(job, meter, console, host), host)
            host.end("done")
    except MemoryError:
        raise
    except Exception as error:
        host.end("fault", repr(error))


def _run_sources(program: Program, host: Host) -> None:
    job, towers = program.job, TowerWatch()

    def run_scripts(source: str, original: Original | None = None) -> None:
        compiles = program.load(source, original)
        host.send("loaded", program.troubles)
        if not compiles:
            return
        for script in job.scripts:
            if job.fresh:
                program.reload()
            if job.record:
                recorder = RecordingShell if script.conditions.in_shell else RecordingObserver
                observer = recorder(program, towers, script)
                host.send("seen", observer.observe())
                host.send("recorded", observer.recorder.recording())
            else:
                plain = ShellObserver if script.conditions.in_shell else Observer
                host.send("seen", plain(program, towers, script).observe())

    if not job.comparing:
        for source in job.sources:
            run_scripts(source)
        return
    first, *copies = job.sources
    original = Original(first, job.path)
    with original.running():
        run_scripts(first)
    original.statements = program.statements
    for source in copies:
        if original.runs_like(source):
            host.send("alike", None)
        else:
            run_scripts(source, original)

"""`hanoi-kit doctor`: which guards hold on this computer."""

import sys
import textwrap

import click

from hanoi_kit import __version__
from hanoi_kit.cli.course_options import sandbox_option
from hanoi_kit.errors import KitError
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.choice import NATIVE, WASM, new_sandbox
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox

HELP = Text(
    "Try which guards hold on this computer.\n\n"
    "Harmless test code runs as a submission would, and reaches for a file, a process and a local "
    "port that are made for the purpose. The exit status is 1 unless every guard holds."
)
GUARDS = {
    "loop": Text("loop without end"),
    "clock": Text("get stuck in one long calculation"),
    "memory": Text("fill the memory"),
    "read": Text("read your files"),
    "write": Text("change your files"),
    "environment": Text("read your environment variables"),
    "start": Text("start a program"),
    "signal": Text("end another program"),
    "network": Text("use the network"),
}
STRENGTHS = {
    "holds": Text("it is stopped"),
    "accidents": Text("only accidents are stopped"),
    "open": Text("it is NOT stopped"),
}
SOME_ARE_OPEN = Text(
    "Checking and grading work, but code written to do harm could get through. If you do not "
    "trust the submissions, leave out --sandbox native."
)
CANNOT_TRY = Text(
    "The test code could not be run ({reason}). Make sure that the folder for temporary files has "
    "room, and that no virus scanner or policy keeps {python} from starting."
)

_MARKS = {"holds": "[x]", "accidents": "[~]", "open": "[ ]"}
_SYSTEMS = {"linux": "Linux", "darwin": "macOS", "win32": "Windows"}
_COLUMNS = 79


@click.command("doctor", help=HELP())
@sandbox_option
def doctor_command() -> int:
    from hanoi_kit.sandbox.canaries import try_guards
    from hanoi_kit.sandbox.reply import SandboxError

    system = _SYSTEMS.get(sys.platform, sys.platform)
    print(f"hanoi-kit {__version__}, Python {sys.version.split()[0]}, {system}", flush=True)
    with new_sandbox() as sandbox:
        print(tr("Sandbox: {name}", name=NATIVE if isinstance(sandbox, ProcessSandbox) else WASM))
    try:
        guards = try_guards(type(sandbox))
    except (SandboxError, OSError) as error:
        raise KitError(CANNOT_TRY(reason=error, python=sys.executable)) from error

    print("\n" + tr("If a submission tries to ..."))
    width = max(len(label()) for label in GUARDS.values())
    for name, strength in guards.items():
        print(f"{_MARKS[strength]} {GUARDS[name]():{width}}  {STRENGTHS[strength]()}")
    all_hold = set(guards.values()) == {"holds"}
    verdict = tr("Every guard holds.") if all_hold else SOME_ARE_OPEN()
    print("\n" + textwrap.fill(verdict, _COLUMNS))
    return 0 if all_hold else 1

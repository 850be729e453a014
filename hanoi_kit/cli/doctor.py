"""`hanoi-kit doctor`: which guards hold on this computer."""

import sys
import textwrap

import click

from hanoi_kit import __version__
from hanoi_kit.errors import KitError
from hanoi_kit.messages import Text

HELP = Text(
    "Try which guards hold on this computer.\n\n"
    "Harmless test code runs as a submission would, and reaches for a file, a process and a local "
    "port that are made for the purpose. The exit status is 1 unless every guard holds.",
    "Probiert aus, welcher Schutz auf diesem Computer greift.\n\n"
    "Harmloser Testcode läuft wie eine Abgabe und greift nach einer Datei, einem Prozess und einem "
    "lokalen Port, die eigens dafür angelegt werden. Der Exit-Status ist 1, wenn nicht jeder "
    "Schutz greift.",
)
HEADING = Text("If a submission tries to ...", "Wenn eine Abgabe versucht, ...")
GUARDS = {
    "loop": Text("loop without end", "endlos zu kreisen"),
    "clock": Text("get stuck in one long calculation", "in einer Rechnung hängen zu bleiben"),
    "memory": Text("fill the memory", "den Speicher zu füllen"),
    "read": Text("read your files", "deine Dateien zu lesen"),
    "write": Text("change your files", "deine Dateien zu ändern"),
    "environment": Text("read your environment variables", "deine Umgebungsvariablen zu lesen"),
    "start": Text("start a program", "ein Programm zu starten"),
    "signal": Text("end another program", "ein anderes Programm zu beenden"),
    "network": Text("use the network", "das Netzwerk zu benutzen"),
}
STRENGTHS = {
    "holds": Text("it is stopped", "wird sie gestoppt"),
    "accidents": Text("only accidents are stopped", "werden nur Versehen gestoppt"),
    "open": Text("it is NOT stopped", "wird sie NICHT gestoppt"),
}
ALL_HOLD = Text("Every guard holds.", "Jeder Schutz greift.")
GAPS = Text(
    "Checking and grading work, but code written to do harm could get through. If you do not "
    "trust the submissions, grade them on a current Linux, for example in a virtual machine.",
    "Prüfen und Bewerten funktionieren, aber Code, der Schaden anrichten soll, käme durch. Wenn du "
    "den Abgaben nicht traust, bewerte sie unter einem aktuellen Linux, zum Beispiel in einer "
    "virtuellen Maschine.",
)
CANNOT_TRY = Text(
    "The test code could not be run ({reason}). Make sure that the folder for temporary files has "
    "room, and that no virus scanner or policy keeps {python} from starting.",
    "Der Testcode ließ sich nicht ausführen ({reason}). Prüf, ob im Ordner für temporäre Dateien "
    "Platz ist und ob ein Virenscanner oder eine Richtlinie den Start von {python} verhindert.",
)

_MARKS = {"holds": "[x]", "accidents": "[~]", "open": "[ ]"}
_SYSTEMS = {"linux": "Linux", "darwin": "macOS", "win32": "Windows"}
_WIDTH = 79


@click.command("doctor", help=HELP())
def command() -> int:
    from hanoi_kit.sandbox.process.canaries import try_guards
    from hanoi_kit.sandbox.reply import SandboxError

    system = _SYSTEMS.get(sys.platform, sys.platform)
    print(f"hanoi-kit {__version__}, Python {sys.version.split()[0]}, {system}", flush=True)
    try:
        guards = try_guards()
    except (SandboxError, OSError) as error:
        raise KitError(CANNOT_TRY(reason=error, python=sys.executable)) from error

    print("", HEADING(), sep="\n")
    width = max(len(label()) for label in GUARDS.values())
    for name, strength in guards.items():
        print(f"{_MARKS[strength]} {GUARDS[name]():{width}}  {STRENGTHS[strength]()}")
    all_hold = set(guards.values()) == {"holds"}
    print("", textwrap.fill(ALL_HOLD() if all_hold else GAPS(), _WIDTH), sep="\n")
    return 0 if all_hold else 1

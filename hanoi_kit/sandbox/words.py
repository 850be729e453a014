"""What is said when a sandbox fails."""

from hanoi_kit.messages import Text

BROKEN = Text(
    "The code could not be run ({reason}). This is a fault of hanoi-kit or of this computer, "
    "not of the submission. Try again, or run `hanoi-kit doctor`.",
    "Der Code ließ sich nicht ausführen ({reason}). Das liegt an hanoi-kit oder an diesem "
    "Computer, nicht an der Abgabe. Versuch es noch einmal oder starte `hanoi-kit doctor`.",
)
KIT_FAULT_TITLE = Text("A fault of the kit", "Ein Fehler des Kits")

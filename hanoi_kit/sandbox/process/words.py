"""What is said about a guard that this system lacks."""

from hanoi_kit.messages import Text

NO_FILE_GUARD = Text(
    "This system has no guard for files: accidents are caught, but code written to do so could "
    "read or change your files.",
    "Dieses System hat keinen Schutz für Dateien: Versehen werden abgefangen, aber Code, der es "
    "darauf anlegt, könnte deine Dateien lesen oder ändern.",
)
NO_SYSTEM_GUARD = Text(
    "This system has no guard for processes and the network: accidents are caught, but code "
    "written to do so could use them.",
    "Dieses System hat keinen Schutz für Prozesse und Netzwerk: Versehen werden abgefangen, aber "
    "Code, der es darauf anlegt, könnte beides benutzen.",
)
NO_NETWORK_GUARD = Text(
    "This system has no guard for the network: accidents are caught, but code written to do so "
    "could use it.",
    "Dieses System hat keinen Schutz für das Netzwerk: Versehen werden abgefangen, aber Code, der "
    "es darauf anlegt, könnte es benutzen.",
)
NO_JOB_OBJECT = Text(
    "Windows refused a job object: code written to do so could start other programs.",
    "Windows hat das Job-Objekt verweigert: Code, der es darauf anlegt, könnte andere Programme "
    "starten.",
)

"""What is said about a class's downloads."""

from hanoi_kit.messages import Text

RESUBMITTED = Text(
    "A later source has replaced the work of: {names}",
    "Eine spätere Quelle ersetzt die Abgabe von: {names}",
)
ADDED_LATER = Text("A later source has added: {names}", "Eine spätere Quelle ergänzt: {names}")
WHOSE_RESUBMISSION = Text(
    "It is not clear which work in a later source belongs to: {names}. Put each student's into "
    "one folder, and name that with the student's id.",
    "Es ist unklar, welche Abgabe einer späteren Quelle zu wem gehört: {names}. Lege pro Person "
    "einen Ordner an und benenne ihn mit der ID.",
)
TASKS_LOST = Text(
    "The later submission counts, but only the earlier one has: {tasks}",
    "Die spätere Abgabe zählt, aber nur die frühere enthält: {tasks}",
)

NOT_A_DOWNLOAD = Text(
    "{path} is neither a folder nor a zip or tar archive.",
    "{path} ist weder ein Ordner noch ein zip- oder tar-Archiv.",
)
NO_SUBMISSIONS = Text("There are no submissions in {path}.", "In {path} liegen keine Abgaben.")
ONLY_FOUND = Text("It holds only: {files}.", "Dort liegt nur: {files}.")
NOBODYS = Text(
    "Not graded, because it belongs to no student: {files}.",
    "Nicht bewertet, weil es zu keiner Person gehört: {files}.",
)
SHARED_ID = Text(
    "Two submissions have the id {id}, so the second is listed as {new_id}.",
    "Zwei Abgaben haben die ID {id}, deshalb steht die zweite als {new_id} in der Liste.",
)

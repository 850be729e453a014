"""What several platforms say."""

from hanoi_kit.messages import Text

LATE = Text("The platform marks {path} as late.", "Die Plattform markiert {path} als verspätet.")
NO_FEEDBACK_UPLOAD = Text(
    "The platform cannot take back the feedback for {names}. Pass it on yourself.",
    "Das Feedback für {names} kann die Plattform nicht zurücknehmen. Gib es selbst weiter.",
)
TAKE_FROM_WORKSHEET = Text("The grades are in {file}.", "Die Punkte stehen in {file}.")
TAKE_FROM_GRADES = Text(
    "Take the grades from grades.xlsx or grades.csv.",
    "Übernimm die Punkte aus grades.xlsx oder grades.csv.",
)
HAND_OUT = Text(
    "{file} holds a folder for each student. Give each their own page, not the whole zip.",
    "{file} enthält pro Person einen Ordner. Gib jeder die eigene Seite, nicht das ganze Zip.",
)

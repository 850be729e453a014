"""The words that several views share."""

from hanoi_kit.messages import Text

TOWERS = Text("Towers of Hanoi", "Türme von Hanoi")
BONUS = Text("bonus", "Bonus")
NOTE = Text("Note", "Hinweis")
PLACE = Text("{file}, line {line}", "{file}, Zeile {line}")
AT_LINE = Text("line {line}", "Zeile {line}")
ALL_DONE = Text("Everything is right. Well done!", "Alles richtig. Gut gemacht!")

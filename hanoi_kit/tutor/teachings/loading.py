"""What the hints say about a file that cannot be read, loaded or called."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor.lessons import Teaching

TEACHINGS = {
    "syntax-error": Teaching(
        Text(
            "Read this line and the one before it, sign by sign. What looks different from the "
            "lines in the template?",
            "Lies diese Zeile und die davor Zeichen für Zeichen. Was sieht anders aus als in der "
            "Vorlage?",
        ),
        Text(
            "Python reads the whole file before it runs any of it, so one sign can stop "
            "everything. A line that opens a block ends with a colon, and the block stands four "
            "spaces further in.",
            "Python liest die ganze Datei, bevor es etwas ausführt. Ein Zeichen kann also alles "
            "aufhalten. Eine Zeile, die einen Block öffnet, endet mit einem Doppelpunkt, und der "
            "Block steht vier Leerzeichen weiter innen.",
        ),
        """
  def wetter(wert):
-     if (wert = 0 && !kaputt) {
-     return new Anzeige("Frost");
-     }
+     if wert == 0 and not kaputt:
+         return Anzeige("Frost")
""",
    ),
    "import-crash": Teaching(
        Text(
            "Which names does this line use, and where does each of them come from?",
            "Welche Namen benutzt diese Zeile, und woher kommt jeder davon?",
        ),
        Text(
            "A file knows only the names that it defines or imports, and Python runs it from the "
            "top down.",
            "Eine Datei kennt nur die Namen, die sie selbst festlegt oder importiert, und Python "
            "führt sie von oben nach unten aus.",
        ),
        """
+ from math import sqrt
  def seite(flaeche):
      return sqrt(flaeche)
""",
    ),
    "wrong-interface": Teaching(
        Text(
            "Lay the template beside your file. Are the class and def lines the same, and as far "
            "indented?",
            "Leg die Vorlage neben deine Datei. Sind die Zeilen mit class und def gleich und "
            "gleich weit eingerückt?",
        ),
        Text(
            "Other code calls yours by the names and parameters in the task. It finds only what "
            "is spelt and placed exactly so.",
            "Anderer Code ruft deinen mit den Namen und Parametern aus der Aufgabe auf. Er findet "
            "nur, was genau so geschrieben ist und genau dort steht.",
        ),
        """
  class Konto:
- def gibStand(self, stand):
-     return self._stand
+     def gib_stand(self):
+         return self._stand
""",
    ),
    "forbidden-action": Teaching(
        Text(
            "Where should this get what it needs, if nobody is there to type?",
            "Woher soll das hier bekommen, was es braucht, wenn niemand da ist, der tippt?",
        ),
        Text(
            "A function gets its values from its caller. Asking and printing belong in the code "
            "that tries it out.",
            "Eine Funktion bekommt ihre Werte vom Aufrufer. Fragen und Ausgeben gehören in den "
            "Code, der sie ausprobiert.",
        ),
        """
  def quadrat(zahl):
-     zahl = int(input())
      return zahl * zahl
""",
    ),
}

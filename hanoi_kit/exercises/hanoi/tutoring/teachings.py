"""What the hints say about each mistake of this exercise, on other code."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor.lessons import Teaching
from hanoi_kit.tutor.teachings import TEACHINGS as GENERAL

TEACHINGS = {
    "wrong-base-case": Teaching(
        Text(
            "Follow n = 1 line by line. How many discs move?",
            "Geh n = 1 Zeile für Zeile durch. Wie viele Scheiben ziehen?",
        ),
        Text(
            "Every larger case is built from the smallest. That one has to do all of its own "
            "work, and then nothing more may run.",
            "Jeder größere Fall ist aus dem kleinsten gebaut. Der muss seine eigene Arbeit ganz "
            "erledigen, und danach darf nichts mehr laufen.",
        ),
        """
  def countdown(zahl):
      if zahl == 1:
          print(1)
+         return
      print(zahl)
      countdown(zahl - 1)
""",
    ),
    "no-moves": Teaching(
        Text(
            "Which tower is different after this line has run?",
            "Welcher Turm ist anders, nachdem diese Zeile gelaufen ist?",
        ),
        Text(
            "Text on the screen changes no object. Only a call of one of its methods does, and "
            "your class inherits one that moves a disc.",
            "Text auf dem Bildschirm ändert kein Objekt. Das tut nur der Aufruf einer Methode, "
            "und deine Klasse erbt eine, die eine Scheibe bewegt.",
        ),
        """
  class Filiale(Bank):
      def zahle_lohn(self, firma, person):
-         print("Von", firma, "an", person)
+         self.ueberweise(firma, person)
""",
    ),
    "forbidden-move": GENERAL["swapped-arguments"],
    "towers-as-lists": GENERAL["wrong-object"],
}

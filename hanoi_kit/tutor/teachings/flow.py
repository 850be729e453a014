"""What the hints say about loops, recursion and the order of steps."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor.lessons import Teaching

TEACHINGS = {
    "endless-loop": Teaching(
        Text(
            "Write down the variables for the first three rounds. Which one comes closer to the "
            "end?",
            "Schreib die Variablen für die ersten drei Runden auf. Welche kommt dem Ende näher?",
        ),
        Text(
            "A loop goes on as long as its condition is true. Something in that condition has to "
            "change in every round, on every branch.",
            "Eine Schleife läuft, solange ihre Bedingung wahr ist. Etwas in dieser Bedingung muss "
            "sich in jeder Runde ändern, in jedem Zweig.",
        ),
        """
  while zahl > 0:
      ziffern += 1
+     zahl = zahl // 10
""",
    ),
    "no-base-case": Teaching(
        Text(
            "What is the smallest input, and what does your function do with it?",
            "Was ist die kleinste Eingabe, und was macht deine Funktion damit?",
        ),
        Text(
            "A recursion ends only if each call gets a smaller problem, and the smallest one is "
            "answered without another call.",
            "Eine Rekursion endet nur, wenn jeder Aufruf ein kleineres Problem bekommt und das "
            "kleinste ohne weiteren Aufruf erledigt wird.",
        ),
        """
  def countdown(zahl):
+     if zahl == 0:
+         return
      print(zahl)
-     countdown(zahl)
+     countdown(zahl - 1)
""",
    ),
    "wrong-steps": Teaching(
        Text(
            "Say in your own words what has to happen, step by step. Which step is this line?",
            "Sag in eigenen Worten, was Schritt für Schritt passieren muss. Welcher Schritt ist "
            "diese Zeile?",
        ),
        Text(
            "Lines run from the top down, those in a block only with their block, and none after "
            "a return. Each finds only what the earlier ones have done.",
            "Zeilen laufen von oben nach unten, die in einem Block nur mit ihrem Block, und nach "
            "einem return keine mehr. Jede findet nur vor, was die früheren getan haben.",
        ),
        """
  def packe_aus(schichten):
      if schichten > 0:
-         return oeffne(schichten)
+         oeffne(schichten)
          packe_aus(schichten - 1)
+         schliesse(schichten)
""",
    ),
    "too-slow": Teaching(
        Text(
            "Draw the calls for a small input as a tree. Which of them occur more than once?",
            "Zeichne die Aufrufe für eine kleine Eingabe als Baum. Welche kommen mehrmals vor?",
        ),
        Text(
            "Work that doubles with each step never ends on a large input. An answer that is kept "
            "has to be worked out only once.",
            "Arbeit, die sich mit jedem Schritt verdoppelt, wird bei großen Eingaben nie fertig. "
            "Eine Antwort, die man sich merkt, muss man nur einmal berechnen.",
        ),
        """
+ bekannt = {}
  def fib(n):
      if n < 2:
          return n
-     return fib(n - 1) + fib(n - 2)
+     if n not in bekannt:
+         bekannt[n] = fib(n - 1) + fib(n - 2)
+     return bekannt[n]
""",
    ),
}

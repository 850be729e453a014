"""What the hints say about each general mistake. The worked examples give no task away."""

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
    "missing-self": Teaching(
        Text(
            "Which names in this line belong to the object, and how does Python know that?",
            "Welche Namen in dieser Zeile gehören zum Objekt, und woran erkennt Python das?",
        ),
        Text(
            "A method gets its object as the first parameter, self. A name without self. in front "
            "is a local variable, which is gone when the call ends.",
            "Eine Methode bekommt ihr Objekt als ersten Parameter, self. Ein Name ohne self. "
            "davor ist eine lokale Variable und nach dem Aufruf wieder weg.",
        ),
        """
  class Konto:
-     def zahle_ein(betrag):
-         _stand = gib_stand() + betrag
+     def zahle_ein(self, betrag):
+         self._stand = self.gib_stand() + betrag
""",
    ),
    "broken-constructor": Teaching(
        Text(
            "What does a new object have to know from the start, and which line tells it?",
            "Was muss ein neues Objekt von Anfang an wissen, und welche Zeile sagt es ihm?",
        ),
        Text(
            "Python runs __init__ once for each new object. An attribute exists only after "
            "something has been assigned to it.",
            "Python führt __init__ für jedes neue Objekt einmal aus. Ein Attribut gibt es erst, "
            "wenn ihm etwas zugewiesen wurde.",
        ),
        """
  class Sparbuch(Konto):
-     def _init_(self, name, zins):
+     def __init__(self, name, zins):
+         super().__init__(name)
+         self._zins = zins
""",
    ),
    "method-vs-attribute": Teaching(
        Text(
            "Go through the names in this line. Which is a method, and which a stored value?",
            "Geh die Namen in dieser Zeile durch. Welcher ist eine Methode, welcher ein "
            "gespeicherter Wert?",
        ),
        Text(
            "Only brackets make a method run. A value has none, and needs a name that no method "
            "has.",
            "Erst die Klammern lassen eine Methode laufen. Ein Wert hat keine und braucht einen "
            "Namen, den keine Methode trägt.",
        ),
        """
  def schalte(self):
-     if self.ist_an:
-         self.helligkeit = 0
+     if self.ist_an():
+         self._helligkeit = 0
""",
    ),
    "wrong-object": Teaching(
        Text(
            "What stands before the dot here, and to which class does the method after it belong?",
            "Was steht hier vor dem Punkt, und zu welcher Klasse gehört die Methode dahinter?",
        ),
        Text(
            "A method is asked of one particular object: self is the one whose method is running, "
            "and others arrive as parameters.",
            "Nach einer Methode fragt man ein bestimmtes Objekt: self ist das, dessen Methode "
            "gerade läuft, andere kommen als Parameter.",
        ),
        """
  class Kasse:
      def buche(self, ware):
-         self._summe += Ware.gib_preis()
+         self._summe += ware.gib_preis()
""",
    ),
    "shared-state": Teaching(
        Text(
            "How often does Python run this line: once, or for each object and each call?",
            "Wie oft führt Python diese Zeile aus: einmal, oder für jedes Objekt und jeden Aufruf?",
        ),
        Text(
            "What is made outside a function, or as a default value, exists once. Whoever changes "
            "it changes it for all who come later.",
            "Was außerhalb einer Funktion oder als Standardwert entsteht, gibt es nur einmal. Wer "
            "es ändert, ändert es für alle, die später kommen.",
        ),
        """
  class Korb:
-     _waren = []
+     def __init__(self):
+         self._waren = []
""",
    ),
    "missing-return": Teaching(
        Text(
            "If someone calls this and stores the answer in a variable, what is in it?",
            "Wenn jemand das aufruft und die Antwort in einer Variablen speichert, was steht dann "
            "darin?",
        ),
        Text(
            "Only return hands a value to the caller. A function that ends in any other way gives "
            "None, and so do print, append and sort.",
            "Nur return gibt dem Aufrufer einen Wert. Eine Funktion, die anders endet, liefert "
            "None, ebenso wie print, append und sort.",
        ),
        """
  def doppelt(zahl):
-     print(2 * zahl)
+     return 2 * zahl
""",
    ),
    "dropped-value": Teaching(
        Text(
            "Which variable has another value after this line than before it?",
            "Welche Variable hat nach dieser Zeile einen anderen Wert als davor?",
        ),
        Text(
            "Working a value out changes nothing. It is kept only if = assigns it to a name.",
            "Einen Wert auszurechnen ändert nichts. Er bleibt nur erhalten, wenn = ihn einem "
            "Namen zuweist.",
        ),
        """
  def schreie(wort):
-     wort.upper()
+     wort = wort.upper()
      return wort + "!"
""",
    ),
    "float-arithmetic": Teaching(
        Text(
            "Type 6 / 2 in the shell. What kind of number comes out?",
            "Tipp 6 / 2 in der Shell ein. Was für eine Zahl kommt heraus?",
        ),
        Text(
            "/ and the functions of math give floats. Those cannot count places in a list, and "
            "large ones are rounded.",
            "/ und die Funktionen aus math liefern Kommazahlen. Mit denen lassen sich keine "
            "Listenplätze abzählen, und große werden gerundet.",
        ),
        """
  def mitte(liste):
-     return liste[len(liste) / 2]
+     return liste[len(liste) // 2]
""",
    ),
    "ignores-parameters": Teaching(
        Text(
            "What does the caller pass in, and does this line go by that?",
            "Was übergibt der Aufrufer, und richtet sich diese Zeile danach?",
        ),
        Text(
            "Each call brings its own values in the parameters. A fixed value in their place fits "
            "one call and none of the others.",
            "Jeder Aufruf bringt in den Parametern seine eigenen Werte mit. Ein fester Wert an "
            "ihrer Stelle passt zu einem Aufruf und zu keinem anderen.",
        ),
        """
  def ueberweise(self, betrag, empfaenger):
-     betrag = 10
-     self.konto2.zahle_ein(betrag)
+     empfaenger.zahle_ein(betrag)
""",
    ),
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
    "swapped-arguments": Teaching(
        Text(
            "Write the def line above this one. Which value lands in which parameter?",
            "Schreib die def-Zeile über diese. Welcher Wert landet in welchem Parameter?",
        ),
        Text(
            "Python goes by the place of a value, never by its name. What has one role in this "
            "call may have another in the next.",
            "Python richtet sich nach der Stelle eines Werts, nie nach seinem Namen. Was in "
            "diesem Aufruf die eine Rolle hat, kann im nächsten eine andere haben.",
        ),
        """
  def ballwechsel(schlaege, spieler, gegner):
      if schlaege > 0:
          print(spieler)
-         ballwechsel(schlaege - 1, spieler, gegner)
+         ballwechsel(schlaege - 1, gegner, spieler)
""",
    ),
    "off-by-one": Teaching(
        Text(
            "Try the value that lies exactly on the boundary. On which side does it belong?",
            "Probier den Wert, der genau auf der Grenze liegt. Auf welche Seite gehört er?",
        ),
        Text(
            "< and <= differ in one value only, and range stops before its end. So a boundary is "
            "easily one step off.",
            "< und <= unterscheiden sich nur bei einem Wert, und range hört vor seinem Ende auf. "
            "So liegt eine Grenze leicht um eins daneben.",
        ),
        """
  def ist_volljaehrig(alter):
-     return alter > 18
+     return alter >= 18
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
    "broken-link": Teaching(
        Text(
            "Draw the objects as boxes and their links as arrows. Which arrow does this line move?",
            "Zeichne die Objekte als Kästen und ihre Verweise als Pfeile. Welchen Pfeil biegt "
            "diese Zeile um?",
        ),
        Text(
            "An assignment moves one arrow, and what it pointed to is lost unless another arrow "
            "leads there. So link first, or remember first, and overwrite afterwards.",
            "Eine Zuweisung biegt einen Pfeil um. Worauf er zeigte, ist verloren, wenn kein "
            "anderer Pfeil dorthin führt. Also erst verbinden oder merken, dann überschreiben.",
        ),
        """
  def wechsle_lok(self, neue):
+     alte = self._lok
+     neue.kupple(alte.gib_wagen())
      self._lok = neue
-     neue.kupple(self._lok.gib_wagen())
-     return self._lok
+     return alte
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
    "wrong-result": Teaching(
        Text(
            "Take the smallest input that you can think of. What does each variable hold at this "
            "line?",
            "Nimm die kleinste Eingabe, die dir einfällt. Was steht bei dieser Zeile in jeder "
            "Variablen?",
        ),
        Text(
            "Print the variables just before this line, and compare with what you worked out by "
            "hand. The first value that differs leads to the mistake.",
            "Gib die Variablen direkt vor dieser Zeile aus und vergleiche mit deiner Rechnung von "
            "Hand. Der erste Wert, der abweicht, führt zum Fehler.",
        ),
        """
  def produkt(zahlen):
-     ergebnis = 0
+     ergebnis = 1
      for zahl in zahlen:
          print(ergebnis, zahl)
          ergebnis *= zahl
      return ergebnis
""",
    ),
}

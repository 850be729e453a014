"""The words of a test, in Markdown. The German has the formal voice."""

from hanoi_kit.messages import Text

GROUP = Text("Group {letter}", "Gruppe {letter}")
KEY = Text("Key", "Erwartungshorizont")
POINTS_OF = Text("Points:          / {total}", "Punkte:          / {total}")
WORTH = Text("{points} points", "{points} Punkte")
ABOUT_KEY = Text(
    "{total} points in all. Other right ways earn the same points. Seed: {seed}.",
    "Zusammen {total} Punkte. Andere richtige Wege zählen genauso. Seed: {seed}.",
)
NOTHING_PROVED = Text(
    "No program could be run to prove its mistake. Try `hanoi-kit doctor`.",
    "Kein Programm ließ sich ausführen, um seinen Fehler zu belegen. Versuch `hanoi-kit doctor`.",
)
NO_MODEL_ANSWER = Text(
    "These settings hold no answer to {task}. Give --config the course's TOML file.",
    "Diese Einstellungen enthalten keine Lösung zu {task}. Gib --config die TOML-Datei des Kurses.",
)

OBJECTS = Text("Objects and references", "Objekte und Referenzen")
DRAW_OBJECTS = Text(
    """\
{calls}

a) Draw all objects after these lines, with their attributes and an arrow for each reference.

b) The next line is `{last}`. State what happens, and give the reason.
""",
    """\
{calls}

a) Zeichnen Sie alle Objekte nach diesen Zeilen, mit ihren Attributen und einem Pfeil für jede
Referenz.

b) Es folgt `{last}`. Geben Sie an, was geschieht, und begründen Sie Ihre Antwort.
""",
)
OBJECTS_KEY = Text(
    """\
![](objects)

a) The two towers and four elements (1), the values in their order (1), the arrows and `None` (1).

b) `UngueltigerZug` is raised (1). {refusal} (1)
""",
    """\
![](objects)

a) Die zwei Türme und vier Elemente (1), die Werte in ihrer Reihenfolge (1), die Pfeile und `None`
(1).

b) `UngueltigerZug` wird ausgelöst (1). {refusal} (1)
""",
)

MISTAKE = Text("Find the mistake", "Fehlersuche")
FIND_MISTAKE = Text(
    """\
Exactly one line is wrong. Name it, explain its effect with an example, and correct it.

{code}
""",
    """\
Genau eine Zeile ist falsch. Nennen Sie sie, erläutern Sie die Folge an einem Beispiel und
korrigieren Sie die Zeile.

{code}
""",
)
GOT = Text("got:", "hier:")
MISTAKE_KEY = Text(
    """\
Line {line}: {title} (1). It should be `{right}` (1). An example with its effect (2), such as:

{example}
""",
    """\
Zeile {line}: {title} (1). Richtig ist `{right}` (1). Ein Beispiel mit seiner Folge (2), etwa:

{example}
""",
)

METHOD = Text("Write a method", "Eine Methode schreiben")
COUNT = Text("the number", "die Anzahl")
SUM = Text("the sum of the values", "die Summe der Werte")
ABOVE = Text("greater than", "größer als")
BELOW = Text("less than", "kleiner als")
AT_LEAST = Text("at least", "mindestens")
AT_MOST = Text("at most", "höchstens")
WRITE_METHOD = Text(
    """\
A `Turm` keeps its top `Element` in `self._oben`. An `Element` has the methods `gib_wert()` and
`gib_naechstes()`.

Write the method `{name}(self, grenze)` for `Turm`. It returns {what} of all discs whose value is
{which} `grenze`, and leaves the tower as it is. For the discs {sizes}, `{name}({limit})` gives
{result}.
""",
    """\
Ein `Turm` speichert sein oberstes `Element` in `self._oben`. Ein `Element` hat die Methoden
`gib_wert()` und `gib_naechstes()`.

Implementieren Sie für `Turm` die Methode `{name}(self, grenze)`. Sie liefert {what} aller Scheiben,
deren Wert {which} `grenze` ist, und verändert den Turm nicht. Für die Scheiben {sizes} ergibt
`{name}({limit})` den Wert {result}.
""",
)
METHOD_KEY = Text(
    "Start at the top, with a variable of its own (1); loop until `None` (1); step on (1); the "
    "condition (1); the result starts at 0 and grows (1); `return` after the loop (1).",
    "Start oben, mit eigener Variable (1); Schleife bis `None` (1); Weitergehen (1); Bedingung "
    "(1); Ergebnis beginnt bei 0 und wächst (1); `return` nach der Schleife (1).",
)
WRITE_OWN = Text("Write the missing bodies.", "Implementieren Sie die fehlenden Rümpfe.")

TREE = Text("The call tree", "Der Aufrufbaum")
TREE_MOVE = Text("disc {disc}: {source} → {target}", "Scheibe {disc}: {source} → {target}")
BLANK_MOVE = Text("disc __: __ → __", "Scheibe __: __ → __")
COMPLETE_TREE = Text(
    """\
`hanoi(n, quelle, ziel, hilfe)` moves n discs from the source to the target. Its base case is n = 1.
Each box shows one call, and the move that this call makes itself.

![](blank)

a) Complete the tree.

b) State the seven moves in the order in which they are made.
""",
    """\
`hanoi(n, quelle, ziel, hilfe)` bringt n Scheiben von der Quelle zum Ziel. Die Abbruchbedingung ist
n = 1. Jeder Kasten zeigt einen Aufruf und den Zug, den dieser Aufruf selbst ausführt.

![](blank)

a) Vervollständigen Sie den Baum.

b) Geben Sie die sieben Züge in der Reihenfolge ihrer Ausführung an.
""",
)
TREE_KEY = Text(
    """\
![](tree)

a) Each of the five boxes (1).

b) {moves} (1)
""",
    """\
![](tree)

a) Jeder der fünf Kästen (1).

b) {moves} (1)
""",
)

VARIANT = Text("Another rule", "Eine andere Regel")
LIST_MOVES = Text(
    """\
{rule} A tower is to go from peg {source} to peg {target} in the fewest moves.

a) State the moves for two discs.

b) Determine the number of moves for three discs, and give the reason.
""",
    """\
{rule} Ein Turm soll mit möglichst wenigen Zügen von Stab {source} nach Stab {target}.

a) Geben Sie die Züge für zwei Scheiben an.

b) Bestimmen Sie die Zahl der Züge für drei Scheiben und begründen Sie Ihr Ergebnis.
""",
)
MOVES_KEY = Text(
    """\
a) {moves} (2)

b) The largest disc moves twice, and the two smaller ones travel before, between and after (1):
{terms} = {total} (1).
""",
    """\
a) {moves} (2)

b) Die größte Scheibe zieht zweimal; davor, dazwischen und danach wandern die beiden kleineren (1):
{terms} = {total} (1).
""",
)

POSITION = Text("The position after k moves", "Die Stellung nach k Zügen")
FIND_POSITION = Text(
    """\
A tower of {n} discs goes from peg 1 to **peg 2** in the fewest moves.

a) Draw the position after {k} moves. Give the reason for the place of the largest disc.

b) Determine after how many moves this position is reached.

![](given)
""",
    """\
Ein Turm aus {n} Scheiben wandert mit möglichst wenigen Zügen von Stab 1 nach **Stab 2**.

a) Zeichnen Sie die Stellung nach {k} Zügen. Begründen Sie die Lage der größten Scheibe.

b) Bestimmen Sie, nach wie vielen Zügen diese Stellung erreicht ist.

![](given)
""",
)
POSITION_KEY = Text(
    """\
![](wanted)

| Disc | Moves in its game, against the middle | Peg |
|---|---|---|
{reasons}

a) {k} = {terms}. The position (3), and the reason from the first row (1).

b) Each disc that lies on the target of its own game adds half of that game (1): {others} = {other}
(1).
""",
    """\
![](wanted)

| Scheibe | Züge in ihrem Spiel, gegen die Mitte | Stab |
|---|---|---|
{reasons}

a) {k} = {terms}. Die Stellung (3) und die Begründung aus der ersten Zeile (1).

b) Jede Scheibe, die auf dem Ziel ihres Teilspiels liegt, trägt dessen Hälfte bei (1): {others} =
{other} (1).
""",
)

TABLE = Text("Four pegs", "Vier Stäbe")
CONTINUE_TABLE = Text(
    """\
D(n) is the least number of moves on three pegs, and V(n) that on four. On four pegs, k discs are
parked first.

{table}

a) Complete the table.

b) State a best k for n = {n}, and show your calculation.
""",
    """\
D(n) ist die kleinste Zugzahl auf drei Stäben, V(n) die auf vier. Auf vier Stäben werden zuerst k
Scheiben geparkt.

{table}

a) Ergänzen Sie die Tabelle.

b) Geben Sie für n = {n} ein bestes k an und begründen Sie es mit einer Rechnung.
""",
)
TABLE_KEY = Text(
    """\
V(n) is the least 2 · V(k) + D(n − k).

a) {first} (1) and {second} (1).

b) One of these k (1), with its calculation (1).
""",
    """\
V(n) ist das kleinste 2 · V(k) + D(n − k).

a) {first} (1) und {second} (1).

b) Eines dieser k (1), mit seiner Rechnung (1).
""",
)

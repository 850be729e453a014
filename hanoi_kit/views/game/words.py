"""What the game says. A remark under the board has room for three lines of 78 characters."""

from hanoi_kit.messages import Text

RESULT = Text(
    "Best length: {length}. Playouts: {playouts}.", "Beste Länge: {length}. Versuche: {playouts}."
)
IS_MINIMUM = Text("That is the minimum.", "Das ist das Minimum.")
ABOVE_MINIMUM = Text(
    "The minimum is {known}, which is {gap} less.", "Das Minimum ist {known}, also {gap} weniger."
)
IS_BEST_KNOWN = Text("No shorter solution is known.", "Eine kürzere Lösung ist nicht bekannt.")
NOT_BEST_KNOWN = Text(
    "The best known solution has length {known}.",
    "Die beste bekannte Lösung hat die Länge {known}.",
)
NOTHING_FOUND = Text(
    "No solution found. Playouts: {playouts}. Let the search run for longer.",
    "Keine Lösung gefunden. Versuche: {playouts}. Lass die Suche länger laufen.",
)

# The screen
GOAL = Text("Goal", "Ziel")
MOVES = Text("Moves {moves}", "Züge {moves}")
MINIMUM = Text("Minimum {moves}", "Minimum {moves}")
BEST_KNOWN = Text("Best known {moves}", "Bekannter Bestwert {moves}")
MINIMUM_UNKNOWN = Text("Minimum unknown", "Minimum unbekannt")
TOO_SMALL = Text("The window is too small.", "Das Fenster ist zu klein.")
HELP_TITLE = Text("Help", "Hilfe")
BUTTONS = {
    ("u", "undo"): Text("Undo", "Zurück"),
    ("r", "redo"): Text("Redo", "Vor"),
    ("h", "hint"): Text("Hint", "Tipp"),
    ("s", "solution"): Text("Solution", "Lösung"),
    ("m", "search"): Text("Search", "Suche"),
    ("n", "new"): Text("New", "Neu"),
    ("?", "help"): HELP_TITLE,
    ("q", "quit"): Text("Quit", "Ende"),
}

# Playing
WELCOME = Text(
    "Bring all discs to peg {target}. A disc may never lie on a smaller one.\n"
    "Choose a peg with the mouse or with the keys 1 to {pegs}, then choose where to go.",
    "Bring alle Scheiben auf Stab {target}. Keine darf je auf einer kleineren liegen.\n"
    "Wähl einen Stab mit der Maus oder den Tasten 1 bis {pegs} und dann das Ziel.",
)
BY_RULE = Text(
    "Bring all discs to peg {target}.\n{rule}", "Bring alle Scheiben auf Stab {target}.\n{rule}"
)
NO_SEARCH = Text("The search plays only without a rule.", "Die Suche spielt nur ohne Regel.")
HOLDING = Text(
    "You hold disc {disc}. Where shall it go?\n↑ takes the disc below it too, for a super-move.",
    "Du hältst Scheibe {disc}. Wohin soll sie?\n↑ nimmt die Scheibe darunter mit, als Superzug.",
)
HOLDING_LAST = Text(
    "You hold disc {disc}. Where shall it go?", "Du hältst Scheibe {disc}. Wohin soll sie?"
)
HOLDING_PILE = Text(
    "You hold {discs} discs for a super-move. Where shall they go?\n↑ takes more, ↓ fewer.",
    "Du hältst {discs} Scheiben für einen Superzug. Wohin sollen sie?\n↑ nimmt mehr, ↓ weniger.",
)
PUT_BACK = Text("Put back.", "Zurückgelegt.")
MOVED = Text(
    "Disc {disc} from peg {source} to peg {target}.",
    "Scheibe {disc} von Stab {source} nach Stab {target}.",
)
SUPER_MOVED = Text(
    "Super-move: {discs} discs from peg {source} to peg {target}.\n"
    "With {pegs} pegs to use, that stands for {moves} single moves.",
    "Superzug: {discs} Scheiben von Stab {source} nach Stab {target}.\n"
    "Mit {pegs} nutzbaren Stäben steht das für {moves} Einzelzüge.",
)
UNDONE = Text("Taken back.", "Zurückgenommen.")
NOTHING_TO_UNDO = Text("There is no move to take back.", "Es gibt keinen Zug zum Zurücknehmen.")
NOTHING_TO_REDO = Text("There is no move to redo.", "Es gibt keinen Zug zum Wiederholen.")
REWOUND = Text(
    "Back at the start. r replays the moves one by one.",
    "Zurück am Anfang. r wiederholt die Züge einzeln.",
)
SOLVED = Text("Solved! Moves: {moves}. {verdict}", "Gelöst! Züge: {moves}. {verdict}")
PLAY_AGAIN = Text(
    "n starts a new game, 0 starts this one again.",
    "n beginnt ein neues Spiel, 0 dieses noch einmal.",
)

# Hints and the solution
THINKING = Text(
    "Looking for a shortest way ... You can play on meanwhile.",
    "Ein kürzester Weg wird gesucht ... Du kannst solange weiterspielen.",
)
SOLVING = Text("Looking for a shortest way ...", "Ein kürzester Weg wird gesucht ...")
HINT = Text(
    "Hint: disc {disc} from peg {source} to peg {target}.\nFewest moves from here: {moves}.",
    "Tipp: Scheibe {disc} von Stab {source} nach Stab {target}.\n"
    "Kleinste Zugzahl ab hier: {moves}.",
)
HINT_UNPROVED = Text(
    "Hint: disc {disc} from peg {source} to peg {target}. Moves from here: {moves}.\n"
    "That is the best known way. The game is too large for the exact solver.",
    "Tipp: Scheibe {disc} von Stab {source} nach Stab {target}. Züge ab hier: {moves}.\n"
    "Das ist der beste bekannte Weg. Für den exakten Löser ist das Spiel zu groß.",
)
OUT_OF_REACH = Text(
    "This position is beyond the exact solver's reach, so no best move is known.\n{way_out}",
    "Diese Stellung ist für den exakten Löser zu groß: Kein bester Zug ist bekannt.\n{way_out}",
)
FROM_THE_START = Text(
    "There is a solution from the start: press 0, then s.",
    "Vom Anfang aus gibt es eine Lösung: Drück 0 und dann s.",
)
ASK_LATER = Text(
    "Ask again when more of the largest discs are on the goal.",
    "Frag wieder, wenn mehr von den größten Scheiben am Ziel liegen.",
)
WATCHING = Text(
    "A shortest solution. Moves to go: {moves}.", "Eine kürzeste Lösung. Restliche Züge: {moves}."
)
WATCHING_UNPROVED = Text(
    "The best known solution. Moves to go: {moves}.",
    "Die beste bekannte Lösung. Restliche Züge: {moves}.",
)
WATCH_KEYS = Text(
    "Space: {space}   + −: speed {speed:g}×   Esc: play yourself",
    "Leertaste: {space}   + −: Tempo {speed:g}×   Esc: selbst spielen",
)
PAUSE = Text("pause", "Pause")
GO_ON = Text("go on", "weiter")
YOUR_TURN = Text("Your turn.", "Du bist dran.")

# The search
SEARCH_TITLE = Text("Monte Carlo search", "Monte-Carlo-Suche")
PLAYOUTS = Text("Playouts {playouts}", "Versuche {playouts}")
RECORDS = Text("Best {lengths}", "Bestwert {lengths}")
TRYING = Text("Playout {number}: length {length}", "Versuch {number}: Länge {length}")
SMALL_TOWERS_FIRST = Text(
    "The search tries random moves, on smaller towers first.",
    "Die Suche probiert zufällige Züge, zuerst an kleineren Türmen.",
)
GIVEN_UP = Text(", given up", ", aufgegeben")
NEW_RECORD = Text(", a record!", ", ein Rekord!")
END_SEARCH = Text("m: stop and play the best", "m: aufhören, beste Lösung zeigen")

# Dialogs
NEW_GAME = Text("New game", "Neues Spiel")
ASK_DISCS = Text(
    "Discs (1 to {most}), or a position such as 2,3,1,1",
    "Scheiben (1 bis {most}) oder eine Stellung wie 2,3,1,1",
)
ASK_PEGS = Text("Pegs ({fewest} to {most})", "Stäbe ({fewest} bis {most})")
DISCS = Text("The number of discs", "Die Zahl der Scheiben")
PEGS = Text("The number of pegs", "Die Zahl der Stäbe")
START = Text("Start", "Los")
CANCEL = Text("Cancel", "Abbrechen")
CLOSE = Text("Esc: close", "Esc: schließen")
KEYS = Text(
    """\
1 … 8, click | take the top disc of a peg, or put it there
← →, Space | the same, with the marker
drag | move a disc with the mouse
↑ ↓, wheel | take more or fewer discs: a super-move
right click | take a disc and all above it
Esc | put back, or stop watching
u, r, 0 | undo, redo, back to the start
h | hint: a best next move
s | watch a shortest solution from here
m | watch the Monte Carlo search
Space, + − | pause and speed while you watch
n, q | new game, quit""",
    """\
1 … 8, Klick | oberste Scheibe eines Stabs nehmen oder ablegen
← →, Leertaste | dasselbe mit der Markierung
Ziehen | eine Scheibe mit der Maus versetzen
↑ ↓, Mausrad | mehr oder weniger Scheiben nehmen: Superzug
Rechtsklick | eine Scheibe und alle darüber nehmen
Esc | zurücklegen oder nicht mehr zuschauen
u, r, 0 | Zug zurück, Zug vor, zurück zum Anfang
h | Tipp: ein bester nächster Zug
s | einer kürzesten Lösung ab hier zuschauen
m | der Monte-Carlo-Suche zuschauen
Leertaste, + − | Pause und Tempo beim Zuschauen
n, q | neues Spiel, Ende""",
)
ABOUT_SUPER_MOVES = Text(
    "A super-move carries several discs at once. It counts as the single moves that it stands for.",
    "Ein Superzug trägt mehrere Scheiben auf einmal. Er zählt so viel wie die Einzelzüge, für die "
    "er steht.",
)

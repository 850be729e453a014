"""What `state`, `step`, `solve`, `count` and `show` say."""

from hanoi_kit.messages import Text

STATE_HELP = Text(
    "Give the position of N discs after K moves.\n\nLine i is the peg of disc i, the smallest"
    " first. The tower goes from peg 1 to peg 2. Without N and K, the line 'N K' comes from stdin.",
    "Nennt die Stellung von N Scheiben nach K Zügen.\n\nZeile i ist der Stab von Scheibe i, die"
    " kleinste zuerst. Der Turm wandert von Stab 1 nach Stab 2. Ohne N und K kommt die Zeile"
    " 'N K' von stdin.",
)
_POSITION = Text(
    "\n\nA POSITION is 2,3,1,1 (the peg of disc 1, 2, ...; disc 1 is the smallest) or"
    " 4/1,3/1,2/3,1/2 (disc/peg, bottom first). Write - to read it from stdin.",
    "\n\nEine STELLUNG ist 2,3,1,1 (der Stab von Scheibe 1, 2, ...; Scheibe 1 ist die"
    " kleinste) oder 4/1,3/1,2/3,1/2 (Scheibe/Stab, von unten). Mit - kommt sie von stdin.",
)
STEP_HELP = Text(
    "Tell after how many moves a position is reached.\n\nThe tower goes from peg 1 to peg 2."
    " If the solution never passes the position, the exit status is 1." + _POSITION.en,
    "Sagt, nach wie vielen Zügen eine Stellung erreicht ist.\n\nDer Turm wandert von Stab 1 nach"
    " Stab 2. Kommt die Lösung dort nie vorbei, ist der Exit-Status 1." + _POSITION.de,
)
SOLVE_HELP = Text(
    "Print the moves of a solution, one 'from to' a line.\n\nA tower of N discs goes from peg 1 to"
    " the last peg. With --start and --goal in place of N, you get a shortest path between two"
    " positions." + _POSITION.en,
    "Gibt die Züge einer Lösung aus, je Zeile 'von nach'.\n\nEin Turm aus N Scheiben wandert von"
    " Stab 1 zum letzten Stab. Mit --start und --goal statt N bekommst du einen kürzesten Weg"
    " zwischen zwei Stellungen." + _POSITION.de,
)
COUNT_HELP = Text(
    "Count the moves for a tower of N discs.\n\nThe count is proved minimal on 3 and 4 pegs,"
    " and presumed to be on more.",
    "Zählt die Züge für einen Turm aus N Scheiben.\n\nBei 3 und 4 Stäben ist die Zahl"
    " nachweislich minimal, bei mehr Stäben wird das vermutet.",
)
SHOW_HELP = Text(
    "Draw a position, as text or as SVG for a worksheet." + _POSITION.en,
    "Zeichnet eine Stellung, als Text oder als SVG fürs Arbeitsblatt." + _POSITION.de,
)

PEGS_HELP = Text("Number of pegs. Default: 3.", "Zahl der Stäbe. Standard: 3.")
PEGS_TO_DRAW_HELP = Text(
    "Number of pegs. Default: 3, or as many as the position uses.",
    "Zahl der Stäbe. Standard: 3, oder so viele, wie die Stellung braucht.",
)
TO_PEG_2_HELP = Text("Target peg. Default: peg 2.", "Zielstab. Standard: Stab 2.")
TO_LAST_PEG_HELP = Text("Target peg. Default: the last.", "Zielstab. Standard: der letzte.")
SHOW_STATE_HELP = Text("Draw the position instead.", "Zeigt ein Bild statt der Zahlen.")
SHOW_MOVES_HELP = Text("Draw the pegs after every move.", "Zeichnet die Stäbe nach jedem Zug.")
START_HELP = Text("Where the discs lie at first.", "Wo die Scheiben anfangs liegen.")
GOAL_HELP = Text("Where they are to lie in the end.", "Wo sie am Ende liegen sollen.")
PER_DISC_HELP = Text("Tell how often each disc moves.", "Zählt die Züge jeder einzelnen Scheibe.")
TABLE_HELP = Text(
    "List n up to N with D(n) for 3 pegs, V(n) for 4, the differences and all best splits.",
    "Zeigt für n = 1 bis N eine Tabelle: D(n) für 3 Stäbe, V(n) für 4, die Differenzen und alle"
    " besten Aufteilungen.",
)
FORMAT_HELP = Text("Kind of picture. Default: text.", "Art des Bildes. Standard: text.")

NEEDS_N = Text(
    "Give one number, that of the discs, as in: hanoi-kit {command} 5",
    "Gib die Zahl der Scheiben an und sonst keine, etwa: hanoi-kit {command} 5",
)
NEEDS_N_AND_K = Text(
    'Give two numbers, the discs N and the moves K, such as "3 7", not "{given}".',
    'Gib zwei Zahlen an, die Scheiben N und die Züge K, etwa "3 7", nicht "{given}".',
)
NO_N_AND_K = Text(
    'The input is empty: give the discs N and the moves K, such as "3 7".',
    'Die Eingabe ist leer: Gib die Scheiben N und die Züge K an, etwa "3 7".',
)
NEEDS_BOTH_ENDS = Text(
    "--start and --goal go together: give both.",
    "--start und --goal gehören zusammen: Gib beide an.",
)
TOWER_OR_POSITIONS = Text(
    "--start and --goal take the place of N and --to: leave those out, and put a position"
    " that has spaces in quotes.",
    "--start und --goal ersetzen N und --to: Lass diese weg, und setze eine Stellung"
    " mit Leerzeichen in Anführungszeichen.",
)
ONE_FROM_STDIN = Text(
    "Only one of --start and --goal can come from stdin.",
    "Von stdin kann --start oder --goal kommen, aber nicht beides.",
)
TYPE_N_AND_K = Text("Discs and moves (N K): ", "Scheiben und Züge (N K): ")
TYPE_POSITION = Text("Position: ", "Stellung: ")
INPUT_TOO_LONG = Text(
    "The input is longer than {most} MB.", "Die Eingabe ist länger als {most} MB."
)
NOT_TEXT = Text(
    "The input is not plain text in UTF-8 or UTF-16.",
    "Die Eingabe ist kein reiner Text in UTF-8 oder UTF-16.",
)

PRESUMED = Text(
    "On {pegs} pegs this number of moves is presumed minimal, not proved in general.",
    "Bei {pegs} Stäben wird vermutet, dass diese Zugzahl minimal ist; allgemein bewiesen ist das"
    " nicht.",
)
AFTER_MOVE = Text(
    "After move {k} of {last}, on the way from peg 1 to peg {target}",
    "Nach Zug {k} von {last}, auf dem Weg von Stab 1 nach Stab {target}",
)
TOWER_START = Text(
    "Start: the tower goes from peg 1 to peg {target}",
    "Start: Der Turm wandert von Stab 1 nach Stab {target}",
)
PATH_START = Text("Start: the goal is {goal}", "Start: Das Ziel ist {goal}")
MOVE = Text(
    "Move {number}: disc {disc} from peg {source} to peg {target}",
    "Zug {number}: Scheibe {disc} von Stab {source} nach Stab {target}",
)
BY_DISC = Text("Peg of disc 1, 2, ...:", "Stab von Scheibe 1, 2, ...:")
AS_PAIRS = Text("Disc/peg, bottom first:", "Scheibe/Stab, von unten:")
DISC = Text("disc", "Scheibe")
MOVES = Text("moves", "Züge")
DIFFERENCE = Text("diff", "Diff.")
SPLITS = Text("best (k, m) in {formula}", "beste (k, m) in {formula}")
RULE_HELP = Text(
    "On 3 pegs, allow only moves between neighbours (adjacent) or from 1 to 2 to 3 to 1 (cyclic).",
    "Erlaubt auf 3 Stäben nur Züge zwischen Nachbarn (adjacent) oder von 1 nach 2 nach 3 nach 1 "
    "(cyclic).",
)
TO_PEG = Text("to {peg}", "nach {peg}")

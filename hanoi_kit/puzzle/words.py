"""What the mathematics says about numbers, positions and moves that cannot be."""

from hanoi_kit.messages import Text

A_PEG = Text("A peg", "Die Nummer eines Stabs")
A_DISC = Text("A disc", "Die Nummer einer Scheibe")
NOT_A_NUMBER = Text(
    '{name} must be a whole number in plain digits, not "{given}".',
    '{name} muss eine ganze Zahl in Ziffern sein, nicht "{given}".',
)
TOO_MANY_DIGITS = Text(
    "{name} may have at most {most} digits.", "{name} darf höchstens {most} Ziffern haben."
)
OUT_OF_RANGE = Text(
    "This takes {least} to {most} {things}, not {given}.",
    "Das geht mit {least} bis {most} {things}, nicht mit {given}.",
)
DISCS, PEGS = Text("discs", "Scheiben"), Text("pegs", "Stäben")
TOO_FEW_PEGS = Text(
    "A game needs at least 3 pegs, not {given}.",
    "Ein Spiel braucht mindestens 3 Stäbe, nicht {given}.",
)
NO_SUCH_PEG = Text(
    "There is no peg {given}: the pegs are numbered 1 to {pegs}.",
    "Stab {given} gibt es nicht: Die Stäbe haben die Nummern 1 bis {pegs}.",
)
NO_SUCH_DISC = Text(
    "There is no disc {given}: the smallest is disc 1.",
    "Scheibe {given} gibt es nicht: Die kleinste ist Scheibe 1.",
)
NO_SUCH_STEP = Text(
    "For n = {n}, the number of moves k must be from 0 to {last}, not {given}.",
    "Für n = {n} muss die Zugzahl k zwischen 0 und {last} liegen, nicht bei {given}.",
)
ALREADY_THERE = Text(
    "The tower starts on peg {peg}, so its target must be another peg.",
    "Der Turm steht anfangs auf Stab {peg}, also muss das Ziel ein anderer Stab sein.",
)
NO_POSITION = Text(
    "The position is empty: write it as 2,3,1,1 or as 4/1,3/1,2/3,1/2.",
    "Die Stellung ist leer: Schreib sie als 2,3,1,1 oder als 4/1,3/1,2/3,1/2.",
)
EMPTY_ENTRY = Text(
    "Entry {place} of the position is empty: there is a comma too many, or a number is missing.",
    "Eintrag {place} der Stellung ist leer: Ein Komma ist zu viel, oder eine Zahl fehlt.",
)
NOT_A_PAIR = Text(
    'In a position such as 3/1,2/3,1/2 every entry is disc/peg, but "{given}" is not.',
    'In einer Stellung wie 3/1,2/3,1/2 hat jeder Eintrag die Form Scheibe/Stab, "{given}" nicht.',
)
DISC_TWICE = Text("Disc {disc} is named twice.", "Scheibe {disc} kommt zweimal vor.")
DISC_MISSING = Text(
    "Disc {disc} is missing: the position needs every disc from 1 to {largest}.",
    "Scheibe {disc} fehlt: Die Stellung braucht jede Scheibe von 1 bis {largest}.",
)
ILLEGAL_STACK = Text(
    "Disc {disc} cannot lie on the smaller disc {below} on peg {peg} (name the bottom disc first).",
    "Scheibe {disc} darf auf Stab {peg} nicht auf der kleineren Scheibe {below} liegen"
    " (nenne die unterste zuerst).",
)
DIFFERENT_SIZES = Text(
    "Start and goal need the same number of discs, but they have {start} and {goal}.",
    "Start und Ziel brauchen gleich viele Scheiben, haben aber {start} und {goal}.",
)
OUT_OF_REACH = Text(
    "On {pegs} pegs the search for a shortest path takes at most {most} discs, not {n}.",
    "Bei {pegs} Stäben schafft die Suche nach einem kürzesten Weg höchstens {most} Scheiben,"
    " nicht {n}.",
)
EITHER_PEG = Text("{one} or {other}", "{one} oder {other}")
OFF_PATH = Text(
    "Disc {disc} gives it away: it lies on peg {peg}, but at this point of the solution"
    " from peg 1 to peg {target} it would be on peg {allowed}.",
    "Scheibe {disc} verrät es: Sie liegt auf Stab {peg}, wäre an dieser Stelle der Lösung"
    " von Stab 1 nach Stab {target} aber auf Stab {allowed}.",
)
NOTHING_TO_DO = Text(
    "All discs are on the goal, peg {peg}, already. Choose another start or another goal.",
    "Alle Scheiben liegen schon am Ziel, auf Stab {peg}. Wähl einen anderen Start oder ein "
    "anderes Ziel.",
)

# Why a move is refused
EMPTY_PEG = Text(
    "Peg {peg} is empty, so there is nothing to take. First choose a peg with a disc.",
    "Stab {peg} ist leer, da gibt es nichts zu nehmen. Wähl zuerst einen Stab mit einer Scheibe.",
)
TOO_FEW_DISCS = Text(
    "There is nothing more to take: the stack on peg {peg} is {height} high.",
    "Mehr gibt es nicht zu nehmen: Der Stapel auf Stab {peg} hat die Höhe {height}.",
)
SAME_PEG = Text("A move needs two different pegs.", "Ein Zug braucht zwei verschiedene Stäbe.")
ON_SMALLER_DISC = Text(
    "Disc {disc} cannot go to peg {peg}, because the smaller disc {top} lies there.\n"
    "A disc may only go on a larger one or on an empty peg.",
    "Scheibe {disc} darf nicht auf Stab {peg}, denn dort liegt die kleinere Scheibe {top}.\n"
    "Eine Scheibe darf nur auf eine größere oder auf einen leeren Stab.",
)
NO_SPARE = Text(
    "There is no room for this super-move: while disc {largest} moves, disc {disc} has "
    "to wait on a third peg, but each of those holds a smaller disc.",
    "Für diesen Superzug fehlt Platz: Um Scheibe {largest} zu bewegen, muss Scheibe "
    "{disc} auf einem dritten Stab warten, aber überall liegt eine kleinere.",
)
RULE_NEEDS_THREE = Text(
    "This rule is for 3 pegs, and not for {pegs}.",
    "Diese Regel gilt für 3 Stäbe, nicht für {pegs}.",
)
RULE_NEEDS_A_TOWER = Text(
    "Under a rule, the goal must have all discs on one peg.",
    "Mit einer Regel müssen im Ziel alle Scheiben auf einem Stab liegen.",
)

"""The hints about this task, and the lessons of its own mistakes."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.lessons import Topic

HINTS = (
    Text(
        "The tower holds on to its top disc and to nothing else. Each disc holds on to the one "
        "below. Draw three discs with arrows, then draw them again with a fourth on top.",
        "Der Turm hält nur seine oberste Scheibe fest, sonst nichts. Jede Scheibe hält die "
        "darunter fest. Zeichne drei Scheiben mit Pfeilen, dann noch einmal mit einer vierten.",
    ),
    Text(
        "Compare your two drawings: putting a disc on changes two arrows, and their order "
        "matters, or the old top is lost. For every method, ask too what it does when the "
        "tower is empty.",
        "Vergleiche deine beiden Zeichnungen: Beim Drauflegen ändern sich zwei Pfeile, und die "
        "Reihenfolge zählt, sonst geht die alte Spitze verloren. Frag dich außerdem bei jeder "
        "Methode, was sie beim leeren Turm tut.",
    ),
    Text(
        "Putting on: refuse a disc that does not fit; link the new disc to the old top; make it "
        "the top.\n"
        "Taking off: refuse if there is no disc; remember the top; let its successor move up; "
        "hand back what you remembered.\n"
        "Height: walk down from the top with a variable of your own, and count.",
        "Drauflegen: eine unpassende Scheibe ablehnen; die neue mit der alten Spitze verketten; "
        "sie zur Spitze machen.\n"
        "Herunternehmen: ablehnen, wenn nichts daliegt; die Spitze merken; ihren Nachfolger "
        "nachrücken lassen; das Gemerkte zurückgeben.\n"
        "Höhe: mit einer eigenen Variablen von oben nach unten wandern und mitzählen.",
    ),
)

LIST_BACKED = Topic("list-backed", "A list instead of links", "Liste statt Verkettung").lesson(
    "Your tower keeps all its discs itself, instead of linking them.",
    "Dein Turm verwahrt alle Scheiben selbst, statt sie zu verketten.",
    "The tower may know only its top disc. How do you get from there to the next one?",
    "Der Turm darf nur seine oberste Scheibe kennen. Wie kommst du von dort zur nächsten?",
)
_PRIVATE_ACCESS = Topic(
    "private-access", "Access to a private attribute", "Zugriff auf ein privates Attribut"
)
PRIVATE_ACCESS = _PRIVATE_ACCESS.lesson(
    "Your tower reaches into an Element here. Its attributes are its own business.",
    "Dein Turm greift hier in ein Element hinein. Dessen Attribute gehen nur das Element etwas an.",
    "Which of Element's three methods does the same for you?",
    "Welche der drei Methoden von Element erledigt dasselbe für dich?",
)
_VALUE_INSTEAD_OF_ELEMENT = Topic(
    "value-instead-of-element", "A number instead of the Element", "Zahl statt Element"
)
VALUE_INSTEAD = _VALUE_INSTEAD_OF_ELEMENT.lesson(
    "A disc's number turns up where the disc itself is needed.",
    "Die Zahl einer Scheibe taucht auf, wo die Scheibe selbst gebraucht wird.",
    "The next tower needs the Element, not its size. Where do you swap the one for the other?",
    "Der nächste Turm braucht das Element, nicht seine Größe. Wo tauschst du das eine gegen das "
    "andere?",
)
_EMPTY_NOT_HANDLED = Topic(
    "empty-not-handled", "The empty tower is forgotten", "Leerer Turm vergessen"
)
EMPTY_NOT_HANDLED = _EMPTY_NOT_HANDLED.lesson(
    "{method} trips over an empty tower.",
    "{method} stolpert über den leeren Turm.",
    "What is on top of an empty tower, and what does this line do with that?",
    "Was liegt oben auf einem leeren Turm, und was macht diese Zeile damit?",
)
_WRONG_ERROR_SIGNAL = Topic(
    "wrong-error-signal", "UngueltigerZug is not raised", "UngueltigerZug wird nicht ausgelöst"
)
WRONG_SIGNAL = _WRONG_ERROR_SIGNAL.lesson(
    "{name} notices the illegal move, but no UngueltigerZug reaches the caller.",
    "{name} bemerkt den verbotenen Zug, aber beim Aufrufer kommt kein UngueltigerZug an.",
    "Printing or returning is easily overlooked. How do you set off exactly the exception from "
    "hanoi_kit?",
    "Eine Ausgabe oder Rückgabe wird leicht übersehen. Wie löst du genau die Ausnahme aus "
    "hanoi_kit aus?",
)
OWN_EXCEPTION = _WRONG_ERROR_SIGNAL.lesson(
    "This class is called UngueltigerZug, but it is not the kit's exception of that name.",
    "Diese Klasse heißt UngueltigerZug, ist aber nicht die gleichnamige Ausnahme des Kits.",
    "The game catches only the kit's. Where does the template get it from?",
    "Das Spiel fängt nur die des Kits. Woher holt die Vorlage sie?",
)
_TRY_SIZES = Text(
    "Try a 2, a 3 and a 4 on a 3. Which should be allowed, and which does your code allow?",
    "Leg in Gedanken eine 2, eine 3 und eine 4 auf eine 3. Was soll erlaubt sein, und was "
    "erlaubt dein Code?",
)
_WRONG_SIZE_CHECK = Topic("wrong-size-check", "Wrong size rule", "Falsche Größenregel")
ACCEPTS_TOO_MUCH = _WRONG_SIZE_CHECK.lesson(
    "Your tower takes a disc that is not smaller than its top disc.",
    "Dein Turm nimmt eine Scheibe an, die nicht kleiner ist als seine oberste.",
    *_TRY_SIZES,
)
REFUSES_TOO_MUCH = _WRONG_SIZE_CHECK.lesson(
    "Your tower refuses a disc that fits.",
    "Dein Turm lehnt eine Scheibe ab, die passt.",
    *_TRY_SIZES,
)
_CHANGED_BEFORE_CHECK = Topic(
    "changed-before-check", "Changed before checking", "Erst geändert, dann geprüft"
)
CHANGED_BEFORE_CHECK = _CHANGED_BEFORE_CHECK.lesson(
    "The move is refused, but the tower has changed all the same.",
    "Der Zug wird abgelehnt, aber der Turm hat sich trotzdem verändert.",
    "A refused move must leave no trace. What has already happened by the time you check?",
    "Ein abgelehnter Zug darf keine Spur hinterlassen. Was ist schon passiert, wenn du prüfst?",
)
BROKEN_LINK = lessons.BROKEN_LINK.lesson(
    "After these steps the top disc or a link is wrong.",
    "Nach diesen Schritten stimmt die oberste Scheibe oder ein Verweis nicht.",
    "Draw the discs with arrows and follow your lines one at a time. Where does each arrow point "
    "afterwards?",
    "Zeichne die Scheiben mit Pfeilen und geh deine Zeilen einzeln durch. Wohin zeigt danach jeder "
    "Pfeil?",
)
STALE_LINK = lessons.BROKEN_LINK.lesson(
    "A disc still points to its neighbour from an earlier tower.",
    "Eine Scheibe zeigt noch auf ihre Nachbarin aus einem früheren Turm.",
    "Where should a disc point that lies at the very bottom, and who sees to that?",
    "Wohin soll eine Scheibe zeigen, die ganz unten liegt, und wer sorgt dafür?",
)
WRONG_HEIGHT = Topic("wrong-height", "Wrong height", "Falsche Höhe").lesson(
    "The discs lie right, but {method} says something else.",
    "Die Scheiben liegen richtig, aber {method} behauptet etwas anderes.",
    "Count by hand: with no disc, with one, and after taking one off. What does your code count?",
    "Zähl von Hand: ohne Scheibe, mit einer und nach dem Herunternehmen. Was zählt dein Code?",
)
OWN_NODES = LIST_BACKED.topic.lesson(
    "Your tower links objects of a class of your own, and leaves the discs unlinked.",
    "Dein Turm verkettet Objekte einer eigenen Klasse und lässt die Scheiben unverkettet.",
    "Each Element can hold its successor itself. Which of its methods do that?",
    "Jedes Element kann seinen Nachfolger selbst festhalten. Welche seiner Methoden tun das?",
)
COPIES_DISC = lessons.BROKEN_LINK.lesson(
    "This line makes a new Element, but the tower has to keep the very disc that it is given.",
    "Diese Zeile erzeugt ein neues Element, aber der Turm muss genau die Scheibe behalten, die er "
    "bekommt.",
    "What arrives in the parameter is an Element already. Can you use it as it is?",
    "Im Parameter kommt schon ein Element an. Kannst du es so benutzen, wie es ist?",
)
COMPARES_DISCS = _WRONG_SIZE_CHECK.lesson(
    "This line compares an Element itself, and Python does not know how.",
    "Diese Zeile vergleicht ein Element selbst, und Python weiß nicht, wie das geht.",
    "What is it about two discs that you want to compare, and how do you ask for it?",
    "Was an zwei Scheiben willst du vergleichen, und wie fragst du danach?",
)
NO_SIZE_TEST = _WRONG_SIZE_CHECK.lesson(
    "lege_drauf does not test yet whether the disc fits.",
    "lege_drauf prüft noch nicht, ob die Scheibe passt.",
    "Which two values have to be compared, and what should happen if the new one is not smaller?",
    "Welche zwei Werte musst du vergleichen, und was soll passieren, wenn der neue nicht "
    "kleiner ist?",
)
EMPTY_NOT_REFUSED = _EMPTY_NOT_HANDLED.lesson(
    "nimm_herunter goes ahead although the tower is empty.",
    "nimm_herunter macht weiter, obwohl der Turm leer ist.",
    "How do you find that out before anything else, and what should happen then?",
    "Wie findest du das vor allem anderen heraus, und was soll dann passieren?",
)
EATS_TOWER = lessons.BROKEN_LINK.lesson(
    "hoehe takes the tower apart: this line moves the tower's own top disc while it counts.",
    "hoehe baut den Turm ab: Diese Zeile versetzt beim Zählen die Spitze des Turms selbst.",
    "Can you walk down with a variable of your own instead?",
    "Kannst du stattdessen mit einer eigenen Variablen nach unten wandern?",
)
WRONG_DISC = lessons.BROKEN_LINK.lesson(
    "nimm_herunter hands back something other than the disc that lay on top.",
    "nimm_herunter gibt etwas anderes zurück als die Scheibe, die oben lag.",
    "Once the top has moved on, who still knows the old top disc?",
    "Wer kennt die alte Spitze noch, wenn die nächste Scheibe nachgerückt ist?",
)

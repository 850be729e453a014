"""The words of this exercise: title, checks, hints, contracts, sheet and lessons."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.lessons import Topic

TITLE = Text("A disc that knows the next one", "Eine Scheibe, die die nächste kennt")

METHODS = Text(
    "Each element keeps its own value and its own successor",
    "Jedes Element behält seinen eigenen Wert und seinen eigenen Nachfolger",
)
PRIVATE = Text(
    "A working new element whose attributes all start with an underscore",
    "Ein neues Element funktioniert, und alle seine Attribute beginnen mit einem Unterstrich",
)

HINTS = (
    Text(
        "An element has to remember two things for as long as it lives. Which two? One of them "
        "is known when the element is made, the other only later.",
        "Ein Element muss sich zwei Dinge merken, solange es lebt. Welche? Eines steht schon "
        "beim Erzeugen fest, das andere erst später.",
    ),
    Text(
        "What an object remembers lives in attributes. Python declares none in advance: they "
        "come to be when the constructor assigns them through self, which is Java's this. A "
        "name that starts with an underscore means private, and None is Java's null.",
        "Was sich ein Objekt merkt, steht in Attributen. Python deklariert sie nicht vorab: Sie "
        "entstehen, wenn der Konstruktor sie über self zuweist, das this aus Java. Ein Name mit "
        "Unterstrich am Anfang gilt als privat, und None ist das null aus Java.",
    ),
    Text(
        "1. The constructor stores the value, and notes that there is no successor yet.\n"
        "2. Each of the two gib methods hands back one of these attributes.\n"
        "3. setze_naechstes overwrites the successor with what it is given.",
        "1. Der Konstruktor speichert den Wert und hält fest, dass ein Nachfolger noch fehlt.\n"
        "2. Jede der beiden gib-Methoden gibt eines dieser Attribute zurück.\n"
        "3. setze_naechstes überschreibt den Nachfolger mit dem, was sie bekommt.",
    ),
)

CONTRACTS = {
    "Element": Text(
        "A disc: it has a value and knows its successor. Both are private, so the name of every "
        "attribute starts with an underscore.",
        "Eine Scheibe: Sie hat einen Wert und kennt ihren Nachfolger. Beides ist privat, deshalb "
        "beginnt der Name jedes Attributs mit einem Unterstrich.",
    ),
    "Element.__init__": Text(
        "The constructor: remember `wert`. There is no successor yet.",
        "Der Konstruktor: Merk dir `wert`. Einen Nachfolger gibt es noch nicht.",
    ),
    "Element.gib_wert": Text("Return the value.", "Gib den Wert zurück."),
    "Element.gib_naechstes": Text(
        "Return the successor, or `None` if there is none.",
        "Gib den Nachfolger zurück, oder `None`, wenn es keinen gibt.",
    ),
    "Element.setze_naechstes": Text(
        "Make `element` the successor. It may also be `None`.",
        "Mach `element` zum Nachfolger. Es darf auch `None` sein.",
    ),
}

_EXAMPLE = """```python
klein = Element(1)
gross = Element(2)
klein.gib_naechstes()  # None
klein.setze_naechstes(gross)
klein.gib_naechstes().gib_wert()  # 2
```"""
SHEET = Text(
    f"""\
Each disc is an object of the class `Element`. Its value is its size, and its successor is the
disc that lies below it.

{_EXAMPLE}
""",
    f"""\
Jede Scheibe ist ein Objekt der Klasse `Element`. Ihr Wert ist ihre Größe, und ihr Nachfolger ist
die Scheibe, die unter ihr liegt.

{_EXAMPLE}
""",
)

PUBLIC_ATTRIBUTE = Topic("public-attribute", "Public attribute", "Öffentliches Attribut").lesson(
    "The attribute {name} is public, so anyone could overwrite it.",
    "Das Attribut {name} ist öffentlich, jeder könnte es überschreiben.",
    "Python has no word private. With which character does a private name start?",
    "Python hat kein Wort private. Mit welchem Zeichen beginnt ein privater Name?",
)
ANY_PUBLIC = PUBLIC_ATTRIBUTE._replace(
    summary=Text("An attribute is public.", "Ein Attribut ist öffentlich.")
)
WRONG_START = lessons.BROKEN_CONSTRUCTOR.lesson(
    "A new element does not start out as it should.",
    "Ein neues Element startet nicht so, wie es soll.",
    "What is its value right after it is made, and what is its successor?",
    "Was ist gleich nach dem Erzeugen sein Wert, und was ist sein Nachfolger?",
)
WRONG_FIELD = lessons.WRONG_RESULT.lesson(
    "This method hands back something other than what it is asked for.",
    "Diese Methode gibt etwas anderes zurück als das, wonach sie gefragt wird.",
    "In which attribute did the constructor store it?",
    "In welchem Attribut hat der Konstruktor es abgelegt?",
)
ELEMENT_LINK = lessons.BROKEN_LINK.lesson(
    "After setze_naechstes the element is not as it should be.",
    "Nach setze_naechstes ist das Element nicht so, wie es sein soll.",
    "Which attribute of which object does the setter change, and which one does the getter read?",
    "Welches Attribut welches Objekts ändert der Setter, und welches liest der Getter?",
)

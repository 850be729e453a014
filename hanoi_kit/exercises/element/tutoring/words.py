"""The hints about this task, and the lessons of its own mistakes."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.lessons import Topic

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

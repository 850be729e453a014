"""What a run of `grade` says about the class, and about the run before it."""

from hanoi_kit.messages import Text

START_HERE = Text("open this first", "öffne das zuerst")
THE_MARKS = Text("the marks", "die Punkte")
THE_PAGES = Text("a page for each student", "eine Seite pro Abgabe")
THE_WORKSHEET = Text("your table, filled in", "deine Tabelle, ausgefüllt")

NOTHING_GRADED = Text(
    "No file in this submission could be graded. Its mark is not filled into a worksheet.",
    "In dieser Abgabe war keine Datei bewertbar. In eine Bewertungstabelle wird nichts "
    "eingetragen.",
)
NO_MARK = Text(
    "A fault of hanoi-kit left {task} without a mark. Grade again, or give it one with "
    "--overrides.",
    "Durch einen Fehler von hanoi-kit hat {task} keine Punktzahl. Bewerte noch einmal oder "
    "vergib sie mit --overrides.",
)

COPIED_FROM_KIT = Text(
    "{task} holds text from the kit's own class. No points are taken off.",
    "{task} enthält Text aus der Klasse des Kits. Punkte werden nicht abgezogen.",
)
SAME_AS_OTHER = Text(
    "{task} shares comments or unusual code with: {names}. No points are taken off.",
    "{task} teilt Kommentare oder ungewöhnlichen Code mit: {names}. Punkte werden nicht abgezogen.",
)

REUSED = Text(
    "Results of unchanged work, taken from the last run: {count}",
    "Ergebnisse unveränderter Arbeiten, aus dem letzten Lauf übernommen: {count}",
)
OTHER_SETTINGS = Text(
    "The earlier run had other settings. A regrade needs --config and --task again.",
    "Der vorige Lauf hatte andere Einstellungen. --config und --task gehören in jeden Aufruf.",
)
UNREADABLE_RESULTS = Text(
    "{path} is missing or cannot be read, so the earlier run's seed and overrides are not carried "
    "over.",
    "{path} fehlt oder ist nicht lesbar. Seed und Korrekturen des vorigen Laufs werden deshalb "
    "nicht übernommen.",
)
CARRIED_OVER = Text(
    "Overrides carried over from the earlier run: {count}. --overrides replaces them.",
    "Aus dem vorigen Lauf übernommene Korrekturen: {count}. --overrides ersetzt sie.",
)
DROPPED = Text(
    "Earlier overrides that are not in your file and no longer count: {count}.",
    "Frühere Korrekturen, die nicht in deiner Datei stehen und nicht mehr gelten: {count}.",
)
CHANGED = Text(
    "Earlier overrides that your file changes: {count}.",
    "Frühere Korrekturen, die deine Datei ändert: {count}.",
)
NO_LONGER_POSSIBLE = Text(
    "An earlier override gives {id!r} {points} points for {task}, which is now worth {most}. "
    "Give new ones with --overrides.",
    "Eine frühere Korrektur gibt {id!r} {points} Punkte für {task}, wofür es jetzt nur {most} "
    "gibt. Gib mit --overrides neue an.",
)

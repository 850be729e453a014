"""What is said about a table that cannot be used."""

from hanoi_kit.messages import Text

IS_FOLDER = Text(
    "{path} is a folder, not a CSV or xlsx file.",
    "{path} ist ein Ordner, keine CSV- oder xlsx-Datei.",
)
IS_EMPTY = Text("{path} is empty.", "{path} ist leer.")
NOT_A_TABLE = Text(
    "{path} is damaged, or is neither CSV nor xlsx. Open it and save it in one of these formats.",
    "{path} ist beschädigt oder weder CSV noch xlsx. Öffne die Datei und speichere sie in einem "
    "dieser Formate.",
)
BAD_QUOTES = Text(
    "{path}, row {row}: a quotation mark is not closed, or text follows it within the cell.",
    "{path}, Zeile {row}: Ein Anführungszeichen wird nicht geschlossen, oder in der Zelle folgt "
    "ihm noch Text.",
)
TABLE_TOO_LARGE = Text(
    "{path} passes the limits for a table: {megabytes} MB, {rows} rows and {columns} columns, and "
    "in a workbook {cells} cells, merged ones included. Save the part that you need as CSV.",
    "{path} überschreitet die Grenzen für eine Tabelle: {megabytes} MB, {rows} Zeilen und "
    "{columns} Spalten, in einer Arbeitsmappe {cells} Zellen samt den verbundenen. Speichere den "
    "nötigen Teil als CSV.",
)
SHEET_OF = Text("{path}, sheet “{sheet}”", "{path}, Blatt „{sheet}“")
NO_HEADER = Text(
    "{path} has no header row with the columns needed: {expected}.",
    "{path} hat keine Kopfzeile mit den nötigen Spalten: {expected}.",
)
COLUMN_TWICE = Text(
    "{path} has the column “{name}” twice. Remove or rename one.",
    "{path} hat die Spalte „{name}“ doppelt. Entferne eine oder benenne sie um.",
)
TOO_MANY_CELLS = Text(
    "{path}, row {row} has more cells than the header. Put a cell that holds “{delimiter}” in "
    "quotation marks.",
    "{path}, Zeile {row} hat mehr Zellen als die Kopfzeile. Setze eine Zelle, die „{delimiter}“ "
    "enthält, in Anführungszeichen.",
)

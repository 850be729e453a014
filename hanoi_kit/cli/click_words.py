"""Click's own words in German. It asks gettext for each, and gets the answer from here."""

import gettext
import sys

from hanoi_kit.messages import language

# Where click's releases word a sentence differently, each form is listed.
GERMAN = {
    # Help
    "Usage:": "Aufruf:",
    "Options": "Optionen",
    "Commands": "Befehle",
    "Positional arguments": "Argumente",
    "Show this message and exit.": "Zeigt diese Hilfe.",
    "Show the version and exit.": "Zeigt die Version.",
    "default: {default}": "Standard: {default}",
    "required": "erforderlich",
    # Wrong calls
    "Error: {message}": "Fehler: {message}",
    "Try '{command} {option}' for help.": "Hilfe: {command} {option}",
    "Aborted!": "Abgebrochen.",
    "Missing command.": "Es fehlt der Befehl.",
    "Missing argument": "Es fehlt das Argument",
    "Missing option": "Es fehlt die Option",
    "Choose from:\n\t{choices}": "Zur Wahl stehen:\n\t{choices}",
    "No such command {name!r}.": "Den Befehl {name!r} gibt es nicht.",
    "No such option {name!r}.": "Die Option {name!r} gibt es nicht.",
    "No such option: {name}": "Die Option {name!r} gibt es nicht.",
    "Did you mean {possibility}?": "Meinst du {possibility}?",
    "(Did you mean one of: {possibilities}?)": "Meinst du eins davon: {possibilities}?",
    "(Possible options: {possibilities})": "Meinst du eins davon: {possibilities}?",
    "Got unexpected extra argument ({args})": "Dieses Argument ist zu viel: {args}.",
    "Got unexpected extra arguments ({args})": "Diese Argumente sind zu viel: {args}.",
    "Option {name!r} does not take a value.": "Die Option {name!r} nimmt keinen Wert.",
    "Option {name!r} requires an argument.": "Die Option {name!r} braucht einen Wert.",
    # Wrong values
    "Invalid value: {message}": "Falscher Wert: {message}",
    "Invalid value for {param_hint}: {message}": "Falscher Wert für {param_hint}: {message}",
    # The type's name is English, and the kit has click read only whole numbers.
    "{value!r} is not a valid {number_type}.": "{value!r} ist keine ganze Zahl.",
    "{value} is not in the range {range}.": "{value} liegt nicht im Bereich {range}.",
    "{value!r} is not one of {choices}.": "{value!r} steht nicht zur Wahl, nur {choices}.",
    "{name} {filename!r} does not exist.": "{filename!r} gibt es nicht.",
    "{name} {filename!r} is a file.": "{filename!r} ist eine Datei.",
    "{name} {filename!r} is a directory.": "{filename!r} ist ein Ordner.",
    "{name} {filename!r} is not readable.": "{filename!r} lässt sich nicht lesen.",
    "{name} {filename!r} is not writable.": "{filename!r} lässt sich nicht beschreiben.",
}


def translate_click() -> None:
    """Put these words in gettext's place, in each of click's modules.

    A catalogue of gettext's own would have to be compiled, and would follow the environment's
    language where the kit follows `--lang` or, on Windows, the system's.
    """
    for module in [it for name, it in sys.modules.items() if name.startswith("click.")]:
        names = vars(module)
        if names.get("_") is gettext.gettext:
            names["_"] = _translated
        if names.get("ngettext") is gettext.ngettext:
            names["ngettext"] = _counted


def _translated(english: str) -> str:
    return GERMAN.get(english, english) if language() == "de" else english


def _counted(one: str, several: str, count: int) -> str:
    return _translated(one if count == 1 else several)

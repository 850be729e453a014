"""Slips with `self`, with constructors, and between methods and attributes."""

import ast
import re
from collections.abc import Iterator

from hanoi_kit.probe.protocol import Crash
from hanoi_kit.probe.values import items_of
from hanoi_kit.report import Finding
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.trials.trial import Mismatch
from hanoi_kit.tutor import lessons, repairs
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import (
    INSTANCE_NAMES,
    assignments,
    bare,
    body_of,
    closest,
    inside,
    name_of,
    parameters,
)
from hanoi_kit.tutor.interface import lacks_self
from hanoi_kit.tutor.lessons import Mistake

_MISSING_SELF = Mistake("missing-self", "self is missing", "self fehlt")
NO_SELF_PARAMETER = _MISSING_SELF.lesson(
    "The method {name} has no parameter for its own object.",
    "Die Methode {name} hat keinen Parameter für ihr eigenes Objekt.",
    "Java has this by itself, but Python passes the object as the first argument. Where does it "
    "arrive?",
    "In Java gibt es this von selbst, Python übergibt das Objekt als erstes Argument. Wo kommt es "
    "an?",
)
THIS = _MISSING_SELF.lesson(
    "Python does not know {name} here.",
    "Python kennt hier kein {name}.",
    "Java's this is, in Python, simply the method's first parameter. What is yours called?",
    "Das this aus Java ist in Python einfach der erste Parameter der Methode. Wie heißt deiner?",
)
BARE_NAME = _MISSING_SELF.lesson(
    "{name} belongs to your object, but this line does not ask the object for it.",
    "{name} gehört zu deinem Objekt, aber diese Zeile fragt das Objekt nicht danach.",
    "Unlike Java, Python never looks there by itself. Through which parameter do you reach your "
    "own methods and attributes?",
    "Anders als Java schaut Python dort nie von selbst nach. Über welchen Parameter erreichst du "
    "eigene Methoden und Attribute?",
)
LOCAL_INSTEAD = _MISSING_SELF.lesson(
    "This line sets a local variable {name}, which is gone when the method ends.",
    "Diese Zeile setzt eine lokale Variable {name}, die am Ende der Methode wieder weg ist.",
    "You meant the attribute. How do you tell Python that a name belongs to the object?",
    "Gemeint ist das Attribut. Wie sagst du Python, dass ein Name zum Objekt gehört?",
)
NO_SUPER = lessons.BROKEN_CONSTRUCTOR.lesson(
    "Your own __init__ does not set up the game's towers.",
    "Dein eigenes __init__ baut die Türme des Spiels nicht auf.",
    "Python does not run the constructor of Simulation by itself. Who calls it, and with which "
    "arguments?",
    "Python führt den Konstruktor von Simulation nicht von selbst aus. Wer ruft ihn auf, und mit "
    "welchen Argumenten?",
)
INIT_MISSPELT = lessons.BROKEN_CONSTRUCTOR.lesson(
    "Python does not take {name} for the constructor, so it never runs.",
    "Python hält {name} nicht für den Konstruktor und führt es deshalb nie aus.",
    "A constructor has one fixed name. Compare with the template, and count the underscores.",
    "Der Konstruktor hat einen festen Namen. Vergleiche mit der Vorlage und zähl die Unterstriche.",
)
NO_INIT = lessons.BROKEN_CONSTRUCTOR.lesson(
    "Your class has no constructor that takes the value.",
    "Deine Klasse hat keinen Konstruktor, der den Wert annimmt.",
    "Which method does Python call when an object is made?",
    "Welche Methode ruft Python auf, wenn ein Objekt erzeugt wird?",
)
UNSET = lessons.BROKEN_CONSTRUCTOR.lesson(
    "The attribute {name} is read before anything has set it.",
    "Das Attribut {name} wird gelesen, bevor es jemand gesetzt hat.",
    "Which attributes must exist right after the object is made? Does __init__ set them all, spelt "
    "the same way?",
    "Welche Attribute muss es gleich nach dem Erzeugen geben? Setzt __init__ sie alle, in "
    "derselben Schreibweise?",
)
_METHOD_VS_ATTRIBUTE = Mistake(
    "method-vs-attribute", "Method and attribute mixed up", "Methode und Attribut verwechselt"
)
NOT_CALLED = _METHOD_VS_ATTRIBUTE.lesson(
    "This line names the method {name} but does not call it.",
    "Diese Zeile nennt die Methode {name}, ruft sie aber nicht auf.",
    "Its name alone is the method itself, not its answer. Did you mean to call it, or did you mean "
    "an attribute?",
    "Der Name allein ist die Methode selbst, nicht ihre Antwort. Wolltest du sie aufrufen, oder "
    "meinst du ein Attribut?",
)
HIDDEN_METHOD = _METHOD_VS_ATTRIBUTE.lesson(
    "This line stores a value under the name {name}, which hides the method of that name.",
    "Diese Zeile speichert einen Wert unter dem Namen {name} und verdeckt so die gleichnamige "
    "Methode.",
    "In Python one name cannot be both a value and a method. Which of the two do you need here?",
    "In Python kann ein Name nicht zugleich Wert und Methode sein. Was von beidem brauchst du "
    "hier?",
)
PROPERTY = _METHOD_VS_ATTRIBUTE.lesson(
    "{name} is a property here, but the task asks for a method.",
    "{name} ist hier eine Property, die Aufgabe verlangt aber eine Methode.",
    "It is called with brackets. What keeps that from working?",
    "Sie wird mit Klammern aufgerufen. Was steht dem im Weg?",
)
NOT_CALLABLE = _METHOD_VS_ATTRIBUTE.lesson(
    "Something is called here that is a value and not a method.",
    "Hier wird etwas aufgerufen, das ein Wert ist und keine Methode.",
    "Which name before a bracket is an attribute?",
    "Welcher Name vor einer Klammer ist ein Attribut?",
)

TOWERS = ("turm1", "turm2", "turm3", "turm4")
INHERITED = ("verschiebe_scheibe", "zeige_tuerme", *TOWERS)
KIT_QUERIES = ("gib_wert", "gib_naechstes", "gib_oben", "ist_leer", "hoehe", "nimm_herunter")


def missing_self(case: Case) -> Finding | None:
    if not case.code.owner:
        return None
    for mismatch, crash in case.errors:
        if method := _method_without_self(case, crash):
            return case.finding(NO_SELF_PARAMETER, method.lineno, mismatch, name=method.name)
        if name := _called_through_class(case, crash):
            return case.finding(BARE_NAME, crash, mismatch, name=name)
        name = "".join(re.findall(r"'(\w+)'", crash.text)[:1])
        if crash.error in ("NameError", "UnboundLocalError"):
            if name in INSTANCE_NAMES:
                return case.finding(THIS, crash, mismatch, name=name)
            if name in _member_names(case) or _attribute_for(case, name):
                return case.finding(BARE_NAME, crash, mismatch, name=name)
    for local, attribute, is_dead in _locals_named_like_attributes(case):
        if is_dead or case.cure([repairs.rewrite(case.code, local, attribute)]):
            return case.finding(LOCAL_INSTEAD, local.lineno, case.first, name=local.id)
    return None


def _method_without_self(case: Case, crash: Crash) -> ast.FunctionDef | None:
    required = {member.name: member for member in case.members}
    in_classes = [node for owner in case.code.nodes(ast.ClassDef) for node in owner.body]
    for method in (node for node in in_classes if isinstance(node, ast.FunctionDef)):
        is_static = {"staticmethod", "classmethod"} & set(map(name_of, method.decorator_list))
        if is_static or set(parameters(method)[:1]) & set(INSTANCE_NAMES):
            continue
        if "self" in (name.id for name in inside(method.body, ast.Name)):
            return method
        one_too_many = re.search(rf"\b{method.name}\(\) (takes|got multiple)", crash.text)
        member = required.get(method.name)
        if one_too_many and (member is None or lacks_self(method, member)):
            return method
    return None


def _called_through_class(case: Case, crash: Crash) -> str:
    """The method that was called as `Class.method(...)`, without an object."""
    for call in case.code.nodes(ast.Call) if "missing 1 required" in crash.text else ():
        if call.lineno == crash.line and case.code.text(call).startswith(f"{case.part}."):
            return name_of(call)
    return ""


def _member_names(case: Case) -> set[str]:
    inherited = INHERITED if case.code.owner and case.code.owner.bases else ()
    return {*inherited, *(method.name for method in case.code.methods)}


def _attribute_for(case: Case, name: str) -> ast.Attribute | None:
    methods = _member_names(case)
    data = (node for _, node in case.code.own_attributes() if node.attr not in methods)
    return next((node for node in data if bare(node.attr) == bare(name)), None)


def _locals_named_like_attributes(case: Case) -> Iterator[tuple[ast.Name, str, bool]]:
    """Yield each such assignment, the attribute, and whether the local is never read."""
    for method in case.code.methods:
        names = inside(method.body, ast.Name)
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        for name in names:
            if isinstance(name.ctx, ast.Store) and (attribute := _attribute_for(case, name.id)):
                yield name, case.code.text(attribute), name.id not in read


def broken_constructor(case: Case) -> Finding | None:
    if not (owner := case.code.owner):
        return None
    constructor = case.code.function("__init__")
    for mismatch, crash in case.errors:
        unset = crash.error == "AttributeError" and re.search(rf"\b{case.part}\b", crash.text)
        if isinstance(mismatch.trial, MovesTrial):
            if unset and crash.name in TOWERS[: len(mismatch.trial.moves.roles)]:
                line = body_of(constructor)[0].lineno if constructor else owner.lineno
                return case.finding(NO_SUPER, line, mismatch)
            if crash.function == "__init__" and re.search(r"__init__\(\)|super", crash.text):
                return case.finding(NO_SUPER, crash, mismatch)
            if re.fullmatch(r"turm\d+", crash.name):
                continue  # No constructor is to blame for a tower that this game does not have.
        if not (unset or "takes no arguments" in crash.text) or _is_called(case, crash):
            continue
        for method in [] if constructor else case.code.methods:
            if method.name == case.part or closest(method.name, ("init", "konstruktor")):
                return case.finding(INIT_MISSPELT, method.lineno, mismatch, name=method.name)
        if not unset:
            return case.finding(NO_INIT, owner.lineno, mismatch)
        name = crash.name.removeprefix(f"_{case.part}")
        return case.finding(UNSET, _where_to_set(case, name, crash), mismatch, name=name)
    return None


def _is_called(case: Case, crash: Crash) -> bool:
    calls = case.code.nodes(ast.Call)
    return bool(crash.name) and any(name_of(call) == crash.name for call in calls)


def _where_to_set(case: Case, name: str, crash: Crash) -> int:
    """Blame the odd spelling out, or else the constructor."""
    constructor = case.code.function("__init__")
    uses = [node for _, node in case.code.own_attributes()]
    started = {
        target.attr: target.lineno
        for target, _ in assignments([constructor] if constructor else [])
        if isinstance(target, ast.Attribute)
    }
    if name in started or not constructor:
        return crash.line
    if twin := closest(name, started):
        spellings = [node.attr for node in uses]
        return started[twin] if spellings.count(twin) < spellings.count(name) else crash.line
    is_set_elsewhere = any(node.attr == name and isinstance(node.ctx, ast.Store) for node in uses)
    return constructor.end_lineno or crash.line if is_set_elsewhere else crash.line


def method_vs_attribute(case: Case) -> Finding | None:
    code = case.code
    methods = {method.name: method for method in code.methods}
    for mismatch, crash in case.errors:
        if "object is not callable" not in crash.text or not code.owner:
            continue
        for _, node in code.own_attributes():
            if node.attr in methods and isinstance(node.ctx, ast.Store):
                return case.finding(HIDDEN_METHOD, node.lineno, mismatch, name=node.attr)
        for method in methods.values():
            if not crash.line and "property" in map(name_of, method.decorator_list):
                return case.finding(PROPERTY, method.lineno - 1, mismatch, name=method.name)
        return case.finding(NOT_CALLABLE, crash, mismatch)

    callable_names = {*KIT_QUERIES, *INHERITED[:2]}
    callable_names |= {name for name, method in methods.items() if not method.decorator_list}
    called = {call.func for call in code.nodes(ast.Call)}
    uncalled = [
        node
        for node in code.nodes(ast.Attribute)
        if node.attr in callable_names and node not in called
    ]
    if not uncalled:
        return None
    edits = [repairs.rewrite(code, node, code.text(node) + "()") for node in uncalled]
    edit = case.cure([*edits, *repairs.together(edits)])
    shown = next((miss for miss in case.mismatches if _shows_a_method(miss)), None)
    statements = {statement.value for statement in code.nodes(ast.Expr)}
    for node in uncalled:
        blamed = node.lineno == edit.line if edit else shown or node in statements
        if blamed:
            lesson = NOT_CALLED if isinstance(node.ctx, ast.Load) else HIDDEN_METHOD
            return case.finding(lesson, node.lineno, shown or case.first, name=node.attr)
    return None


def _shows_a_method(mismatch: Mismatch) -> bool:
    if mismatch.crash:
        return bool(re.search("'(method|function)'", mismatch.crash.text))
    return any(isinstance(item, dict) and "method" in item for item in items_of(mismatch.actual))

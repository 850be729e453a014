"""Slips with `self`, with constructors, and between methods and attributes."""

import ast
import re
from collections.abc import Iterator

import hanoi_kit
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.tutor import edits, lessons
from hanoi_kit.tutor.attempt import Attempt, Mistake
from hanoi_kit.tutor.code import (
    INSTANCE_NAMES,
    Code,
    arguments,
    bare,
    body_of,
    closest,
    inside,
    is_own,
    is_stored,
    last_named,
    name_of,
    parameters,
    variables,
)
from hanoi_kit.tutor.edits import Edit, all_then_each, change, rewrite, together
from hanoi_kit.tutor.lessons import Topic

_MISSING_SELF = Topic("missing-self", "self is missing", "self fehlt")
NO_SELF_PARAMETER = _MISSING_SELF.lesson(
    "The method {name} has no parameter for its own object.",
    "Die Methode {name} hat keinen Parameter für ihr eigenes Objekt.",
    "Java has this by itself, but Python passes the object as the first argument. Where does it "
    "arrive?",
    "In Java gibt es this von selbst, Python übergibt das Objekt als erstes Argument. Wo kommt es "
    "an?",
)
THIS = _MISSING_SELF.lesson(
    "Python does not know {found} here.",
    "Python kennt hier kein {found}.",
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
    "Python does not take {found} for the constructor, so it never runs.",
    "Python hält {found} nicht für den Konstruktor und führt es deshalb nie aus.",
    "A constructor has one fixed name. Compare with the template, and count the underscores.",
    "Der Konstruktor hat einen festen Namen. Vergleiche mit der Vorlage und zähl die Unterstriche.",
)
UNSET = lessons.BROKEN_CONSTRUCTOR.lesson(
    "The attribute {name} is read before anything has set it.",
    "Das Attribut {name} wird gelesen, bevor es jemand gesetzt hat.",
    "Which attributes must exist right after the object is made? Does __init__ set them all, spelt "
    "the same way?",
    "Welche Attribute muss es gleich nach dem Erzeugen geben? Setzt __init__ sie alle, in "
    "derselben Schreibweise?",
)
_METHOD_VS_ATTRIBUTE = Topic(
    "method-vs-attribute", "Method and attribute mixed up", "Methode und Attribut verwechselt"
)
NOT_CALLED = _METHOD_VS_ATTRIBUTE.lesson(
    "This line names the method {name} but does not call it.",
    "Diese Zeile nennt die Methode {name}, ruft sie aber nicht auf.",
    "Its name alone is the method itself, not its answer. What makes a method run?",
    "Der Name allein ist die Methode selbst, nicht ihre Antwort. Was lässt eine Methode laufen?",
)
METHOD_FOR_VALUE = _METHOD_VS_ATTRIBUTE.lesson(
    "{name} is a method, but this line needs a value that your object has stored.",
    "{name} ist eine Methode, aber diese Zeile braucht einen Wert, den dein Objekt speichert.",
    "Look into __init__. Which attribute holds it?",
    "Schau in __init__. In welchem Attribut steht er?",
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
SELF_TWICE = _MISSING_SELF.lesson(
    "This call passes the object twice: before the dot, and in the brackets.",
    "Dieser Aufruf übergibt das Objekt zweimal: vor dem Punkt und in den Klammern.",
    "Python fills the first parameter by itself. Which arguments are left for you to give?",
    "Den ersten Parameter füllt Python von selbst. Welche Argumente musst du noch angeben?",
)
WRONG_OBJECT = Topic(
    "wrong-object", "The wrong object is asked", "Das falsche Objekt gefragt"
).lesson(
    "This line asks {found} for {name}, but that is another object's job.",
    "Diese Zeile fragt {found} nach {name}, aber dafür ist ein anderes Objekt zuständig.",
    "A class is only the plan, and each object has its own class's methods. Which object do you "
    "mean, and what is it called in this method?",
    "Eine Klasse ist nur der Bauplan, und jedes Objekt hat die Methoden seiner Klasse. Welches "
    "Objekt meinst du, und wie heißt es in dieser Methode?",
)

_KIT_CLASSES = (hanoi_kit.Element, hanoi_kit.Turm, hanoi_kit.Simulation)
KIT_METHODS = [name for cls in _KIT_CLASSES for name in vars(cls) if not name.startswith("_")]
_NO_OBJECT = re.compile("'(?:NoneType|method|function)'")
_INHERITED = (*vars(hanoi_kit.Simulation), "turm1", "turm2", "turm3", "turm4")


def _with_self(attempt: Attempt) -> list[Edit]:
    code, found = attempt.code, []
    for method in (
        m for cls in code.nodes(ast.ClassDef) for m in inside(cls.body, ast.FunctionDef)
    ):
        is_method = isinstance(code.parents[method], ast.ClassDef) and not method.decorator_list
        if is_method and not set(parameters(method)[:1]) & set(INSTANCE_NAMES):
            start = code.source.index("(", code.span(method)[0]) + 1
            text = "self, " if parameters(method) else "self"
            found.append(change(start, start, text).about(method.name))
    return all_then_each(found) if attempt.errors("TypeError", "NameError") else []


def _self_for_this(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for crash in attempt.errors("NameError"):
        if crash.name.lower() in INSTANCE_NAMES or closest(crash.name, ["self"]):
            uses = [node for node in code.nodes(ast.Name) if node.id == crash.name]
            edit = (rewrite(code, node, code.instance_at(node) or "self") for node in uses)
            yield from together(it.about("self", crash.name) for it in edit)


def _own(code: Code, name: ast.Name) -> Edit | None:
    """The edit that makes a bare name the object's."""
    if not (instance := code.instance_at(name)):
        return None
    inherited = _INHERITED if code.owner and code.owner.bases else ()
    fields = [node.attr for node in code.fields if node.attr not in map(name_of, code.methods)]
    members = (*fields, *map(name_of, code.methods), *inherited)
    own = next((member for member in members if bare(member) == bare(name.id)), name.id)
    return rewrite(code, name, f"{instance}.{own}").about(name.id)


def _asking_the_object(attempt: Attempt) -> Iterator[Edit]:
    code, every = attempt.code, []
    for crash in attempt.errors("NameError", "UnboundLocalError"):
        name = crash.name or "".join(re.findall(r"'(\w+)'", crash.text)[:1])
        uses = [n for n in inside(code.methods, ast.Name) if n.id == name]
        free = [
            n for n in uses if not (f := code.function_at(n.lineno)) or name not in parameters(f)
        ]
        is_known = any(map(is_stored, uses)) or bare(name) in map(bare, _members(code))
        if is_known and name not in INSTANCE_NAMES:
            every += together(filter(None, (_own(code, node) for node in free)))
    yield from all_then_each(every)
    through_class = [
        call.func.value
        for call in code.nodes(ast.Call)
        if isinstance(call.func, ast.Attribute)
        and name_of(call.func.value) in (attempt.assignment.part, "Simulation")
    ]
    if attempt.errors("TypeError", "AttributeError"):
        yield from together(
            rewrite(code, node, "self").about(name_of(code.parents[node])) for node in through_class
        )


def _members(code: Code) -> list[str]:
    inherited = _INHERITED if code.owner and code.owner.bases else ()
    return [*map(name_of, (*code.fields, *code.methods)), *inherited]


def _attributes_for_locals(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    fields, every = {bare(node.attr) for node in code.fields}, []
    for method in code.methods:
        names = inside(method.body, ast.Name)
        for local in dict.fromkeys(n.id for n in names if is_stored(n) and bare(n.id) in fields):
            stores = [name for name in names if name.id == local and is_stored(name)]
            if not any(
                name.id == local and not is_stored(name) for name in names
            ) or local in parameters(method):
                every += together(filter(None, (_own(code, name) for name in stores)))
            else:
                yield from filter(None, (_own(code, name) for name in stores))
    yield from all_then_each(every)


def _self_once(attempt: Attempt) -> list[Edit]:
    code = attempt.code
    calls = (
        call for call in code.nodes(ast.Call) if code.text(call).startswith(("self.", "super("))
    )
    twice = (call for call in calls if call.args and name_of(call.args[0]) == "self")
    return together(
        edits.with_arguments(code, call, map(code.text, call.args[1:])) for call in twice
    )


def _other_objects(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for crash in attempt.errors("AttributeError", "TypeError"):
        function = code.function_at(crash.line)
        for call in (
            inside([function], ast.Call) if function and not _NO_OBJECT.search(crash.text) else ()
        ):
            method, name = call.func, name_of(call)
            is_meant = call.lineno == crash.line and name in (*KIT_METHODS, *_members(code))
            if (
                function
                and is_meant
                and isinstance(method, ast.Attribute)
                and re.search(rf"\b{name}\b", crash.text)
            ):
                asked = code.text(method.value)
                if crash.error == "AttributeError" or asked[0].isupper():
                    for other in (
                        "self",
                        *variables(function),
                        *(f"self.{f}" for f in code.field_names),
                    ):
                        yield rewrite(code, method.value, other).about(name, asked)
                    passed = ", ".join([asked, *map(code.text, call.args)])
                    yield rewrite(code, call, f"self.{name}({passed})").about(name, asked)


def _renamed_constructor(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for method in [] if code.function("__init__") else code.methods:
        is_java = method.name == attempt.assignment.part
        if is_java or closest(method.name, ("init", "konstruktor", "constructor"), 0.7):
            yield from edits.rename(code, [method], "__init__")


def _calling_super(attempt: Attempt) -> Iterator[Edit]:
    code, trial = attempt.code, attempt.first.trial
    constructor = last_named(code.methods, "__init__")
    if (
        constructor
        and isinstance(trial, MovesTrial)
        and attempt.errors("AttributeError", "TypeError")
    ):
        given = ", ".join([*arguments(constructor), "4"][: len(trial.moves.roles) - 2])
        call = f"super().__init__({given})"
        for statement in (s for s in constructor.body if "super" in code.text(s)):
            yield rewrite(code, statement, call)
        yield edits.start_with(code, constructor, call)
        yield edits.remove(code, constructor)


def _setting_attributes(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    constructor = last_named(code.methods, "__init__")
    for crash in attempt.errors("AttributeError"):
        name = crash.name.removeprefix(f"_{attempt.assignment.part}")
        uses = [node for node in code.fields if node.attr == name]
        if not uses or attempt.assignment.part not in crash.text:
            continue
        others = [other for other in code.field_names if other != name]
        for other in sorted(others, key=lambda other: other != closest(name, others, 0.5))[:3]:
            twins = [node for node in code.fields if node.attr == other]
            is_rarer = len(twins) < len(uses) and other != f"_{name}"
            rare, usual = (twins, name) if is_rarer else (uses, other)
            yield from (edit.about(name) for edit in edits.rename(code, rare, usual))
        if not constructor:
            edit = edits.insert_before(code, code.methods[0], f"{name} = 0").about(name)
            yield edit._replace(at=code.span(uses[0])[0])
            continue
        for value in (*arguments(constructor), "None", "0", "[]"):
            text = f"{parameters(constructor)[0]}.{name} = {value}"
            body = body_of(constructor) or constructor.body
            yield edits.insert_after(code, body[-1], text).about(name)


def _uncalled(code: Code) -> list[ast.Attribute]:
    methods = {*KIT_METHODS, *(m.name for m in code.methods if not m.decorator_list)}
    return [
        node
        for node in code.nodes(ast.Attribute)
        if node.attr in methods - set(code.field_names)
        and not (code.is_called(node) or is_stored(node))
    ]


def _calls(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    ends = ((code.span(node)[1], node.attr) for node in _uncalled(code))
    yield from all_then_each(change(end, end, "()").about(name) for end, name in ends)


def _attributes_for_methods(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for node in filter(is_own, _uncalled(code)):
        yield from (
            e.about(node.attr)
            for name in code.field_names
            for e in edits.rename(code, [node], name)
        )


def _unhidden(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for name in sorted(set(code.field_names) & set(map(name_of, code.methods))):
        uses = sorted(
            (node for node in code.fields if node.attr == name), key=is_stored, reverse=True
        )
        yield from (edit.about(name) for edit in edits.rename(code, uses, f"_{name}"))


def _without_property(attempt: Attempt) -> list[Edit]:
    code, required = attempt.code, {member.name for member in attempt.assignment.members}
    marks = [
        (m.name, d) for m in code.methods for d in m.decorator_list if name_of(d) == "property"
    ]
    spans = ((name, *code.span(mark)) for name, mark in marks if name in required)
    found = (change(start - 1, end, "").about(name) for name, start, end in spans)
    return together(found) if attempt.errors("TypeError") else []


def _without_brackets(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for crash in (crash for crash in attempt.errors("TypeError") if "not callable" in crash.text):
        for call in (call for call in code.nodes(ast.Call) if call.lineno == crash.line):
            index = "".join(f"[{code.text(argument)}]" for argument in call.args)
            yield rewrite(code, call, code.text(call.func) + index)


MISTAKES = (
    Mistake(NO_SELF_PARAMETER, _with_self),
    Mistake(THIS, _self_for_this),
    Mistake(BARE_NAME, _asking_the_object),
    Mistake(LOCAL_INSTEAD, _attributes_for_locals),
    Mistake(SELF_TWICE, _self_once),
    Mistake(INIT_MISSPELT, _renamed_constructor),
    Mistake(NO_SUPER, _calling_super),
    Mistake(UNSET, _setting_attributes),
    Mistake(HIDDEN_METHOD, _unhidden),
    Mistake(PROPERTY, _without_property),
    Mistake(NOT_CALLED, _calls),
    Mistake(METHOD_FOR_VALUE, _attributes_for_methods),
    Mistake(NOT_CALLABLE, _without_brackets),
    Mistake(WRONG_OBJECT, _other_objects),
)

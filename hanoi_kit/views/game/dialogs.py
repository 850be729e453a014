"""The two windows that open over the board."""

from typing import ClassVar

from rich.table import Table
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from hanoi_kit.errors import InputError
from hanoi_kit.puzzle.game import MOST_DISCS, MOST_PEGS, Game
from hanoi_kit.puzzle.limits import FEWEST_PEGS
from hanoi_kit.puzzle.numerals import parse_number
from hanoi_kit.terminal import printable
from hanoi_kit.views.game import words
from hanoi_kit.views.game.painter import ACCENT


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,space,q,question_mark,f1", "dismiss")]

    def compose(self) -> ComposeResult:
        keys = Table.grid(padding=(0, 2))
        keys.add_column(style=f"bold {ACCENT}")
        for line in words.KEYS().splitlines():
            keys.add_row(*line.split(" | "))
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = words.HELP_TITLE()
            dialog.border_subtitle = words.CLOSE()
            yield Static(keys)
            yield Static(f"\n{words.ABOUT_SUPER_MOVES()}")

    def on_click(self) -> None:
        self.dismiss()


class NewGame(ModalScreen[Game]):
    AUTO_FOCUS = "#discs"
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]

    def __init__(self, last: Game) -> None:
        super().__init__()
        self._last = last

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog", can_focus=False) as dialog:
            dialog.border_title = words.NEW_GAME()
            yield Static(words.ASK_DISCS(most=MOST_DISCS))
            yield Input(str(len(self._last.start)), id="discs", compact=True)
            yield Static(words.ASK_PEGS(fewest=FEWEST_PEGS, most=MOST_PEGS))
            yield Input(str(self._last.pegs), id="pegs", compact=True)
            yield Static(id="problem", classes="bad", markup=False)
            with HorizontalGroup():
                yield Button(words.START(), "success", id="start", compact=True)
                yield Button(words.CANCEL(), compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "start":
            self.on_input_submitted()
        else:
            self.dismiss()

    def on_input_submitted(self) -> None:
        try:
            self.dismiss(self._game())
        except InputError as problem:
            self.query_one("#problem", Static).update(printable(str(problem)))

    def _game(self) -> Game:
        pegs = parse_number(self.query_one("#pegs", Input).value, words.PEGS())
        discs = self.query_one("#discs", Input).value.strip()
        if any(separator in discs for separator in ",;/ "):
            return Game.of_text(discs, pegs, rule=self._last.rule)
        return Game.of_tower(parse_number(discs, words.DISCS()), pegs, rule=self._last.rule)

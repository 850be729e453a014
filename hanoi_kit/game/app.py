"""The game's screens. They connect the keys, the mouse and the clock to the game."""

import random
import time
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from rich.table import Table
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, HorizontalGroup, VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from hanoi_kit.errors import InputError
from hanoi_kit.game.painter import ACCENT, SKY, Geometry, paint
from hanoi_kit.game.scene import Scene
from hanoi_kit.game.search_show import SearchShow
from hanoi_kit.game.session import Session
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle.game import MOST_DISCS, MOST_PEGS, Game
from hanoi_kit.puzzle.positions import FEWEST_PEGS, parse_number
from hanoi_kit.terminal import printable

FRAME_SECONDS = 1 / 30
RIGHT_MOUSE_BUTTON = 3
# Each button has a key, an action and a label.
BUTTONS = (
    ("u", "undo", Text("Undo")),
    ("r", "redo", Text("Redo")),
    ("h", "hint", Text("Hint")),
    ("s", "solution", Text("Solution")),
    ("m", "search", Text("Search")),
    ("n", "new", Text("New")),
    ("?", "help", Text("Help")),
    ("q", "quit", Text("Quit")),
)
START = Text("Start", context="button")
KEYS = Text("""\
1 … 8, click | take the top disc of a peg, or put it there
← →, Space | the same, with the marker
drag | move a disc with the mouse
↑ ↓, wheel | take more or fewer discs: a super-move
right click | take a disc and all above it
Esc | put back, or stop watching
u, r, 0 | undo, redo, back to the start
h | hint: a best next move
s | watch a shortest solution from here
m | watch the Monte Carlo search
Space, + − | pause and speed while you watch
n, q | new game, quit""")
ABOUT_SUPER_MOVES = Text(
    "A super-move carries several discs at once. It counts as the single moves that it stands for."
)


class Board(Widget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._rows: list[list[Segment]] = []

    @property
    def geometry(self) -> Geometry:
        stacks = self._scene.stacks
        return Geometry(*self.size, discs=sum(map(len, stacks)), pegs=len(stacks))

    def show(self, scene: Scene) -> None:
        if scene != self._scene:
            self._scene = scene
            self._paint()

    def on_resize(self) -> None:
        self._paint()

    def _paint(self) -> None:
        if self.geometry.fits:
            self._rows = paint(self._scene, self.geometry)
        else:
            self._rows = [
                [Segment(tr("The window is too small."), Style(color=ACCENT, bgcolor=SKY))]
            ]
        self.refresh()

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else []
        return Strip(row).adjust_cell_length(self.size.width, self.rich_style)


class Line(Static):
    """Text that is set on every frame, and drawn only when it has changed."""

    def show(self, text: str) -> None:
        if self.content != text:
            self.update(text)


class KeyButton(Static):
    """A button that names its key. A click does what the key does."""

    def __init__(self, key: str, action: str, label: Text) -> None:
        self._action = action
        super().__init__(f"[b {ACCENT}]{key}[/] {label()}", id=action)

    async def on_click(self) -> None:
        await self.screen.run_action(self._action)


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,space,q,question_mark,f1", "dismiss")]

    def compose(self) -> ComposeResult:
        keys = Table.grid(padding=(0, 2))
        keys.add_column(style=f"bold {ACCENT}")
        for line in KEYS().splitlines():
            keys.add_row(*line.split(" | "))
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = tr("Help")
            dialog.border_subtitle = tr("Esc: close")
            yield Static(keys)
            yield Static(f"\n{ABOUT_SUPER_MOVES()}")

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
            dialog.border_title = tr("New game")
            yield Static(tr("Discs (1 to {most}), or a position such as 2,3,1,1", most=MOST_DISCS))
            yield Input(str(len(self._last.start)), id="discs", compact=True)
            yield Static(tr("Pegs ({fewest} to {most})", fewest=FEWEST_PEGS, most=MOST_PEGS))
            yield Input(str(self._last.pegs), id="pegs", compact=True)
            yield Static(id="problem", classes="bad", markup=False)
            with HorizontalGroup():
                yield Button(START(), "success", id="start", compact=True)
                yield Button(tr("Cancel"), compact=True)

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
        pegs = parse_number(self.query_one("#pegs", Input).value, tr("The number of pegs"))
        discs = self.query_one("#discs", Input).value.strip()
        if any(separator in discs for separator in ",;/ "):
            return Game.of_text(discs, pegs, rule=self._last.rule)
        return Game.of_tower(
            parse_number(discs, tr("The number of discs")), pegs, rule=self._last.rule
        )


class Play(Screen[None]):
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (80, "wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        *((f"{key},{key.upper()}", action) for key, action, _ in BUTTONS),
        *((str(peg), f"choose({peg})") for peg in range(1, MOST_PEGS + 1)),
        ("ctrl+z,backspace", "undo"),
        ("ctrl+y", "redo"),
        ("f1", "help"),
        ("0,home", "rewind"),
        ("left", "shift_marker(-1)"),
        ("right", "shift_marker(1)"),
        ("up", "take_more(1)"),
        ("down", "take_more(-1)"),
        ("space,enter", "confirm"),
        ("escape", "stop"),
        ("plus,equals_sign", "change_speed(1)"),
        ("minus", "change_speed(-1)"),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.session = Session(game)
        self.stage: Session | SearchShow = self.session
        self._board = Board(self.session.scene())
        self._title = Line(id="title", markup=False)
        self._score = Line(id="score", markup=False)
        self._remark = Line(id="remark", markup=False)
        self._last_frame = time.monotonic()
        self._dragged_from: int | None = None

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._title, self._score, id="headline")
        yield self._board
        yield self._remark
        yield Grid(*(KeyButton(*button) for button in BUTTONS), id="buttons")

    def on_mount(self) -> None:
        self._frame()
        self.set_interval(FRAME_SECONDS, self._frame)

    def _frame(self) -> None:
        now = time.monotonic()
        if self.is_active:
            self.stage.tick(now - self._last_frame)
        self._last_frame = now
        title, score = self.stage.headline()
        remark = self.stage.remark()
        self._title.show(title)
        self._score.show(score)
        self._remark.show(remark.text)
        if not self._remark.has_class(remark.tone):
            self._remark.set_classes(remark.tone)
        self._board.show(self.stage.scene())

    def _back_to_session(self) -> Session:
        """Put the player's game back on screen, in case the search is being shown."""
        self.stage = self.session
        return self.session

    def action_choose(self, peg: int) -> None:
        if self.stage is not self.session:
            self.action_stop()
        elif peg <= self.session.game.pegs:
            self.session.choose(peg)

    def action_confirm(self) -> None:
        if self.stage.watching:
            self.stage.paused = not self.stage.paused
        else:
            self.session.choose(self.session.marker)

    def action_shift_marker(self, pegs: int) -> None:
        if not self.stage.watching:
            self.session.shift_marker(pegs)

    def action_take_more(self, more: int) -> None:
        if not self.stage.watching:
            self.session.take_more(more)

    def action_change_speed(self, notches: int) -> None:
        if self.stage.watching:
            self.stage.change_speed(notches)

    def action_stop(self) -> None:
        self._back_to_session().stop()

    def action_undo(self) -> None:
        self._back_to_session().undo()

    def action_redo(self) -> None:
        self._back_to_session().redo()

    def action_rewind(self) -> None:
        self._back_to_session().rewind()

    def action_hint(self) -> None:
        self._back_to_session().ask_hint()

    def action_solution(self) -> None:
        self._back_to_session().toggle_solution()

    def action_search(self) -> None:
        if isinstance(self.stage, SearchShow) and not self.stage.finished:
            self.stage.finish()
        elif self.session.game.rule:
            self.session.refuse_search()
        else:
            self.session.stop()
            game = self.session.game
            self.stage = SearchShow(len(game.start), game.pegs, seed=random.getrandbits(32))

    def action_quit(self) -> None:
        self.app.exit()

    def action_help(self) -> None:
        self.app.push_screen(Help())

    def action_new(self) -> None:
        self.app.push_screen(NewGame(self.session.game), self._begin)

    def _begin(self, game: Game | None) -> None:
        if game:
            self.stage = self.session = Session(game)

    def _peg_under(self, event: events.MouseEvent) -> int | None:
        on_board = self._board.region.contains(*event.screen_offset) and self._board.geometry.fits
        return self._board.geometry.peg_at(event.screen_x) if on_board else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._dragged_from = None
        peg = self._peg_under(event)
        if peg is None:
            return
        if event.button == RIGHT_MOUSE_BUTTON and self.stage is self.session:
            level = self._board.geometry.level_at(event.screen_y - self._board.region.y)
            self.session.take(peg, max(self.session.game.position.count(peg) - level, 1))
        else:
            self.action_choose(peg)
        self._dragged_from = peg

    def on_mouse_up(self, event: events.MouseUp) -> None:
        peg, hand = self._peg_under(event), self.session.hand
        if peg and hand and hand.peg == self._dragged_from and peg != hand.peg:
            self.session.choose(peg)
        self._dragged_from = None

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        if not self.session.hand:
            self.session.marker = self._peg_under(event) or self.session.marker
        self.action_take_more(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_take_more(-1)


class GameApp(App[None]):
    CSS_PATH = "game.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.play = Play(game)

    def get_default_screen(self) -> Play:
        return self.play

"""What the screens of one game of Haiku share, and the base of those that follow its host."""

from __future__ import annotations

from abc import ABC, abstractmethod

from game.haiku.host import HaikuHost
from game.rules import Seat
from scenes.app import App
from scenes.haiku import layout
from scenes.haiku.prints import prefetch
from scenes.scene import Scene


class Sitting(ABC):
    def __init__(self, app: App, host: HaikuHost) -> None:
        self.app, self.host, self.match = app, host, host.match
        self.feed = host.watch(None)
        self.alone = len(self.match.people) == 1  # companions cannot peek, so one person needs no curtain

    @property
    def at_desk(self) -> tuple[Seat, ...]:
        """The people whose hands, curtains and prompts belong on this screen."""
        return tuple(seat for seat in self.match.people if seat not in self.host.elsewhere)

    @abstractmethod
    def go_on(self, *, cut: bool = False) -> None:
        """Show the screen that the match now needs."""

    @abstractmethod
    def call_on(self, seat: Seat) -> None:
        """To read, or, for a poet who has no poem yet, to compose."""

    @abstractmethod
    def hide(self, seat: Seat) -> None:
        """Drop the curtain over this poet's draft."""

    def next_poem(self) -> None:
        """After a verdict. One person has nobody to settle the order with, so the next poet reads at once."""
        room, due = self.match.view(None), self.match.to_act
        self.host.desk_gone_on = len(room.readings)
        if self.alone and room.heard and room.reader is None and due and due[0] in room.sealed:
            self.call_on(due[0])
        else:
            self.go_on()

    def prefetch(self) -> None:
        canvas, prints = self.app.canvas, self.match.view(None).prints
        room = layout.room(canvas.w, canvas.h).prints[0]
        if self.host.rules.all_at_once:
            places = [layout.six_large(canvas.w, canvas.h)[0], room]
        else:
            desk = layout.desk(canvas.w, canvas.h, self.app.settings.larger_text).prints[0]
            places = [desk, room] if self.alone else [room, desk]
        for place in (*places, layout.hearing(canvas.w, canvas.h).prints[0]):
            prefetch(self.app, prints, place)


class HaikuScene(Scene):
    """The host never waits for these: the next round is dealt and composed while the last token still shows."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting, self.host, self.match = sitting, sitting.host, sitting.match

    @property
    def ready_for_move(self) -> bool:
        return True

    @property
    def busy(self) -> bool:
        return super().busy or self.host.busy or bool(self.sitting.feed)

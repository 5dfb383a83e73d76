"""How a screen reaches the other parts of the game without importing them. `scenes/routes.py` implements it."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias

from game.match import AnyMatch, Player
from game.registry import Family
from scenes.ui.targets import Action

if TYPE_CHECKING:
    from game.library import Library
    from game.road.progress import Progress
    from scenes.seats import Seating

Page: TypeAlias = Literal["gallery", "book", "lore", "records", "packs", "settings", "saved-games"]


class Navigator(Protocol):
    @property
    def progress(self) -> Progress:
        """The only one, since it holds whatever could not yet be saved."""

    def load_ahead(self) -> Iterator[object]:
        """Small steps that load the other parts, so that the first click into one need not wait."""

    def to_menu(self) -> None: ...

    def open(self, page: Page) -> None:
        """Above the present screen."""

    def drop_on_packs(self, paths: list[Path]) -> None: ...

    def set_up(self, family: Family) -> None: ...

    def learn(self, game: str, learner: Player, then: Action) -> None:
        """Finishing or skipping the lesson leads to `then`."""

    def play(self, match: AnyMatch) -> None:
        """Sit down to a new or a saved game."""

    def resume(self, path: Path) -> None: ...

    def to_road(self) -> None: ...

    def resume_road(self) -> None: ...

    def to_today(self) -> None: ...

    def play_again(self, match: AnyMatch) -> None: ...

    def delete_save_and_leave(self, match: AnyMatch) -> None:
        """A finished game stays saved until its result has been seen and left."""

    def invite_phones(self, seating: Seating | None = None) -> None:
        """From a setup page, which gives its seats, or from within a game."""

    def readmit_phones(self) -> None:
        """To a game that was continued while their seats could not be read."""

    def open_rules(self, match: AnyMatch) -> None: ...

    def confirm_quit(self, unsaved: list[str], quit: Action) -> None: ...

    def load_library(self) -> Library:
        """For `App.library`, which the menu never needs."""

"""The ways between the parts of the game. They are imported only once the menu is up, so that it opens quickly."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import cache, cached_property, partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple, get_args

from game.assets import ASSETS, AssetError
from game.match import AnyMatch, Match, Player
from game.registry import GAMES, Family, game_of
from game.words.english import listed
from scenes.app import App
from scenes.dialog import Confirm
from scenes.menu import Menu
from scenes.navigator import Page
from scenes.scene import Scene
from scenes.ui.cache import trim_heap
from scenes.ui.fonts import setting_alphabets
from scenes.ui.pieces import pieces
from scenes.ui.recordings import voice
from scenes.ui.targets import Action

if TYPE_CHECKING:
    from game.library import Library
    from game.phones.exchange import Exchange
    from game.phones.guests import GuestBook
    from game.phones.table import Phones
    from game.road.progress import Progress
    from scenes.road.flow import Flow
    from scenes.road.walk import RoadFamily
    from scenes.seats import Seating


class Screens(NamedTuple):
    """The ways into one family's screens."""

    setup: Callable[[App], Scene]
    sit_down: Callable[[App, AnyMatch], None]
    teach: Callable[[App, str, Player, Action], None]
    can_repeat: Callable[[App, AnyMatch], bool] = lambda app, match: True


def _haiku() -> Screens:
    from scenes.haiku.flow import has_its_prints, sit_down
    from scenes.haiku.setup import HaikuSetup
    from scenes.tutorials.haiku import teach

    return Screens(HaikuSetup, sit_down, teach, has_its_prints)


def _hanafuda() -> Screens:
    from scenes.hanafuda.setup import HanafudaSetup
    from scenes.hanafuda.table import sit_down
    from scenes.tutorials.table import teach

    return Screens(HanafudaSetup, sit_down, teach)


_FAMILIES = {"haiku": _haiku, "hanafuda": _hanafuda}


def _haiku_road() -> RoadFamily:
    from game.road.haiku import challenges
    from scenes.road.haiku.entry import play
    from scenes.road.walk import RoadFamily

    return RoadFamily(challenges, play)


def _hanafuda_road() -> RoadFamily:
    from game.road.hanafuda import challenges
    from scenes.road.hanafuda.entry import play
    from scenes.road.walk import RoadFamily

    return RoadFamily(challenges, play)


_ROAD_FAMILIES = {"haiku": _haiku_road, "hanafuda": _hanafuda_road}


def _page(page: Page) -> Callable[[App], Scene]:
    match page:
        case "gallery":
            from scenes.reference.gallery import Gallery

            return Gallery
        case "lore":
            from scenes.reference.lore import Lore

            return Lore
        case "book":
            from scenes.keepsakes.book import BookOfPoems

            return BookOfPoems
        case "records":
            from scenes.keepsakes.album import PlayersAlbum

            return PlayersAlbum
        case "packs":
            from scenes.packs.shelf import Packs

            return Packs
        case "settings":
            from scenes.settings import SettingsPage

            return SettingsPage
        case "saved-games":
            from scenes.saved_games import SavedGames

            return SavedGames


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """What a thread loads is no garbage. Collecting it, then or later, would hold up a frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@_kept_for_good()
def _load_parts() -> None:
    """On a thread of its own, so it only imports, and fills caches from the game's own files."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's spare threads would spin on the frame's core
    from game import library  # noqa: F401
    from game.haiku.companions.table import AffinityTable
    from game.packs.masters import masters
    from game.packs.ours import our_lines, our_prints
    from game.road.haiku.sights import motifs
    from game.road.stations import road
    from scenes.phones import lobby, usher  # noqa: F401
    from scenes.road import flow  # noqa: F401
    from scenes.road.scroll import handscroll

    loads: list[Callable[[], object]] = [pieces, our_prints, road, handscroll, our_lines, motifs, masters]
    loads += [*_FAMILIES.values(), *(game.load for game in GAMES.values()), *_ROAD_FAMILIES.values()]
    loads += [*(partial(_page, page) for page in get_args(Page)), AffinityTable.load, partial(voice, ASSETS)]
    for load in loads:
        with suppress(AssetError):  # the part that needs the file will name it
            load()


@cache
@_kept_for_good()
def _server() -> Callable[[Exchange], None]:
    from game.phones.server import serve

    return serve


def _serve(exchange: Exchange) -> None:
    """Called on the server's thread, so that its libraries load while the frames go on."""
    _server()(exchange)


class Routes:
    """The `Navigator`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._quit_question: Confirm | None = None

    def load_ahead(self) -> Iterator[object]:
        loading = Thread(target=_load_parts, name="parts")
        loading.start()
        yield from setting_alphabets(self._app.settings.plain_typeface)  # a font is not safe on another thread
        while loading.is_alive():
            yield None
        yield self._app.library.sight()  # which reads the player's packs

    def to_menu(self) -> None:
        app = self._app
        app.host = None
        app.close_phones()
        app.sound.hush()
        app.retry_storage()
        app.scenes.go(Menu(app))
        trim_heap()

    def open(self, page: Page) -> None:
        self._app.scenes.open(_page(page)(self._app))

    def drop_on_packs(self, paths: list[Path]) -> None:
        self.open("packs")
        self._app.scenes.top.dropped(paths)

    def set_up(self, family: Family) -> None:
        self._app.scenes.open(_FAMILIES[family.id]().setup(self._app))

    def learn(self, game: str, learner: Player, then: Action) -> None:
        _FAMILIES[GAMES[game].family.id]().teach(self._app, game, learner, then)

    def play(self, match: AnyMatch) -> None:
        if self._awaits_phones(match):
            self._open_phones(match.id)
        _FAMILIES[game_of(match).family.id]().sit_down(self._app, match)

    def invite_phones(self, seating: Seating | None = None) -> None:
        from scenes.phones.lobby import Lobby

        app = self._app
        if (phones := app.phones) is None:
            phones = self._open_phones()
            if app.host and not seating:
                phones.sit_down(app.host)
        if seating:
            phones.seating, seating.seats.on_phone = lambda: seating.seats.players, phones.door.guest_called
        app.scenes.open(Lobby(app, phones, seating), cut=True)  # a fade would put off the server's start

    def readmit_phones(self) -> None:
        if (host := self._app.host) and self._awaits_phones(host.match):
            self._open_phones(host.match.id).sit_down(host)

    def _awaits_phones(self, match: AnyMatch) -> bool:
        return not self._app.phones and match.id in self._guest_book.kept.tables

    @cached_property
    def _guest_book(self) -> GuestBook:
        from game.phones.guests import GuestBook

        return GuestBook(self._app.folder)

    def _open_phones(self, resume: str = "") -> Phones:
        from game.phones.table import Phones
        from scenes.phones.usher import Usher

        app = self._app
        saved = app.saves.paths()
        if not (app.folder.unread or app.folder.unsaved):  # or a game may only seem to be gone
            self._guest_book.forget_all_but([resume, *(path.stem for path in saved)])
        phones = Phones(
            self._guest_book, _serve, lambda *ids: app.library.picture(*ids), loopback=app.loopback_only, resume=resume
        )
        phones.exchange.stand_ins = app.settings.stand_ins
        app.usher = Usher(app, phones)
        return phones

    def resume(self, path: Path) -> None:
        if match := self._app.saves.load(path):
            self.play(match)
        else:
            self.to_menu()

    @cached_property
    def progress(self) -> Progress:
        from game.road.progress import Progress

        return Progress(self._app.folder)

    @cached_property
    def road(self) -> Flow:
        from scenes.road.flow import Flow

        return Flow(self._app, _ROAD_FAMILIES)

    def to_road(self) -> None:
        self.road.open()

    def resume_road(self) -> None:
        self.road.resume()

    def to_today(self) -> None:
        self.road.to_day(date.today())

    def play_again(self, match: AnyMatch) -> None:
        family = game_of(match).family
        if _FAMILIES[family.id]().can_repeat(self._app, match):
            self._app.autosave.delete(match.id)
            self.play(Match(match.rules, match.players, open_hands=match.open_hands))
        else:
            self.delete_save_and_leave(match)
            self.set_up(family)

    def delete_save_and_leave(self, match: AnyMatch) -> None:
        self._app.autosave.delete(match.id)
        self.to_menu()

    def open_rules(self, match: AnyMatch) -> None:
        from scenes.reference.rules import RulesPages

        self._app.scenes.open(RulesPages(self._app, match))

    def confirm_quit(self, unsaved: list[str], quit: Action) -> None:
        if self._quit_question not in self._app.scenes.stack:
            question = f"The last changes to {listed(unsaved)} could not be saved. If you quit now, they will be lost."
            self._quit_question = Confirm(self._app, question, "Quit anyway", quit, "Stay")
            self._app.scenes.open(self._quit_question)

    def load_library(self) -> Library:
        from game.library import Library

        return Library(self._app.folder, self._app.index)

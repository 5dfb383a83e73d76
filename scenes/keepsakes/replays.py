"""The finished hanafuda games, and the deals of one, each with who won and by what."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.hanafuda.cards import FACTS, KIND_WORTH, Cards
from game.hanafuda.events import Count
from game.hanafuda.games import rows, words_for
from game.hanafuda.view import View
from game.match import AnyMatch, Player
from game.registry import GAMES
from game.saves import Summary
from game.words.english import dated
from game.words.hanafuda_records import deal_score, game_result
from scenes.app import App
from scenes.hanafuda.card import draw_row
from scenes.hanafuda.replay import Replay
from scenes.hanafuda.review import Review, review_button
from scenes.page import page, vacant
from scenes.scene import Scene
from scenes.seats import names_of
from scenes.ui.canvas import Canvas
from scenes.ui.scroller import BAR, Scroller
from scenes.ui.text import abridged, paragraph, write
from scenes.ui.theme import FADED
from scenes.ui.thinking import Thinking
from scenes.ui.widgets import button, hairline, portrait

_ROW, _DEAL_ROW = 96, 80
_MOST_CARDS = 6


class _Outcome(NamedTuple):
    text: str
    winners: Sequence[Player] = ()
    cards: Cards = ()


class ReplayList:
    """The games in sight are replayed a slice at a time, to find who won."""

    def __init__(self, app: App) -> None:
        self._app, self._saves = app, app.autosave.finished
        self._paths, self._summary = self._saves.paths(), lru_cache(64)(self._saves.summary)
        self._scroller = Scroller("replays")
        self._outcomes: dict[Path, _Outcome] = {}
        self._wanted: list[Path] = []
        self._reading: Thinking[AnyMatch | None] | None = None

    @property
    def busy(self) -> bool:
        return any(path not in self._outcomes for path in self._wanted)

    def update(self, dt: float) -> bool:
        if self._reading is None and self.busy:
            path = next(path for path in self._wanted if path not in self._outcomes)
            self._reading = Thinking(self._saves.preview(path), partial(self._read, path))
        read = self._reading is not None and self._reading.advance()
        return self._scroller.update(dt, self._app.motion_allowed) or read

    def _read(self, path: Path, match: AnyMatch | None) -> None:
        self._reading = None
        self._outcomes[path] = _outcome(match) if match and _deals(match) else _Outcome("It cannot be replayed.")

    def draw(self, canvas: Canvas, room: FRect) -> None:
        if not self._paths:
            vacant(canvas, room, "Finish a hanafuda deal, and you can watch it again here with every hand open.")
        self._wanted = []
        with self._scroller.window(canvas, room, len(self._paths) * _ROW) as top:
            for index in self._scroller.rows(room, _ROW, len(self._paths)):
                row = FRect(room.x, top + index * _ROW, room.w - BAR, _ROW)
                hairline(canvas, row.x, row.right, row.bottom - 1)
                if game := self._summary(self._paths[index]):
                    self._wanted.append(game.path)
                    self._draw_game(canvas, row, index, game)
                else:
                    write(canvas, "This game could not be read.", row.x, row.centery, 20, FADED)

    def _draw_game(self, canvas: Canvas, row: FRect, index: int, game: Summary) -> None:
        outcome, x, width = self._outcomes.get(game.path, _Outcome("")), row.x + 84, row.w - 500
        _draw_winners(canvas, row, outcome.winners, outcome.cards)
        title = f"{GAMES[game.game].title}, {dated(game.day)}"
        used = 16 + write(canvas, title, x, row.y + 22, 22, face="bold", room=width / 2)
        names = abridged(canvas, names_of(canvas, game.players, width - used), width - used)
        write(canvas, names, x + used, row.y + 23, 18, FADED, "italic", room=width - used)
        told = abridged(canvas, outcome.text, 1.7 * width)  # two lines, less what wrapping wastes
        paragraph(canvas, told, FRect(x, row.y + 39, width, 50), 19, leading=1.15)
        place = FRect(row.right - 112, row.centery - 21, 104, 42)
        button(canvas, "Replay", place, partial(self._open, game.path, Replay), id=f"replay:{index}")
        button(canvas, "Review", place.move(-112, 0), partial(self._open, game.path, Review), id=f"review:{index}")

    def _open(self, path: Path, screen: type[Replay | Review]) -> None:
        match = self._saves.load(path)
        if match and (deals := _deals(match)):
            self._app.scenes.open(screen(self._app, match, 1) if deals == 1 else WhichDeal(self._app, match))


class WhichDeal(Scene):
    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self._match, self._words, self._view = match, words_for(match), match.view(None)
        self._scroller = Scroller("deals")

    def update(self, dt: float) -> bool:
        return self._scroller.update(dt, self.app.motion_allowed)

    def draw(self, canvas: Canvas) -> None:
        about, counts = abridged(canvas, game_result(self._words, self._view), 760), self._view.counts
        room = page(canvas, "Which deal?", self.back, about)
        with self._scroller.window(canvas, room, len(counts) * _DEAL_ROW) as top:
            for index in self._scroller.rows(room, _DEAL_ROW, len(counts)):
                row = FRect(room.x, top + index * _DEAL_ROW, room.w - BAR, _DEAL_ROW)
                self._draw_deal(canvas, row, index + 1, counts[index])

    def _draw_deal(self, canvas: Canvas, row: FRect, number: int, count: Count) -> None:
        x, width = row.x + 84, row.w - 500
        winners = [self._match.players[seat] for side in count.winners for seat in self._view.sides[side]]
        _draw_winners(canvas, row, winners, _best_cards(count))
        verdict = abridged(canvas, f"Deal {number}. {self._words.verdict(count)}", width)
        write(canvas, verdict, x, row.y + 26, 22, face="bold", room=width)
        write(canvas, abridged(canvas, deal_score(self._words, count), width), x, row.y + 54, 19, room=width)
        place = FRect(row.right - 112, row.centery - 21, 104, 42)
        button(canvas, "Replay", place, partial(self._replay, number), id=f"replay-deal:{number}", size=18)
        review_button(canvas, place.move(-112, 0), self.app, self._match, number, self._words, listed=True)
        hairline(canvas, row.x, row.right, row.bottom - 1)

    def _replay(self, number: int) -> None:
        self.app.scenes.open(Replay(self.app, self._match, number))


def _deals(match: AnyMatch) -> int:
    return len(match.view(None).counts) if match.rules.game in rows() else 0


def _outcome(match: AnyMatch) -> _Outcome:
    view: View = match.view(None)
    leaders = [side for side, tally in enumerate(view.tally) if tally == max(view.tally)]
    winners = [match.players[seat] for seat in view.sides[leaders[0]]] if len(leaders) == 1 else []
    best = max(view.counts, key=lambda count: count.payments[leaders[0]])
    return _Outcome(game_result(words_for(match), view), winners, _best_cards(best))


def _best_cards(count: Count) -> Cards:
    """The winner's yaku, or else their finest cards."""
    lines = [line for line in count.lines if line.side in count.winners[:1] and line.points > 0]
    cards = dict.fromkeys(card for line in [line for line in lines if line.yaku] or lines for card in line.cards)
    return tuple(sorted(cards, key=lambda card: -KIND_WORTH[FACTS[card].kind]))[:_MOST_CARDS]


def _draw_winners(canvas: Canvas, row: FRect, winners: Sequence[Player], cards: Cards) -> None:
    for i, player in enumerate(shown := winners[:3]):
        centre = (row.x + 38 + 20 * (i - (len(shown) - 1) / 2), row.centery)
        portrait(canvas, player.face, centre, 17 if shown[1:] else 28)
    draw_row(canvas, cards, FRect(row.right - 404, row.centery - 32, 166, 64))

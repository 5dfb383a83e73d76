"""The lesson in Haiku: two poems on a stacked deal, with real companions."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from pygame import FRect

from game.haiku import model
from game.haiku.box import HAND, SYMBOLS, Box, Print
from game.haiku.host import HaikuHost
from game.haiku.rules import Haiku
from game.match import Match, Player
from game.packs.ours import our_lines
from game.rules import Seat
from game.words.steps import Step
from scenes.app import App
from scenes.haiku import layout
from scenes.haiku.composing import Composing
from scenes.haiku.flow import Flow
from scenes.haiku.reading import Reading
from scenes.haiku.sitting import Sitting
from scenes.pause import run_lesson
from scenes.tutorials.coach import Coach
from scenes.ui.canvas import Canvas, around
from scenes.ui.targets import Action

_LEARNER, _FOX = 0, 1
_PRINTS = ("rough-shore", "fuji-at-dawn", "blossom-picnic", "maple-falls", "snowy-night", "bridge-shower")
_SNOW = _PRINTS.index("snowy-night")
_ANY_PRINT = tuple(f"print:{symbol}" for symbol in SYMBOLS)
_POEM_SO_FAR = (_ANY_PRINT[_SNOW], "torii")

_FIRST = "white-upon-white"
_SECOND = ("footprints-tell-the-story", "lanterns-warm-the-dark")
_THIRD = ("silence-deepens", "winter-holds-its-breath", "i-think-of-home")
_HAND = (_FIRST, "petals-everywhere", *_SECOND, *_THIRD, "white-sails-drift-by")
_FOX_HAND = (
    *("patient-old-stones", "leaves-like-scraps-of-silk", "bridge-strides-across", "river-never-looks-back"),
    *("from-one-side-to-the-other", "every-leaf-trembles", "someone-is-passing-by", "road-goes-on-and-on"),
)
_NOTE = (760, 112)


def _lines(*ids: str) -> tuple[str, ...]:
    return tuple(f"line:{id}" for id in ids)


_FOUND = Step(
    "You found it, so the travellers take another step. Point at a line of the poem to see what Fox meant by it.",
    show=("poem", "talk", "spoken-of"),
    mood="glad",
)
_MISSED = Step(
    "Never mind: everyone misses sometimes. Point at a line of the poem to see what Fox meant by it.",
    show=_FOUND.show,
)
_STEPS = (
    Step(
        "These pictures are called prints. You pick one in secret, and hint at it in a poem. Click the snowy village.",
        (_ANY_PRINT[_SNOW],),
        "Choose the snowy village first: you have good lines for it.",
    ),
    Step(
        "A poem has three lines, taken from your wooden tokens. Click “white upon white”.",
        _lines(_FIRST),
        "Begin with the line about white: it is the best clue to your print.",
        _POEM_SO_FAR,
    ),
    Step(
        "Each token has two lines, and you can use only one. Now pick one of the lit lines, whichever you like.",
        _lines(*_SECOND),
        "Pick a lit line: those two tell of things in your print.",
        _POEM_SO_FAR,
    ),
    Step(
        "A line can give a feeling, too. Pick a lit line to end your poem.",
        _lines(*_THIRD),
        "Pick a lit line: those three feel like a snowy night.",
        _POEM_SO_FAR,
    ),
    Step(
        "Lovely! In a real game you can also move lines, take them back, or add a word with the brush. Now seal it.",
        ("seal",),
        "Your poem is ready. Seal it, so that the others can hear it.",
        _POEM_SO_FAR,
        mood="glad",
    ),
    Step(
        "Fox and Tanuki know only what they see. I, the Kokeshi doll, stand on their guess. Now reveal your print.",
        ("reveal",),
        "They are waiting to know. Click Reveal my print.",
        (_ANY_PRINT[_SNOW], "talk"),
    ),
    Step(
        "They found it! You are all one team, and each right guess moves your travellers a step towards home.",
        ("go-on",),
        "Click Next poem: it is Fox’s turn to read.",
        ("tally:pilgrim",),
        mood="glad",
    ),
    Step(
        "Now you guess. Read Fox’s poem at the top, and click the print that fits best. It could even be yours.",
        _ANY_PRINT,
        "First click the print that fits Fox’s poem.",
        ("poem",),
    ),
    Step(
        "Once you have chosen, Tanuki says what it thinks. It does not know the secret, and is sometimes wrong.",
        show=("talk", "spoken-of"),
        mood="wonder",
    ),
    Step(
        "You decide. Click another print if you like, and then click My guess.",
        ("guess",),
        show=(*_ANY_PRINT, "poem"),
        allow=_ANY_PRINT,
    ),
    _FOUND,
    Step(
        "Each wrong guess brings the demons nearer. If they reach your home first, you all lose.",
        show=("tally:oni",),
        mood="wonder",
    ),
    Step(
        "The nearer you are to home, the more a miss costs. Now, lead your travellers there!",
        show=("tracks",),
        mood="glad",
    ),
)


class LessonHost(HaikuHost):
    """One stacked round. Only the deal is arranged: the companions think and talk as in any game."""

    def __init__(self, base: Sequence[Print], learner: Player) -> None:
        everything = Box(tuple(token for pack in our_lines() for token in pack.tokens), tuple(base))
        prints = tuple(everything.print_of[id] for id in _PRINTS)
        hands = tuple(tuple(everything.token_of[id] for id in ids) for ids in (_HAND, _FOX_HAND))
        hands += (tuple(token for token in everything.tokens if token not in hands[0] + hands[1])[:HAND],)
        players = (learner, Player("Fox", "mask_fox", "literal"), Player("Tanuki", "mask_tanuki", "dreamy"))
        match = Match(Haiku(len(players), Box(sum(hands, ()), prints)), players, is_lesson=True)
        super().__init__(match, Random(0), shuffles=[model.NewRound(prints, hands)])
        self.advance(0)  # the deal; the companions compose while the first note is read

    def _waits_for_cue(self, seat: Seat | None) -> bool:
        return bool(self.match.moves) if seat is None else super()._waits_for_cue(seat)  # there is no second round


class LessonFlow(Flow):
    def __init__(self, app: App, host: LessonHost, then: Action) -> None:
        super().__init__(app, host)
        self.coach = Coach(app, _STEPS, then)

    def go_on(self, *, cut: bool = False) -> None:
        self.app.sound.hush()
        self.feed.take()
        room = self.match.view(None)
        if _LEARNER not in room.sealed:
            self.prefetch()
            self.app.scenes.go(LessonComposing(self, self.coach))
        elif room.reader is None:
            self.call_on(_FOX if room.heard else _LEARNER)
        else:
            self.app.scenes.go(LessonReading(self, self.coach))


def teach(app: App, game: str, learner: Player, then: Action) -> None:
    base = next(pack for pack in app.library.print_packs() if pack.id == "base")
    host = LessonHost([each.print for each in base.artworks], learner)
    run_lesson(app, host)
    LessonFlow(app, host, then).go_on()


class LessonComposing(Composing):
    def __init__(self, sitting: Sitting, coach: Coach) -> None:
        super().__init__(sitting, _LEARNER)
        self.coach = coach

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        desk = layout.desk(canvas.w, canvas.h, self.app.settings.larger_text)
        over_tokens = around((canvas.w / 2, desk.top + 80), *_NOTE)
        over_prints = around(desk.prints[1].center, *_NOTE)
        self.coach.draw(
            canvas,
            [over_prints if self._hand.draft.secret else over_tokens],
            watching=False,
            areas={"torii": desk.torii.inflate(-44, -14)},
        )


class LessonReading(Reading):
    def __init__(self, sitting: Sitting, coach: Coach) -> None:
        super().__init__(sitting)
        self.coach = coach

    def update(self, dt: float) -> bool:
        if self._result and not self._result.hit:
            self.coach.steps[_STEPS.index(_FOUND)] = _MISSED
        return super().update(dt)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        place = layout.hearing(canvas.w, canvas.h)
        areas = {"tracks": place.tracks, "poem": place.poem, "talk": place.talk}
        if spoken_of := self._result.secret if self._result else self._remarks.said and self._remarks.said[-1].about:
            areas["spoken-of"] = place.prints[self._room.prints.index(spoken_of)]
        over_prints = [around((canvas.w / 2, place.prints[row].centery), *_NOTE) for row in (3, 0)]
        low = FRect(canvas.w - 1190, canvas.h - 107, *_NOTE)  # for Skip alone, which then lies on the bar
        places = [low] if self.busy else [*over_prints, place.talk]
        self.coach.draw(canvas, places, watching=self.busy, areas=areas)

    def _draw_count(self, canvas: Canvas, right: float) -> float:
        return right - 160 if self.busy else super()._draw_count(canvas, right)  # Skip has its place

    def _instruction(self) -> tuple[Player | None, str]:
        if self._stage == "guessing" and self.busy:  # there is no button to confirm with yet
            return None, "Listen to Tanuki, or click to hurry."
        if self._stage == "guessing" and not self.coach.step.click:
            return None, f"Read the note, then click {self.coach.way_on}."
        return super()._instruction()

    def _draw_main_button(self, canvas: Canvas, place: FRect) -> None:
        if self.coach.step.click and not self.busy:  # at other times it would not do what it says
            super()._draw_main_button(canvas, place)

"""The table as it is drawn, for the game and for its replay. It is given only what its viewer may see."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.hanafuda.cards import Card, Cards, of_suit, suit_of
from game.hanafuda.moves import Play, Take
from game.hanafuda.progress import progress
from game.hanafuda.rules import targets
from game.hanafuda.tricks import WIND
from game.hanafuda.view import View
from game.rules import ALL_HANDS, Seat
from game.words.hanafuda import Entry, Words
from game.words.hanafuda_fanfare import Fanfare
from game.words.hanafuda_names import SUIT_NAMES
from game.words.hanafuda_prompt import hand_id, table_id
from game.words.hanafuda_remarks import Remark
from scenes.hanafuda import weather
from scenes.hanafuda.card import LABEL, card_rect, draw_card, draw_label, draw_tag, on_the_way, tag_width
from scenes.hanafuda.decision import Decision
from scenes.hanafuda.fanfare import draw_fanfare, seconds_for
from scenes.hanafuda.layout import Layout, layout_for
from scenes.hanafuda.moment import Moment, Spot, spots
from scenes.hanafuda.plates import draw_plates, opened_hand
from scenes.hanafuda.stakes import draw_stakes
from scenes.hanafuda.trays import draw_spread, draw_trays, opened_captures
from scenes.hanafuda.yaku_scroll import draw_yaku_scroll, opened_yaku
from scenes.ui.canvas import Canvas
from scenes.ui.playback import Beat, Script, ease_out
from scenes.ui.sound import Sound
from scenes.ui.targets import Action, Target
from scenes.ui.text import abridged, write
from scenes.ui.theme import LAMP, WASHI
from scenes.ui.widgets import portrait

_HOVER_LIFT = 14
_SIZE_STEP = 12


class Flight(NamedTuple):
    """The way from the last moment to this one."""

    before: Moment
    source: Seat | None = None  # the hand that a card not seen before comes from; None is the pile
    stagger: float = 0  # how much later the last card leaves than the first, in flights
    sweep: bool = False  # cards that are gone fly to the pile


class Board:
    def __init__(self, words: Words, view: View, home: Seat) -> None:
        self.words = words
        self.moment = Moment(words.rules, view, near=home, home=home)
        self.flight: Flight | None = None
        self.flown = 0.0
        self.raised: Cards = ()  # captures that are being spoken of
        self.fanfare: Fanfare | None = None
        self._fanfare_age = 0.0
        self.remark: Remark | None = None  # a rival's, on the last big moment
        self.headroom = False  # for a lesson's note
        self.rail_covered = False  # so that tips must go beside their cards
        self.labels_open_hands = False
        self.banner: Callable[[Canvas, FRect], object] | None = None  # draws a goal along the top
        self.aside: Callable[[Canvas, FRect], object] | None = None  # draws in the scroll's place
        self.on_rubbish: Action | None = None
        self._opens = False  # whether cards that are pointed at may be spread out
        self.caption = Entry(None, "")

    @property
    def view(self) -> View:
        return self.moment.view

    def show(self, view: View, near: Seat | None = None) -> None:
        """At once, with nothing left in the air."""
        self.moment = replace(
            self.moment, view=view, near=self.moment.near if near is None else near, onto=None, cut=None
        )
        self.flight, self.fanfare, self.raised = None, None, ()

    def fly(self, share: float) -> None:
        self.flown = share

    def announce(self, fanfare: Fanfare, sound: Sound) -> Script:
        seconds = seconds_for(fanfare)

        def show(share: float) -> None:
            self._fanfare_age = share * seconds

        self.fanfare, self._fanfare_age = fanfare, 0
        sound.play(fanfare.sound)
        yield Beat(seconds, show)
        self.fanfare = None

    def layout(self, canvas: Canvas) -> Layout:
        view = self.view
        face_up = (view.seat == ALL_HANDS and view.seats != 3) or self.words.rules.trick == WIND
        return layout_for(canvas.w, canvas.h, view.seats, self.headroom or face_up, self.banner is not None)

    def homes(self, canvas: Canvas) -> dict[Card, FRect]:
        """Where each card that lies face up is."""
        return {spot.face: spot.rect for spot in spots(self.moment, self.layout(canvas)).values() if spot.face}

    def draw(
        self, canvas: Canvas, decision: Decision | None = None, *, counting: bool = False, moving: bool = False
    ) -> Layout:
        """While `counting`, the cushion takes the whole middle. While `moving`, nothing may hide what happens."""
        layout, moment, first_target = self.layout(canvas), self.moment, len(canvas.targets)
        places = spots(moment, layout)
        canvas.ground("tatami")
        canvas.piece("cushion", layout.middle.inflate(0, -8).move(0, 4) if counting else layout.cushion)
        pointed, self._opens = None, not (counting or moving)
        if counting:
            places = {key: spot for key, spot in places.items() if spot.zone == "tray"}
        else:
            pointed = None if moving else self._declare(canvas, layout, places, decision)
            self._draw_pile(canvas, layout)
        lit = self._lit(canvas, pointed, decision)
        draw_trays(canvas, layout, moment, self.words, scores=not counting or self.view.count is not None)
        stakes = decision.prompt.stakes if decision else None
        if self.aside:
            self.aside(canvas, layout.scroll)
        elif stakes:
            rows = progress(moment.rules, self.view, self.view.sides_from(moment.near)[1])
            missing = next((row.missing for row in rows if row.goal.id == stakes.threat_yaku), ())
            draw_stakes(canvas, layout.scroll, stakes, missing)
            canvas.target(Target("stakes", layout.scroll))
        else:
            draw_yaku_scroll(canvas, layout.scroll, moment, self.words, (*lit, pointed or ""), over=counting)
        raised = stakes.cards if stakes else self.raised
        flying = self._flying(canvas, layout, places)
        places = self._sliding(canvas, layout, places)
        hidden = {*moment.rubbish[:-4], canvas.controls.dragged}
        for key, spot in places.items():
            if key not in flying and key not in hidden:
                room = layout.pitch(moment.slots[1]) if spot.zone == "table" else spot.rect.w + 7
                self._draw_spot(canvas, spot, spot.face in lit or key in raised, pointed, decision, room)
        if not counting:
            draw_plates(canvas, layout, moment, self.words)
            self._draw_claim(canvas, layout)
            weather.draw_forecast(canvas, moment.rules.trick, self.view, layout.cushion)
            if self.banner:
                self.banner(canvas, layout.banner)
        for spot, alpha, lift in (each for legs in flying.values() for each in legs):
            draw_card(canvas, spot.face, spot.rect, alpha=alpha, lift=lift)
        if not (counting or self.rail_covered or (decision and decision.prompt.buttons)):
            for target in canvas.targets[first_target:]:
                target.tip_in = layout.offers
        return layout

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """What lies above everything else: a big moment, spread cards, or the one being dragged."""
        moment = self.moment
        if self.fanfare:
            for target in canvas.targets:
                target.tip = ""
            draw_fanfare(canvas, layout, self.words, self.fanfare, self._fanfare_age, self.homes(canvas), self.remark)
        elif self._opens and (
            cards := opened_captures(canvas, moment)
            or opened_hand(canvas, moment)
            or opened_yaku(canvas, moment, self.words)
        ):
            draw_spread(canvas, layout, cards)
        if canvas.controls.dragged in (self.view.hands[moment.near] or ()):
            draw_card(canvas, canvas.controls.dragged, card_rect(canvas.controls.pointer, 80), lift=10)

    def _declare(
        self, canvas: Canvas, layout: Layout, places: dict[Hashable, Spot], decision: Decision | None
    ) -> Card | None:
        """The cards' targets, the hand first so that the keyboard starts there. Returns the card pointed at."""
        view, pointed = self.view, None
        if decision:
            canvas.target(Target("cushion", layout.cushion, drop=partial(decision.drop, None)))
        table = sorted(view.table, key=lambda card: (places[card].rect.y, places[card].rect.x))
        for card in (*(view.hands[self.moment.near] or ()), *table, *filter(None, [view.pending])):
            zone, tip = places[card].zone, "" if decision and card == decision.picked else self.words.note(view, card)
            name = hand_id(card) if zone == "hand" else table_id(card) if zone == "table" else f"drawn:{card}"
            rect, above = places[card].rect, _HOVER_LIFT + 2 if zone == "hand" else 0
            target = Target(name, FRect(rect.x, rect.y - above, rect.w, rect.h + above + LABEL), tip=tip)
            if decision and zone == "hand":
                target.click, target.refusal = partial(decision.pick, card), decision.prompt.hand[card].refusal
                if not target.refusal:
                    target.dragged, target.drop = card, partial(self._dropped_back, decision, card)
            elif decision and zone == "table":
                target.click, target.refusal = partial(decision.take, card), decision.prompt.table[card].refusal
                target.drop = partial(decision.drop, card)
            if canvas.target(target).hovered:
                pointed = card
        return pointed

    @staticmethod
    def _dropped_back(decision: Decision, onto: Card, card: Card) -> None:
        if onto == card:  # a click with an unsteady hand
            decision.pick(card)

    def _lit(self, canvas: Canvas, pointed: Card | None, decision: Decision | None) -> Cards:
        view, hand = self.view, self.view.hands[self.moment.near] or ()
        if decision and decision.prompt.choices:
            return (*decision.prompt.choices, decision.picked or view.pending or "")
        pointed = canvas.controls.dragged or pointed
        if not canvas.settings.mark_matches or pointed is None or self.flight:
            return ()
        if pointed in hand:
            return targets(self.words.rules, view, pointed)
        return of_suit(hand, suit_of(pointed))

    def _draw_spot(
        self, canvas: Canvas, spot: Spot, lit: bool, pointed: Card | None, decision: Decision | None, room: float
    ) -> None:
        """`room` is how wide its label may be."""
        card, rect, settings = spot.face, spot.rect, canvas.settings
        advised = decision is not None and card is not None and decision.advised in (Play(card), Take(card))
        if spot.zone == "hand" and card and (advised or card == pointed or (decision and card == decision.picked)):
            rect = rect.move(0, -_HOVER_LIFT)
        elif spot.zone == "tray" and (lit or card in self.moment.last_moved):
            canvas.fill(rect.inflate(6, 6), LAMP if lit else f"{LAMP}70", 6)  # a glow would wash out the group's name
            lit = False
        elif spot.zone == "cut" and self.moment.cut and card:
            lit = self._draw_cutter(canvas, card, rect)
        advised = advised or (decision is not None and card in decision.advised_takes)
        draw_card(canvas, card, rect, lit=lit or advised, angle=spot.angle, lift=spot.rect.y - rect.y)
        if card and spot.zone in ("hand", "seat", "table"):
            weather.draw_on_card(
                canvas, self.words.rules.trick, self.view, card, rect, spot.zone == "table", spot.angle
            )
        if spot.zone == "rubbish" and card == self.moment.rubbish[-1]:  # dimmed, so that it is not taken for the table
            canvas.fill(rect, "#101a3078", 3)
        if card and spot.zone == "seat" and self.labels_open_hands:
            draw_label(canvas, card, rect.move(0, -14), self.words.terms.suit_badge(card), "", rect.w + 4)
        if card is None or spot.zone not in ("hand", "table", "pending"):
            return
        if advised:
            draw_tag(canvas, "hint", (rect.centerx, rect.bottom + LABEL / 2 + 2), "tag_lit")
        elif self.moment.onto is None or spot.zone != "pending":
            name, value = self.words.label(self.view, card, joined=settings.shows_names)
            draw_label(canvas, card, rect, name * settings.shows_names, value * settings.shows_values, room, lit)
        if (strike := self.view.gaji_capture) and suit_of(card) in self.words.terms.claimed(self.view):
            canvas.piece_at(f"mark_{strike.side}", (rect.right - 2, rect.bottom + 1), 1.25)
        if spot.zone == "hand" and decision and settings.mark_matches and decision.can_take(card) and rect == spot.rect:
            canvas.piece_at("pointer", (rect.centerx, rect.y - 9))

    def _draw_claim(self, canvas: Canvas, layout: Layout) -> None:
        if (strike := self.view.gaji_capture) and (text := self.words.claim_tag(self.view)):
            x, y = layout.cushion.centerx, layout.cushion.y + 3
            draw_tag(canvas, text, (x, y))
            canvas.piece_at(f"mark_{strike.side}", (x - tag_width(canvas, text) / 2 - 6, y), 1.25)
            place = FRect(0, 0, tag_width(canvas, text), 22).move_to(center=(x, y))
            canvas.target(Target("about:claim", place, tip=self.words.claim_tip(self.view)))

    def _draw_cutter(self, canvas: Canvas, card: Card, rect: FRect) -> bool:
        """Returns whether the card is the earliest."""
        cut = self.moment.cut
        assert cut is not None
        seat = cut.seats[cut.cards.index(card)]
        portrait(canvas, self.words.players[seat].face, (rect.centerx, rect.y - 60), 22, seat in cut.earliest)
        name = abridged(canvas, self.words.name(seat), rect.w + 4)
        write(canvas, name, rect.centerx, rect.y - 22, 18, WASHI, align=0.5, room=rect.w + 4)
        month = SUIT_NAMES[suit_of(card)].short_month
        write(canvas, month, rect.centerx, rect.bottom + 22, 18, WASHI, align=0.5, room=82)
        return seat in cut.earliest

    def _draw_pile(self, canvas: Canvas, layout: Layout) -> None:
        view, pile, rubbish = self.view, layout.pile, self.moment.rubbish
        for i in range(min(4, math.ceil(view.pile_size / 5))):
            draw_card(canvas, None, pile.move(-0.8 * i, -2.5 * i))
        if view.pile_size:
            canvas.target(Target("pile", pile, tip="After playing a card, each player draws one from here."))
        if view.pile_size and not (view.pending and self.moment.onto is None):
            draw_tag(canvas, f"Pile {view.pile_size}", (pile.centerx, pile.bottom + 15))
        if rubbish:
            draw_tag(canvas, f"Rubbish {len(rubbish)}", (layout.rubbish.centerx, layout.rubbish.bottom + 15))
            tip = "Captured cards that are worth nothing go here."
            if self.on_rubbish:
                tip += "\nClick to see which cards of each suit have been seen."
            canvas.target(Target("rubbish", layout.rubbish, self.on_rubbish, tip=tip))

    def _sliding(self, canvas: Canvas, layout: Layout, places: dict[Hashable, Spot]) -> dict[Hashable, Spot]:
        """Cards that stay in a hand or a tray close up, or make room."""
        if self.flight is None or canvas.settings.reduced_motion:
            return places
        earlier, rest = spots(self.flight.before, layout), 1 - ease_out(self.flown)
        moved = dict(places)
        for key, spot in places.items():
            if (was := earlier.get(key)) and was.zone == spot.zone and was.rect != spot.rect:
                way = (was.rect.centerx - spot.rect.centerx) * rest, (was.rect.centery - spot.rect.centery) * rest
                moved[key] = spot._replace(rect=spot.rect.move(way))
        return moved

    def _flying(
        self, canvas: Canvas, layout: Layout, places: dict[Hashable, Spot]
    ) -> dict[Hashable, list[tuple[Spot, float, float]]]:
        """How to draw each card that is on its way: where, how solid and how high."""
        if self.flight is None:
            return {}
        before, source, stagger, sweep = self.flight
        earlier = spots(before, layout)
        origin = layout.pile if source is None else card_rect(before.seat_place(layout, source).center, 48)
        ways = [
            (key, earlier[key].rect if key in earlier else origin, spot)
            for key, spot in places.items()
            if key not in earlier or earlier[key].zone != spot.zone
        ]
        if sweep:
            ways += [
                (key, spot.rect, spot._replace(rect=layout.pile)) for key, spot in earlier.items() if key not in places
            ]
        flying: dict[Hashable, list[tuple[Spot, float, float]]] = {}
        for i, (key, start, spot) in enumerate(ways):
            t = min(1, self.flown * (1 + stagger) - stagger * i / len(ways))
            if t < 1 or key not in places:
                flying[key] = [] if t <= 0 and key not in earlier else _on_the_way(canvas, start, spot, max(0, t))
        return flying


def _on_the_way(canvas: Canvas, start: FRect, spot: Spot, t: float) -> list[tuple[Spot, float, float]]:
    if canvas.settings.reduced_motion:
        return [(spot._replace(rect=start), 1 - t, 0), (spot, t, 0)]
    rect = on_the_way(start, spot.rect, t, _SIZE_STEP)
    return [(spot._replace(rect=rect), 1, 12 * math.sin(ease_out(t) * math.pi))]

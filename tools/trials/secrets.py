"""An onlooker who knows every secret, and watches that none reaches the wrong eyes."""

from __future__ import annotations

import json

from game.haiku.rules import Haiku
from game.match import AnyMatch
from game.rules import ALL_HANDS, Json, Seat
from scenes.hanafuda.layout import layout_for
from scenes.hanafuda.table import Table
from scenes.hanafuda.yaku_scroll import rows_of
from scenes.menu import Menu
from scenes.selftest.driver import Driver, Fault

_OPEN_SCENES = ("AllAtOnce", "SixPrints", "ChoosingPrint")
_HAIKU_SCENES = (*_OPEN_SCENES, "Composing", "Adjusting", "CloserLook", "Curtain", "Gathering", "Reading", "Pause")


def check_phone(match: AnyMatch, seat: Seat, screen: Json) -> None:
    """Of what is sent to a seat's phone, nothing may name another's line, or a card that the seat has not seen."""
    if isinstance(match.rules, Haiku):
        room = match.view(None)
        heard = {verse.line for verses in (room.verses, *(r.verses for r in room.readings)) for verse in verses}
        hands = (match.view(other).hand for other in range(len(match.players)) if other != seat)
        secrets = {line.id for hand in hands for token in hand for line in token if line not in heard}
    else:
        secrets = set() if screen["screen"] in ("count", "ending") else set(match.view(seat).unseen())
    sent = json.dumps(screen)
    if leaked := [each for each in secrets if json.dumps(each) in sent]:
        raise Fault(f"the phone in seat {seat} is sent {leaked}")


class Onlooker:
    def __init__(self) -> None:
        self.match: AnyMatch | None = None
        self._at_the_mouse: Seat | None = None  # who lifted the curtain, until the turn passes or focus is lost
        self._called: Seat | None = None

    def sit_down(self, match: AnyMatch) -> None:
        self.match, self._at_the_mouse, self._called = match, None, None

    def look_away(self) -> None:
        self._at_the_mouse = None

    def watch(self, player: Driver) -> None:
        playing = player.app.host.match if player.app.host else None
        if isinstance(player.app.scenes.stack[0], Menu):
            self.match = None
        elif playing and playing is not self.match and not playing.is_lesson:  # a lesson has no secrets
            self.sit_down(playing)
        match, top = self.match, player.app.scenes.top
        if match is None or match.open_hands:
            return
        if player.can("lift-curtain"):
            named = (seat for seat in match.people if player.sees(f"{match.players[seat].name}’s turn"))
            self._called = top.board.view.actor if isinstance(top, Table) else next(named)
            self._at_the_mouse = None
        elif self._called is not None and not player.app.scenes.stack[1:]:
            self._at_the_mouse, self._called = self._called, None
        on_phones = player.app.host.elsewhere if player.app.host else frozenset()
        viewer = match.people[0] if len(match.people) == 1 else self._at_the_mouse
        viewer = None if viewer in on_phones else viewer
        if isinstance(match.rules, Haiku):
            self._watch_lines(player, match, viewer, on_phones)
        elif isinstance(top, Table):
            self._watch_cards(player, top, viewer)

    def _watch_lines(self, player: Driver, match: AnyMatch, viewer: Seat | None, on_phones: frozenset[Seat]) -> None:
        if player.scene not in _HAIKU_SCENES:
            return
        assert isinstance(match.rules, Haiku)
        known = set(match.people) - on_phones if match.rules.all_at_once else {viewer}
        room = match.view(None)
        heard = {verse.line for verses in (room.verses, *(r.verses for r in room.readings)) for verse in verses}
        hands = (match.view(seat).hand for seat in range(len(match.players)) if seat not in known)
        secret = {line.text for hand in hands for token in hand for line in token if line not in heard}
        mine = {line.text for seat in known for token in match.view(seat).hand for line in token}
        if shown := (secret - mine) & {each.text for each in player.app.canvas.written}:
            raise Fault(f"{player.scene} shows another poet’s line: {shown}")
        if viewer is None and player.sees("Your secret"):
            raise Fault(f"{player.scene} shows the room a secret print")
        if player.scene in _OPEN_SCENES:
            self._watch_tokens(player, match)

    def _watch_tokens(self, player: Driver, match: AnyMatch) -> None:
        """With all hands open, the screen must be drawn just the same if every chosen print were another."""

        def drawn() -> list[object]:
            player.frame(dt=0)
            player.app.redraw()
            player.frame(dt=0)
            canvas = player.app.canvas
            return [[(blit.surface.size, *blit[1:]) for blit in canvas.blits], canvas.written, canvas.shown]

        drafts, prints = dict(match.drafts), [each.id for each in match.view(None).prints]
        chosen = {seat: draft for seat, draft in drafts.items() if draft.get("print")}
        if chosen and not player.app.scenes.busy:
            before = drawn()
            for seat, draft in chosen.items():
                match.drafts[seat] = draft | {"print": prints[prints.index(draft["print"]) - 1]}
            other = drawn()
            match.drafts.update(drafts)
            if not before == other == drawn():
                raise Fault(f"{player.scene} shows the room which print was chosen")

    def _watch_cards(self, player: Driver, table: Table, viewer: Seat | None) -> None:
        match = table.match
        room, canvas = match.view(None), player.app.canvas
        board = table.board.view
        if room.count or board.deal_number != room.deal_number or board.phase == "redeal":
            return  # what lies there belongs to a deal that is over
        if len(set(match.people) - set(room.sitting_out)) > 1 and viewer not in match.to_act:
            viewer = None
        known = match.view(viewer).hands
        hands = match.view(ALL_HANDS).hands
        hidden = {card for seat, hand in enumerate(hands) if known[seat] is None for card in hand or ()}
        hidden -= set(table.board.moment.cut.cards if table.board.moment.cut else ())
        for row in rows_of(table.board.moment, table.words):
            if player.app.controls.pointed == (table, f"yaku:{row.id}"):  # its cards are spread on the cushion
                hidden -= set(row.cards)
        scroll = layout_for(canvas.w, canvas.h).scroll  # it pictures every yaku's cards, wherever they are
        if shown := hidden & {path.stem for path, rect in canvas.shown if not scroll.contains(rect)}:
            raise Fault(f"the table shows hidden cards: {shown}")

"""The table: it shows each move that the host reports, asks the person to act, and keeps hands behind the curtain."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

from pygame import FRect

from game.hanafuda.cards import DECK
from game.hanafuda.events import Event
from game.hanafuda.games import definition_of, words_for
from game.hanafuda.host import HanafudaHost
from game.hanafuda.moves import Move
from game.hanafuda.players import hint
from game.hanafuda.view import View
from game.match import AnyMatch
from game.rules import IllegalMove, Seat
from game.words import hanafuda_table as said
from game.words.hanafuda import Entry, Words
from game.words.hanafuda_hint import explain
from game.words.hanafuda_remarks import greeting, on_count
from scenes import bar
from scenes.app import App
from scenes.bar import Knob
from scenes.hanafuda.animation import Animation
from scenes.hanafuda.board import Board
from scenes.hanafuda.card import card_path
from scenes.hanafuda.count import CountSheet
from scenes.hanafuda.curtain import Curtain, draw_curtain
from scenes.hanafuda.decision import Decision
from scenes.hanafuda.ending import Ending
from scenes.hanafuda.fanfare import SCREENS
from scenes.hanafuda.log import Log
from scenes.hanafuda.offers import Offer, draw_offers
from scenes.hanafuda.plates import draw_remark
from scenes.hanafuda.replay import Replay
from scenes.hanafuda.result import Result
from scenes.hanafuda.review import review_button
from scenes.hanafuda.seen import Seen
from scenes.hanafuda.tally import Tally
from scenes.pause import run_game, standing_knobs
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.pieces import piece_path
from scenes.ui.playback import Beat, Script
from scenes.ui.thinking import Thinking
from scenes.ui.widgets import Kind, button

_MOST_BEHIND = 4  # moves; if phones made more while another screen was open, they are not shown one by one


def sit_down(app: App, match: AnyMatch) -> None:
    """To a new game or a saved one."""
    app.scenes.go(Table(app, definition_of(match.rules.game).host(match, Random(app.rng.random()))))


class Table(Scene):
    def __init__(
        self,
        app: App,
        host: HanafudaHost,
        words: Words | None = None,
        *,
        ending: Ending | None = None,
        offers_seen: bool = True,
        hint_tip: str = "",
    ) -> None:
        super().__init__(app)
        self._ending, self._hint_tip = ending, hint_tip
        match = host.match
        self.host, self.match, self.words = host, match, words or words_for(match)
        self._run()
        self._curtain = Curtain(host)
        self.board = Board(self.words, self._curtain.view(), next(iter(match.people), 0))
        self.board.on_rubbish = self._open_seen if offers_seen else None
        self.board.remark = greeting(self.words, self.board.view)
        self.decision: Decision | None = None
        self._animation = Animation(self.board, app.sound)
        self._hinting: Thinking[hint.Advice] | None = None
        self._count = self._count_sheet() if self._room.count and not ending else None
        self._skipping = False
        self._waiting = False  # the cards have settled, and a computer or a phone is still thinking
        self._keep_deck_ready()
        app.pictures.prefetch(map(piece_path, SCREENS.values()))

    @property
    def busy(self) -> bool:
        under_way = self.playback.busy or self._hinting is not None or self._curtain.has_news or self.host.busy
        return under_way or self._has_to_go_on

    @property
    def ready_for_move(self) -> bool:
        return not (self.playback.busy or self._curtain.has_news or self._has_to_go_on)

    @property
    def _has_to_go_on(self) -> bool:
        """Whether a person has yet to be asked, or the count to be shown."""
        if self._ending and self._ending.reached:
            return not self._ending.shown
        if self.decision or self._count or self._curtain.hangs:
            return False
        return self._asks_here or self._room.count is not None

    @property
    def _asks_here(self) -> bool:
        """Whether someone at the desktop is to act."""
        here = any(seat in self.match.people and seat not in self._curtain.elsewhere for seat in self.match.to_act)
        return here and not self.host.plays_itself

    @property
    def _room(self) -> View:
        return self.match.view(None)

    @property
    def _people_in(self) -> list[Seat]:
        """Those not sitting out, as far as the board has shown."""
        return [seat for seat in self.match.people if seat not in self.board.view.sitting_out]

    def update(self, dt: float) -> bool:
        changed = self._hinting is not None and self._hinting.advance(animating=self.animating)
        if self._curtain.seats_moved:
            self._reseat()
            changed = True
        if self._curtain.has_news:
            self._follow()
            self._keep_deck_ready()
            changed = True
        if self.playback.busy:
            return self.playback.update(dt)
        if self._has_to_go_on:
            self._go_on()
            return True
        awaited = self.host.thinker is not None or not self._curtain.elsewhere.isdisjoint(self.match.to_act)
        if awaited and not (changed or self._waiting or self.host.plays_itself):
            self._waiting = changed = True
        return changed

    def _keep_deck_ready(self) -> None:
        """Again after each move, or the furniture would push the cards not yet seen out of memory."""
        self.app.pictures.prefetch(map(card_path, (self.app.settings.stand_ins["back"], *DECK)))

    def back(self) -> None:
        if self.decision and self.decision.picked:
            self.decision.put_back()
        elif self._curtain.is_up and self.decision:
            self._hide()
        else:
            self._pause()

    def focus_lost(self) -> None:
        self._hide()

    def covered(self) -> None:
        if self._curtain.is_up:
            self._hide()
            self.app.show_now()  # or the next screen would fade in from the hand

    # Following the host

    def _follow(self) -> None:
        """Show the moves made since the last frame, whoever made them and wherever."""
        turn_over = self._curtain.turn_is_over and len(self._people_in) > 1  # the only person in a deal keeps the mouse
        new_deal = self._curtain.is_up and self._room.deal_number != self.board.view.deal_number
        if turn_over or new_deal:
            self._curtain.lower()  # the room may watch the rest
        updates = self._curtain.news()
        self.decision = self._hinting = self._count = None
        self._waiting = False
        if turn_over or new_deal or updates[0].taken_back:
            self.playback.stop()
            self.board.show(updates[0].before)
        if turn_over:
            self.app.controls.forget()
            self.app.sound.play("bell")
        if updates[0].taken_back:
            self._skipping, self.board.remark = False, None
            self.app.sound.play("page")
        if self._curtain.elsewhere and len(updates) > _MOST_BEHIND:
            self._catch_up()
        elif self._skipping:
            self.board.show(updates[-1].view)
        elif events := [event for update in updates for event in update.events]:
            if not self._curtain.elsewhere.isdisjoint(updates[0].actors):
                self.playback.hurry()  # a phone does not wait for the last move to be shown
            self.playback.play(self._script(events))

    def _reseat(self) -> None:
        """A seat has moved to a phone, or from one."""
        self._curtain.reseat()
        self._waiting = False
        self._start_afresh()

    def _start_afresh(self) -> None:
        """For a new watcher."""
        self.decision = self._hinting = None
        self._catch_up()
        self._count = self._count_sheet() if self._room.count else None

    def _script(self, events: Sequence[Event]) -> Script:
        yield from self._animation.of(events)
        if any(seat not in self.match.people for seat in self.match.to_act):
            yield Beat(0.4)
        elif self.host.plays_itself:
            self.board.caption = Entry(self._room.actor, self.words.last_card(self._room.actor))
            yield Beat(0.9)
        elif self._room.count:
            yield Beat(0.7)  # a last look, before the count hides the table

    def _go_on(self) -> None:
        room = self._room
        if self._ending and self._ending.reached:
            self.playback.play(self._ending.show(self.board))
        elif room.count:
            self._skipping, self._count = False, self._count_sheet()
            self.playback.play(self._count.animate(self.app.sound))
        elif self.board.moment.near != room.actor:
            self.playback.play(self._animation.turn_to(room.actor))
        elif not self._curtain.hang():
            self._ask(room.actor)

    def _ask(self, seat: Seat) -> None:
        match, commit = self.match, partial(self._commit, seat, self.host.turn)
        self.board.show(self._curtain.view(), near=seat)
        self.decision = Decision(self.words, match.view(seat), list(match.legal_moves(seat)), commit)

    def _commit(self, seat: Seat, turn: str, moves: Sequence[Move]) -> None:
        if turn == self.host.turn:  # or a move from elsewhere came first, and is about to be shown
            self.board.remark = None
            for move in moves:
                self.host.submit(seat, move, self.host.turn)
            self._follow()

    def _count_sheet(self) -> CountSheet:
        return CountSheet(self.board, self._curtain.view(), self.host.turns_taken_back)

    # The curtain

    def _lift(self) -> None:
        if self._curtain.lift():
            self._ask(self._room.actor)

    def _hide(self) -> None:
        if self._curtain.is_up:
            self._curtain.lower()
            self._start_afresh()
            self.app.controls.forget()

    def _catch_up(self) -> None:
        """Show the table as it is now, without the moves that led there."""
        self._curtain.news()
        self.playback.stop()
        self.board.show(self._curtain.view())

    def _run(self) -> None:
        run_game(self.app, self.host)

    def _pause(self) -> None:
        self._hide()  # or leaving from the pause would fade from a hand
        self.app.pause()

    # What the knobs do

    def _hint(self) -> None:
        if (decision := self.decision) is None:  # a move was made earlier in this frame
            return
        view, moves = decision.question()

        def advise(advice: hint.Advice) -> None:
            self._hinting = None
            if decision.question()[1] == moves:  # no card was picked up or put back meanwhile
                reason = explain(self.words.terms, view, advice.move, aim=advice.takes, forced=len(moves) == 1)
                decision.advise(advice.move, advice.takes, reason)
                self.host.note_hint(view.actor)

        self._hinting = Thinking(hint.advise(self.words.rules, view, moves, Random(len(self.match.moves))), advise)

    def _take_back(self, seat: Seat) -> None:
        with suppress(IllegalMove):  # a move from elsewhere has ended the deal since the knob was drawn
            self.host.take_back(seat)

    def _open_seen(self) -> None:
        self.app.scenes.open(Seen(self.app, self.board))

    def _skip(self) -> None:
        self._skipping = True
        self._catch_up()

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        layout = self.board.draw(canvas, self.decision, counting=self._count is not None, moving=self.playback.busy)
        first_button = len(canvas.targets)
        if self._count:
            place = self._count.draw(canvas, layout.middle)
            first_button = len(canvas.targets)
            if self._count.finished:
                self._draw_after_count(canvas, place)
        elif self._ending and self._ending.shown:
            self._ending.draw(canvas, layout, self.board)
        elif self._curtain.hangs:
            draw_curtain(canvas, layout.hand.inflate(8, 32).move(0, 8), self.words, self.board.view, self._lift)
        elif self.decision:
            draw_offers(canvas, layout.offers, self._offers(self.decision))
        elif not self._people_in and not self._skipping:
            draw_offers(canvas, layout.offers, [Offer("skip-to-count", "Skip to the count", self._skip)])
        rail_is_free = first_button == len(canvas.targets) and not (self._count or self.board.fanfare)
        if self.board.remark and rail_is_free and not any(t.tip and canvas.pointed(t.id) for t in canvas.targets):
            draw_remark(canvas, layout.offers, self.words, self.board.remark)
        # The keyboard comes to these buttons first.
        canvas.targets[:] = canvas.targets[first_button:] + canvas.targets[:first_button]
        self._draw_bar(canvas)
        self.board.draw_over(canvas, layout)

    def _offers(self, decision: Decision) -> list[Offer]:
        offers = []
        for each in decision.prompt.buttons:
            kind: Kind = "gilt" if decision.is_advised(each) else "main" if each.main else "plain"
            offers.append(Offer(each.id, each.label, partial(decision.press, each), kind, each.tip))
        return offers

    def _why_no_hint(self) -> str:
        return "" if self.decision else said.NO_HINT_NOW

    def _draw_after_count(self, canvas: Canvas, room: FRect) -> None:
        app, match, place = self.app, self.match, FRect(room.centerx + 64, room.y, 220, room.h)
        if match.outcome:
            result = partial(Result, app, match, self.words)
            button(canvas, said.way_on(over=True), place, lambda: app.scenes.go(result()), "main", id="result")
        else:
            button(canvas, said.way_on(over=False), place, self.host.cue, "main", id="next-deal")
        tip = "Watch this deal again, move by move, with every hand shown."
        replay = partial(Replay, app, match, self.board.view.deal_number)
        place = FRect(room.centerx - 284, room.y, 162, room.h)
        button(canvas, "Replay", place, lambda: app.scenes.open(replay()), id="replay", tip=tip)
        review_button(canvas, place.move(174, 0), app, match, self.board.view.deal_number, self.words)

    def _draw_bar(self, canvas: Canvas) -> None:
        bar.desk(canvas)
        place = bar.button_place(canvas, bar.knobs(canvas, self._knobs()), 62)
        button(canvas, "Hint", place, self._hint, id="hint", refusal=self._why_no_hint(), tip=self._hint_tip, size=17)
        left = self._draw_tally_button(canvas, place.x)
        if self._curtain.is_up and self.decision:
            place = bar.button_place(canvas, left - 8, 84)
            button(canvas, "Hide", place, self._hide, id="hide", tip="Draw the curtain over your hand.", size=18)
            left = place.x
        seat, text, _ = self.instruction()
        bar.instruction(canvas, None if seat is None else self.match.players[seat], text, left)

    def _draw_tally_button(self, canvas: Canvas, right: float) -> float:
        """Returns where the room to its left ends."""
        app, view, place = self.app, self.board.view, bar.button_place(canvas, right - 8, 132)
        label, tip = "Lesson" if self.match.is_lesson else said.deal_title(view), "The tally so far"
        if view.multiplier > 1:
            tip = f"The tally so far. This deal’s prize is multiplied by {view.multiplier}."
        tally = partial(Tally, app, self.match, self.words, view)
        button(canvas, label, place, lambda: app.scenes.open(tally()), tip=tip, size=17, id="tally")
        return place.x

    def instruction(self) -> Entry:
        view = self.board.view
        if self.decision:
            return Entry(view.actor, said.HINTING if self._hinting else self.decision.instruction())
        if self._count and self._count.finished and view.count:
            dealer = None if self.match.outcome else view.count.next_dealer
            return said.after_count(self.words, dealer, on_count(self.words, view))
        if self._curtain.hangs:
            return Entry(view.actor, self.words.pass_the_mouse(view.actor))
        if self._skipping:
            return Entry(None, said.SKIPPING)
        if self._waiting:
            return said.thinking(self.words, view)
        return self.board.caption

    def _undo_knob(self) -> Knob:
        (seat,), refusal = self.match.people, ""
        try:
            self.host.take_back_point(seat)
        except IllegalMove as error:
            refusal = self.words.terms.refusal(error)
        return Knob("undo", "Take back", partial(self._take_back, seat), refusal)

    def _knobs(self) -> list[Knob]:
        app = self.app
        knobs = [self._undo_knob()] if self.host.offers_take_backs else []
        if self.board.on_rubbish:
            knobs.append(Knob("zoom", "Cards seen", self._open_seen, id="seen"))
        knobs.append(Knob("log", "Log", lambda: app.scenes.open(Log(app, self.words, self.board.view))))
        *standing, menu = standing_knobs(app, self.match)
        return [*knobs, *standing, menu._replace(click=self._pause)]

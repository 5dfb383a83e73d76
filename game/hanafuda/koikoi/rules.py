"""A match of Koi-Koi."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from game.hanafuda import dealing, moves, tricks, turn
from game.hanafuda import events as ev
from game.hanafuda.cards import FACTS, KIND_WORTH, Card, whole_suits
from game.hanafuda.dealing import Shape
from game.hanafuda.events import Count, CountLine, Event, Side
from game.hanafuda.goal import Goal
from game.hanafuda.koikoi.count import LUCKY_HAND_POINTS, VIEWINGS, Scoring, Yaku, lucky_hand
from game.hanafuda.koikoi.house import MATCH_LENGTHS, PRESETS, HouseRule, house_rules_from, in_order
from game.hanafuda.moves import Call, Cut, Deal, Hiki, Move, Play, Stop, Take
from game.hanafuda.options import check_names, option
from game.hanafuda.public import Public
from game.hanafuda.rules import groups_by_kind
from game.hanafuda.state import State, before_the_cut
from game.hanafuda.turn import Change
from game.hanafuda.view import imagine, view_of
from game.rules import IllegalMove, Json, Seat

STARTING_POINTS = 30  # where the loser pays


@dataclass(frozen=True, kw_only=True)
class KoiKoi:
    preset: str = "standard"
    deals: int = 0  # 0 becomes the preset's usual number
    flower_viewing: bool = True
    moon_viewing: bool = True
    switched: frozenset[HouseRule] = frozenset()  # the house rules that are not as the preset has them
    trick: str = ""  # a demon's

    view, witness, imagine = staticmethod(view_of), staticmethod(ev.witness), staticmethod(imagine)
    to_act, outcome = staticmethod(turn.to_act), staticmethod(turn.outcome)
    may, encode, decode = staticmethod(moves.may), staticmethod(moves.encode), staticmethod(moves.decode)
    groups = staticmethod(groups_by_kind)
    must_match = for_prizes = False

    def __post_init__(self) -> None:
        if self.preset not in MATCH_LENGTHS:
            raise ValueError(f"unknown Koi-Koi rules {self.preset!r:.60}: expected standard or high-stakes")
        object.__setattr__(self, "deals", self.deals or MATCH_LENGTHS[self.preset][0])
        if self.deals < 1:
            raise ValueError("there must be at least 1 deal")
        if self.trick not in ("", tricks.FROST):
            raise ValueError(f"Koi-Koi has no trick {self.trick!r:.60}")

    @property
    def game(self) -> str:
        return "koi-koi"

    @property
    def seats(self) -> int:
        return 2

    @property
    def shape(self) -> Shape:
        return Shape(hands=2, hand=8, table=8)

    @property
    def house(self) -> frozenset[HouseRule]:
        return PRESETS[self.preset] ^ self.switched

    @property
    def may_call_again(self) -> bool:
        return HouseRule.REPEATED_CALLS in self.house

    @property
    def scoring(self) -> Scoring:
        switches = zip(VIEWINGS, (self.flower_viewing, self.moon_viewing), strict=True)
        return Scoring(self.house, viewings=tuple(yaku for yaku, played in switches if played))

    def options(self) -> Json:
        return {
            "preset": self.preset,
            "deals": self.deals,
            "flower_viewing": self.flower_viewing,
            "moon_viewing": self.moon_viewing,
            **({"house_rules": in_order(self.house)} if self.switched else {}),
            **({"trick": self.trick} if self.trick else {}),
        }

    def start(self) -> State:
        points = STARTING_POINTS if HouseRule.LOSER_PAYS in self.house else 0
        return before_the_cut(((0,), (1,)), self.deals, tally=(points, points))

    def chance(self, state: State, rng: Random) -> Move | None:
        return dealing.chance(state.public, self.shape, rng)

    def legal_moves(self, state: State, seat: Seat) -> Iterator[Move]:
        view = state.public
        if seat not in turn.to_act(state):
            return
        if view.phase == "call":
            yield from (Stop(), Call())
        elif view.phase == "take":
            yield from map(Take, view.choices)
        else:
            yield from map(Play, state.hands[seat])

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        turn.check_due(state.public, move)
        change = Change(state)
        match move:
            case Cut():
                change.emit(dealing.cut_made(change.public, move))
            case Deal():
                self._deal(change, move)
            case Play(card):
                turn.check_held(change.hand, card)
                change.emit(ev.Played(change.public.actor, card))
                self._play_on(change)
            case Take(card):
                turn.take(change, card)
                self._announce_yaku(change, before=state.public)
                self._play_on(change)
            case Call():
                change.emit(ev.Called(change.public.actor))
                self._pass_turn(change)
            case Stop():
                self._stop(change, automatic=False)
            case Hiki():
                raise IllegalMove("no-hiki")
        return change.done()

    def is_wild(self, card: Card, *, drawn: bool = False) -> bool:
        return False

    def is_rubbish(self, card: Card) -> bool:
        return False

    def points(self, card: Card) -> int:
        return 0

    def worth(self, view: Public, card: Card) -> int:
        return KIND_WORTH[FACTS[card].kind]

    def goals(self) -> tuple[Goal, ...]:
        return self.scoring.goals()

    def standing(self, view: Public, side: Side) -> int:
        return sum(line.points for line in self.stop_lines(view, side))

    def yaku_held(self, view: Public, seat: Seat) -> list[Yaku]:
        return self.scoring.yaku_in(view.captures[seat], called=view.calls[seat] > 0)

    def stop_lines(self, view: Public, seat: Seat) -> list[CountLine]:
        own, other = view.calls[seat], view.calls[1 - seat]
        return self.scoring.stop_lines(seat, view.captures[seat], own_calls=own, other_calls=other)

    def _deal(self, change: Change, deal: Deal) -> None:
        dealt = dealing.dealt(change.public, self.shape, deal)
        change.emit(dealt)
        change.pile = deal.pile
        if whole_suits(deal.table):
            change.emit(ev.Redealt("suit-on-table"))
            return
        redeals = HouseRule.NO_LUCKY_HANDS in self.house
        lucky = [
            ev.HandShown(seat, hand, yaku)
            for seat, hand in enumerate(dealt.hands)
            if hand and (yaku := lucky_hand(hand)) and (whole_suits(hand) or not redeals)
        ]
        for shown in lucky:
            change.emit(shown)
        if not lucky:
            tricks.between_turns(self.trick, change)
            change.emit(ev.TurnBegan(dealt.dealer))
        elif redeals:
            change.emit(ev.Redealt("suit-in-hand"))
        elif len(lucky) == 2:
            change.emit(ev.Redealt("two-lucky-hands"))
        else:
            (shown,) = lucky
            cards = (whole_suits(shown.cards) or [shown.cards])[0]
            line = CountLine(shown.seat, "yaku", LUCKY_HAND_POINTS, cards, shown.yaku)
            self._count(change, [line], shown.seat, next_dealer=shown.seat, decided_by="lucky-hand")

    def _play_on(self, change: Change) -> None:
        """Carries on until someone has a decision to make, or the deal is counted."""
        while change.public.pending or not change.public.drawn:
            if not change.public.pending:
                turn.draw(change)
            before = change.public
            turn.settle(change)
            if change.public.phase == "take":
                return
            self._announce_yaku(change, before)
        self._end_turn(change)

    def _announce_yaku(self, change: Change, before: Public) -> None:
        seat = before.actor
        earlier = {yaku.id: yaku.points for yaku in self.yaku_held(before, seat)}
        for yaku in self.yaku_held(change.public, seat):
            if yaku.points > earlier.get(yaku.id, 0):
                change.emit(ev.YakuMade(seat, yaku.id, yaku.cards, yaku.points, grew=yaku.id in earlier))

    def _end_turn(self, change: Change) -> None:
        view = change.public
        if any(isinstance(event, ev.YakuMade) for event in view.this_turn()):
            if view.hand_sizes[view.actor] and (self.may_call_again or not any(view.calls)):
                change.emit(ev.CallAsked(view.actor, self.standing(view, view.actor)))
            else:
                self._stop(change, automatic=True)
        elif any(view.hand_sizes):
            self._pass_turn(change)
        else:
            self._run_out(change)

    def _pass_turn(self, change: Change) -> None:
        tricks.between_turns(self.trick, change)
        turn.pass_turn(change)

    def _stop(self, change: Change, *, automatic: bool) -> None:
        view, seat = change.public, change.public.actor
        if not automatic:
            decided_by = "stopped"
        elif view.hand_sizes[seat]:
            decided_by = "yaku-after-call"
        else:
            decided_by = "yaku-on-last-card"
        change.emit(ev.Stopped(seat, decided_by))
        self._count(change, self.stop_lines(view, seat), seat, next_dealer=seat, decided_by=decided_by)

    def _run_out(self, change: Change) -> None:
        dealer = change.public.dealer
        assert dealer is not None
        if HouseRule.DEALERS_PRIVILEGE in self.house:
            lines = [CountLine(dealer, "dealers-privilege", 1)]
            self._count(change, lines, None, next_dealer=dealer, decided_by="ran-out-dealer-paid")
        else:
            self._count(change, [], None, next_dealer=1 - dealer, decided_by="ran-out")

    def _count(
        self, change: Change, lines: list[CountLine], winner: Seat | None, *, next_dealer: Seat, decided_by: str
    ) -> None:
        loser_pays = HouseRule.LOSER_PAYS in self.house
        if loser_pays and lines:
            lines = [*lines, CountLine(1 - lines[0].side, "pays", -sum(line.points for line in lines))]
        points = tuple(sum(line.points for line in lines if line.side == seat) for seat in (0, 1))
        winners = () if winner is None else (winner,)
        count = Count(tuple(lines), points, winners, payments=points, next_dealer=next_dealer, decided_by=decided_by)
        change.emit(ev.Counted(count))
        tally = change.public.tally
        if len(change.public.counts) == self.deals or (loser_pays and min(tally) <= 0):
            change.emit(ev.Ended(tuple(seat for seat in (0, 1) if tally[seat] > tally[1 - seat])))


def koikoi_from(options: Json) -> KoiKoi:
    """Without "house_rules", those of the preset hold. Raises ValueError for malformed options."""
    usual = KoiKoi()
    check_names(usual.game, options, [*usual.options(), "house_rules", "trick"])
    rules = KoiKoi(
        preset=option(options, "preset", usual.preset),
        deals=option(options, "deals", 0),
        flower_viewing=option(options, "flower_viewing", usual.flower_viewing),
        moon_viewing=option(options, "moon_viewing", usual.moon_viewing),
        trick=option(options, "trick", ""),
    )
    if "house_rules" in options:
        return replace(rules, switched=rules.house ^ house_rules_from(options["house_rules"]))
    return rules

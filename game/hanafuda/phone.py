"""A hanafuda game on a phone: the hand, the table, and every choice that the seat may make."""

from __future__ import annotations

from collections.abc import Collection, Hashable
from itertools import pairwise

from game.checks import field, texts
from game.hanafuda.cards import BLUE_RIBBONS, Card, Cards
from game.hanafuda.events import Count, Played, Side, YakuMade
from game.hanafuda.host import HanafudaHost
from game.hanafuda.view import View
from game.phones.remote import offer, person
from game.rules import IllegalMove, Json, Seat
from game.words import hanafuda_table as said
from game.words.hanafuda import Words, deal_of, number
from game.words.hanafuda_prompt import Prompt, prompt_for


class HanafudaRemote:
    def __init__(self, host: HanafudaHost, words: Words) -> None:
        self._host, self._match, self._words = host, host.match, words
        self._places: list[Card | None] = []  # on the table, where a card stays when its neighbours leave
        self._ready: dict[Seat, str] = {}  # the turn at which each has asked for the next deal

    @property
    def stamp(self) -> Hashable:
        return tuple(self._ready.items())

    def screens(self, seats: Collection[Seat]) -> dict[Seat, Json]:
        if not seats:
            return {}
        room = self._match.view(None)
        if room.count:
            return {seat: self._count(seat, room, room.count) for seat in seats}
        table, logs = self._table(room), self._logs(room, seats)
        return {
            seat: table | {"log": logs[seat]} | self._yaku(seat, room) | self._hand(seat, self._match.view(seat))
            for seat in seats
        }

    def act(self, seat: Seat, act: Json, turn: str) -> None:
        host = self._host
        if turn != host.turn:
            raise IllegalMove("stale-turn")
        if field(act, "do", str) == "go-on":
            if self._match.view(None).count:
                self._ready[seat] = turn
                if not self._unready():
                    host.cue()
            return
        moves = texts(act.get("moves"), "the moves")
        if seat not in self._match.to_act:
            raise IllegalMove("not-your-turn")
        if not moves or moves not in self._offered(
            seat
        ):  # so that a card and its target are played whole, or not at all
            raise IllegalMove("not-your-move")
        for move in moves:
            host.submit(seat, self._words.rules.decode(move), host.turn)

    def _prompt(self, seat: Seat, picked: Card | None = None) -> Prompt:
        return prompt_for(self._words, self._match.view(seat), list(self._match.legal_moves(seat)), picked)

    def _offered(self, seat: Seat) -> set[tuple[str, ...]]:
        first = self._prompt(seat)
        picks = (self._prompt(seat, card) for card, each in first.hand.items() if not (each.moves or each.refusal))
        cards = (each for prompt in (first, *picks) for each in (*prompt.hand.values(), *prompt.table.values()))
        return {each.moves for each in cards} | {each.moves for each in first.buttons}

    def _unready(self) -> list[Seat]:
        """Someone at the desktop is never ready: they are reading the count until they deal from there."""
        host = self._host
        return [seat for seat in self._match.people if seat not in host.elsewhere or self._ready.get(seat) != host.turn]

    # What the room may know

    def _card(self, card: Card) -> dict[str, Json]:
        (name, value), rules = self._words.label(self._match.view(None), card), self._words.rules
        return {
            "id": card,
            "name": self._words.terms.card(card),
            "suit": name,
            "coin": {"text": value, "metal": self._metal(card)}
            if rules.points(card) and not rules.is_wild(card)
            else None,
            "blue": card in BLUE_RIBBONS,
        }

    def _metal(self, card: Card) -> str:
        rank = next(i for i, group in enumerate(self._words.rules.groups((card,))) if group.cards)
        return ("gold", "silver", "copper")[min(rank, 2)]

    def _small(self, cards: Cards) -> Json:
        return [{"id": card, "name": self._words.terms.card(card)} for card in cards]

    def _table(self, room: View) -> dict[str, Json]:
        self._place(room.table)
        return {
            "screen": "hand",
            "title": said.deal_title(room),
            "table": [card and self._card(card) for card in self._places],
            "pile": room.pile_size,
            "pending": room.pending and self._card(room.pending),
            "sides": [self._side(room, side) for side in range(len(room.sides))],
        }

    def _logs(self, room: View, seats: Collection[Seat]) -> dict[Seat, list[str]]:
        """The moves from each seat's last card on. A seat that has played none gets the last round of turns."""
        plays = [(i, event.seat) for i, event in enumerate(room.history) if isinstance(event, Played)]
        starts = [0, *(i for i, _ in plays)][-len(self._match.players) :]
        turns = {i: self._words.log(room.history[i:end]) for i, end in pairwise([*starts, len(room.history)])}
        last = {seat: i for i, seat in plays}
        return {seat: [each.text for i in starts if i >= last.get(seat, 0) for each in turns[i]] for seat in seats}

    def _yaku(self, seat: Seat, room: View) -> dict[str, Json]:
        """Those made since the seat last played a card. The page announces each id once."""
        made: list[Json] = []
        for i, event in enumerate(room.history):
            if isinstance(event, Played) and event.seat == seat:
                made.clear()
            elif isinstance(event, YakuMade):
                id, (entry,) = f"{self._match.id}.{room.deal_number}.{i}", self._words.log([event])
                made.append({"id": id, "text": entry.text, "cards": self._small(event.cards)})
        return {"yaku": made}

    def _place(self, cards: Cards) -> None:
        places = [card if card in cards else None for card in self._places]
        for card in cards:
            if card not in places:
                places += [] if None in places else [None]
                places[places.index(None)] = card
        while places and places[-1] is None:
            places.pop()
        self._places = places

    def _side(self, room: View, side: Side) -> Json:
        words = self._words
        return {
            "mark": side,
            "players": [
                person(words.players[seat]) | {"role": words.role(room, seat), "due": seat in self._match.to_act}
                for seat in room.sides[side]
            ],
            "points": number(words.rules.standing(room, side)),
            "about": said.about_side(words, room, side),
            "captures": [self._small(group.cards) for group in words.rules.groups(room.captures[side]) if group.cards],
        }

    def _count(self, seat: Seat, room: View, count: Count) -> Json:
        words, unready = self._words, self._unready()
        if self._match.outcome and seat not in unready:
            return self._ending(room)
        go_on = offer("go-on", said.way_on(over=bool(self._match.outcome)), {"do": "go-on"})
        return {
            "screen": "count",
            "title": deal_of(room),
            "say": words.verdict(count) if seat in unready else words.next_deal(unready),
            "buttons": [go_on] if seat in unready else [],
            "verdict": words.verdict(count),
            "notes": f"{words.count_notes(count)} {words.lost_calls(room, count)}".strip(),
            "sides": [
                self._row(room, side, number(points), won=side in count.winners)
                | {
                    "lines": [
                        {
                            "text": words.terms.line(line),
                            "points": words.figure(line),
                            "cards": self._small(() if line.id == "cards" else line.cards),
                        }
                        for line in count.lines
                        if line.side == side
                    ],
                    "tally": said.tally_so_far(words, room, side),
                }
                for side, points in enumerate(count.points)
                if points is not None
            ],
        }

    def _ending(self, room: View) -> Json:
        ranked = sorted(range(len(room.sides)), key=lambda side: -room.tally[side])
        rows = [
            self._row(room, side, self._words.tally(room.tally[side]), won=room.sides[side][0] in room.winners)
            for side in ranked
        ]
        title = self._words.ending(room)
        return {"screen": "ending", "title": title, "say": said.ANOTHER_GAME, "picture": "", "rows": rows}

    def _row(self, room: View, side: Side, points: str, *, won: bool) -> dict[str, Json]:
        players = [person(self._words.players[seat]) for seat in room.sides[side]]
        return {"players": players, "name": self._words.side(side), "points": points, "won": won}

    # What only the seat may know

    def _hand(self, seat: Seat, view: View) -> dict[str, Json]:
        words = self._words
        if seat not in self._match.to_act or self._host.plays_itself:
            say = words.last_card(seat) if seat in self._match.to_act else words.waiting(view, seat)
            hand = [self._card(card) | {"note": words.note(view, card), "refusal": say} for card in view.hand]
            return {"due": False, "say": say, "buttons": [], "takes": {}, "hand": hand}
        prompt = self._prompt(seat)
        facts: dict[str, Json] = {"stakes": prompt.stakes.sentences()} if prompt.stakes else {}
        return facts | {
            "due": True,
            "say": prompt.instruction,
            "buttons": [offer(each.id, each.label, _play(each.moves), main=each.main) for each in prompt.buttons],
            "takes": _takes(prompt),
            "hand": [self._card(card) | self._when_lifted(seat, prompt, card) for card in view.hand],
        }

    def _when_lifted(self, seat: Seat, prompt: Prompt, card: Card) -> dict[str, Json]:
        """A finger cannot hover, so a first tap lifts a card and lights its matches, and a second plays it."""
        choice, note = prompt.hand[card], self._words.note(self._match.view(None), card)
        if choice.refusal:
            return {"note": note, "refusal": choice.refusal}
        if not choice.moves:
            picked = self._prompt(seat, card)
            return {"note": picked.instruction, "refusal": "", "takes": _takes(picked)}
        play = offer("play", said.play_label(takes=bool(choice.takes)), _play(choice.moves))
        return {"note": note, "refusal": "", "takes": dict.fromkeys(choice.takes, play["act"]), "play": play}


def _play(moves: tuple[str, ...]) -> Json:
    return {"do": "play", "moves": moves}


def _takes(prompt: Prompt) -> Json:
    return {card: _play(prompt.table[card].moves) for card in prompt.choices}

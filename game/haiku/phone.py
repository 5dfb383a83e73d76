"""Haiku on a phone: the screen that each seat is sent, and what it may ask for."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence

from game.checks import field, one_of
from game.haiku.box import SYMBOLS, Line, Print
from game.haiku.companions.talk import Saying
from game.haiku.draft import Draft
from game.haiku.host import HaikuHost
from game.haiku.model import Compose, Guess, Read, View
from game.haiku.notation import encode_verse
from game.haiku.verse import LINKS, Verse, forms_of
from game.phones.remote import PictureAddress, offer, person
from game.rules import IllegalMove, Json, Seat
from game.words import haiku as words
from game.words import haiku_phone as says


class HaikuRemote:
    """A phone knows a print only by its Symbol, since a print's id says what it shows.

    A sealed poem's print is not sent even to its poet, whose phone may now lie in a neighbour's sight.
    """

    def __init__(self, host: HaikuHost, picture: PictureAddress) -> None:
        self._host, self._match, self._players, self._picture = host, host.match, host.match.players, picture
        # How many readings each seat has finished with. A verdict stays until then, though the next round is dealt.
        self._seen = dict.fromkeys(self._match.people, len(self._match.view(None).readings))

    @property
    def stamp(self) -> Hashable:
        return self._host.kokeshi, self._host.desk_gone_on, *self._host.markers.items(), *self._seen.values()

    def screens(self, seats: Collection[Seat]) -> dict[Seat, Json]:
        self._seen |= dict.fromkeys(self._seen.keys() - set(seats), len(self._match.view(None).readings))
        return {seat: self._screen(seat, self._match.view(seat)) for seat in seats}

    def act(self, seat: Seat, act: Json, turn: str) -> None:
        host, view = self._host, self._match.view(seat)
        do = field(act, "do", str)
        if do == "go-on":
            self._seen[seat] = one_of(field(act, "from", int), range(len(view.readings) + 1), "the reading")
            host.gone_on = max(host.gone_on, self._seen[seat])
            return
        if turn != host.turn and do != "draft":  # a draft outlasts the readings of others' poems
            raise IllegalMove("stale-turn")
        match do:
            case "draft":
                host.set_draft(seat, self._draft(act, view))
            case "seal":
                self._seal(seat, self._draft(act, view), turn)
            case "read":
                host.submit(seat, Read(seat), turn)
            case "call-on":
                host.cue(field(act, "seat", int))
            case "mark":
                host.put_marker(seat, _print_at(field(act, "symbol", str), view), turn)
            case "agree":
                if (guess := self._agreeable) != _print_at(field(act, "symbol", str), view) or not guess:
                    raise IllegalMove("not-agreed")
                host.agree(seat, guess, turn)
            case "let-them-guess":
                host.let_companions_agree()
            case "turn-token":
                host.turn_token(seat, turn)
            case _:
                raise ValueError(f"Haiku has no act called {do!r}")

    def _draft(self, act: Json, view: View) -> Draft:
        symbol = field(act, "symbol", str)
        stored = {"print": _print_at(symbol, view).id if symbol else "", "slots": field(act, "slots", list)}
        return Draft.decode(stored, self._host.rules.box, view)

    def _seal(self, seat: Seat, draft: Draft, turn: str) -> None:
        if draft.secret is None:
            raise IllegalMove("secret-not-on-table")
        self._host.submit(seat, Compose(seat, draft.secret, draft.verses), turn)

    @property
    def _guessers(self) -> list[Seat]:
        return [seat for seat in self._match.to_act if seat in self._match.people]

    @property
    def _agreeable(self) -> Print | None:
        """The print that bears every guesser's marker. If someone guesses at the desktop, it is settled there."""
        chosen = {self._host.markers.get(seat) for seat in self._guessers}
        return chosen.pop() if len(chosen) == 1 and self._host.elsewhere.issuperset(self._guessers) else None

    # The screens

    def _screen(self, seat: Seat, view: View) -> Json:
        if view.reader is not None:
            return self._reading(seat, view.reader, view)
        if max(self._seen[seat], self._host.desk_gone_on) < len(view.readings):
            return self._verdict(view)
        if self._match.outcome:
            title, say = says.ending(view.tracks)
            picture = "victory" if view.tracks.won else "defeat"
            return {"screen": "ending", "title": title, "say": say, "picture": picture, "rows": []}
        return self._composing(seat, view) if self._host.is_composing(seat) else self._gathering(seat, view)

    def _table(self, screen: str, view: View, say: str, *buttons: Json) -> dict[str, Json]:
        return {
            "screen": screen,
            "title": says.title(view),
            "say": say,
            "buttons": buttons,
            "tracks": _tracks(view),
            "prints": [
                {"symbol": symbol, "picture": self._picture(each.pack, each.id), "markers": []}
                for symbol, each in zip(SYMBOLS, view.prints, strict=False)  # there are none before the first deal
            ],
        }

    def _composing(self, seat: Seat, view: View) -> Json:
        draft = self._host.draft(seat)
        seal = offer("seal", words.SEAL, {"do": "seal"}, refusal=says.why_unsealable(draft))
        return self._table("composing", view, says.composing(draft, drawn=view.lot is not None), seal) | {
            "poem": f"{self._match.id}.{view.round}.{seat}",
            "hand": [[_line(line) for line in token] for token in view.hand],
            "links": LINKS,
            "full": says.TORII_FULL,
            "pairs": says.PAIRS,
            "drawn": view.lot is not None,
            "draft": {
                "symbol": _symbol(draft.secret, view),
                "slots": [verse and encode_verse(verse) for verse in draft.slots],
            },
        }

    def _gathering(self, seat: Seat, view: View) -> Json:
        due, players, buttons = self._match.to_act, self._players, []
        all_sealed = len(view.sealed) == len(players)
        if all_sealed and seat in due:
            buttons.append(offer("read", says.READ, {"do": "read"}))
        companions = [each for each in due if players[each].computer]
        if companions and (all_sealed or self._host.rules.one_at_a_time):
            label, call = words.hear(players[companions[0]].name), {"do": "call-on", "seat": companions[0]}
            buttons.append(offer("call-on", label, call, main=not buttons))
        say = says.gathering([players[each] for each in due], all_sealed=all_sealed, may_read=seat in due)
        if any(map(self._host.is_composing, self._host.due_at_desk)):
            say = says.looking_away(say)
        own = view.poem if seat not in view.heard else None
        return self._table("gathering", view, say, *buttons) | {
            "poets": [person(player) | says.poet_state(view, each) for each, player in enumerate(players)],
            "verses": _spans(own.verses if own else ()),
        }

    def _reading(self, seat: Seat, reader: Seat, view: View) -> Json:
        host, poet, guessers, buttons = self._host, self._players[reader], self._guessers, []
        agreeable = _symbol(self._agreeable, view)
        undecided = seat in guessers and seat not in host.markers and not host.agreed
        conference = [] if undecided else host.conference  # the seat may have come to its phone in mid-talk
        advice = {each.speaker: each.about for each in conference if each.chooses} if guessers else {}
        if seat == reader:
            say = says.TURN_YOUR_TOKEN if host.agreed else says.READ_ALOUD
            if host.agreed:
                buttons.append(offer("turn-token", words.TURN_TOKEN, {"do": "turn-token"}))
            elif not guessers:
                buttons.append(offer("let-them-guess", says.LET_THEM_GUESS, {"do": "let-them-guess"}))
        elif host.agreed:
            say = says.awaiting_token(poet)
        else:
            at_desk = not host.elsewhere.issuperset(guessers)
            say = says.guessing(
                poet, marked=seat in host.markers, agreed=bool(agreeable), at_desk=at_desk, alone=not guessers[1:]
            )
            if not at_desk:
                label = words.agreement(agreeable, alone=not guessers[1:])
                buttons.append(
                    offer("agree", label, {"do": "agree", "symbol": agreeable}, refusal="" if agreeable else say)
                )
        screen = self._table("reading", view, say, *buttons)
        for one, shown in zip(view.prints, screen["prints"], strict=True):
            markers = (*host.markers.items(), *advice.items())
            shown["markers"] = [person(self._players[each]) for each, on in markers if on == one]
            if seat in guessers and not host.agreed:
                shown["act"] = {"do": "mark", "symbol": shown["symbol"]}
        return screen | {
            "poet": person(poet),
            "verses": _spans(view.verses),
            "kokeshi": _symbol(host.kokeshi, view),
            "cost": says.cost_of_a_miss(view.tracks),
            "talk": self._talk(conference),
        }

    def _verdict(self, view: View) -> Json:
        before, reading = self._match.view(None, self._match.last(Guess)), view.readings[-1]
        label = words.way_on(before, len(self._players), over=view.tracks.over)
        go_on = offer("go-on", label, {"do": "go-on", "from": len(view.readings)})
        verdict = words.verdict(reading, before, self._host.called(reading.secret))
        return self._table("verdict", before, verdict, go_on) | {
            "tracks": _tracks(view),
            "poet": person(self._players[reading.poet]),
            "verses": _spans(reading.verses),
            "kokeshi": _symbol(reading.guess, before),
            "secret": _symbol(reading.secret, before),
            "headline": says.headline(hit=reading.hit),
            "talk": self._talk(self._host.reactions),
        }

    def _talk(self, sayings: Sequence[Saying]) -> Json:
        """None at a table without companions, where the page need keep no room for it."""
        if not any(player.computer for player in self._players):
            return None
        return [person(self._players[each.speaker]) | {"text": each.text} for each in sayings if each.text]


def _print_at(symbol: str, view: View) -> Print:
    return view.prints[SYMBOLS.index(one_of(symbol, SYMBOLS[: len(view.prints)], "a Symbol"))]


def _symbol(one: Print | None, view: View) -> str:
    return words.symbol_of(view.prints, one) if one else ""


def _tracks(view: View) -> Json:
    return [{"face": face, "count": count, "about": about} for face, count, about in says.tallies(view.tracks)]


def _line(line: Line) -> Json:
    return {"id": line.id, "parts": [span.text for span in Verse(line).spans], "forms": list(forms_of(line).items())}


def _spans(verses: tuple[Verse, ...]) -> Json:
    return [[span._asdict() for span in verse.spans] for verse in verses]

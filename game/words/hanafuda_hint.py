"""The Hint in words: what to do, and a reason made only of facts that the player can check."""

from __future__ import annotations

from dataclasses import replace

from game.hanafuda import stakes
from game.hanafuda.cards import DECK, Card, Cards, of_suit, suit_of
from game.hanafuda.moves import HIGHEST_BID, Bid, Call, Hiki, Move, Play, Stop, Take
from game.hanafuda.players.adept import within_reach
from game.hanafuda.progress import Progress, nearest_threat, nearest_yaku, progress
from game.hanafuda.rules import hauls, points_of
from game.hanafuda.turn import taken_with
from game.hanafuda.view import View, seen_by
from game.rules import conclude
from game.words.hanafuda_contrast import Line, is_trifle, obvious_instead, prize_of, why_not
from game.words.hanafuda_terms import Terms

_BY_TRIAL = "It did best when the computer tried out your choices."
_THEN = {None: "", "won": ", and win the match", "drawn": ", and only draw the match", "lost": ", and lose the match"}


def explain(terms: Terms, view: View, move: Move, *, aim: Cards = (), forced: bool = False) -> str:
    """`aim` is what a card from the hand is meant to take, if it has a choice. A `forced` move is the only one."""
    view = seen_by(view, view.actor)
    match move:
        case Bid(amount):
            return _bid(terms, view, amount)
        case Call():
            return _call(terms, view)
        case Stop():
            return _stop(terms, view)
        case Hiki(suit):
            four = of_suit(view.hand + view.table, suit)
            return f"Claim all four {terms.suit(suit)} cards by hiki. {_gain(terms, view, four)}"
        case Take(choice) if view.pending:
            haul = (view.pending, *taken_with(view.pending, choice, view.table))
            return f"Take the {terms.card(choice)}. {_gain(terms, view, haul)}"
        case Play(card) if forced:
            why = "It is your last card." if len(view.hand) == 1 else "You must match, and no other card does."
            return f"Play the {terms.card(card)}. {why}"
        case Play(card):
            return _play(terms, view, Line(card, aim or next(iter(hauls(terms.rules, view, card)), ())))
    raise ValueError(f"{move} is not a player's move here")


def why_play(terms: Terms, view: View, line: Line, instead: Line | None = None) -> str:
    """It is compared with the play made `instead`, or else with the obvious capture that it passes over."""
    rules, (card, taken), view = terms.rules, line, seen_by(view, view.actor)
    if conclude(stakes.surely_wins(rules, view, Play(card))):
        return "You can then win the game, whatever you draw."
    why = _gain(terms, view, (card, *taken)) if taken else _why_discard(terms, view, card, instead)
    other = instead or obvious_instead(rules, view, line)
    contrast = why_not(terms, view, line, other) if other else ""
    if other and not (contrast or instead):
        contrast = f"Taking the {terms.card(prize_of(rules, view, other))} did no better when tried out."
    return contrast if contrast and why == _BY_TRIAL else f"{why} {contrast}".strip()


def prey(terms: Terms, line: Line) -> str:
    card, taken = line
    if len(taken) == 3:
        return f"all three {terms.suit(suit_of(taken[0]))} cards"
    return "its twin" if terms.card(taken[0]) == terms.card(card) else f"the {terms.card(taken[0])}"


def _play(terms: Terms, view: View, line: Line) -> str:
    name, verb = terms.card(line.card), "can take" if hauls(terms.rules, view, line.card)[1:] else "takes"
    play = f"Play the {name}, which {verb} {prey(terms, line)}." if line.takes else f"Discard the {name}."
    return f"{play} {why_play(terms, view, line)}"


def _gain(terms: Terms, view: View, haul: Cards) -> str:
    """The weightiest thing that capturing these cards does."""
    rules, side = terms.rules, view.side_of(view.actor)
    captures = tuple(held + haul if holder == side else held for holder, held in enumerate(view.captures))
    later = replace(view, captures=captures)

    own = list(zip(progress(rules, view, side), progress(rules, later, side), strict=True))
    if made := [new for old, new in own if new.made and not old.made]:
        return f"That completes {_name(terms, max(made, key=lambda row: row.goal.points))}."
    spoilt = [
        old
        for rival in range(len(view.sides))
        if rival != side
        for old, new in zip(progress(rules, view, rival), progress(rules, later, rival), strict=True)
        if old.held and old.possible and not new.possible
    ]
    if threats := [row for row in spoilt if row.need == 1]:
        return f"That spoils {_name(terms, threats[0])} for an opponent who needs just one more card."
    if nearer := [new for old, new in own if new.possible and new.need == 1 < old.need]:
        return f"That leaves you one card short of {_name(terms, max(nearer, key=lambda row: row.goal.points))}."
    if points := points_of(rules, haul):
        if spoilt:
            return f"That is worth {points} points, and spoils {_name(terms, spoilt[0])} for an opponent."
        return f"That is worth {points} points."
    helped = [new for old, new in own if new.possible and new.need < old.need]
    if nearest := min(helped, key=lambda row: (row.need, -row.goal.points), default=None):
        return f"That leaves you {nearest.need} cards short of {_name(terms, nearest)}."
    suit = suit_of(haul[-1])
    wanted = [card for card in of_suit(view.unseen(), suit) if not is_trifle(rules, card)]
    if wanted and all(card in haul for card in of_suit(view.table, suit)):
        return f"That leaves no match on the table for the {terms.card(wanted[0])}."
    return _BY_TRIAL


def _why_discard(terms: Terms, view: View, card: Card, instead: Line | None) -> str:
    rules, suit = terms.rules, suit_of(card)
    others = [] if rules.trick else [other for other in view.hand if other != card]  # a demon may upset any plan
    if not (rules.trick or of_suit(view.unseen(), suit)):
        return f"Nobody else can hold or draw another {terms.suit(suit)} card."
    if kept := of_suit(others, suit):
        return f"If it stays on the table, your {terms.card(kept[0])} can take it later."
    if view.table and (wild := next(filter(rules.is_wild, others), None)):
        return f"That saves the {terms.card(wild)} for later."
    if is_trifle(rules, card) and not (instead and is_trifle(rules, instead.card)):
        return "It is worth no points." if rules.is_rubbish(card) else "It is only a plain."
    return _BY_TRIAL


def _bid(terms: Terms, view: View, amount: int) -> str:
    rules = terms.rules
    held, reach = points_of(rules, view.hand), points_of(rules, within_reach(view))
    usual = points_of(rules, DECK) * len(view.hand) // len(DECK)
    facts = f"You hold {held} points ({usual} is usual), and can match {reach} more."
    if wild := next(filter(rules.is_wild, view.hand), None):
        facts = f"You hold {held} points ({usual} is usual) and the {terms.card(wild)}, and can match {reach} more."
    if amount:
        stake = max(amount, *(bid or 0 for bid in view.bids))
        risk = terms.bid_risk(stake, may_rise=view.actor != view.dealer and stake < HIGHEST_BID)
        return f"Bid {amount}. {facts} {risk}"
    out = sum(map(bool, view.bids)) >= 2
    then = "Sitting out costs nothing." if out else "You may still have to play, if fewer than two bid."
    return f"Pass. {facts} A bid looks no better. {then}"


def _stop(terms: Terms, view: View) -> str:
    threat, why = nearest_threat(terms.rules, view), _BY_TRIAL
    if (verdict := stakes.after_stop(terms.rules, view)) in ("won", "drawn"):
        why = "That wins the match." if verdict == "won" else "That draws the match, and a call did no better."
    elif threat and threat[1].need == 1 and not set(threat[1].missing) <= set(view.hand):
        why = f"Your opponent needs just one more card for {_name(terms, threat[1])}."
    elif len(view.hand) <= 2:
        why = f"You have only {_cards(len(view.hand))} left to better it."
    return f"Stop, and score {terms.rules.standing(view, view.side_of(view.actor))}. {why}"


def _call(terms: Terms, view: View) -> str:
    rules, side = terms.rules, view.side_of(view.actor)
    then = _THEN[stakes.after_stop(rules, view)]
    sentences = ["Call koi-koi.", f"Stopping would score {rules.standing(view, side)}{then}."]
    if hope := nearest_yaku(rules, view, side):
        sentences.append(f"You need {_cards(hope.need)} to score with {_name(terms, hope)}.")
    if (threat := nearest_threat(rules, view)) and threat[1].need > 1:
        sentences.append(f"Your opponent is {threat[1].need} cards from a yaku.")
    return " ".join(sentences)


def _name(terms: Terms, row: Progress) -> str:
    return terms.yaku_names[row.goal.id]


def _cards(number: int) -> str:
    return "one card" if number == 1 else f"{number} cards"

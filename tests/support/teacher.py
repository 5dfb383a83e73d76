"""Scenarios to the rivals, the review, the replay and the records of hanafuda."""

from __future__ import annotations

from scenes.selftest.driver import Driver
from tests.support.hanafuda import play_deal


def rival_and_review(player: Driver) -> None:
    player.step = 1
    for id in ("hanafuda", "game:koi-koi", "deals:3", "house-rules", "switch:repeated-calls"):
        player.click(id)
    player.shot("koi-koi-house-rules")
    player.click("done")
    player.click("rivals")
    player.shot("rivals")
    player.click("invite:tama")
    player.expect("hunts ribbons")
    player.shot("rival-seated")
    player.click("start")
    player.expect("Did that ribbon just move?")
    player.shot("rival-greets")
    play_deal(player)
    player.click("review")
    player.expect("Review of deal 1")
    player.click("close")
    player.click("next-deal")
    play_deal(player)
    for id in ("menu", "main-menu", "records", "tab:rivals"):
        player.click(id)
    player.expect("Tama, the cat")
    player.shot("records-rivals")
    player.click("tab:replays")
    player.expect("After 2 of 3 deals")
    player.shot("replays")
    player.click("review:0")
    player.shot("replays-deals")
    player.click("review:1")
    player.expect("Review of deal 1")
    player.shot("review")
    player.click("turning-point:1")
    player.expect("as played")
    player.shot("replay-turning-point")
    player.click("next")
    player.shot("replay-scrubber")


SCENARIOS = (rival_and_review,)

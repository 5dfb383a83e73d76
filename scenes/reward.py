"""A card back, a cushion or a doll, as the album and the road show it."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.assets import ASSETS
from game.road.rewards import Reward
from game.words.album import reward_earned
from scenes.app import App
from scenes.ui.canvas import Canvas
from scenes.ui.pieces import piece_path
from scenes.ui.text import write
from scenes.ui.theme import RED_INK
from scenes.ui.widgets import button

_SHAPES = {"card_back": (5, 8), "cushion": (776, 402), "doll": (64, 172)}


def draw_reward(canvas: Canvas, reward: Reward, room: FRect, alpha: float = 1, angle: float = 0) -> None:
    """As large as fits the room."""
    place = FRect((0, 0), _SHAPES[reward.thing]).fit(room)
    if reward.thing == "doll":
        canvas.piece(reward.picture, place, alpha=alpha, as_is=True)
    elif reward.thing == "cushion":  # shrunk whole, where a piece would keep the size of its corners
        canvas.sprite(piece_path(reward.picture), place, alpha=alpha)
    else:
        path = ASSETS / "cards" / f"{reward.picture}.webp"
        canvas.sprite(path, place, alpha=alpha, angle=angle, radius=place.w * 0.06)


def announce(app: App, canvas: Canvas, reward: Reward, note: FRect) -> None:
    """On a slip of paper, with a button to use it at once."""
    canvas.piece("glow", note)
    canvas.piece("note", note)
    draw_reward(canvas, reward, FRect(note.x + 12, note.y + 10, 116, note.h - 20))
    x, place = note.x + 138, FRect(note.right - 136, note.centery - 21, 120, 42)
    room = place.x - x - 10
    write(canvas, "A gift, for your album", x, note.centery - 22, 19, RED_INK, "bold", room=room)
    write(canvas, reward_earned(reward), x, note.centery + 12, 25, face="title", room=room)
    in_use = getattr(app.settings, reward.thing) == reward.style
    label, use = "In use" if in_use else "Use it", partial(put_to_use, app, reward)
    button(canvas, label, place, use, "gilt" if in_use else "plain", id="use-gift")


def put_to_use(app: App, reward: Reward) -> None:
    setattr(app.settings, reward.thing, reward.style)
    app.save_settings()
    app.sound.play("slap")

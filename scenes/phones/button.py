"""The way from a setup page to the phones."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from scenes.app import App
from scenes.seats import Seating
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import Kind, button


def phones_button(app: App, canvas: Canvas, right: float, y: float, seating: Seating) -> None:
    label, tip = "Play with phones", "Each person can play on their own phone. No app or internet is needed."
    kind: Kind = "plain"
    if app.phones and (asking := len(app.phones.door.asking)):
        label, kind = "A phone is asking" if asking == 1 else f"{asking} phones are asking", "gilt"
    place, invite = FRect(right - 200, y - 20, 200, 40), partial(app.routes.invite_phones, seating)
    button(canvas, label, place, invite, kind, id="phones", tip=tip, size=19)

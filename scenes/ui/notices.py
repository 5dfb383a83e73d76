"""What lies over every scene: messages, tips, refusals and the keyboard's focus."""

from __future__ import annotations

from pygame import FRect

from scenes.ui.canvas import Canvas, around
from scenes.ui.targets import Target
from scenes.ui.text import Run, height_of, paragraph
from scenes.ui.theme import RED_INK
from scenes.ui.widgets import button, note_beside, note_in

KEEP_CLEAR = "keep-clear"  # the id of a target along the top of a screen, beneath which messages hang


class Notices:
    """Messages wait their turn, and each stays until it is dismissed."""

    def __init__(self) -> None:
        self.waiting: list[str] = []

    def tell(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def withdraw(self, message: str) -> None:
        if message in self.waiting:
            self.waiting.remove(message)

    def draw(self, canvas: Canvas) -> None:
        canvas.owner = self
        if self.waiting:
            self._draw_message(canvas, self.waiting[0])
        _draw_pointed(canvas)

    def _draw_message(self, canvas: Canvas, message: str) -> None:
        h = max(40, min(260, height_of(canvas, message, 660, 19)))
        rect = FRect(canvas.w / 2 - 400, 14, 800, h + 28)
        for target in canvas.targets:
            if target.id == KEEP_CLEAR and rect.colliderect(target.rect):
                rect.y = target.rect.bottom + 14
        canvas.target(Target("message", rect, slide=lambda _: None))  # what it hides cannot be clicked
        canvas.piece("glow", rect)
        canvas.piece("note", rect)
        paragraph(canvas, message, FRect(rect.x + 20, rect.y + 14, 660, h + 1), 19, middle=True)
        button(
            canvas,
            "OK",
            FRect(rect.right - 104, rect.centery - 20, 84, 40),
            lambda: self.withdraw(message),
            id="dismiss",
        )


def _draw_pointed(canvas: Canvas) -> None:
    controls = canvas.controls
    target = next((target for target in canvas.targets if target.key == controls.pointed), None)
    typing = next((target for target in canvas.targets if target.key == controls.focus and target.editor), None)
    if typing and typing.editor and (note := typing.editor.note):
        note_beside(canvas, [Run(note, RED_INK)], typing.rect)
    if target is None:
        return
    if controls.by_keyboard:
        canvas.piece("focus", target.rect)
    near = target.rect if controls.by_keyboard or target.rect.h < 200 else around(controls.pointer, 20, 40)
    if controls.refused == target.key and target.refusal:
        note_beside(canvas, [Run(target.refusal, RED_INK)], near)
    elif target.tip and target.tip_in:
        note_in(canvas, target.tip, target.tip_in)
    elif target.tip and controls.press is None:
        note_beside(canvas, target.tip, near)

"""A finished deal's review: the chance of winning across it, and its turning points."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.hanafuda.cards import DECK
from game.hanafuda.games import words_for
from game.hanafuda.review import DealReview, Step, TurningPoint, moves_of, review
from game.match import AnyMatch
from game.rules import Seat
from game.words import hanafuda_review as words
from game.words.hanafuda import Words
from game.words.hanafuda_review import Account
from scenes import bar
from scenes.app import App
from scenes.hanafuda.card import card_path, card_rect, draw_card, draw_row
from scenes.hanafuda.replay import Bookmark, Replay
from scenes.hanafuda.ridge import draw_ridge, place_on
from scenes.scene import Scene
from scenes.ui.canvas import Canvas, around
from scenes.ui.targets import Target
from scenes.ui.text import paragraph, write
from scenes.ui.theme import BLUE_INK, FADED, HAIRLINE, IVORY, LAMP, RED_INK, STRAW, SUMI, Point
from scenes.ui.thinking import Thinking
from scenes.ui.widgets import button, hairline, portrait

_FIRST, _LAST = 0.035, 0.95  # how far across the chart the first decision and the result stand
_WIDEST = 640  # of a turning point's sheet
_UNROLLING = 0.7  # seconds
_PINE = "#2f6041"


def review_button(
    canvas: Canvas, place: FRect, app: App, match: AnyMatch, deal: int, wording: Words, *, listed: bool = False
) -> None:
    """One that is `listed`, among those of other deals, is smaller and has no tip."""
    # Master's arrays do not know the tricks, and the plain search is too slow and too rough for a review.
    refusal = words.NOT_WITH_A_TRICK if wording.rules.trick else ""

    def show() -> None:
        app.scenes.open(Review(app, match, deal, wording))

    if listed:
        button(canvas, "Review", place, show, id=f"review:{deal}", refusal=refusal, size=18)
    else:
        button(canvas, "Review", place, show, id="review", refusal=refusal, tip=words.ABOUT)


class Review(Scene):
    """Open it over another scene. Deals are numbered from 1; one that is not finished raises ValueError."""

    def __init__(self, app: App, match: AnyMatch, deal_number: int, wording: Words | None = None) -> None:
        super().__init__(app)
        self._match, self._deal, self._words = match, deal_number, wording or words_for(match)
        playing = match.view(None, moves_of(match, deal_number)[-1]).playing_from(0)
        self._seats = [seat for seat in playing if seat in match.people] or list(playing)
        self._unrolled = 0.0
        self._sheets = 0  # of turning points, laid so far
        self._choose(self._seats[0])
        app.pictures.prefetch(map(card_path, DECK))

    @property
    def busy(self) -> bool:
        return not self._complete

    @property
    def _complete(self) -> bool:
        return self._unrolled == 1 and self._sheets == len(self._points)

    def update(self, dt: float) -> bool:
        """No frame brings more than one new part, or it would be slow."""
        if self._review is None:
            return self._thinking.advance()
        if self._complete:
            return False
        self._unrolled = min(1, self._unrolled + dt / _UNROLLING) if self.app.motion_allowed else 1
        if self._sheets < len(self._points) and self._unrolled >= (self._sheets + 1) / (len(self._points) + 1):
            self._sheets += 1
        return True

    def hurry(self) -> None:
        if self._review:
            self._unrolled = 1

    def _choose(self, seat: Seat) -> None:
        self._seat, self._unrolled, self._sheets = seat, 0, 0
        self._review: DealReview | None = None
        self._points: list[tuple[TurningPoint, Account]] = []
        self._thinking: Thinking[DealReview] = Thinking(review(self._match, self._deal, seat), self._show)

    def _show(self, found: DealReview) -> None:
        self._review = found
        self._points = [(point, words.account(self._words, point)) for point in found.turning_points()]
        self.app.sound.play("page")

    def _replay(self, step: Step | None = None) -> None:
        mark = None
        if step:
            mark = Bookmark(step.number, words.lesson(self._words, step), words.cards_of(step, step.best))
        self.app.scenes.open(Replay(self.app, self._match, self._deal, bookmark=mark, home=self._seat))

    def draw(self, canvas: Canvas) -> None:
        canvas.ground()
        stage = canvas.centred(1240, 646).move(0, -bar.HEIGHT / 2)
        self._draw_title(canvas, stage)
        self._draw_chart(canvas, FRect(stage.x, stage.y + 46, stage.w, 268))
        room = FRect(stage.x, stage.y + 330, stage.w, 314)
        if not self._points:
            self._draw_nothing(canvas, room)
        pitch = min(_WIDEST, (room.w + 8) / max(1, len(self._points)))
        left = room.centerx - len(self._points) * pitch / 2 + 8
        for i, (point, account) in enumerate(self._points[: self._sheets]):
            self._draw_point(canvas, FRect(left + i * pitch, room.y, pitch - 16, room.h), i + 1, point, account)
        bar.desk(canvas)
        place = bar.button_place(canvas, canvas.w - 12, 110)
        button(canvas, "Close", place, self.back, "main", id="close")
        place = place.move(-118, 0)
        button(canvas, "Replay", place, self._replay, id="watch", tip="Watch this deal again, with every hand shown.")
        summary = words.summary(self._words, self._review) if self._review else words.THINKING
        bar.instruction(canvas, self._match.players[self._seat], summary, place.x)

    def _draw_title(self, canvas: Canvas, stage: FRect) -> None:
        y, others = stage.y + 20, self._seats if self._seats[1:] else []
        x = stage.x + 30 + write(canvas, f"Review of deal {self._deal}", stage.x + 10, y, 36, LAMP, "title")
        write(canvas, words.METHOD, x, y + 4, 18, STRAW, "italic", room=stage.right - x - 46 * len(others) - 8)
        for i, seat in enumerate(others):
            centre, player = (stage.right - 46 * (len(others) - i) + 20, y), self._match.players[seat]
            choose, tip = partial(self._choose, seat), f"Review {player.name}’s play"
            touch = canvas.target(Target(f"review-seat:{seat}", around(centre, 42, 42), choose, tip=tip))
            portrait(canvas, player.face, centre, 20 if seat == self._seat else 16, seat == self._seat or touch.hovered)

    def _draw_chart(self, canvas: Canvas, mount: FRect) -> None:
        canvas.piece("scroll_mount", mount)
        chart = FRect(mount.x + 84, mount.y + 10, mount.w - 124, mount.h - 55)
        draw_ridge(canvas, chart, ())
        found = self._review
        if found and found.steps:
            with canvas.clipped(FRect(chart.x, chart.y, chart.w * self._unrolled, chart.h)):
                draw_ridge(canvas, chart, _line(found))
        for chance in (0, 0.5, 1):
            y = place_on(chart, (0, chance))[1]
            canvas.fill(FRect(chart.x, y, chart.w, 1), HAIRLINE)
            write(canvas, words.percent(chance), chart.x - 8, y, 16, FADED, align=1, room=48)
        if not (found and found.steps and self._unrolled == 1):
            return
        for i, step in enumerate(found.steps):
            self._draw_step(canvas, chart, _across(found, i), step)
        x, y = place_on(chart, (_LAST, found.won))
        canvas.piece_at("coin_gold" if found.won else "coin_silver", (x, y), 0.8)
        write(canvas, words.result(found), x, chart.bottom + 21, 21, face="bold", align=0.5, room=90)
        for number, (point, _) in enumerate(self._points, 1):
            i, step = found.steps.index(point.step), point.step
            if point.luck:
                at = (_across(found, i + 0.5), (point.luck.start + point.luck.end) / 2)
                _draw_seal(canvas, place_on(chart, at), number, point)
            else:
                x, y = place_on(chart, (_across(found, i), (step.before + step.after) / 2))
                _draw_seal(canvas, (x + 24, y), number, point)

    def _draw_step(self, canvas: Canvas, chart: FRect, across: float, step: Step) -> None:
        (x, y), (_, top) = (place_on(chart, (across, chance)) for chance in (step.after, step.before))
        column = FRect(x - 22, chart.y, 44, chart.h + 42)
        note = words.step_note(self._words, step)
        target = Target(f"step:{step.number}", column, partial(self._replay, step), tip=note)
        across_x = min(max(x, chart.x + 230), chart.right - 230)
        target.tip_in = around((across_x, place_on(chart, (0, 0.8 if step.after < 0.5 else 0.25))[1]), 460, 60)
        hovered = canvas.target(target).hovered
        canvas.fill(FRect(x - 0.5, y, 1, chart.bottom - y), IVORY, alpha=0.9 if hovered else 0.3)
        if step.judgement.better:
            canvas.fill(FRect(x - 3, top - 3, 6, y - top + 6), RED_INK, 3)
        canvas.fill(around((x, y), 13, 13), SUMI, 6.5)
        canvas.fill(around((x, y), 9, 9), LAMP if hovered else IVORY, 4.5)
        played = step.judgement.played.choice
        if cards := words.cards_of(step, played):
            draw_card(canvas, cards[0], card_rect((x, chart.bottom + 14), 32), lit=hovered)
        else:
            write(canvas, words.short_name(played), x, chart.bottom + 22, 17, RED_INK, "bold", align=0.5, room=70)

    def _draw_point(self, canvas: Canvas, sheet: FRect, number: int, point: TurningPoint, account: Account) -> None:
        canvas.piece("sheet", sheet)
        room = sheet.inflate(-48, -28)
        _draw_seal(canvas, (room.x + 14, room.y + 22), number, point)
        write(canvas, account.title, room.x + 38, room.y + 21, 28, face="title", room=170)
        place, show = FRect(room.right - 136, room.y + 2, 136, 40), partial(self._replay, point.step)
        button(canvas, f"See {words.turn_of(point.step)}", place, show, size=18, id=f"turning-point:{number}")
        for i, shown in enumerate(account.shown):
            part = FRect(room.x + i * room.w / 2, room.y + 70, room.w / 2 - 14, 80)
            better = i == 1 and not point.luck and point.step.judgement.better
            write(canvas, shown.heading, part.x, part.y - 13, 17, RED_INK if better else FADED, "bold", room=part.w)
            if shown.label:
                write(canvas, shown.label, part.x, part.centery, 34, face="title", room=part.w)
            draw_row(canvas, shown.cards, part)
        width = room.w / len(account.figures)
        for i, figure in enumerate(account.figures):
            write(canvas, figure, room.x + i * width, room.y + 170, 17, face="bold", room=width - 6)
        hairline(canvas, room.x, room.right, room.y + 185)
        paragraph(
            canvas,
            account.reason,
            FRect(room.x, room.y + 190, room.w, 100),
            18 if self._points[2:] else 22,
            leading=1.12,
        )

    def _draw_nothing(self, canvas: Canvas, room: FRect) -> None:
        found, sheet = self._review, around(room.center, 640, 230)
        canvas.piece("sheet", sheet)
        canvas.piece_at("kokeshi_glad" if found else "kokeshi_wonder", (sheet.x + 90, sheet.centery))
        text = words.THINKING if not found else words.NO_TURNING_POINTS if found.steps else words.NO_DECISIONS
        paragraph(canvas, text, FRect(sheet.x + 170, sheet.y + 30, 430, 170), 26, FADED, "italic", middle=True)


def _across(found: DealReview, step: float) -> float:
    return _FIRST + (_LAST - _FIRST) * step / len(found.steps)


def _line(found: DealReview) -> tuple[Point, ...]:
    """A decision is a sheer drop, if it cost anything. The slopes between are luck and the others' play."""
    points = ((_across(found, i), chance) for i, step in enumerate(found.steps) for chance in (step.before, step.after))
    return (*points, (_LAST, float(found.won)))


def _draw_seal(canvas: Canvas, centre: Point, number: int, point: TurningPoint) -> None:
    """A red square for a mistake, a green one for a fine move, and a blue round for luck."""
    radius = 15 if point.luck else 4
    colour = BLUE_INK if point.luck else RED_INK if point.step.judgement.better else _PINE
    canvas.fill(around(centre, 30, 30), IVORY, radius)
    canvas.fill(around(centre, 26, 26), colour, radius - 2)
    write(canvas, str(number), *centre, 19, IVORY, "bold", align=0.5, room=22)

"""Effects, music and the voice: what is heard, when, and how loud. Without a sound device the game is silent."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.assets import ASSETS, AssetError
from game.store.settings import Settings
from scenes.ui import recordings
from scenes.ui.mixer import Mixer, open_device
from scenes.ui.recordings import Clip, Sounds

# All in seconds.
_FIRST_PIECE = 1.5
_REST = (8, 22)
_BETWEEN_LINES = 0.55
_SAME_EFFECT = 0.05
_DIP_FALLS, _DIP_HOLDS, _DIP_RISES = 0.2, 0.7, 1.2

_DIPPED = 0.35  # of the music's volume


class Phrase(NamedTuple):
    """Something to say. A clip that was recorded with other words is never used."""

    clip: str
    text: str


_SAMPLE = Phrase("lines/sound-of-water", "the sound of water")


def _amplitude(percent: int, share: float = 1) -> float:
    """Curved as hearing is. SDL has 128 steps, and only 0 per cent may be silent."""
    return max(1 / 128, float((percent / 100) ** 1.5) * share) if percent else 0


def shuffled(pieces: Sequence[Clip], rng: Random) -> Iterator[Clip]:
    """Every piece before any comes again, and none twice running."""
    last = None
    while pieces:
        order = rng.sample(pieces, len(pieces))
        if order[0] == last:
            order.reverse()
        yield from order
        last = order[-1]


class Sound:
    def __init__(self, settings: Settings, tell: Callable[[str], None], assets: Path = ASSETS) -> None:
        self._settings, self._tell, self._assets = settings, tell, assets
        self._rng = Random()  # not the game's, whose shuffles must not depend on there being a device
        self._mixer: Mixer | None = None
        self._frames = 0
        self._now = 0.0
        self._percents = (settings.music, settings.effects, settings.voice)
        self._dip = 0.0
        self._takes: Counter[str] = Counter()
        self._played_at: dict[str, float] = {}
        self._programme: Iterator[Clip] = iter(())
        self._piece_ends, self._next_piece = 0.0, _FIRST_PIECE
        self._to_say: deque[tuple[float, Clip]] = deque()
        self._speech_ends = -_DIP_HOLDS

    def play(self, name: str) -> None:
        """An effect."""
        if not (self._mixer and self._settings.effects and (takes := self._sounds.effects.get(name))):
            return
        if self._now >= self._played_at.get(name, -1) + _SAME_EFFECT:  # at instant speed, a whole turn comes at once
            self._played_at[name] = self._now
            self._takes[name] += 1
            self._mixer.play_effect(takes[self._takes[name] % len(takes)])

    def voiced(self, phrase: Phrase) -> bool:
        return self._clip(phrase) is not None

    def say(self, lines: Sequence[Sequence[Phrase]]) -> float:
        """In place of whatever is being said, with a rest after each line. Returns how many seconds that takes."""
        self.hush()
        if not (self._mixer and self._settings.voice):
            return 0
        at = self._now
        for line in lines:
            for clip in filter(None, map(self._clip, line)):
                self._to_say.append((at, clip))
                at = self._speech_ends = at + clip.seconds
            at += _BETWEEN_LINES
        return max(0, self._speech_ends - self._now)

    def hush(self) -> None:
        """Stop the voice."""
        self._to_say.clear()
        if self._mixer and self._now < self._speech_ends:
            self._speech_ends = self._now
            self._mixer.speak(None)

    def update(self, dt: float) -> None:
        """Keeps the music and the voice going."""
        if self._mixer is None:
            self._frames += 1
            if self._frames == 2:  # the first has been shown
                self._open()
            return
        self._now += dt
        self._follow_volumes(self._mixer, dt)
        if self._to_say and self._now >= self._to_say[0][0]:
            self._mixer.speak(self._to_say.popleft()[1].path)
        if self._now >= self._next_piece and self._settings.music and (piece := next(self._programme, None)):
            self._mixer.play_music(piece.path)
            self._piece_ends = self._now + piece.seconds
            self._next_piece = self._piece_ends + self._rng.uniform(*_REST)
        self._mixer.collect()

    def close(self) -> None:
        """Fall silent for good."""
        if self._mixer:
            self._mixer.close()
            self._mixer = None

    @cached_property
    def _sounds(self) -> Sounds:
        try:
            return recordings.sounds(self._assets)
        except AssetError as error:
            self._tell(str(error))
            return Sounds({}, ())

    @cached_property
    def _voice(self) -> dict[str, Clip]:
        try:
            return recordings.voice(self._assets)
        except AssetError as error:
            self._tell(str(error))
            return {}

    def _clip(self, phrase: Phrase) -> Clip | None:
        clip = self._voice.get(phrase.clip)
        broken = self._mixer.broken if self._mixer else ()
        return clip if clip and clip.text == phrase.text and clip.path not in broken else None

    def _open(self) -> None:
        if open_device():
            self._mixer = Mixer(self._tell)
            self._percents = (self._settings.music, self._settings.effects, self._settings.voice)
            self._send_volumes(self._mixer)
            self._programme = shuffled(self._sounds.music, self._rng)

    def _follow_volumes(self, mixer: Mixer, dt: float) -> None:
        music, _, voice = percents = (self._settings.music, self._settings.effects, self._settings.voice)
        speaking = self._now < self._speech_ends + _DIP_HOLDS
        dip = min(1, self._dip + dt / _DIP_FALLS) if speaking else max(0, self._dip - dt / _DIP_RISES)
        if percents == self._percents and dip == self._dip:
            return
        # Whoever moves a slider needs something to judge it by.
        if music != self._percents[0] and self._now > self._piece_ends:
            self._next_piece = self._now
        if voice != self._percents[2] and self._now >= self._speech_ends:
            self.say([[_SAMPLE]])
        self._percents, self._dip = percents, dip
        self._send_volumes(mixer)

    def _send_volumes(self, mixer: Mixer) -> None:
        music, effects, voice = self._percents
        mixer.set_volumes(_amplitude(music, 1 - (1 - _DIPPED) * self._dip), _amplitude(effects), _amplitude(voice))

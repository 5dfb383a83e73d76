"""The sound device. Once it is open only a worker touches it, so that no frame waits on a file or on the device."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet

import pygame

from game.assets import AssetError

_T = TypeVar("_T")
_CHANNELS = 32
_AT_ONCE = 2  # of one file: more would only clip


def open_device() -> bool:
    """It stays open until the program ends, and SDL plays into the void if it is unplugged."""
    try:
        if not pygame.mixer.get_init():
            pygame.mixer.init(44100, channels=2, buffer=2048, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
        pygame.mixer.set_num_channels(_CHANNELS)
    except (pygame.error, NotImplementedError):  # the latter if pygame has no mixer
        return False
    return True


def _read(load: Callable[[bytes], _T], path: Path) -> _T:
    try:
        path.stat()  # pygame does not say plainly that a file is missing
        return load(os.fsencode(path))  # as bytes, a path need not be UTF-8
    except (OSError, pygame.error) as error:
        if not pygame.mixer.get_init():
            raise pygame.error("the device has gone") from error
        raise AssetError(path, error) from error


def _sound(name: bytes) -> pygame.Sound:
    return pygame.Sound(file=name)  # without the keyword, bytes may be taken for samples


@lru_cache(12)  # all of them would take 9 MB
def _effect(path: Path) -> pygame.Sound:
    return _read(_sound, path)


class Mixer:
    """Volumes run from 0 to 1."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.broken: set[Path] = set()
        self._tell = tell
        self._worker = ThreadPoolExecutor(1, "sound")
        self._pending: deque[tuple[Path | None, Future[object]]] = deque()
        self._wanted: Path | None = None
        # The worker's own.
        self._effects: WeakSet[pygame.Sound] = WeakSet()
        self._speech: pygame.Sound | None = None
        self._effects_volume = self._voice_volume = 0.0

    def play_effect(self, path: Path) -> None:
        self._order(partial(self._play_effect, path), path)

    def play_music(self, path: Path) -> None:
        self._order(partial(self._play_music, path), path)

    def speak(self, path: Path | None) -> None:
        """In place of what is being said."""
        self._wanted = path
        self._order(self._fall_silent)
        if path:
            self._order(partial(self._speak, path), path)

    def set_volumes(self, music: float, effects: float, voice: float) -> None:
        self._order(partial(self._set_volumes, music, effects, voice))

    def collect(self) -> None:
        """Tell of any file that the worker could not read."""
        while self._pending and self._pending[0][1].done():
            path, work = self._pending.popleft()
            try:
                work.result()
            except AssetError as error:
                if path and path not in self.broken:
                    self.broken.add(path)
                    self._tell(str(error))
            except pygame.error:
                pass  # the device has gone, and the game goes on in silence

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        if pygame.mixer.get_init():
            pygame.mixer.stop()
            pygame.mixer.music.unload()

    def _order(self, job: Callable[[], object], path: Path | None = None) -> None:
        if path not in self.broken:
            self._pending.append((path, self._worker.submit(job)))

    def _play_effect(self, path: Path) -> None:
        effect = _effect(path)
        if effect.get_num_channels() < _AT_ONCE:
            self._effects.add(effect)
            effect.set_volume(self._effects_volume)
            effect.play()

    def _play_music(self, path: Path) -> None:
        _read(pygame.mixer.music.load, path)
        pygame.mixer.music.play()

    def _fall_silent(self) -> None:
        if self._speech:
            self._speech.fadeout(60)  # a dead stop would click
            self._speech = None

    def _speak(self, path: Path) -> None:
        if path == self._wanted:  # the pointer may have swept on to another line
            self._speech = _read(_sound, path)
            self._speech.set_volume(self._voice_volume)
            self._speech.play()

    def _set_volumes(self, music: float, effects: float, voice: float) -> None:
        self._effects_volume, self._voice_volume = effects, voice
        pygame.mixer.music.set_volume(music)
        for effect in self._effects:
            effect.set_volume(effects)
        if self._speech:
            self._speech.set_volume(voice)

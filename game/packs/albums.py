"""The packs of pictures in the data folder. Each is a folder of JPEG files, and a list of them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from secrets import token_hex
from urllib.parse import quote, unquote_to_bytes

from game.checks import field
from game.haiku.box import Print
from game.haiku.companions.rows import PrintRow, decode_prints, encode_prints
from game.packs.model import Artwork, PackError, PrintPack
from game.rules import Json
from game.store.document import Document
from game.store.folder import Folder, check_format
from game.store.index import Index
from game.store.text import tidy

FORMAT = 1
MOST_PICTURES = 2000
NAME_LIMIT = 40
TITLE_LIMIT = 80
OWN = "own-"
UNNAMED = "My pictures"
_PACK = re.compile(r"fuji|stations|own-[0-9a-f]{8}")
_DESIGN = re.compile(r"(fuji|tokaido)_\d\d-[a-z-]{1,60}")
_DIGEST = re.compile(r"[0-9a-f]{16}")
_LIST, _SIGHT = "pack.json", "sight.json"
_IMPORT = "import/"
_WHAT = "your packs"


def is_own(pack: str) -> bool:
    return pack.startswith(OWN)


class Albums:
    """Jobs add to these from their threads. Every change makes a new `packs`, so reading needs no lock.

    A picture whose file is absent stays in the stored list, and is left out of `packs` until it is back.
    """

    def __init__(self, folder: Folder, index: Index) -> None:
        self._folder, self._index = folder, index
        self._shelf = folder.path / "packs"
        self._lists: dict[str, Document[PrintPack]] = {}
        self._sights: dict[str, Document[Mapping[str, PrintRow]]] = {}
        self._absent: set[Path] = set()
        self.packs: dict[str, PrintPack] = {}
        folder.try_reading(self._shelf, self._find_packs)
        self._report_imports()

    def begin(self, title: str, pack: str = "") -> str:
        """An empty pack, which is stored with its first picture. Returns its id."""
        with self._folder.lock:
            if pack not in self.packs:
                pack = pack or f"{OWN}{token_hex(4)}"
                title = self._unused(title, pack)
                stored = self._list(pack).value
                self._show(stored if stored.title else replace(stored, title=title))
        return pack

    def holds(self, pack: str, name: str) -> bool:
        return self._artwork(pack, name, "", "").print.id in self.packs[pack].artwork_of

    def add(self, pack: str, name: str, title: str, credit: str, jpeg: bytes) -> None:
        """`name` is a design's id, or the digest of a player's picture. Raises PackError."""
        artwork, pack_title = self._artwork(pack, name, title, credit), self.packs[pack].title

        def added(before: PrintPack) -> PrintPack:
            artworks = tuple({**before.artwork_of, artwork.print.id: artwork}.values())
            in_order = artworks if is_own(pack) else tuple(sorted(artworks, key=lambda each: each.print.id))
            return PrintPack(pack, before.title or pack_title, in_order)

        try:
            self._folder.write_or_raise(artwork.path, jpeg)
        except OSError as error:
            raise PackError(f"Cannot save pictures in {self._shelf}: {error.strerror or error}.") from error
        self._absent.discard(artwork.path)
        self._list(pack).edit(added)

    def rename(self, pack: str, title: str) -> None:
        if title.strip() and (title := self._unused(title, pack)) != self.packs[pack].title:
            self._list(pack).edit(lambda before: replace(before, title=title))

    def retitle(self, artwork: Artwork, title: str) -> None:
        """A blank title changes nothing. Saved games and kept poems have their own copy of the old one."""

        def retitled(before: PrintPack) -> PrintPack:
            one = replace(artwork.print, title=tidy(title, TITLE_LIMIT))
            artworks = (replace(each, print=one) if each.path == artwork.path else each for each in before.artworks)
            return replace(before, artworks=tuple(artworks))

        if tidy(title, TITLE_LIMIT):
            self._list(artwork.print.pack).edit(retitled)

    def take_out(self, artwork: Artwork) -> None:
        def without(before: PrintPack) -> PrintPack:
            return replace(before, artworks=tuple(each for each in before.artworks if each.path != artwork.path))

        pack, id = artwork.print.pack, artwork.print.id
        self._folder.remove(artwork.path, _WHAT, after=[self._list(pack).edit(without)])
        if id in self.sight(pack):
            self._sight(pack).edit(lambda before: {name: row for name, row in before.items() if name != id})

    def remove(self, pack: str) -> None:
        """The list goes first, so that a pack is never left half there."""
        place = self._shelf / pack
        with self._folder.lock:
            files = {each.path for each in self._list(pack).value.artworks}
            files.update(place / name for name in self._folder.names(place) or () if name not in (_LIST, _SIGHT))
            unlisted = self._list(pack).edit(lambda before: replace(before, artworks=()))
            emptied = [unlisted, self._sight(pack).edit(lambda _: {}, after=[unlisted])]
            self._folder.remove_folder(place, sorted(files), _WHAT, after=emptied)
            self.forget_import(pack, self.imports().get(pack, ()))

    def note_import(self, pack: str, paths: Iterable[Path]) -> None:
        """Before an import, so that the next launch can tell if it was cut short."""
        quoted = tuple(map(_quoted, paths))
        self._index.edit(f"{_IMPORT}{pack}", lambda before: tuple(dict.fromkeys((*before, *quoted))))

    def forget_import(self, pack: str, paths: Iterable[Path]) -> None:
        if quoted := set(map(_quoted, paths)):
            self._index.edit(f"{_IMPORT}{pack}", lambda before: tuple(each for each in before if each not in quoted))

    def imports(self) -> dict[str, tuple[Path, ...]]:
        """Those that have begun and not ended."""
        packs = (key.removeprefix(_IMPORT) for key in self._index if key.startswith(_IMPORT))
        noted = {pack: self._index[f"{_IMPORT}{pack}"] for pack in packs if _PACK.fullmatch(pack)}
        return {pack: tuple(map(_unquoted, paths)) for pack, paths in noted.items() if paths}

    def sight(self, pack: str) -> Mapping[str, PrintRow]:
        """What the companions saw in each picture that they have looked at, by its id."""
        return self._sight(pack).value

    def seen(self, pack: str) -> frozenset[str]:
        return frozenset(self.sight(pack))

    def add_sight(self, pack: str, rows: Mapping[str, PrintRow]) -> None:
        fresh = dict(rows)
        self._sight(pack).edit(lambda before: {**before, **fresh})

    def _report_imports(self) -> None:
        for pack, paths in self.imports().items():
            self.begin(paths[0].name if len(paths) == 1 and not paths[0].suffix else "", pack)
            self._folder.tell(
                f"“{self.packs[pack].title}” is not complete: adding its pictures was cut short. "
                "Open it in Packs to add the rest."
            )

    def _find_packs(self) -> None:
        for pack in sorted(filter(_PACK.fullmatch, self._folder.listing(self._shelf))):
            self._list(pack).load()

    def _list(self, pack: str) -> Document[PrintPack]:
        with self._folder.lock:
            if pack not in self._lists:
                path, empty, decode = self._shelf / pack / _LIST, PrintPack(pack, "", ()), partial(self._decode, pack)
                self._lists[pack] = Document(self._folder, path, _WHAT, empty, decode, _encode, on_change=self._show)
            return self._lists[pack]

    def _sight(self, pack: str) -> Document[Mapping[str, PrintRow]]:
        def decode(data: Json) -> Mapping[str, PrintRow]:
            found = decode_prints(data)
            if not all(name.startswith(pack) for name in found):
                raise ValueError("it tells what the companions saw in another pack")
            return found

        def encode(found: Mapping[str, PrintRow]) -> Json:
            return encode_prints(found) if found else None

        if pack not in self._sights:
            self._sights[pack] = Document(self._folder, self._shelf / pack / _SIGHT, _WHAT, {}, decode, encode)
        return self._sights[pack]

    def _show(self, stored: PrintPack) -> None:
        if self._absent:
            stored = replace(stored, artworks=tuple(each for each in stored.artworks if each.path not in self._absent))
        self.packs = {**self.packs, stored.id: stored}

    def _artwork(self, pack: str, name: str, title: str, credit: str) -> Artwork:
        if not (_DIGEST if is_own(pack) else _DESIGN).fullmatch(name):
            raise ValueError(f"“{tidy(name, 40)}” is not a picture’s name")
        one = Print(f"{pack}-{name}" if is_own(pack) else name, tidy(title, TITLE_LIMIT), pack)
        return Artwork(one, self._shelf / pack / f"{name}.jpg", tidy(credit, 200))

    def _decode(self, pack: str, data: Json) -> PrintPack:
        check_format(data, FORMAT)
        if len(entries := field(data, "pictures", list)) > 10 * MOST_PICTURES:  # absent ones take no room in a pack
            raise ValueError(f"it lists far more than {MOST_PICTURES:,} pictures")
        found = (
            self._artwork(pack, *(field(each, key, str) for key in ("name", "title", "credit"))) for each in entries
        )
        artworks = {each.print.id: each for each in found}
        stored = PrintPack(pack, self._unused(field(data, "title", str), pack), tuple(artworks.values()))
        self._note_absent(stored)
        return stored

    def _note_absent(self, pack: PrintPack) -> None:
        """The player hears of the same loss once, not at every launch. Raises OSError."""
        place, key = self._shelf / pack.id, f"absent/{pack.id}"
        present = self._folder.listing(place)
        absent = {each.path for each in pack.artworks if each.path.name not in present}
        self._absent = {path for path in self._absent if path.parent != place} | absent
        names = tuple(sorted(path.stem for path in absent))
        if not set(names) <= set(self._index[key]):
            self._folder.tell(
                f"“{pack.title}” has lost {len(names)} of its pictures from {place}. "
                "If they are put back, they will be there the next time that you open the game."
            )
        if names != self._index[key]:
            self._index.edit(key, lambda _: names)

    def _unused(self, title: str, pack: str) -> str:
        title = tidy(title, NAME_LIMIT) or UNNAMED
        taken = {each.title for each in self.packs.values() if each.id != pack and each.artworks}
        numbered = (f"{tidy(title, NAME_LIMIT - 4)} {n}" for n in range(2, len(taken) + 3))
        return next(each for each in (title, *numbered) if each not in taken)


def _quoted(path: Path) -> str:
    """A file's name need not be text."""
    return quote(os.fsencode(path))


def _unquoted(text: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(text)))


def _encode(pack: PrintPack) -> Json:
    pictures = [{"name": each.path.stem, "title": each.print.title, "credit": each.credit} for each in pack.artworks]
    return {"format": FORMAT, "title": pack.title, "pictures": pictures} if pictures else None

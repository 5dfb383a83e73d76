"""Fetching the designs that a museum pack still lacks."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from io import BytesIO

from game.packs.albums import Albums
from game.packs.client import MuseumClient, MuseumError
from game.packs.gateway import Gateway
from game.packs.jobs import Job
from game.packs.masters import Design, Series, Source
from game.packs.model import PackError, Skipped
from game.packs.museums import MUSEUMS, Record
from game.packs.pictures import reduced
from game.store.text import plain, tidy

_SMALLEST_SIDE = 200  # anything less is a placeholder


def download(albums: Albums, series: Series, gateway: Gateway, job: Job) -> None:
    """Try each missing design's sources in turn. Raises PackError if any is still missing at the end."""
    clients = {name: MuseumClient(museum, gateway, job) for name, museum in MUSEUMS.items()}
    wanted = [design for design in series.designs if not albums.holds(series.id, design.id)]
    job.total, job.done = len(series.designs), len(series.designs) - len(wanted)
    refusals: list[MuseumError] = []
    for i, design in enumerate(wanted):
        job.doing = design.title
        for source in design.sources:
            later = [s.object_id for each in wanted[i + 1 :] for s in each.sources if s.museum == source.museum]
            try:
                credit, jpeg = _fetch(clients[source.museum], series, design, source, later)
            except MuseumError as error:
                refusals.append(error)
            else:
                albums.add(series.id, design.id, design.title, credit, jpeg)
                job.added += 1
                break
        else:
            causes = dict.fromkeys(map(str, refusals[-len(design.sources) :]))
            job.skipped.append(Skipped(design.title, " ".join(causes)))
        job.done += 1
    if job.skipped:
        kept = len(albums.packs[series.id].artworks)
        state = f"{kept} of {job.total} prints are here, and are kept." if kept else "No prints were fetched."
        raise PackError(f"{_summary(refusals)} {state} You can try again later, in Packs.")


def _summary(refusals: Sequence[MuseumError]) -> str:
    """Every museum that refused, with its commonest reason. Those that could not be reached share a sentence."""
    reasons: dict[str, Counter[str]] = defaultdict(Counter)
    for refusal in refusals:
        reasons[refusal.name][refusal.what] += 1
    shared = {refusal.what for refusal in refusals if refusal.unreached}
    sentences: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, counts in reasons.items():
        what = counts.most_common(1)[0][0]
        sentences[what, "" if what in shared else name].append(name)
    return " ".join(f"{_listed(names)} {what}." for (what, _), names in sentences.items())


def _listed(names: Sequence[str]) -> str:
    *most, last = (names[0], *(name.replace("The ", "the ") for name in names[1:]))
    return f"{', '.join(most)} and {last}" if most else last


def _fetch(
    client: MuseumClient, series: Series, design: Design, source: Source, later: Sequence[str]
) -> tuple[str, bytes]:
    """One design's credit and picture, from one source."""
    record = client.record(source.object_id, later)
    if not record.licence:
        raise client.error("does not mark it as public domain")
    if not _is_the_design(record, series, design, source):
        raise client.error("has a different work under that number")
    if not record.image:
        raise client.error("has no picture of it")
    picture = client.picture(record.image)
    try:
        jpeg = reduced(BytesIO(picture), _SMALLEST_SIDE)
    except PackError as error:
        raise client.count_failure("sent something that is not a whole picture") from error
    client.count_success()
    name = client.museum.name
    holder = f"{design.holder}, through {name}" if source.museum == "commons" else name
    return f"{series.artist}, {tidy(record.date, 30) or series.date}. {holder}. {record.licence}.", jpeg


def _is_the_design(record: Record, series: Series, design: Design, source: Source) -> bool:
    if source.museum == "commons":  # asked for by name, where a number could have been miscopied
        return True
    title = f" {plain(record.title)}"
    edition = series.edition if source.museum == "chicago" else ""
    by_the_master = plain(series.master) in plain(record.artist)
    return by_the_master and edition in title and any(f" {word}" in title for word in design.words)

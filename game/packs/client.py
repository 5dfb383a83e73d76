"""Asking one museum for records and pictures: at its pace, under the game's name, and only at its own hosts."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import partial
from math import ceil
from urllib.parse import urljoin, urlsplit

from game import __version__
from game.packs.gateway import Gateway
from game.packs.jobs import Job
from game.packs.model import PackError
from game.packs.museums import Museum, Record
from game.packs.transport import Reply, TransportError

AGENT = f"HanaHaiku/{__version__} (a desktop game that fetches public-domain prints when its player asks)"
_TRIES = 3
_MOST_FAILURES = 3  # in a row, after which a museum is asked no more
_LONGEST_WAIT = 120  # seconds
_LONGEST_PATH = 6000  # characters; servers refuse addresses of about 8,000


class MuseumError(PackError):
    """`what` ends a sentence that begins with the museum's name."""

    def __init__(self, museum: Museum, what: str) -> None:
        super().__init__(f"{museum.name} {what}.")
        self.name, self.what = museum.name, what
        self.unreached = False  # such a `what` also fits several names


class MuseumClient:
    """One download's requests to one museum. Every failure is a MuseumError."""

    def __init__(self, museum: Museum, gateway: Gateway, job: Job) -> None:
        self.museum, self._gateway, self._job = museum, gateway, job
        self._given_up = ""  # why it is asked no more
        self._failures = 0
        self._records: dict[str, Record | None] = {}
        if (left := gateway.not_before.get(museum.name, 0) - gateway.clock()) > 0:
            self._give_up(_asks_to_wait(left))

    def error(self, what: str) -> MuseumError:
        """For a fault in one work, which says nothing of the others."""
        return MuseumError(self.museum, what)

    def count_failure(self, what: str) -> MuseumError:
        """For a fault in the museum's service. A few in a row end the requests to it."""
        self._failures += 1
        return self._give_up(what) if self._failures >= _MOST_FAILURES else self.error(what)

    def count_success(self) -> None:
        self._failures = 0

    def record(self, object_id: str, later: Sequence[str]) -> Record:
        """Where one request can name many works, it also asks for those that may be wanted `later`."""
        if object_id not in self._records:
            ids = [object_id, *(each for each in later if each not in self._records)][: self.museum.batch]
            while ids[1:] and len(self.museum.path(ids)) > _LONGEST_PATH:
                ids.pop()
            body = self._get(f"https://{self.museum.hosts[0]}{self.museum.path(ids)}", self.museum.record_pace)
            with suppress(ValueError, RecursionError):
                self._records |= self.museum.read(json.loads(body), ids)
        if object_id not in self._records:
            raise self.count_failure("sent a page that is not a record")
        if (record := self._records[object_id]) is None:
            raise self.error("no longer has it")
        return record

    def picture(self, url: str) -> bytes:
        return self._get(url, self.museum.picture_pace)

    def _get(self, url: str, pace: float) -> bytes:
        if self._given_up:
            raise self.error(self._given_up)
        for attempt in range(1, _TRIES + 1):
            reply = self._follow_redirects(url, pace)
            if reply.status == 200:
                return reply.body
            if reply.status in (404, 410):
                raise self.error(f"no longer has it (error {reply.status})")
            if reply.status in (401, 403):
                if attempt > 1 or not self.museum.lets_in_after or "cf-mitigated" in reply.headers:
                    raise self._give_up(f"is refusing programs at present (error {reply.status})")
                self._wait(self.museum.lets_in_after)
            elif reply.status == 429 or reply.status >= 500:
                self._back_off(reply, attempt)
            else:
                break
        raise self.count_failure(f"gave an answer that the game does not understand (status {reply.status})")

    def _give_up(self, what: str) -> MuseumError:
        self._given_up = what
        return self.error(what)

    def _back_off(self, reply: Reply, attempt: int) -> None:
        asked = _retry_after(reply.headers.get("Retry-After", ""))
        self._gateway.not_before[self.museum.name] = self._gateway.clock() + asked
        if asked > _LONGEST_WAIT or (asked and attempt == _TRIES):
            raise self._give_up(_asks_to_wait(asked))
        if attempt < _TRIES:
            self._wait(asked or 5 * attempt)
        elif reply.status == 429:
            raise self._give_up("has had too many requests (error 429)")
        else:
            raise self.count_failure(f"is out of order (error {reply.status})")

    def _wait(self, seconds: float) -> None:
        doing, self._job.doing = self._job.doing, f"The museum is busy: waiting {ceil(seconds)} s"
        self._gateway.sleep(self._job, seconds)
        self._job.doing = doing

    def _follow_redirects(self, url: str, pace: float) -> Reply:
        headers = {"User-Agent": AGENT, self.museum.agent_header: AGENT}
        try:
            for _ in range(_TRIES):
                parts = urlsplit(url)
                if parts.scheme != "https" or parts.netloc not in self.museum.hosts:
                    break
                self._gateway.sleep(self._job, pace)
                reply = self._job.wait_for(partial(self._gateway.transport, parts.geturl(), headers, self._job))
                if reply.status not in (301, 302, 303, 307, 308):
                    return reply
                url = urljoin(url, reply.headers.get("Location", ""))
        except TransportError as error:
            refusal = (self._give_up if error.lasting else self.count_failure)(error.what)
            refusal.unreached = True
            raise refusal from error
        except ValueError:
            pass  # it is no address at all
        raise self.count_failure("pointed somewhere else, and the game did not follow")


def _asks_to_wait(seconds: float) -> str:
    minutes = ceil(seconds / 60)
    return f"is busy, and asks to be left for {'a minute' if minutes == 1 else f'{minutes:,} minutes'}"


def _retry_after(header: str) -> float:
    """Seconds, whether it gives a number or a date."""
    with suppress(ValueError, OverflowError):
        asked = int(header) if header.strip().isdecimal() else parsedate_to_datetime(header).timestamp() - time.time()
        return max(0, min(asked, 7 * 24 * 3600))
    return 0

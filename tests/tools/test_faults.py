import pytest

from game.phones.guests import GuestBook
from game.store.folder import Folder
from tools.trials.faults import evening
from tools.trials.faults.trial import trial


def test_a_few_evenings_lose_nothing():
    tally = trial(range(3))
    assert tally.faults == []
    assert tally.failed.total() > 100 and tally.counts["power cuts"] > 10


def test_the_trial_sees_a_store_that_gives_up(monkeypatch):
    def give_up(folder, change):
        apply(folder, change)
        change.done, folder._pending = True, tuple(each for each in folder._pending if each is not change)

    apply = Folder._apply
    monkeypatch.setattr(Folder, "_apply", give_up)
    assert trial([2]).faults


@pytest.mark.parametrize(
    ("stored", "fault"), [(lambda guests: guests * 2, "the guest book has"), (lambda guests: guests[1:], "401")]
)
def test_the_trial_sees_a_guest_stored_twice_or_not_at_all(monkeypatch, stored, fault):
    keep = GuestBook.keep
    monkeypatch.setattr(GuestBook, "keep", lambda *args: keep(*args[:-1], stored(args[-1])))
    monkeypatch.setattr(evening, "_ON_PHONES", 1)
    for part in ("_hanafuda", "_road", "_today", "_import", "_write_lines"):
        monkeypatch.setattr(evening.Evening, part, lambda _: None)
    assert fault in "".join(trial([21]).faults)

"""Checks for data read from a file. Each returns its value, or raises ValueError naming the cause."""

from __future__ import annotations

import reprlib
from collections.abc import Collection
from typing import TypeVar

from game.rules import Json

T = TypeVar("T")
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "a group of named values"}


def of_type(value: Json, kind: type[T], what: str) -> T:
    if type(value) is not kind:  # isinstance would take True for a number
        raise ValueError(f"{what} should be {_KINDS[kind]}, not {reprlib.repr(value)}")
    if isinstance(value, str) and not _all_characters(value):
        raise ValueError(f"{what} holds something that is not a character")
    return value


def _all_characters(text: str) -> bool:
    return "\0" not in text and (text.isascii() or not any("\ud800" <= ch <= "\udfff" for ch in text))


def field(data: Json, name: str, kind: type[T]) -> T:
    if name not in of_type(data, dict, f"what holds “{name}”"):
        raise ValueError(f"“{name}” is missing")
    return of_type(data[name], kind, f"“{name}”")


def texts(values: Json, what: str) -> tuple[str, ...]:
    return tuple(of_type(value, str, f"each of {what}") for value in of_type(values, list, what))


def one_of(value: T, choices: Collection[T], what: str) -> T:
    if value not in choices:
        allowed = (
            f"from {choices[0]} to {choices[-1]}" if isinstance(choices, range) else " or ".join(map(str, choices))
        )
        raise ValueError(f"{what} should be {allowed}, not {reprlib.repr(value)}")
    return value

"""The functions and operators of a feature's expressions. runtime.js has their counterparts."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import Any

LONGEST = 10_000
_EXACT = 2**53


def text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise TypeError(f"{kind_of(value)} cannot be shown as text")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def kind_of(value: object) -> str:
    kinds = {dict: "a record", list: "a list", str: "text", bool: "True or False", int: "a number", float: "a number"}
    return "None" if value is None else kinds.get(type(value), "a function")


def bounded(value: Any) -> Any:
    if isinstance(value, str | list | range):
        if len(value) > LONGEST:
            raise ValueError(f"a value is longer than {LONGEST:,}")
    elif abs(value) > _EXACT:
        raise ValueError("a number is too large to be exact in JavaScript")
    return value


def number_only(value: Any) -> Any:
    if not isinstance(value, int | float):
        raise TypeError(f"{kind_of(value)} is used as a number")
    return value


def _round(value: float) -> int:
    """Halves go up, where Python's go to the even number."""
    return math.floor(value + 0.5)


def _fixed(value: float, places: int) -> str:
    if not 0 < places < 10:
        raise ValueError("fixed takes 1 to 9 places")
    whole, part = divmod(_round(abs(value) * 10**places), 10**places)
    return f"{'-' * (value < 0 < whole + part)}{whole}.{part:0{places}}"


def _money(cents: float) -> str:
    whole, part = divmod(_round(abs(cents)), 100)
    return f"{'-' * (cents < 0 < whole + part)}${whole:,}.{part:02}"


FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    **{each.__name__: each for each in (len, sum, min, max, abs, any, all, math.ceil, math.floor, text)},
    "dict": lambda **values: values,
    "range": lambda *ends: list(bounded(range(*ends))),
    "sorted": lambda values, key=None: sorted(values, key=key),
    "reversed": lambda values: values[::-1],
    "first": lambda values: values[0] if values else None,
    "index": lambda values, value: values.index(value) if value in values else -1,
    "unique": lambda values: [each for place, each in enumerate(values) if values.index(each) == place],
    "join": lambda values, between=", ": bounded(text(between).join(map(text, values))),
    "split": lambda whole, between=", ": str.split(whole, between),
    "lower": str.lower,
    "upper": str.upper,
    "trim": str.strip,
    "round": _round,
    "fixed": _fixed,
    "money": _money,
    "number": lambda written: float(written) if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", written) else None,
    "is_email": lambda written: bool(re.fullmatch(r"[^\s@]+@[^\s@]+\.[^\s@]+", written)),
}
OF_THE_APPLICATION = ("has", "snapshot", "restore")


def sampling_functions(rng: Random) -> dict[str, Callable[..., Any]]:
    """What `data` and first values may call as well."""

    def some(options: Sequence[object], count: int) -> list[object]:
        """In the order in which they are listed."""
        return [options[place] for place in sorted(rng.sample(range(len(options)), count))]

    def spread(options: Sequence[object], count: int) -> list[object]:
        """Each as often as the others."""
        return rng.sample(list(islice(cycle(options), len(bounded(range(count))))), count)

    def table(**columns: Sequence[object]) -> list[dict[str, object]]:
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    return {
        "between": lambda low, high, step=1: rng.randrange(low, high + 1, step),
        "distinct": lambda count, low, high, step=1: rng.sample(bounded(range(low, high + 1, step)), count),
        "one": rng.choice,
        "shuffled": lambda options: rng.sample(options, len(options)),
        **{each.__name__: each for each in (some, spread, table)},
    }

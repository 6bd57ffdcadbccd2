"""Numbers, prices and dates, written as the page's language writes them."""

from calendar import Calendar
from collections.abc import Iterable
from datetime import date, timedelta
from random import Random

from uidiff.corpus.synth.copy import Item
from uidiff.corpus.synth.site import SiteDesign


class Figures:
    def __init__(self, site: SiteDesign, rng: Random) -> None:
        self._site = site
        self._common = site.common
        self._rng = rng
        self.today = date(2024, 1, 1) + timedelta(site.rng("today").randrange(900))
        self._past = self._future = self.today

    def number(self, value: float, places: int = 0) -> str:
        marks = {",": self._common.thousands.replace(" ", "\N{NO-BREAK SPACE}"), ".": self._common.decimal}
        return "".join(marks.get(character, character) for character in f"{value:,.{places}f}")

    def count(self, low: int, high: int) -> str:
        return self.number(self._rng.randint(low, high))

    def local(self, dollars: float) -> int:
        """An amount in the page's currency, rounded as a price tag would be."""
        amount = max(1, round(dollars * self._common.currency.per_dollar))
        return round(amount, min(0, (2 if amount < 100_000 else 3) - len(str(amount)) + (100 <= amount < 300)))

    def cost(self, item: Item) -> int:
        """The same on every page of the site."""
        low, high = sorted(map(int, item.price.split("-")))
        return self.local(self._site.rng("price", item.name).randint(low, high)) if high else 0

    def total(self, items: Iterable[Item]) -> int:
        return sum(map(self.cost, items))

    def money(self, amount: int) -> str:
        return self._common.currency.pattern.format(self.number(amount)).replace(" ", "\N{NO-BREAK SPACE}")

    def written(self, day: date) -> str:
        return self._common.date.format(day=day.day, month=self._common.months[day.month - 1], year=day.year)

    def earlier(self) -> str:
        """Each call goes further back, so that lists run from new to old."""
        self._past -= timedelta(self._rng.randint(0, 4))
        return self.written(self._past)

    def later(self) -> date:
        self._future += timedelta(self._rng.randint(1, 9))
        return self._future

    def weeks(self) -> list[list[int]]:
        """This month's days, Monday first, with 0 for those of other months."""
        return Calendar().monthdayscalendar(self.today.year, self.today.month)

    def series(self, length: int) -> list[int]:
        """A drifting run of values from 8 to 95, for a chart."""
        value, drift = self._rng.uniform(25, 55), self._rng.uniform(-10, 45) / length
        values = []
        for _ in range(length):
            value = min(95, max(8, value + drift + self._rng.uniform(-13, 13)))
            values.append(round(value))
        return values

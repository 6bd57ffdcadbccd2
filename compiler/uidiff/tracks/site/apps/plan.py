"""One task's application: a description, with a brand and accounts drawn for it."""

import re
from dataclasses import dataclass
from random import Random
from typing import NamedTuple
from unicodedata import normalize

from uidiff.tracks.site.apps.seeds import Seed, Seeds
from uidiff.tracks.site.apps.spec import Application, Entity

_GIVEN = ("Maren", "Tobias", "Imani", "Ravi", "Noemi", "Callum", "Yuki", "Dario", "Leila", "Anders", "Priya", "Mateo")
_FAMILY = (
    "Ashgrove",
    "Brindle",
    "Calloway",
    "Dunmore",
    "Elsworth",
    "Farrant",
    "Hollin",
    "Kestell",
    "Quarrie",
    "Varley",
)
_PASSWORDS = ("harbour", "lantern", "meadow", "pebble", "walnut", "thistle", "copper", "juniper")


class Person(NamedTuple):
    name: str
    email: str
    password: str


def slug(words: str) -> str:
    plain = normalize("NFKD", words).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))


@dataclass(frozen=True)
class Plan:
    application: Application
    seeds: Seeds
    brand: str
    accounts: dict[str, Person]
    newcomer: Person
    """Who the steps sign up as."""

    @classmethod
    def drawn(cls, application: Application, rng: Random) -> "Plan":
        brand = rng.choice(application.brands)
        host = f"{slug(brand).replace('-', '') or 'mail'}.example"
        parts = zip(rng.sample(_GIVEN, 4), rng.sample(_FAMILY, 4), rng.sample(_PASSWORDS, 4), strict=True)
        staff, member, other, newcomer = (
            Person(f"{given} {family}", f"{given.lower()}@{host}", f"{word}-{rng.randint(100, 999)}")
            for given, family, word in parts
        )
        return cls(application, Seeds(application), brand, {"staff": staff, "member": member, "other": other}, newcomer)

    @property
    def main(self) -> str:
        return next(iter(self.application.entities))

    def entity(self, name: str) -> Entity:
        return self.application.entities[name]

    def name(self, who: str) -> str:
        return self.accounts[who].name

    def money(self, hundredths: int) -> str:
        return f"{self.application.currency}{hundredths // 100}.{hundredths % 100:02}"

    def shown(self, seed: Seed) -> dict[str, str]:
        """Its further fields, as a page writes them."""
        columns = self.entity(seed.entity).fields
        return {
            label: self.money(seed.number(label)) if columns[label].kind == "money" else str(value)
            for label, value in seed.fields.items()
        }


def filter_of(entity: Entity) -> str | None:
    """The field that its list is filtered by."""
    return next((label for label, column in entity.fields.items() if column.kind == "choice"), None)

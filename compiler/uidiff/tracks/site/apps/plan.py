"""One task's application: its description, with a sampled brand, accounts and initial records."""

import re
from dataclasses import dataclass
from random import Random
from typing import NamedTuple
from unicodedata import normalize

from uidiff.tracks.site.apps.server.frame import cents, whole
from uidiff.tracks.site.apps.spec import Application, Column, Entity, Entry, Flow

GUEST = "guest"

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


@dataclass(frozen=True)
class Seed:
    id: int
    entity: str
    title: str
    text: str
    fields: dict[str, str | int | None]
    """As they are stored: money is in hundredths."""
    picture: str
    by: str
    state: str | None
    assignee: str | None

    def number(self, label: str) -> int:
        return int(self.fields[label] or 0)


def stored(column: Column, text: str) -> str | int | None:
    """None if the application's form would refuse it."""
    if column.kind == "choice":
        return text if text in column.options else None
    return whole(text) if column.kind == "number" else cents(text) if column.kind == "money" else text


def fields_of(entity: Entity, entry: Entry) -> dict[str, str | int | None]:
    pairs = zip(entity.fields.items(), entry.values, strict=True)
    return {label: stored(column, text) for (label, column), text in pairs}


class Seeds:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.all: list[Seed] = []
        for name, entity in application.entities.items():
            for record in entity.records:
                shown = (record.title, record.text, fields_of(entity, record), record.picture or entity.picture)
                owner, state = record.by or entity.made_by, record.state or self.first_state(name)
                self.all.append(Seed(len(self.all) + 1, name, *shown, owner, state, record.assignee))

    def first_state(self, entity: str) -> str | None:
        flow = self.application.flows.states
        return flow.states[0] if flow and self.application.entity_of(flow) == entity else None

    def sees(self, who: str, seed: Seed) -> bool:
        if who in ("staff", seed.by, seed.assignee):
            return True
        flow, seen_by = self.application.flows.states, self.application.entities[seed.entity].seen_by
        if flow and flow.public and seed.state and seed.state not in flow.public:
            return False
        return seen_by == "everyone" or (seen_by == "accounts" and who != GUEST)

    def seen(self, entity: str, *viewers: str) -> list[Seed]:
        return [seed for seed in self.all if seed.entity == entity and all(self.sees(who, seed) for who in viewers)]

    def shared(self, flow: Flow) -> list[Seed]:
        """Those of a flow's entity that every account sees."""
        return self.seen(self.application.entity_of(flow), "member", "other")


class Person(NamedTuple):
    name: str
    email: str
    password: str


def slug(words: str) -> str:
    plain = normalize("NFKD", words).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))


@dataclass(frozen=True)
class AppPlan:
    application: Application
    seeds: Seeds
    brand: str
    accounts: dict[str, Person]
    newcomer: Person
    """Who the steps sign up as."""

    @classmethod
    def sample(cls, application: Application, rng: Random) -> "AppPlan":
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

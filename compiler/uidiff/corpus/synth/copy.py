"""The words of the built-in pages: data/copy/<language>/_common.yaml and data/copy/<language>/<domain>.yaml.

A `OneLineModel` is written as its fields in order, with " | " between them. Put a line in double quotes if it holds
": " or " #", or starts with a quotation mark. Lengths are in English words: keep to about the same width on screen.
Every name is invented. Any entry may appear beside any other of its file, so a file describes ONE kind of organisation
and only `brands` names it. Counts are minimums; "en" gives the count to aim for in English.
"""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from uidiff.core.errors import InputError

DATA = Path(__file__).parent / "data"

# fmt: off
Motif = Literal[
    "mountains", "beach", "city", "forest", "desert", "fields", "house", "apartments", "interior", "landmark",
    "factory", "ship", "train", "car", "bicycle", "dish", "bowl", "pizza", "burger", "cake", "coffee", "drink",
    "shirt", "shoe", "bag", "watch", "headphones", "camera", "chair", "lamp", "plant", "bottle", "laptop", "phone",
    "chart", "network", "code", "books", "document", "person", "team", "medical", "lab", "coins", "card", "stage",
    "film", "music", "game", "sport", "pet", "abstract", "map",
]
Icon = Literal[
    "bell", "bolt", "book", "box", "briefcase", "calendar", "camera", "card", "cart", "chart", "chat", "check",
    "clock", "cloud", "code", "file", "gift", "globe", "heart", "home", "key", "layers", "leaf", "lock", "mail",
    "music", "phone", "pin", "play", "refresh", "search", "settings", "shield", "star", "tag", "truck", "user", "users",
]
# fmt: on
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = tuple[Text, ...]


class DataModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class OneLineModel(DataModel):
    @model_validator(mode="before")
    @classmethod
    def _from_line(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        cells = [cell.strip() for cell in value.split("|")]
        if len(cells) > len(cls.model_fields):
            raise ValueError(f"too many cells; write {' | '.join(cls.model_fields)}")
        return dict(zip(cls.model_fields, cells, strict=False))


class Passage(OneLineModel):
    title: Text  # 2-9 words
    text: Text  # one or two sentences, 12-26 words


class Offering(OneLineModel):
    """What the site lists: a product, tour, course, service, home, project, show, group or newspaper column."""

    name: Text  # 2-5 words
    blurb: Text  # 8-16 words
    category: Text  # one of the file's `categories`, written the same
    fact: Text  # 1-4 words, such as "7 days", "3 beds" or "Online"
    motif: Motif  # its image
    price: Annotated[str, StringConstraints(pattern=r"^(\d+-\d+)?$")] = ""  # "40-90", ALWAYS in US dollars; or left off


class Feature(OneLineModel):
    title: Text  # 2-4 words
    text: Text  # 10-18 words
    icon: Icon


class Article(OneLineModel):
    title: Text  # a headline, 6-12 words
    text: Text  # its summary, 12-24 words
    motif: Motif


class Story(DataModel):
    """An article in full."""

    head: Article
    body: tuple[Passage, ...] = Field(min_length=2)  # subheading | a paragraph of 30-55 words (en 3)


class Stat(OneLineModel):
    value: Text  # as printed, at most 7 characters: "98%", "12,400"
    label: Text  # 1-4 words


class PricePlan(OneLineModel):
    name: Text  # 1-2 words
    text: Text  # who it suits, 4-9 words


class DomainCopy(DataModel):
    brands: Texts = Field(min_length=3)  # names for the organisation, at most 18 characters (en 10)
    about: Texts = Field(min_length=1)  # what it is, without its name, 12-22 words (en 3)
    nav: Texts = Field(min_length=5)  # menu labels of 1-2 words; the FIRST leads to `items`; no Home or Contact (en 7)
    actions: Texts = Field(min_length=2)  # main buttons, 1-3 words (en 4)
    item_action: Text  # the button on any item, 1-3 words
    search: Text  # hint in the search box, 2-5 words
    notices: Texts = Field(min_length=1)  # announcements, 6-12 words (en 4)
    heroes: tuple[Passage, ...] = Field(min_length=3)  # the home page's headline | its lead (en 8)
    item_headings: Texts = Field(min_length=1)  # above a list of items, 2-4 words (en 4)
    categories: Texts = Field(min_length=4)  # kinds of item, 1-2 words (en 6)
    items: tuple[Offering, ...] = Field(min_length=6)  # all with a price or none; vary the motifs (en 14)
    price_unit: str = ""  # follows an item's price, such as "per person"; or left off
    features: tuple[Feature, ...] = Field(min_length=3)  # reasons to choose the organisation (en 8)
    articles: tuple[Article, ...] = Field(min_length=3)  # news or blog posts (en 8; a news site twice as many)
    stories: tuple[Story, ...] = Field(min_length=1)  # further articles, in full (en 2)
    stats: tuple[Stat, ...] = Field(min_length=3)  # figures that it boasts of (en 6)
    metrics: Texts = Field(min_length=4)  # COUNTS on a dashboard (no money, rate or time), 1-3 words (en 6)
    quotes: Texts = Field(min_length=2)  # what users say, 12-24 words, without quotation marks or a name (en 5)
    faq: tuple[Passage, ...] = Field(min_length=3)  # a user's question | the answer; also forum threads (en 7)
    steps: tuple[Passage, ...] = Field(min_length=3, max_length=4)  # how it works, in order: 2-4 words | 8-14 words
    forms: tuple[Passage, ...] = Field(min_length=1)  # title | lead, above a form for name, e-mail and message (en 3)
    plans: tuple[PricePlan, ...] = Field(min_length=3, max_length=3)  # monthly plans or memberships, cheapest first
    perks: Texts = Field(min_length=4)  # what plans include, most basic first, 2-5 words (en 6)
    roles: Texts = Field(min_length=2)  # staff job titles that suit any gender, 1-3 words (en 5)

    @model_validator(mode="after")
    def _items_agree(self) -> Self:
        if unknown := [item.category for item in self.items if item.category not in self.categories]:
            raise ValueError(f"items use categories that `categories` lacks: {', '.join(unknown)}")
        if len({bool(item.price) for item in self.items}) > 1:
            raise ValueError("give every item a price, or none")
        return self


class Currency(DataModel):
    pattern: Text  # where the amount goes: "${}", "{} €"
    per_dollar: float = Field(gt=0)  # a rough rate, to turn items' prices into this currency


class CommonCopy(DataModel):
    name: Text  # the language's name for itself
    direction: Literal["ltr", "rtl"]
    script: Literal["latin", "cyrillic", "arabic", "chinese", "japanese", "korean"]  # picks the typefaces
    currency: Currency
    thousands: Annotated[str, StringConstraints(max_length=1)]  # between groups of digits
    decimal: Text  # the decimal mark
    date: Text  # with {day}, {month} (from `months`) and {year}
    months: Texts = Field(min_length=12, max_length=12)  # short forms, as written in a date
    weekdays: Texts = Field(min_length=7, max_length=7)  # short forms, Monday first
    people: Texts = Field(min_length=12)  # invented full names (en 30)
    places: Texts = Field(min_length=6)  # invented towns or districts (en 14)
    streets: Texts = Field(min_length=3)  # invented street addresses with a number (en 6)
    companies: Texts = Field(min_length=6)  # invented one-word names of partner firms (en 12)
    words: dict[str, Text]  # interface words: exactly the keys of the English file, each about as short


Model = TypeVar("Model", bound=BaseModel)


def load(path: Path, model: type[Model]) -> Model:
    try:
        return model.model_validate(yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader))
    except (yaml.YAMLError, ValidationError) as error:
        raise InputError(f"{path} does not follow the format of the built-in pages' data: {error}") from error


@cache
def common_copy(language: str) -> CommonCopy:
    return load(DATA / "copy" / language / "_common.yaml", CommonCopy)


@cache
def domain_copy(language: str, domain: str) -> DomainCopy:
    return load(DATA / "copy" / language / f"{domain}.yaml", DomainCopy)

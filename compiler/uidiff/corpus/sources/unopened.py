"""What local and crawled pages share while they are only listed."""

from dataclasses import dataclass

from uidiff.corpus.curate.curation import Rules


@dataclass(frozen=True, slots=True)
class Unopened:
    source: str
    rules: Rules

    @property
    def licence(self) -> str | None:
        return self.rules.licence

    @property
    def content_key(self) -> None:
        """Only its files can tell what the page is."""

"""The `site` spec that `uidiff init` writes."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from uidiff.engine.starter import Starter
from uidiff.tracks.site.spec import SiteQuota

if TYPE_CHECKING:
    from uidiff.engine.dry_run import Capacity


@dataclass(frozen=True)
class SiteStarter(Starter):
    webpage: int
    frontend: int
    website: int

    @classmethod
    def sized(cls, quota: SiteQuota, items: int) -> Self:
        """In the ratios of `quota`."""
        scale = items / (quota.webpage + quota.frontend + quota.website)
        frontend, website = round(quota.frontend * scale), round(quota.website * scale)
        return cls(items - frontend - website, frontend, website)

    def settings(self) -> list[str]:
        return [
            "quota:",
            f"  webpage: {self.webpage}  # single responsive pages",
            f"  frontend: {self.frontend}  # front ends of several pages; a site of your own gives one at most",
            f"  website: {self.website}  # full-stack sites; these need built-in pages",
            "",
            "# Remove the `# ` to try this.",
            "# resource_names: opaque",
        ]

    def for_pages(self, pages: int) -> Self:
        return replace(self, webpage=min(self.webpage + self.website, pages), website=0)

    def lowered(self, found: "Capacity") -> Self:
        made = {cell: tally.items for cell, tally in found.tallies.items()}
        return replace(self, webpage=made.get("webpage", 0), frontend=made.get("frontend", 0)) if found.items else self

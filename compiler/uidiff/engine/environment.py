"""Everything outside the spec and the pages that decides a build."""

import platform
import sys
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version
from typing import Any

from uidiff.browser.installation import chromium_version, font_digests, require_chromium
from uidiff.core.hashing import digest
from uidiff.corpus.tailwind import tailwind_version
from uidiff.engine.code import digest_code
from uidiff.spec.plugins import installed_plugins, plugin_record


def current_environment(plugins: Iterable[str] = ()) -> dict[str, Any]:
    """`plugins` names the operator plug-ins that a build uses."""
    found = {name: plugin_record(name) for name in plugins if name in installed_plugins()}
    return ({"plugins": found} if found else {}) | {
        "uidiff": version("uidiff"),
        "chromium": chromium_version(require_chromium()),
        "tailwind": tailwind_version(),
        "platform": f"{sys.platform}-{platform.machine()}",
        "fonts": font_digests(),
    }


def current_software(track: str | None) -> dict[str, str]:
    return {"code": digest_code(track)[:16], "playwright": version("playwright")}


def cache_salt(environment: Mapping[str, Any], track: str | None = None) -> str:
    """For the keys of a `track`'s compile or, without one, of scoring. An operator plug-in is in its cells' keys."""
    return digest(without_plugins(environment), current_software(track))


def without_plugins(environment: Mapping[str, Any]) -> dict[str, Any]:
    """Plug-ins choose edits, but have no part in rendering them."""
    return {key: value for key, value in environment.items() if key != "plugins"}


def differences(
    built: Mapping[str, Any], here: Mapping[str, Any], wording: str = "built with {}, but this is {}"
) -> Iterator[str]:
    for key in sorted(built.keys() | here.keys()):
        old, new = built.get(key), here.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            changed = sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name))
            yield from [f"{key}: {', '.join(changed)} changed"] if changed else []
        elif old != new:
            yield f"{key}: {wording.format(old, new)}"

"""The installed tracks. The built-in ones register as any other does."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any, TypeVar

from uidiff.core.errors import InputError, MachineError
from uidiff.spec.models import Spec
from uidiff.spec.plugins import TRACKS_GROUP
from uidiff.tracks.base import Track

if TYPE_CHECKING:
    from uidiff.evaluate.agents.contracts import AgentTasks
    from uidiff.evaluate.tasks import ChatTasks, TaskOptions
    from uidiff.store.build import Build
    from uidiff.store.pack import Pack

_BUILT_IN = ("spot", "repair", "rebuild", "site", "reference")
"""The order in which lists show them."""
T = TypeVar("T")


class _OnDemand(Mapping[str, T]):
    def __init__(self, names: Iterable[str], load: Callable[[str], T]) -> None:
        self._names, self._load = list(names), cache(load)

    def __getitem__(self, name: str) -> T:
        if name not in self._names:
            raise KeyError(name)
        return self._load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


@cache
def tracks() -> Mapping[str, Track[Any]]:
    """A built-in track is imported when it is asked for, to start quickly. A broken plug-in is reported at once."""
    entries: dict[str, EntryPoint] = {}
    for entry in entry_points(group=TRACKS_GROUP):
        if (first := entries.setdefault(entry.name, entry)) is not entry:
            raise MachineError(
                f"{_package(first)} and {_package(entry)} both declare the track {entry.name!r}. Uninstall one of them."
            )
    if not entries.keys() >= set(_BUILT_IN):
        raise MachineError("uidiff's own tracks are not registered. Install uidiff again; in a checkout, `make setup`.")
    plugins = {name: _load(entries[name]) for name in sorted(entries.keys() - _BUILT_IN)}
    return _OnDemand([*_BUILT_IN, *plugins], lambda name: plugins.get(name) or _load(entries[name]))


def spec_models() -> Mapping[str, type[Spec]]:
    return _OnDemand(tracks(), lambda name: tracks()[name].spec_model)


def track_named(name: str) -> Track[Any]:
    if name not in tracks():
        raise InputError(
            f"There is no track named {name!r}, only {', '.join(tracks())}. "
            "Install the package that adds it, or upgrade uidiff."
        )
    return tracks()[name]


def track_of(build: "Build") -> Track[Any]:
    return track_named(build.manifest.track)


def tasks_for(build: "Build", options: "TaskOptions") -> "ChatTasks | AgentTasks":
    """The track's tasks, under the options that hold for every track."""
    from uidiff.evaluate.withholding import without_images
    from uidiff.store.pack import Pack

    tasks = _packed(build, options) if isinstance(build, Pack) else track_of(build).tasks(build, options)
    return tasks if options.images else without_images(tasks)


def _packed(pack: "Pack", options: "TaskOptions") -> "ChatTasks | AgentTasks":
    from uidiff.evaluate.packed_replies import PackedReplies, variant_of

    if not (track := track_of(pack)).takes_folders:
        return PackedReplies(pack, options)
    variant = pack.record.variants[number := variant_of(pack, options)]
    return track.packed_tasks()(pack.blobs, number, variant.template, variant.settings, options.sandbox_config)


def spec_of(build: "Build") -> Spec:
    spec: Spec = track_of(build).spec_of(build)
    return spec


def _load(entry: EntryPoint) -> Track[Any]:
    try:
        loaded = entry.load()
        if not (isinstance(loaded, type) and issubclass(loaded, Track)):
            raise TypeError(f"{entry.value} is not a subclass of uidiff.Track")
        absent = [name for name in ("name", "spec_model", "judges") if not hasattr(loaded, name)]
        if absent := absent + sorted(loaded.__abstractmethods__):
            raise TypeError(f"it lacks {', '.join(absent)}")
        track: Track[Any] = loaded()
        if track.name != entry.name:
            raise ValueError(f"its class has the name {track.name!r}")
        if not (issubclass(track.spec_model, Spec) and isinstance(track.judges, tuple) and track.judges):
            raise TypeError("spec_model must extend uidiff.Spec, and judges must be a tuple of one name or more")
    except Exception as error:  # a plug-in's own code may raise anything
        raise MachineError(
            f"The track {entry.name!r} of {_package(entry)} cannot be loaded ({type(error).__name__}: {error}). "
            "Fix that package, or uninstall it."
        ) from error
    return track


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module

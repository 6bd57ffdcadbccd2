"""States, and who may move a record between them."""

from collections.abc import Iterator
from dataclasses import replace

from uidiff.spec.diagnostics import Diagnostic, quoted, suggest
from uidiff.tracks.site.apps.builder import ON_A_RECORD, RELOAD, Steps, WorkflowBuilder, page, upload
from uidiff.tracks.site.apps.flows.base import Feature
from uidiff.tracks.site.apps.plan import GUEST, Seed
from uidiff.tracks.site.apps.spec import Move, States
from uidiff.tracks.site.steps import click, click_link, fill, has, lacks, visible

_MOVERS = {"owner": "its owner", "staff": "staff", "assignee": "its assignee"}
_NEEDS = {None: "", "note": " It needs a reason.", "file": " It needs an uploaded file."}


def _mover(move: Move, seed: Seed) -> str | None:
    return {"owner": seed.by, "staff": "staff", "assignee": seed.assignee}[move.by]


class StatesFeature(Feature):
    flow: States
    heading = "Status"

    @property
    def menu(self) -> dict[str, str]:
        return {self.flow.board: "accounts"} if self.flow.board else {}

    @property
    def controls(self) -> list[str]:
        return [*self.flow.moves, "Reason"]

    def _walk(self) -> tuple[list[tuple[str, Move, Seed | None]], dict[int, Seed]]:
        """Each move with the record that it is tried on, which is the last one if that fits; and all records after."""
        now, walked = {seed.id: seed for seed in self.plan.seeds.seen(self.entity_name)}, []
        last, with_files = 0, set[int]()
        for words, move in self.flow.moves.items():
            fitting = [
                seed
                for seed in now.values()
                if seed.state == move.at
                and (who := _mover(move, seed))
                and not (move.needs == "file" and (seed.id in with_files or who not in ("staff", seed.by)))
            ]
            seed = next((seed for seed in fitting if seed.id == last), next(iter(fitting), None))
            walked.append((words, move, seed))
            if seed:
                last, now[seed.id] = seed.id, replace(seed, state=move.to)
                with_files |= {seed.id} if move.needs == "file" else set()
        return walked, now

    def diagnostics(self) -> Iterator[Diagnostic]:
        flow = self.flow
        named: list[tuple[tuple[str | int, ...], str]] = [(("public", n), name) for n, name in enumerate(flow.public)]
        named += [
            (("moves", words, key), getattr(move, key)) for words, move in flow.moves.items() for key in ("at", "to")
        ]
        unknown = [
            Diagnostic(keys, "unknown-state", f"no state {quoted(name)}", suggest(name, flow.states))
            for keys, name in named
            if name not in flow.states
        ]
        yield from unknown
        for place, state in enumerate(flow.states):
            if sum(other.casefold().startswith(state.casefold()) for other in flow.states) > 1:
                yield Diagnostic(
                    ("states", place), "ambiguous-words", f"another state begins with {quoted(state)}", "reword one"
                )
        for words, move, seed in [] if unknown else self._walk()[0]:
            if move.at == move.to:
                yield Diagnostic(("moves", words, "to"), "idle-move", "the move changes nothing", "name another state")
            elif seed is None:
                cause = (
                    f"no record in the state {quoted(move.at)} is left on which {_MOVERS[move.by]} could try this move"
                )
                remedy = f"add a record with state: {move.at}" + (" and an assignee" if move.by == "assignee" else "")
                yield Diagnostic(("moves", words), "untested-move", cause, remedy)

    def rules(self) -> list[str]:
        flow, one, needs = self.flow, self.entity.one, {move.needs for move in self.flow.moves.values()}
        rules = [
            f'Each {one} also shows its state, as in "Status: {flow.states[0]}", which is where a new one starts. The '
            f"states are {', '.join(flow.states)}.",
            'Its page has a section "Progress", with a button for each move that the account may make now, and for no '
            "other. A move stays on the page, and adds a line to the history there.",
            *(
                f'"{words}" takes it from "Status: {move.at}" to "Status: {move.to}", '
                f'with the line "{move.to}, by NAME". '
                f"Only {_MOVERS[move.by]} may do so.{_NEEDS[move.needs]}"
                for words, move in flow.moves.items()
            ),
        ]
        if "note" in needs:
            rules.append(
                'Where a move that needs a reason is offered, there is one field "Reason" above the buttons. If it is '
                'empty that move is refused with "Give a reason first." The history shows the reason under the line.'
            )
        if "file" in needs:
            rules.append(f'While the {one} has no file, a move that needs one is refused with "Upload a file first."')
        if flow.public:
            rules.append(
                f"Unless its state is {' or '.join(flow.public)}, only staff, its owner and any assignee see it, "
                "anywhere."
            )
        if flow.board:
            headings = ", ".join(f'"{state} (2)"' for state in flow.states)
            rules.append(
                f'"{flow.board}" has a column for each state, '
                f"with a link for each {one} in it that "
                f"the account may see. Its heading counts those links, as in {headings}."
            )
        return [*rules, "At the start every history is empty."]

    def write(self, builder: WorkflowBuilder) -> None:
        walked, after = self._walk()
        moved: dict[int, str] = {}
        names: dict[str, str] = {}
        for number, (words, move, seed) in enumerate(walked, 1):
            assert seed, "diagnostics() refuses a move with no record"
            builder.act_as(_mover(move, seed) or GUEST)
            builder.case(
                name := f"move-{number}",
                "flow",
                f'"{words}" moves one {self.entity.one} from {move.at} to {move.to}',
                builder.open(seed),
                self._move_steps(words, move),
                visible(f"{move.to}, by"),
                RELOAD,
                visible(f"Status: {move.to}"),
                visible(self.flow.note) if move.needs == "note" else [],
                lacks("button", words),
                needs=[moved[seed.id]] if seed.id in moved else [],
            )
            moved[seed.id] = names[words] = name
        if self.flow.board:
            seen = [seed.state for seed in after.values() if self.plan.seeds.sees(builder.who, seed)]
            # What earlier workflows made, and may have failed to delete, is in the first state.
            counted = [each for each in self.flow.states if each != self.plan.seeds.first_state(self.entity_name)]
            builder.case(
                "board",
                "flow",
                "The board counts what is now in each state",
                page(self.flow.board),
                [visible(f"{state} ({seen.count(state)})") for state in counted],
                needs=list(names.values()),
            )
        self._permission_case(builder, [seed for seed in after.values() if seed.id not in moved], names)
        self._visibility_case(builder, after, moved)

    def _move_steps(self, words: str, move: Move) -> Steps:
        if move.needs == "note":
            return [click(words), visible("Give a reason first."), fill("Reason", self.flow.note), click(words)]
        if move.needs == "file":
            return [click(words), visible("Upload a file first."), upload(self.entity.files), click(words)]
        return click(words)

    def _permission_case(self, builder: WorkflowBuilder, untouched: list[Seed], names: dict[str, str]) -> None:
        """The move's own node has shown that the button exists."""
        for words, move in sorted(self.flow.moves.items(), key=lambda pair: pair[1].by != "staff"):
            for seed, who in ((seed, who) for seed in untouched for who in ("member", "other")):
                if seed.state == move.at and _mover(move, seed) not in (None, who) and self.plan.seeds.sees(who, seed):
                    builder.act_as(who)
                    builder.case(
                        "not-allowed",
                        "authorisation",
                        f'Only {_MOVERS[move.by]} may use "{words}"',
                        builder.open(seed),
                        ON_A_RECORD,
                        visible(f"Status: {move.at}"),
                        lacks("button", words),
                        needs=[names[words]],
                    )
                    return

    def _visibility_case(self, builder: WorkflowBuilder, after: dict[int, Seed], moved: dict[int, str]) -> None:
        sees, who = self.plan.seeds.sees, GUEST if self.entity.seen_by == "everyone" else "member"
        before = self.plan.seeds.seen(self.entity_name)
        shown = [seed for seed in before if not sees(who, seed) and sees(who, after[seed.id])]
        hidden = [seed for seed in before if not sees(who, after[seed.id])]
        if shown:
            builder.act_as(who)
            builder.case(
                "public",
                "authorisation",
                "What has become public is listed for others, and the rest is not",
                click_link(self.entity.many),
                has("link", shown[0].title),
                [lacks("link", seed.title) for seed in hidden[:1]],
                needs=[moved[seed.id] for seed in (shown[0], *hidden[:1]) if seed.id in moved],
            )

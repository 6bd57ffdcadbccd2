"""Reads the domains, page types, copy and sections that a spec adds to the built-in pages, and finds their mistakes."""

import os
import re
import traceback
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import TemplateSyntaxError
from jinja2.exceptions import SecurityError

from uidiff.core.errors import InputError
from uidiff.core.files import Folder
from uidiff.core.hashing import digest_bytes
from uidiff.core.text import decode_text
from uidiff.corpus.synth import catalogue
from uidiff.corpus.synth.catalogue import Catalogue, Domain, PageType
from uidiff.corpus.synth.copy import DATA, CommonCopy, DomainCopy, Model, common_copy
from uidiff.corpus.synth.sandbox import Sandbox, first_active_markup
from uidiff.spec.diagnostics import Diagnostic, Keys, Position, SpecError, quoted, suggest
from uidiff.spec.document import Document
from uidiff.spec.nodes import Broken, Entries, Node, Scalar, merge
from uidiff.spec.reader import MAX_BYTES, read_text
from uidiff.spec.validation import PlainData, validate

_NAME = r"[a-z][a-z0-9_]*"
_FILE = re.compile(
    rf"(domains|page_types|copy/[a-z]{{2,3}}/(_common|{_NAME}))\.yaml|(bands|blocks|widgets)/{_NAME}\.html"
)
_LAYOUT = (
    "the folder holds domains.yaml, page_types.yaml, copy/LANGUAGE/NAME.yaml, and NAME.html in bands, blocks or "
    "widgets, with names in lower case"
)
_NEW_LANGUAGE_SHARE = 0.05


@dataclass(frozen=True)
class AddedFiles:
    """The folder's contents. They travel with each job, so no worker reads the folder."""

    path: Path
    contents: tuple[tuple[str, bytes], ...] = field(repr=False)

    @cached_property
    def digests(self) -> dict[str, str]:
        return {name: digest_bytes(content)[:16] for name, content in self.contents}


def read_folder(location: str) -> AddedFiles:
    path, contents, problems = Path(location), [], []
    if not os.path.isdir(path):  # noqa: PTH112 (pathlib raises on a name that is too long)
        raise InputError(f"{path} is not a folder. Give synthetic.folder the one with your domains, sections and copy.")
    folder = Folder(path)
    for file in sorted(file for pattern in ("*", "*/*", "*/*/*") for file in path.glob(pattern)):
        name, at = file.relative_to(path).as_posix(), Position(str(file))
        if file.suffix.lower() not in (".yaml", ".yml", ".html") or "/." in f"/{name}":
            continue
        if not _FILE.fullmatch(name):
            problems.append(Diagnostic(at, "unknown-file", "built-in pages have no use for this file", _LAYOUT))
        elif name not in folder or file.stat().st_size > MAX_BYTES:
            remedy = f"make it a readable file of up to {MAX_BYTES // 1024} KiB, and not a link out of the folder"
            problems.append(Diagnostic(at, "unreadable", "the file cannot be read", remedy))
        else:
            contents.append((name, decode_text(folder[name]).replace("\r\n", "\n").encode()))
    if not contents and not problems:
        problems.append(Diagnostic(Position(str(path)), "empty-folder", "it adds nothing to built-in pages", _LAYOUT))
    if problems:
        raise SpecError(problems)
    return AddedFiles(path, tuple(contents))


@lru_cache(maxsize=16)
def catalogue_with(files: AddedFiles) -> "ExtendedCatalogue":
    return ExtendedCatalogue(files)


class ExtendedCatalogue(Catalogue):
    """Raises SpecError with the mistakes that show without rendering. The others are raised as a page is composed."""

    def __init__(self, files: AddedFiles) -> None:
        super().__init__()
        self._path, self._contents = files.path, dict(files.contents)
        self._problems: list[Diagnostic] = []
        self._expressions: dict[str, Position] = {}
        self.templates = {name: text.decode() for name, text in files.contents if name.endswith(".html")}
        self.environment = Sandbox(self.templates)
        self._compiled = cache(self.environment.compile_expression)
        self.sections |= {Path(name).stem: Path(name).parent.name for name in self.templates}
        for name in self.templates:
            try:
                with self._located(Position(str(self._path / name)), {}):
                    self.environment.get_template(name)
            except SpecError as error:
                self._problems += error.problems
        own_types, own_domains = self._read("page_types.yaml"), self._read("domains.yaml")
        self._add_page_types(own_types)
        parents = self._add_domains(own_domains, [*self.page_types, *own_types.values])
        self._add_copy(parents)
        self.own_page_types = list(own_types.values)
        if not self._problems:
            self._report_unused(own_types, own_domains)
        if self._problems:
            raise SpecError(self._problems)

    def render(self, name: str, scope: Mapping[str, Any]) -> str:
        at = Position(str(self._path / name if name in self.templates else self._path))
        with self._located(at, scope):
            html = super().render(name, scope)
        try:
            themed = scope["site"].theme.apply(html[html.index("<body") + 1 :] if name.startswith("frames/") else html)
        except KeyError as error:
            alias, aliases = f"@{error.args[0]}", [f"@{each}" for each in scope["site"].theme.aliases]
            raise self.mistake(name, alias, "unknown-alias", "is not an alias", suggest(alias, aliases)) from None
        if active := first_active_markup(themed):
            remedy = (
                'write static, well-formed HTML with class="...", link with href() or "#", and use ui.art for images'
            )
            raise self.mistake(name, active, "not-static", "is not allowed in a built-in page", remedy)
        return html

    def evaluate(self, source: str, scope: Mapping[str, Any]) -> str:
        with self._located(self._expressions.get(source, Position(str(self._path))), scope):
            value = self._compiled(source, False)(scope)
            if not str(value) or not isinstance(value, str):
                raise TypeError("the expression gives no text")
            return str(value)  # plain, so that it is escaped

    def mistake(self, template: str, text: str, code: str, cause: str, remedy: str) -> SpecError:
        """About some text in a template's output, at the place in its source if the text is written there."""
        before, found, _ = self.templates.get(template, "").partition(text.partition("\n")[0])
        *above, last = (before if found else "").split("\n")
        at = Position(str(self._path / template if template in self.templates else self._path))
        return SpecError([Diagnostic(at.moved(len(above), len(last)), code, f"{quoted(text)} {cause}", remedy)])

    @contextmanager
    def _located(self, at: Position, scope: Mapping[str, Any]) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a template can make Python raise nearly anything
            for frame in traceback.extract_tb(error.__traceback__):  # Jinja rewrites them to templates' lines
                if frame.filename in self.templates:
                    at = Position(str(self._path / frame.filename), frame.lineno or 1)
            cause, remedy = str(error).rstrip(".") or type(error).__name__, "fix the template expression"
            if isinstance(error, TemplateSyntaxError):
                cause, remedy = str(error.message).rstrip("."), "fix the Jinja syntax"
            elif isinstance(error, SecurityError):
                remedy = "use only the names that the manual lists"
            elif missing := re.fullmatch(r"'(\w+)' is undefined", cause):
                remedy = suggest(missing[1], scope)
            elif missing := re.fullmatch(r"'(.*) object' has no attribute '(\w+)'", cause):
                known = type(scope["copy"]).model_fields if missing[1].endswith("DomainCopy") else ()
                cause, remedy = (
                    f"there is no {quoted(missing[2])} here",
                    suggest(missing[2], known, "check its spelling"),
                )
                if missing[1] == "dict":
                    remedy += f", or add it to words in copy/{scope['site'].language}/_common.yaml"
            raise SpecError([Diagnostic(at, "bad-template", cause, remedy)]) from None

    def _read(self, name: str) -> Entries:
        start = Position(str(self._path / name))
        try:
            return self._mapping(read_text(self._contents.get(name, b""), start, self._problems) or Entries(start))
        except SpecError as error:
            raise SpecError([*self._problems, *error.problems]) from None

    def _mapping(self, node: Node) -> Entries:
        if not isinstance(node, Entries | Broken):
            self._report(node.position, "wrong-type", "a mapping is needed here", 'write lines like "key: value"')
        return node if isinstance(node, Entries) else Entries(node.position)

    def _report(self, at: Position, code: str, cause: str, remedy: str) -> None:
        self._problems.append(Diagnostic(at, code, cause, remedy))

    def _require(self, at: Position, kind: str, name: str, known: Collection[str]) -> None:
        if name not in known:
            code = f"unknown-{kind.replace(' ', '-')}"
            self._report(at, code, f"there is no {kind} {quoted(name)}", suggest(name, known))

    def _validated(self, document: Document, model: type[Model], name: str) -> Model | None:
        checked = validate(document, PlainData(document, model), model)
        self._problems += [each._replace(cause=each.cause.replace("the spec", name)) for each in document.problems]
        return checked

    def _entries(self, own: Entries, shipped: Entries, kind: str) -> Iterator[tuple[str, str, Document]]:
        """Each over its parent: the entry that it `extends`, or the built-in one of its name."""
        known = dict(shipped.values)
        for name, node in own.values.items():
            if not re.fullmatch(_NAME, name):
                cause, remedy = f"a {kind} cannot be named {quoted(name)}", "use lower-case letters, digits and _"
                self._report(own.key_positions[name], "bad-value", cause, remedy)
            entry, parent = self._mapping(node), name
            if extends := entry.values.get("extends"):
                parent = extends.text if isinstance(extends, Scalar) else ""
                self._require(extends.position, kind, parent, known)
                if parent not in known:
                    continue
            keys = {key: value for key, value in entry.values.items() if key != "extends"}
            base = self._mapping(known.get(parent, Entries(entry.position)))
            document = Document(base, [Entries(entry.position, keys, entry.key_positions)])
            known[name] = document.root
            yield name, parent, document

    def _add_page_types(self, own: Entries) -> None:
        for name, _, document in self._entries(own, _shipped("page_types.yaml"), "page type"):
            if (plan := self._validated(document, PageType, name)) is None:
                continue
            self.page_types[name] = plan
            self._require(document.value_at(("frame",)), "frame", plan.frame, _FRAMES)
            for region in ("top", "main", "aside", "rail", "bottom"):
                for keys, slot in document.texts((region,)):
                    for section in set(slot.split()) - {"-"}:
                        self._require(document.value_at(keys), "section", section, self.sections)
            for key in ("label", "title", "lead"):
                if document.rank(at := document.value_at((key,))) and document.node((key,)):
                    self._expressions[getattr(plan, key)] = at

    def _add_domains(self, own: Entries, page_types: list[str]) -> dict[str, str]:
        """Returns each one's parent."""
        parents = {}
        for name, parent, document in self._entries(own, _shipped("domains.yaml", "industries.yaml"), "domain"):
            parents[name] = parent
            if (domain := self._validated(document, Domain, name)) is None:
                continue
            self.default_domains += [name] * (name not in self.domains)
            self.domains[name] = domain
            self._require(document.value_at(("home",)), "page type", domain.home, page_types)
            for page in domain.pages:
                further = [kind for kind in page_types if kind != domain.home]
                self._require(document.key_at(("pages", page)), "further page type", page, further)
            for kind, known in (("header", catalogue.templates_in("headers")), ("hue", catalogue.styles().hues)):
                for keys, text in document.texts((f"{kind}s",)):
                    self._require(document.value_at(keys), kind, text, known)
        return {name: parents.get(name, "") for name in own.values}

    def _add_copy(self, parents: Mapping[str, str]) -> None:
        """A file replaces keys of the copy that its domain, or else that domain's parent, has in the language."""
        roots: dict[str, Entries] = {}
        order = {name: place for place, name in enumerate(parents, 1)}
        files = [Path(name) for name in self._contents if name.startswith("copy/")]
        for file in sorted(files, key=lambda file: order.get(file.stem, 0)):
            language, name, own = file.parent.name, file.stem, self._read(str(file))
            parent = str(file.with_stem(parents.get(name) or name))
            document = Document(roots.get(parent) or _shipped(str(file) if (DATA / file).exists() else parent), [own])
            roots[str(file)] = document.root
            if name == "_common":
                self._add_language(language, document)
                continue
            self._require(own.position, "domain", name, [*self.domains, *parents])
            if language not in self.language_shares and file.with_stem("_common") not in files:
                remedy = f"add copy/{language}/_common.yaml with its interface words"
                self._report(own.position, "unknown-language", f"there is no language {quoted(language)}", remedy)
            if parents.get(name) != "" and (copy := self._validated(document, DomainCopy, "the file")):
                self.own_copy[language, name] = copy

    def _add_language(self, language: str, document: Document) -> None:
        self.language_shares.setdefault(language, _NEW_LANGUAGE_SHARE)
        if common := self._validated(document, CommonCopy, "the file"):
            self.own_common[language] = common
            if lacking := [key for key in common_copy("en").words if key not in common.words]:
                self._report(
                    document.key_at(("words",)), "missing-key", f"words lacks {', '.join(lacking)}", "add them"
                )
            # Python formats these, and its braces can do more than place a value.
            patterns: dict[Keys, tuple[str, str]] = {
                ("currency", "pattern"): (common.currency.pattern, "{}"),
                ("words", "minutes"): (common.words.get("minutes", "{}"), "{}"),
                ("date",): (common.date, "{day} {month} {year}"),
            }
            for keys, (text, wanted) in patterns.items():
                if sorted(re.findall(r"\{\w*\}|[{}]", text)) != wanted.split():
                    remedy = f"write {wanted} once, and no other braces"
                    self._report(document.value_at(keys), "bad-value", f"{keys[-1]} cannot be {quoted(text)}", remedy)

    def _report_unused(self, own_types: Entries, own_domains: Entries) -> None:
        placed = {name for plan in self.page_types.values() for name in plan.sections}
        for name in self.templates:
            if Path(name).stem not in placed:
                remedy = "name it in a page type's top, main, aside or bottom, in page_types.yaml"
                self._report(Position(str(self._path / name)), "unused", "no page shows this section", remedy)
        offered = {name for domain in self.domains.values() for name in (domain.home, *domain.pages)}
        for name in own_types.values.keys() - offered:
            remedy = "name it in a domain's home or pages, in domains.yaml"
            self._report(own_types.key_positions[name], "unused", f"no domain has the page type {name}", remedy)
        for name in own_domains.values:
            if not self.languages_of(name):
                remedy = f"add copy/en/{name}.yaml, or the same in another language"
                self._report(own_domains.key_positions[name], "no-copy", f"the domain {name} has no copy", remedy)
        for language in self.own_common:
            if not any(language in self.languages_of(name) for name in self.domains):
                at, remedy = (
                    Position(str(self._path / f"copy/{language}/_common.yaml")),
                    f"add copy/{language}/DOMAIN.yaml",
                )
                self._report(at, "no-copy", "no domain has copy in this language", remedy)


_FRAMES = ("site", "app", "bare")


def _shipped(*names: str) -> Entries:
    """Built-in data as nodes, for a user's to be merged over. A file that does not exist is empty."""
    root = Entries(Position(str(DATA)))
    for path in filter(Path.is_file, (DATA / name for name in names)):
        node = read_text(path.read_bytes(), Position(str(path)), [])
        assert isinstance(node, Entries)
        root = merge(root, node)
    return root

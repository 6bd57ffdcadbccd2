"""Runs a spec's `audits` in a database that holds the build's tables and can reach nothing else."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

import duckdb

from uidiff.core.errors import InputError
from uidiff.engine.audit.findings import Finding
from uidiff.spec.sql import sql_fault
from uidiff.store.build import Build
from uidiff.store.publishing import TableWriter
from uidiff.store.tables import Table, connect, relation

SECONDS = 60
_SHOWN_ROWS = 10
_LONGEST_VALUE = 200
_SEAL = (
    "temp_directory = ''",
    "memory_limit = '2GB'",
    "autoload_known_extensions = false",
    "python_enable_replacements = false",
    "enable_external_access = false",
    "disabled_filesystems = 'LocalFileSystem'",
    "lock_configuration = true",
)


class BrokenAudit(InputError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"audits.{name} cannot run: {cause}\nFix it, or remove it with `audits: {{{name}: null}}`.")


def run_queries(build: Build, audits: Mapping[str, str], seconds: float = SECONDS) -> list[Finding]:
    """A query that cannot run fails, and the others still run."""
    findings = []
    with _sealed(map(build.table_file, build.manifest.tables)) as connection:
        for name, query in audits.items():
            try:
                findings.append(_run(connection, name, query, seconds))
            except BrokenAudit as error:
                findings.append(Finding(f"audits.{name}", "failed", str(error).removeprefix(f"audits.{name} ")))
    return findings


def check_queries(tables: Iterable[Table], audits: Mapping[str, str]) -> None:
    """Run the audits on empty tables, so that a wrong column is found before anything is rendered."""
    if not audits:
        return
    with TemporaryDirectory() as folder:
        for table in tables:
            TableWriter(Path(folder), replace(table, order=())).finish()
        with _sealed(Path(folder).iterdir()) as connection:
            for name, query in audits.items():
                _run(connection, name, query, SECONDS)


@contextmanager
def _sealed(tables: Iterable[Path]) -> Iterator[duckdb.DuckDBPyConnection]:
    with connect() as connection:
        for file in tables:
            relation(connection, file).create(file.stem)
        for setting in _SEAL:
            connection.execute(f"SET {setting}")
        yield connection


def _run(connection: duckdb.DuckDBPyConnection, name: str, query: str, seconds: float) -> Finding:
    if fault := sql_fault(query):  # again, since a manifest's spec has not been through `check`
        raise BrokenAudit(name, f"{fault.cause}; {fault.remedy}")
    timer = Timer(seconds, connection.interrupt)
    timer.start()
    try:
        found = connection.sql(query)
        count = found.aggregate("count(*)").fetchall()[0][0]
        # As JSON, since Python cannot hold every DuckDB type.
        shown = found.limit(_SHOWN_ROWS).set_alias("_row").project("to_json(_row)").fetchall() if count else []
    except duckdb.InterruptException:
        raise BrokenAudit(name, f"it took over {seconds:g} seconds") from None
    except duckdb.PermissionException:
        raise BrokenAudit(name, "it reads a file, and an audit may read only the build's tables") from None
    except duckdb.Error as error:
        raise BrokenAudit(name, str(error).strip()) from None
    finally:
        timer.cancel()
    if not count:
        return Finding(f"audits.{name}", "passed", "no rows")
    rows = [{key: _short(value) for key, value in json.loads(row, parse_constant=str).items()} for (row,) in shown]
    return Finding(f"audits.{name}", "failed", f"{count:,} row{'s' * (count != 1)}, where there must be none", rows)


def _short(value: object) -> object:
    return value if len(str(value)) <= _LONGEST_VALUE else str(value)[:_LONGEST_VALUE] + "..."

"""A table of figures, and how it is written as CSV and LaTeX."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass

from uidiff.evaluate.statistics.estimates import NO_VALUE, Estimate
from uidiff.evaluate.statistics.ranks import Standing
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.statistics.thresholds import Threshold, size_text
from uidiff.publish.results import write_csv

Cell = str | int | float | Estimate | Threshold | Standing | Score | None
"""A `Score` stands for its run, so that a name never shows without saying that it is a subset."""

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")
_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {sign: f"{{{sign}}}" for sign in "[]*"}  # at the start of a row, these would be options of the line break
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", '"': r"\texttt{\char34}", "`": r"\textasciigrave{}"}
)


class PValue(float):
    """Shown no finer than the test's approximation deserves."""


@dataclass(frozen=True)
class Table:
    name: str
    """The stem of its files."""
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    group_column: int | None = None
    """A column that is shown as a heading over each run of equal values."""

    @property
    def shown(self) -> list[int]:
        """The columns that a reader sees as such. A CSV file has them all."""
        filled = (number for number in range(len(self.columns)) if any(row[number] != "" for row in self.rows))
        return [number for number in filled if number != self.group_column]

    def holds_text(self, column: int) -> bool:
        return any(isinstance(row[column], str | Score) for row in self.rows)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda code: ascii(code[0])[1:-1], text)


def cell_text(cell: Cell) -> tuple[str, str]:
    """A cell's value, and its interval if it has one."""
    match cell:
        case Estimate() | Threshold():
            return cell.value_text, cell.ci_text
        case Standing():
            return cell_text(cell.estimate) if cell.estimate.n else (cell.status, "")
        case Score():
            return printable(cell.title) + (f" ({cell.status})" if cell.status in ("partial", "failed") else ""), ""
        case str():
            return printable(cell), ""
        case int():
            return f"{cell:,}", ""
        case PValue() if cell < 0.001:
            return "<0.001", ""
        case float():
            return (f"{cell:,.3f}" if abs(cell) >= 0.001 or not cell else f"{cell:.1e}"), ""
    return NO_VALUE, ""


def as_csv(table: Table) -> str:
    """A figure's interval and count get columns of their own."""
    fields = [[_fields(cell) for cell in row] for row in table.rows]
    layout = [
        (number, suffix)
        for number in range(len(table.columns))
        for suffix in dict.fromkeys(key for row in fields for key in row[number])
    ]
    text = io.StringIO()
    header = [table.columns[number] + suffix for number, suffix in layout]
    write_csv(header, ([row[number].get(suffix) for number, suffix in layout] for row in fields), text)
    return text.getvalue()


def _fields(cell: Cell) -> dict[str, object]:
    match cell:
        case Estimate():
            low, high = cell.ci or (None, None)
            return {"": cell.value, " low": low, " high": high, " n": cell.n}
        case Standing():
            best, worst = cell.ranks or (None, None)
            more = {" best rank": best, " worst rank": worst, " status": cell.status, " note": cell.note}
            return _fields(cell.estimate) | more | {" run": cell.score and cell.score.name}
        case Threshold():
            return {"": cell.value_text, " low": size_text(cell.ci[0]), " high": size_text(cell.ci[1])}
        case Score():
            return {"": cell.name} | {f" {key}": getattr(cell, key) for key in ("subset", "judge", "failed", "status")}
    return {"": cell}


def as_latex(table: Table) -> str:
    shown = table.shown
    lines, group = [], None
    for row in table.rows:
        if table.group_column is not None and row[table.group_column] != group:
            group = row[table.group_column]
            lines.append(rf"\addlinespace\multicolumn{{{len(shown)}}}{{l}}{{\emph{{{_latex_cell(group)}}}}} \\")
        lines.append(" & ".join(_latex_cell(row[number]) for number in shown) + r" \\")
    return "\n".join(
        [
            r"% Needs \usepackage{booktabs,graphicx}",
            r"\begin{table}",
            r"\centering",
            rf"\caption{{{_escaped(f'{table.title}. {table.note}'.strip())}}}",
            rf"\label{{tab:{table.name}}}\medskip",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{''.join('l' if table.holds_text(number) else 'r' for number in shown)}}}",
            r"\toprule",
            " & ".join(_escaped(table.columns[number]) for number in shown) + r" \\",
            r"\midrule",
            *lines,
            r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table}",
            "",
        ]
    )


def _latex_cell(cell: Cell) -> str:
    value, interval = cell_text(cell)
    if isinstance(cell, str | Score):
        return _escaped(value)
    value, interval = (re.sub(r"(?<!\w)-|<", r"$\g<0>$", text) for text in (value, interval))
    small = [interval]
    if isinstance(cell, Standing):
        value += rf"\textsuperscript{{{cell.rank_text.replace('–', '--')}}}" if cell.ranks else ""
        small.append(_escaped(cell.note))
    below = "".join(rf"\\[-3pt]{{\scriptsize {line}}}" for line in small if line)
    return rf"\begin{{tabular}}[t]{{@{{}}r@{{}}}}{value}{below}\end{{tabular}}" if below else value


def _escaped(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", printable(text).translate(_LATEX))

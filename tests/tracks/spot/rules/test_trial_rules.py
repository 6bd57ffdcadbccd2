import json
import runpy
from pathlib import Path

import pytest

SCRIPT = runpy.run_path(str(Path(__file__).parents[4] / "scripts" / "trial_rules.py"))


def line(number, answer, right, style="real"):
    truth = {"id": str(number), "language": "fr", "width": 1280, "height": 800, "edits": []}
    return json.dumps({"truth": truth, "answer": answer, "right": right, "style": style})


def test_figures_replace_those_between_the_markers(tmp_path):
    labels = [("No change.", True), ("No change.", False), ("The logo moved.", False), ("The logo moved.", False)]
    labels += [("No change.", False, "near miss"), *[("The logo moved.", False, "other pair")] * 4]
    answers, doc = tmp_path / "answers.jsonl", tmp_path / "doc.md"
    answers.write_text("\r\n\r\n".join(line(at, *label) for at, label in enumerate(labels)), encoding="utf-8-sig")
    doc.write_text(f"head\n{SCRIPT['BEGIN']}\nstale\n{SCRIPT['END']}\ntail\n")
    SCRIPT["main"]([str(answers), "--doc", str(doc)])
    page = doc.read_text()
    assert "| Agreement on real replies | 3 of 4: **75.0%** (19.4% to 99.4%) |" in page  # Clopper-Pearson
    assert "| False accepts on wrong replies | 1 of 5: **20.0%**" in page
    assert "near misses | 1 of 1" in page
    assert "other pairs | 0 of 4" in page
    assert (page[:5], page[-5:], "stale" in page) == ("head\n", "tail\n", False)


def test_a_bad_label_is_named_by_its_line(tmp_path):
    answers = tmp_path / "answers.jsonl"
    answers.write_text(f"{line(0, 'Same.', True)}\n{line(1, 'Same.', 'perhaps')}")
    with pytest.raises(SystemExit, match="line 2: right"):
        SCRIPT["main"]([str(answers), "--doc", str(tmp_path / "doc.md")])

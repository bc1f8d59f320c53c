import csv
import json
import re
from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from openpyxl import Workbook
from sklearn.metrics import roc_auc_score

from multisense.cli.main import multisense
from tests.site.audit.simulated import columns

TABLE = columns(200, skill=2)
ROWS = [list(TABLE), *map(list, zip(*TABLE.values(), strict=True))]


def save(path, rows=ROWS, **dialect):
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def run(*args):
    return CliRunner().invoke(multisense, ["audit", *map(str, args)], catch_exceptions=False)


def result(path, *options):
    done = run(path, "--json", *options)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout, parse_constant=pytest.fail)


def test_the_contract(tmp_path, home):
    found = result(save(tmp_path / "scores.csv"))
    assert found["auroc"] == pytest.approx(roc_auc_score(TABLE["label"], TABLE["score"]))
    assert found["passed"] is True
    assert [path.name for path in tmp_path.iterdir()] == ["scores.csv"]


def test_the_options(tmp_path):
    options = "--threshold 0.9999 --prevalence 0.05 --joint Age Sex --ignore SITE --resamples 300"
    found = result(save(tmp_path / "scores.csv"), *options.split())
    assert list(found["confounders"]) == ["age", "sex", "age × sex"]
    assert found["operating_point"]["npv"]["value"] == pytest.approx(0.95)
    assert found["operating_point"]["ppv"]["value"] is None
    assert found["resamples"] == 300


def test_files_as_people_save_them(tmp_path):
    clean = result(save(tmp_path / "clean.csv"))
    french = [
        [f" {who} ", "VRAI" if label else "FAUX", *(str(c).replace(".", ",").upper() for c in rest)]
        for who, label, *rest in ROWS[1:]
    ]
    titled = [["Scores, March"], [], [name.title() for name in ROWS[0]], *french, [""] * 6]
    assert result(save(tmp_path / "french.csv", titled, delimiter=";")) == clean
    indexed = [[number or "", *row] for number, row in enumerate(ROWS)]
    assert result(save(tmp_path / "pandas.csv", indexed)) == clean
    workbook = Workbook()
    for row in ROWS:
        workbook.active.append(row)
    workbook.save(tmp_path / "scores.xlsx")
    assert result(tmp_path / "scores.xlsx") == clean


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", "", "it is empty"),
        ("patient,label,score", "", "no rows under the header"),
        ("patient,label,prob\na,1,0.5", "", "there is no column score"),
        ("patient,label,score,Score\na,1,0.5,1", "", "'score' is given twice"),
        ("patient,label,score\na,1,0.5\nb,2,0.5", "", "row 3: the label cannot be '2'"),
        ("patient,label,score\na,1,0.5\nb,0,nan", "", "row 3: the score cannot be 'nan'"),
        ("patient,label,score\na,1,0.5\nb,0,1e999", "", "row 3: the score cannot be"),
        ("patient,label,score\na,1,0.5\nb,0", "", "row 3: the score is empty"),
        ("patient,label,score\na,1,0.5\nNA,0,0.5", "", "row 3: the patient cannot be 'NA'"),
        ("patient,label,score\na,1,0.5\n,0,0.5", "", "row 3: the patient is empty"),
        ("patient,label,score\na,1,0,5", "", "row 2: column 4 has a value but no heading"),
        ("patient,label,score\na,1,0.5\nb,1,0.6", "", "needs both classes"),
        ("patient,label,score\na,1,0.5\nb,0,0.6", "--prevalence 5", "between 0 and 1"),
        ("patient,label,score\na,1,0.5\nb,0,0.6", "--joint a b", "no confounder 'a'"),
        ("patient,label,score\na,1,0.5\nb,0,0.6", "--ignore label", "no confounder 'label'"),
        ("patient,label,score," + ",".join(f"c{n}" for n in range(51)), "", "limit of 50"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, text, options, message):
    (tmp_path / "bad.csv").write_text(text)
    done = run(tmp_path / "bad.csv", "--json", *options.split())
    assert (done.exit_code, done.stdout) == (1, "")
    assert message in done.stderr


def test_the_report_keeps_text_as_text_and_needs_no_network(tmp_path):
    markup = "<script>alert(1)</script> $\\oops$ गाँव"
    rows = [[markup if cell == "north" else cell for cell in row] for row in ROWS]
    rows[0][-1] = "<$^$>"
    done = run(save(tmp_path / "a&b.csv", rows))
    assert done.stdout.startswith("Passed.")
    page = (tmp_path / "a&b-audit.html").read_text(encoding="utf-8")
    tags, text, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), text.append
    parser.feed(page)
    assert {markup, "By <$^$>", "Audit of a&b.csv", "Decision curve"} <= set(text)
    assert tags.isdisjoint({"script", "link", "a", "iframe"})
    plots = re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', page)
    assert len(plots) == page.count("src=") == 4
    assert "<$^$>" in ElementTree.fromstring(b64decode(plots[0])).itertext()


def test_a_report_replaces_only_a_report(tmp_path):
    path = save(
        tmp_path / "scores.csv",
        [[*row[:2], row[4] if row[1] != "label" else "score"] for row in ROWS],
    )
    before = path.read_bytes()
    assert "is not a report" in run(path, "--report", path).stderr
    assert path.read_bytes() == before
    for _ in range(2):
        assert run(path, "--report", tmp_path / "out.html").exit_code == 0

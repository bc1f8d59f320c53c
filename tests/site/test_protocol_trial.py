import json

import pytest
from scipy.stats import binomtest

from multisense.site.trial import share
from tests.cli.test_screen import run
from tests.district import DISTRICT

REGISTER = """\
Age (months);Cough;Stridor;Breaths per minute;Glucose;Village;Outcome
18;yes;yes;30;;Kisiwani;pneumonia, died
18;yes;no;30;1,9;kisiwani;died
18;yes;no;55;;Mlimani;recovered
6 weeks;no;no;400;;Mlimani;
"""


@pytest.fixture
def tried(tmp_path):
    def tried(table, *options, **files):
        (tmp_path / "table.csv").write_text(table)
        for name, text in files.items():
            (tmp_path / name).write_text(text)
            options += (f"--{name}", tmp_path / name)
        result = run("protocol", "try", tmp_path / "table.csv", *options)
        return json.loads(result.stdout) if "--json" in options else result

    return tried


def counts(figures):
    names = ("referred", "see_clinician", "treated_at_home", "sent_home")
    return [figures[name]["count"] for name in names]


def test_a_register_under_the_built_in_protocol_and_under_a_change(tried):
    before = tried(REGISTER, "--json")
    assert counts(before["overall"]["all"]) == [1, 0, 1, 2]
    assert counts(before["sites"]["Kisiwani"]["died"]) == [1, 0, 0, 1]
    assert before["age_groups"]["under 2 months"]["all"]["patients"] == 1
    assert (before["sent_home_rows"]["died"], before["outcome_unknown"]["died"]) == ([3], 1)
    assert (before["not_read"], before["unreadable"]) == (["Glucose"], {"breaths_per_minute": 1})
    # A visit that the app would not have finished still counts as sent home.
    assert before["overall"]["all"]["incomplete"]["count"] == 3
    assert "convulsions" in before["never_recorded"]
    assert counts(tried(REGISTER, "--json", protocol=DISTRICT)["overall"]["died"]) == [2, 0, 0, 0]
    assert "Rows sent home, died: 3." in tried(REGISTER).stdout


def test_a_file_says_what_a_tables_own_columns_mean(tried):
    table = "umri,joto,kifua,homa,alikufa\n1,101.3,0,y,1\n30,98,2,y,1\n30,98,1,y,1\n30,98,3,n,0"
    columns = """
        only = "homa"
        outcomes = ["alikufa"]
        readings = { age_months = "umri", temperature_c = "joto F" }
        signs = { cyanosis = ["kifua >= 2"] }
    """
    result = tried(table, "--json", columns=columns)
    assert (counts(result["overall"]["alikufa"]), result["not_selected"]) == ([2, 0, 0, 1], 1)


@pytest.mark.parametrize(
    ("table", "options", "named"),
    [
        ("age_months,temp_c\n9,101\n9,99\n9,37", (), "row 2: temperature_c cannot be read"),
        ("age_months,convulsion\n9,yes", (), "Did you mean convulsions"),
        ("age_months,died\n9,perhaps", (), "row 2: died cannot be 'perhaps'"),
        ("age,died\n9,no", (), "no column age_months"),
        ("age_months\n9", ("--outcome", "dead"), "no column 'dead'"),
        ("age_months\n", (), "no patients"),
    ],
)
def test_a_table_that_would_give_wrong_figures_is_refused(tried, table, options, named):
    result = tried(table, *options)
    assert result.exit_code == 1 and named in result.stderr


@pytest.mark.parametrize(("count", "total"), [(0, 15), (1, 205), (1784, 3344), (43, 43)])
def test_the_interval_is_wilsons(count, total):
    expected = binomtest(count, total).proportion_ci(method="wilson")
    assert share(count, total).interval == pytest.approx(tuple(expected), abs=1e-6)


def test_the_built_in_protocol_on_whos_young_infants(data):
    result = run("protocol", "try", data / "patients/who_ari_young_infants/infants.csv", "--json")
    young = json.loads(result.stdout)["age_groups"]["under 2 months"]
    assert [young[name]["patients"] for name in ("all", "died", "hypoxaemia")] == [3344, 205, 217]
    assert young["all"]["referred"]["share"] <= 0.55
    assert young["died"]["sent_home"]["count"] <= 2
    assert young["hypoxaemia"]["sent_home"]["count"] <= 7

import json
from itertools import islice

import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.report.evidence import plain_prose
from multisense.research.language.narrative import invented_visits
from tests.language.chat_server import chat_server
from tests.language.marian import install_stand_in


def models(*arguments):
    return CliRunner().invoke(multisense, ["models", *map(str, arguments)])


def test_a_server_is_set_shown_and_forgotten():
    with chat_server() as server:
        assert models("server", server.url).exit_code == 0
    assert models("server").stdout == f"medgemma at {server.url} writes summaries.\n"
    assert models("server", "--forget").stdout == "No server is set.\n"


def test_check_counts_the_texts_that_pass():
    with chat_server() as server:
        server.reply = plain_prose(next(invented_visits()))
        models("server", server.url)
        result = json.loads(models("check", "--cases", 3, "--json").stdout)["narrative"]
        assert "1 of 2 passed the fact check" in models("check", "--cases", 2).stdout
    assert (result["cases"], result["passed"]) == (3, 1)
    assert [bool(attempt["faults"]) for attempt in result["attempts"]] == [False, True, True]
    assert result["median_seconds"] == result["attempts"][0]["seconds"]


def test_check_scores_a_translator(tmp_path):
    install_stand_in("fr", [("The child has a cough.", "L'enfant a une toux.")])
    file = tmp_path / "test.tsv"
    file.write_text("en\tfr\nThe child has a cough.\tL'enfant a une toux.\n", encoding="utf-8")
    result = models("check", "--cases", 0, "--test-file", file, "--language", "fr")
    assert "chrF 100.0 on 1 sentences" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check"], "multisense models install summary"),
        (["check", "--language", "fr"], "both --test-file and --language"),
        (["server", "--model", "medgemma"], "Give URL"),
    ],
)
def test_what_is_missing_is_named(arguments, message):
    result = models(*arguments)
    assert result.exit_code
    assert message in result.stderr


def test_the_invented_visits_cover_every_band_and_action():
    visits = list(islice(invented_visits(), 100))
    assert len({visit.band for visit in visits}) == 4
    assert len({visit.action for visit in visits}) == 5

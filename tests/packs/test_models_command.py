import json

from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.language.catalogue import SHIPPED
from multisense.packs import installed


def run(*arguments, typed=""):
    return CliRunner().invoke(multisense, ["models", *map(str, arguments)], input=typed)


def test_the_list_has_sizes_licences_and_a_translator_for_each_language():
    rows = {row["name"]: row for row in map(json.loads, run("list", "--json").output.splitlines())}
    translators = map(installed.translation, SHIPPED)
    assert set(rows) == {"speech", "speech-site", "summary", "lung-text", *translators}
    assert rows["speech"]["state"] == "not installed"
    assert "970 MB" in run("list").output and "Apache-2.0" in run("list").output


def test_terms_are_shown_and_silence_is_not_consent(hub, gguf):
    for typed in ("", "\n", "n\n"):
        result = run("install", "summary", typed=typed)
        assert result.exit_code == 1
        assert "not open source" in result.output and "2490 MB" in result.output
    assert hub.sent == 0
    assert run("install", "summary", typed="y\n").exit_code == 0


def test_an_open_model_is_fetched_without_a_question(hub):
    hub.status = 403
    result = run("install", "speech")
    assert "Apache-2.0" in result.output and "HTTP 403" in result.output
    assert "?" not in result.output


def test_install_skips_an_intact_model_and_repairs_a_damaged_one(gguf):
    run("install", "summary", "--accept-terms")
    assert "already installed" in run("install", "summary").output
    installed.gguf().write_bytes(b"GGUF")
    assert run("verify").exit_code == 1
    run("install", "summary", "--accept-terms")
    assert "summary is intact" in run("verify").output


def test_one_bad_file_on_a_stick_does_not_stop_the_others(gguf, tmp_path):
    run("install", "summary", "--accept-terms")
    assert run("export", tmp_path / "stick").exit_code == 0
    assert run("remove", "summary").exit_code == 0
    (tmp_path / "stick" / "a.mspack").write_bytes(b"half a copy")
    result = run("import", tmp_path / "stick", "--accept-terms")
    assert result.exit_code == 1 and "a.mspack is damaged" in result.output
    assert installed.gguf().read_bytes() == gguf


def test_use_points_at_a_gguf(tmp_path):
    (tmp_path / "own.gguf").write_bytes(b"GGUF")
    assert run("use", tmp_path / "own.gguf").exit_code == 0
    assert "own file" in run("list").output

import errno
from pathlib import Path

import pytest
from click.testing import CliRunner

from multisense.causes import explained
from multisense.cli.main import multisense
from multisense.records.store import create


@pytest.mark.parametrize("number", [errno.EACCES, errno.EROFS])
def test_a_backup_to_a_locked_stick_names_the_stick(tmp_path, monkeypatch, number):
    create("Amina", "a long password")
    monkeypatch.setenv("MULTISENSE_USER", "Amina")
    monkeypatch.setenv("MULTISENSE_PASSWORD", "a long password")
    (stick := tmp_path / "stick").mkdir()
    make = Path.mkdir

    def refuse(path, *args, **options):
        if stick in path.parents:
            raise OSError(number, "Refused", str(path))
        make(path, *args, **options)

    monkeypatch.setattr(Path, "mkdir", refuse)
    result = CliRunner().invoke(multisense, ["records", "backup", str(stick)])
    assert result.exit_code == 1 and f"{stick} is write-protected" in result.stderr


def test_a_file_that_another_program_holds_is_named_and_not_its_unfinished_copy():
    error = PermissionError(errno.EACCES, "Denied", ".multisense-1.partial", None, "list.csv")
    assert str(explained(error)).startswith("list.csv is write-protected, or open in another")


def test_a_full_stick_is_explained_and_an_unknown_failure_is_left_as_it_is():
    assert "is full" in str(explained(OSError(errno.ENOSPC, "No space")))
    assert explained(OSError(errno.EIO, "Input/output error", "list.csv")) is None

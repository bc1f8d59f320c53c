"""The protocols that an export must allow for, whichever laptop each came from."""

from sqlite_utils import Database

from multisense.clinical import protocol_file
from multisense.clinical.protocol import Protocol, Question
from multisense.policy import site_policy


def protocols(db: Database) -> list[Protocol]:
    """The built-in one, the site's, and each that a stored screening was judged by."""
    stored = (text for (text,) in db.execute("SELECT text FROM protocol_files ORDER BY 1"))
    return list(map(protocol_file.load, dict.fromkeys(("", site_policy().protocol_file, *stored))))


def questions(db: Database) -> dict[str, Question]:
    """Every question of those protocols by name, the built-in ones first."""
    return {question.name: question for each in protocols(db) for question in each.questions}

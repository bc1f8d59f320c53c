"""The protocols that an export must allow for, whichever laptop each came from."""

from sqlite_utils import Database

from multisense.clinical import protocol_file
from multisense.clinical.protocol import Protocol, Question
from multisense.policy import site_policy


def protocols(db: Database) -> list[Protocol]:
    """The built-in one, the site's, and each that a stored screening was judged by."""
    sql = """SELECT DISTINCT json_extract(body, '$.screening.assessment.policy.protocol_file')
        FROM events WHERE kind IN ('screened', 'correction') ORDER BY 1"""
    stored = (text or "" for (text,) in db.execute(sql))
    return list(map(protocol_file.load, dict.fromkeys(("", site_policy().protocol_file, *stored))))


def questions(db: Database) -> dict[str, Question]:
    """Every question of those protocols by name, the built-in ones first."""
    return {question.name: question for each in protocols(db) for question in each.questions}

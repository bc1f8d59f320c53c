import html
import re

import pytest

from multisense.clinical.conditions import Conditional
from multisense.clinical.protocol_file import built_in
from multisense.report.chart import chart
from multisense.report.conditions import describe, describe_ages
from multisense.report.pictures import has_picture
from tests.sheet_cases import DISTRICT


def text_of(file):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", chart(file, "en").body)).split())


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (Conditional(when=("spo2 < 90",)), "If oxygen saturation under 90"),
        (
            Conditional(when=("pulse > 130", "pulse <= 150")),
            "If pulse over 130 and pulse at most 150",
        ),
        (
            Conditional(when=("not wheeze",), any=("fever", "grunting"), unless=("spo2 given",)),
            "If not: wheeze and any of: fever; grunting unless oxygen saturation is recorded",
        ),
        (
            Conditional(when=("breaths_per_minute >= fast_from",), ages=(12, 60)),
            "If breath count at least 40",
        ),
        (
            Conditional(when=("breaths_per_minute >= fast_from",), ages=(11, 60)),
            "If breath count at least the limit “fast breathing”",
        ),
        (Conditional(when=("penicillin_allergy = no",)), "If penicillin allergy: No"),
    ],
)
def test_a_condition_reads_as_it_is_applied(entry, words):
    assert " ".join(f"{join} {text}" for join, text in describe(built_in(), entry)) == words


def test_the_upper_age_is_shown_as_left_out():
    assert str(describe_ages((2, 60))) == "From 2 months to under 5 years"


def test_the_chart_has_every_question_source_and_dose_and_no_code():
    protocol, text = built_in(), text_of("")
    wanted = [q.ask for q in protocol.questions if q.section != "patient"]
    wanted += [source.title for source in protocol.sources]
    wanted += [protocol.source_of(rule).how_known.text for rule in protocol.rules]
    wanted += [
        "4 to under 10 kg",
        "14 to 19 kg",
        "750 mg (3 tablets",
        "Never with: any of: penicillin allergy",
    ]
    assert [words for words in wanted if words not in text] == []
    assert re.findall(r"\w+_\w+|[{}]", text) == []
    assert "Less cautious" not in text


def test_a_sites_chart_shows_its_rule_under_its_ages_and_where_it_is_less_cautious():
    text = text_of(DISTRICT)
    assert "Our <b>district</b>" in text
    assert text.index("Less cautious") < text.index("stiff neck") < text.index("Rules")
    rule = "If stiff jaw Refer now · URGENT District circular 4 Not checked against the source"
    assert text.count(rule) == 1
    assert text.index("From 5 years Action") < text.index(rule) < text.index("Classes")


def test_every_picture_that_the_protocol_names_is_drawn():
    p = built_in()
    entries = (*p.questions, *p.medicines, *p.first_aid, *p.on_the_way, *p.care, *p.return_signs)
    assert [e.picture for e in entries if e.picture and not has_picture(e.picture)] == []
    assert all(step.picture for step in (*p.on_the_way, *p.care, *p.return_signs))

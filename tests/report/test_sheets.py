import re
from datetime import date

import pytest
from msgspec import structs

from multisense.clinical.assessment import Policy
from multisense.clinical.bands import Action
from multisense.clinical.signals import Signal, Status
from multisense.message import say
from multisense.policy import default_policy
from multisense.report.page import Page
from multisense.report.sheets.caregiver import caregiver_sheet
from multisense.report.sheets.referral import referral_note
from tests.cases import screened, well
from tests.sheet_cases import NAMES, longest_referral, pneumonia, visit


def sheet(seen, language="en"):
    return caregiver_sheet(seen, language, date.isoformat).body


def note(seen):
    printout = referral_note(seen, "en", lambda when: when.isoformat())
    return printout.body + printout.foot


def drawn(html, picture):
    return html.count(f'"picture:{picture}"')


@pytest.mark.parametrize(("months", "tablets"), [(6, 1), (18, 2), (48, 3)])
def test_each_dose_of_the_course_is_drawn_with_a_box(months, tablets):
    html = sheet(visit(pneumonia(age_months=months)))
    assert drawn(html, "tablet") == tablets * 2 * 5
    assert drawn(html, "tick_box") == 2 * 5
    assert drawn(html, "morning") == 1
    assert drawn(html, "evening") == 1 + 3, "the dose, and three nights until the check"
    assert "Come back on 2027-01-07" in html


@pytest.mark.parametrize(
    ("stock", "pictures", "words"),
    [
        ("tablet_mg = 0", {"spoon": 10, "tablet": 0}, "10 ml"),
        ("tablet_mg = 1000", {"half_tablet": 10, "tablet": 0}, "½"),
        ("tablet_mg = 100", {"tablet": 10}, "× 5"),
    ],
)
def test_the_dose_is_drawn_in_the_form_that_the_site_stocks(stock, pictures, words):
    file = f'extends = "who"\nname = "Ours"\n[[medicines]]\nid = "amoxicillin"\n{stock}'
    policy = Policy(profile=default_policy().profile, protocol_file=file)
    assessment = screened(pneumonia(), policy=policy).assessment
    html = sheet(structs.replace(visit(pneumonia()), assessment=assessment))
    assert {name: drawn(html, name) for name in pictures} == pictures
    assert words in html


@pytest.mark.parametrize(
    ("changes", "instead"),
    [
        *(({}, action) for action in Action if action is not Action.TREAT_AND_REVIEW),
        *(
            (changes, instead)
            for changes in (
                {"penicillin_allergy": True},
                {"penicillin_allergy": None},
                {"stridor": True},
            )
            for instead in (None, Action.TREAT_AND_REVIEW)
        ),
    ],
)
def test_no_dose_is_shown_that_the_action_or_an_allergy_rules_out(changes, instead):
    seen = visit(pneumonia(**changes), instead)
    for html in (sheet(seen), note(seen)):
        assert not re.search(r"\d mg|picture:tablet", html)


def test_the_sheets_follow_the_action_taken_and_the_note_keeps_the_advice():
    referred = visit(well(), Action.REFER_NOW, **NAMES)
    assert "Go to hospital now" in sheet(referred)
    assert NAMES["destination"] in sheet(referred)
    assert "Come back" not in sheet(referred)
    assert not drawn(sheet(referred), "home")
    assert note(referred).index("Refer now") < note(referred).index("Care at home")
    assert "Dr Amani" in note(referred)
    kept = visit(pneumonia(), Action.HOME_CARE)
    assert drawn(sheet(kept), "home") == drawn(sheet(kept), "gets_worse") == 1
    assert "If not better, come back on 2027-01-07" in sheet(kept)


def test_a_child_who_cannot_drink_is_shown_nothing_to_swallow():
    html = sheet(visit(well(unable_to_drink=True)))
    assert "nothing by mouth" in html
    assert not drawn(html, "breastfeed") + drawn(html, "drink")


def test_a_record_from_before_treatments_prints_with_a_line_for_the_medicine():
    seen = visit(pneumonia())
    old = structs.replace(seen.assessment, classes=(), treatment=(), care=(), return_signs=())
    html = sheet(structs.replace(seen, assessment=old))
    assert "Medicine, and how to give it" in html
    assert (drawn(html, "tablet"), drawn(html, "convulsions")) == (0, 1)


def test_the_note_tells_the_hospital_what_it_needs():
    html = note(longest_referral())
    wanted = ["oxygen saturation 86%", "</b> · Oxygen", "2027-01-01T12:00", "Amoxicillin: 500 mg"]
    assert [text for text in [*NAMES.values(), *wanted] if text not in html] == []
    assert "3F9A-12BC" in referral_note(longest_referral(), "en", str).foot
    assert "<b>Patient:</b> </p>" in note(visit(well(stridor=True)))
    assert "Allergy" in note(visit(well(stridor=True, penicillin_allergy=True)))


def test_what_users_typed_stays_text():
    typed = '<img src="file:x"> & {0}'
    seen = visit(well(stridor=True), **dict.fromkeys(NAMES, typed))
    page = Page("en", typed, typed)
    page.table([typed], [[typed], [[say("{name}:", name=typed)]], [page.picture(typed, 9)]])
    for html in (sheet(seen), note(seen), page.printout().body):
        assert "&lt;img src=&quot;file:x&quot;&gt; &amp; {0}" in html
        assert 'src="file' not in html


def test_arabic_runs_from_the_right():
    html = sheet(visit(pneumonia(), Action.REFER_NOW), "ar")
    assert "picture:arrow#mirrored" in html
    assert 'dir="ltr"' not in html
    page = Page("ar", "")
    page.table(["first", "second"], [])
    assert page.printout().body.index("second") < page.printout().body.index("first")


def test_the_note_names_the_earlier_class_and_a_course_that_nobody_ticked():
    earlier = structs.replace(visit(pneumonia()), given=())
    html = note(structs.replace(visit(well(stridor=True)), earlier=earlier))
    assert "Pneumonia" in html
    assert "Amoxicillin: 500 mg" in html


def test_both_sheets_ask_for_an_unused_film_to_be_read():
    refused = Signal(status=Status.REFUSED, label=say("Chest X-ray"), reason=say("Too small."))
    plain = visit(well(14, cough=True))
    unread = screened(well(14, cough=True), xray=refused).assessment
    seen = structs.replace(plain, assessment=unread)
    assert "Take the X-ray to a clinician" in sheet(seen) and "X-ray" not in sheet(plain)
    assert "Have a clinician read the chest X-ray" in note(seen)


def test_a_treated_child_who_also_needs_a_clinician_is_sent_to_one():
    treated = well(14, cough=True, breaths_per_minute=48)
    assert "clinician" not in sheet(visit(treated))
    seen = visit(well(14, cough=True, breaths_per_minute=48, cough_days=30))
    assert seen.action is Action.TREAT_AND_REVIEW
    assert "Have a clinician see the patient today" in sheet(seen)

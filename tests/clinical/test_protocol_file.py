import json
import re

import msgspec
import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.clinical.caution import less_cautious
from multisense.clinical.protocol_check import PARTS
from multisense.clinical.protocol_file import built_in, load, read
from multisense.errors import InputError
from multisense.locations import ASSETS
from multisense.policy import default_policy, site_policy_file
from multisense.report.pictures import has_picture
from multisense.screening import Screening, reassess
from tests.cases import screened, well
from tests.conftest import ROOT

HEAD = 'extends = "who"\nname = "Our district"\n'
JAW = """
[[questions]]
name = "stiff_jaw"
type = "yes_no"
section = "danger"
ask = "Cannot open the mouth?"

[[rules]]
id = "stiff-jaw"
when = ["stiff_jaw"]
band = "URGENT"
action = "refer_now"
reason = "Danger sign: stiff jaw."
source = "District circular 4"
"""


def under(text):
    return msgspec.structs.replace(default_policy(), protocol_file=HEAD + text)


def entry(part, **fields):
    return f"[[{part}]]\n" + "".join(f"{key} = {json.dumps(v)}\n" for key, v in fields.items())


def rule(**fields):
    usual = {"id": "ours", "when": ["cough"], "action": "see_clinician", "reason": "Why."}
    return entry("rules", **usual | fields)


@pytest.mark.parametrize(
    ("answer", "action"), [(True, "refer_now"), (False, "home_care"), (None, "complete_assessment")]
)
def test_a_sites_question_is_asked_required_and_obeyed(answer, action):
    screening = screened(well(stiff_jaw=answer), policy=under(JAW))
    assert screening.assessment.action == action
    assert ("stiff jaw" in screening.summary.text) == (answer is not False)
    assert screening.assessment.guideline_version.startswith("Our district ")


def test_a_screening_carries_its_protocol():
    stored = msgspec.json.encode(screened(well(stiff_jaw=True), policy=under(JAW)))
    load.cache_clear()
    elsewhere = msgspec.json.decode(stored, type=Screening).assessment
    assert elsewhere.reasons[0].source == "District circular 4"
    assert reassess(elsewhere, elsewhere.policy) == elsewhere
    assert reassess(elsewhere, default_policy()).action == "home_care"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (rule(when=["strider"]), "rules 'ours': there is no 'strider' .did you mean stridor"),
        (rule(when=["spo2 << 90"]), "is not a condition"),
        (rule(when=["spo2"]), "spo2 is a number"),
        (rule(when=["cough > 3"]), "cough is not a number"),
        (rule(when=["temperature_c > 101"]), "goes only from 25 to 45"),
        (rule(when=["spo2 < cough"]), "neither a limit nor a reading"),
        (rule(when=["progress = wors"]), "use better, same, worse"),
        (rule(when=[]), "needs a condition"),
        (rule(action="refer"), "rules 'ours', action"),
        (rule(band="URGENT"), "does not go with"),
        (rule(reason="{spo2.__class__}"), "cannot quote"),
        (rule(reason="{spo}"), "cannot quote"),
        (rule(reason="a { b"), "rules 'ours'"),
        (rule(ages=[60, 2]), "ages must go"),
        (rule(wen=["cough"]), "rules 'ours': Object contains unknown field `wen`"),
        (rule(action="refer_now", when=["referred"]), "circle"),
        (rule() + rule(), "given twice"),
        (entry("rules", id="nothing", remove=True), "none to remove"),
        (entry("questions", name="sex", remove=True), "questions"),
        (entry("questions", name="spo2", range=[0, 1000]), "stored visits need"),
        (entry("questions", name="village", type="yes_no", ask="?"), "another use"),
        (entry("questions", name="Stiff jaw", type="yes_no", ask="?"), "lower-case"),
        (entry("questions", name="pneumonia", type="yes_no", ask="?"), "pneumonia"),
        (entry("questions", name="a", type="choice", ask="?"), "two or more"),
        (entry("medicines", id="amoxicillin", tablet_mg=333), "whole quarters"),
        (entry("medicines", id="zinc", name="Zinc", when=["cough"]), "needs doses"),
        (entry("first_aid", id="a", text="Give.", medicines=["zinc"]), "no 'zinc'"),
        ('[[limits]]\nid = "fast_from"\nby_age = [{ ages = [0, 60], value = 40 }]', "every age"),
        ("[[rule]]\nid = 1", "unknown field `rule`"),
        ("rules = 3", "Expected `array`"),
        ("rules = [3]", "needs its id"),
        ("name = ", "not valid TOML"),
    ],
)
def test_a_fault_is_named_when_the_file_loads(text, fault):
    with pytest.raises(InputError, match=fault):
        load(HEAD + text)


def test_a_file_from_notepad_reads_like_any_other(tmp_path):
    path = tmp_path / "site.toml"
    path.write_text(HEAD + JAW, encoding="utf-8-sig", newline="\r\n")
    assert load(read(path)) == load(HEAD + JAW)


def test_a_whole_copy_of_the_built_in_file_is_a_protocol():
    copy = load((ASSETS / "protocols" / "who.toml").read_text(encoding="utf-8"))
    assert (copy.rules, less_cautious(copy)) == (built_in().rules, [])


def test_every_built_in_entry_has_a_listed_source_and_its_picture():
    listed = {source.id for source in built_in().sources}
    for each in (each for part in PARTS for each in getattr(built_in(), part)):
        assert getattr(each, "source", "ours") in listed, each
        assert not getattr(each, "picture", "") or has_picture(each.picture), each
    assert all(built_in().question[sign].picture for sign in built_in().signs)


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (JAW, set()),
        (entry("rules", id="long-cough", action="refer_now"), set()),
        (entry("rules", id="stridor", action="see_clinician"), {"stridor"}),
        (entry("rules", id="stridor", ages=[0, 60]), {"stridor"}),
        (entry("rules", id="long-cough", when=["cough_days >= 21"]), {"long-cough"}),
        (JAW + entry("rules", id="oedema", unless=["stiff_jaw", "fever"]), {"oedema"}),
        (entry("questions", name="cyanosis", ages=[0, 60]), {"cyanosis"}),
        (
            entry("facts", id="at_risk", any=["risk_factor"]),
            {"fast-breathing-with-risk", "child-at-risk"},
        ),
        (entry("medicines", id="amoxicillin", days=3), {"amoxicillin"}),
        (entry("first_aid", id="oxygen", remove=True), {"first_aid oxygen"}),
    ],
)
def test_where_a_site_is_less_cautious(text, entries):
    assert {difference.entry for difference in less_cautious(load(HEAD + text))} == entries


def test_removing_any_referral_is_found_unless_another_rule_covers_it():
    referrals = [rule.id for rule in built_in().rules if rule.action == "refer_now"]
    site = load(HEAD + "".join(entry("rules", id=name, remove=True) for name in referrals))
    assert {difference.entry for difference in less_cautious(site)} >= set(referrals)


def test_the_command_names_the_fault_or_the_weaker_rule(tmp_path):
    path = tmp_path / "site.toml"
    path.write_text(HEAD + rule(when=["strider"]))
    done = CliRunner().invoke(multisense, ["protocol", "check", str(path)])
    assert (done.exit_code, "site.toml: rules 'ours'" in done.output) == (1, True)
    path.write_text(HEAD + entry("rules", id="stridor", remove=True))
    done = CliRunner().invoke(multisense, ["protocol", "check", str(path)])
    assert done.exit_code == 0
    assert "stridor: 0 days, stridor when calm: “Care at home”" in done.output


def test_the_manuals_examples_do_what_it_says():
    page = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    first, *others = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    policy = msgspec.structs.replace(default_policy(), protocol_file="\n".join([first, *others]))

    def result(age, **changes):
        return screened(well(age, stiff_jaw=False, **changes), policy=policy).assessment

    assert result(18, spo2=89).action == "see_clinician"
    assert result(18, spo2=90).action == "home_care"
    infant = result(1, breaths_per_minute=62, weight_kg=3.5)
    assert (infant.action, [(c.dose_mg, c.days) for c in infant.treatment]) == (
        "treat_and_review",
        [(125, 7)],
    )
    assert result(0.1, breaths_per_minute=62, weight_kg=3.5).action == "refer_now"
    assert (
        result(1, breaths_per_minute=62, weight_kg=3.5, penicillin_allergy=True).action
        == "refer_now"
    )
    assert "Gentamicin: 75 mg." in " ".join(map(str, result(18, stridor=True, weight_kg=10).advice))
    assert result(18, cough=True, breaths_per_minute=50).treatment[0].millilitres is None


def test_a_site_translates_its_own_wording(home):
    home.mkdir()
    site_policy_file().write_bytes(msgspec.json.encode(under(JAW)))
    assert CliRunner().invoke(multisense, ["languages", "template", "sw"]).exit_code == 0
    path, english = home / "translations" / "sw.po", 'msgid "Danger sign: stiff jaw."\nmsgstr "'
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(english, f"{english}Taya ngumu."), encoding="utf-8")
    screening = screened(well(stiff_jaw=True), policy=under(JAW), language="sw")
    assert "Taya ngumu." in screening.summary.text


def test_who_is_not_credited_with_a_sites_change():
    site = load(HEAD + entry("rules", id="stiff-neck", action="see_clinician"))
    rules = {rule.id: rule for rule in site.rules}
    assert site.citation(rules["stiff-neck"]) == "Our district"
    assert site.citation(rules["oedema"]).startswith("WHO")

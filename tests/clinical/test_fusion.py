import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Policy, format_score
from multisense.clinical.fusion import Profile, fuse
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import score_findings, score_symptoms
from multisense.errors import InputError
from multisense.policy import presets
from multisense.screening import Screening
from tests.cases import PAPER, YES_NO_NAMES, screened, used, well

NAMES = ("xray", "symptoms", "cough", "speech")


def fused(preset="base", **scores):
    signals = {name: Signal(status=Status.USED, score=score) for name, score in scores.items()}
    return fuse(signals, presets()[preset])


@pytest.mark.parametrize(
    ("preset", "weights"),
    [
        ("base", (0.40, 0.20, 0.20, 0.20)),
        ("image-dominant", (0.55, 0.15, 0.15, 0.15)),
        ("cough-downweighted", (0.45, 0.25, 0.10, 0.20)),
        ("symptom-dominant", (0.30, 0.35, 0.15, 0.20)),
        ("balanced", (0.25, 0.25, 0.25, 0.25)),
    ],
)
def test_presets_are_the_papers(preset, weights):
    fusion = fused(preset, **dict.fromkeys(NAMES, 1.0))
    assert [fusion.weights[name] for name in NAMES] == pytest.approx(weights)


@pytest.mark.parametrize("preset", presets())
@pytest.mark.parametrize(
    ("score", "band"), [(0.4999, "LOW"), (0.5, "MODERATE"), (0.7499, "MODERATE"), (0.75, "HIGH")]
)
def test_thresholds_survive_float_sums(preset, score, band):
    assert fused(preset, xray=score, cough=score, speech=score).band == band


def test_a_score_under_a_threshold_never_prints_as_reaching_it():
    assert [format_score(s) for s in (0.4999, 0.5, 0.29, 1)] == ["0.49", "0.50", "0.29", "1.00"]


@pytest.mark.parametrize(
    ("changes", "points", "band"),
    [
        ({}, 0, "LOW"),
        ({"cough": True}, 2, "LOW"),
        ({"cough": True, "temperature_c": 37.5}, 3, "MODERATE"),
        ({"cough": True, "breathlessness": "mild"}, 4, "MODERATE"),
        ({"cough": True, "breathlessness": "mild", "risk_factor": True}, 5, "HIGH"),
        ({"chest_indrawing": True}, 6, "URGENT"),
        ({"breathlessness": "severe"}, 6, "URGENT"),
    ],
)
def test_symptom_score(changes, points, band):
    scored = score_symptoms(PAPER.facts(well(**changes)))
    assert (scored.score, scored.band) == (points / 6, band)


def test_speech_scores_only_what_it_affirms():
    assert score_findings({"cough": "affirmed", "fever": "denied"}, 900) == 2 / 6
    assert score_findings({"chest_pain": "affirmed"}, 300) == 1


def test_missing_refused_and_out_of_scope_are_not_zero():
    result = screened(
        well(cough=True, fever=True),
        xray=Signal(status=Status.OUT_OF_SCOPE, score=1.0, positive=True),
        cough=Signal(status=Status.REFUSED),
    ).assessment
    assert (result.fusion.score, result.fusion.weights) == (0.5, {"symptoms": 1})
    assert [reason.origin for reason in result.reasons] == ["symptoms", "signal", "fusion"]


def test_no_weighted_signal_gives_no_score():
    only_xray = Policy(profile=Profile(name="x", weights={"xray": 1}))
    for screening in (screened(well(), policy=only_xray), screened(Answers(age_months=18))):
        assert (screening.assessment.fusion.score, screening.assessment.fusion.band) == (None, None)


def test_the_cough_has_no_say_by_default():
    ill = well(300, cough=True, fever=True)
    for score in (0, 1):
        result = screened(ill, cough=used("cough", score)).assessment
        assert (result.action, result.fusion.score) == ("see_clinician", 0.5)
    film = used("xray", 0.45, positive=False)
    results = (screened(well(300), xray=film, cough=used("cough", s)) for s in (0, 1))
    assert {result.assessment.action for result in results} == {"home_care"}


@pytest.mark.parametrize("sign", ["wheeze", "cyanosis", "cough"])
def test_an_account_never_lowers_the_band(sign):
    findings = {sign: "affirmed"}
    said = used("speech", score_findings(findings, 300), findings=findings)
    ill, film = well(300, cough=True, fever=True), used("xray", 0.95, positive=True)
    result = screened(ill, xray=film, speech=said).assessment
    assert result.band == screened(ill, xray=film).assessment.band == "HIGH"
    assert (result.fusion.weights["speech"] > 0) == (sign == "cough")


@pytest.mark.parametrize("age", [11, 72])
@pytest.mark.parametrize(
    ("film", "action"),
    [
        (Signal(status=Status.OUT_OF_SCOPE, score=0.99, positive=True), "see_clinician"),
        (Signal(status=Status.OUT_OF_SCOPE, score=0.01, positive=False), "home_care"),
        (Signal(status=Status.REFUSED), "home_care"),
    ],
)
def test_a_film_that_is_not_used_must_be_read(age, film, action):
    result = screened(well(age, cough=True), xray=film).assessment
    assert result.action == action
    assert any("read the chest X-ray" in str(step) for step in result.advice)


def test_a_sign_to_check_again_keeps_the_advice_to_see_a_clinician():
    blue = used("speech", 0, findings={"cyanosis": "affirmed"})
    film = used("xray", 0.9, positive=True)
    result = screened(well(540, cough=True), xray=film, speech=blue).assessment
    assert result.action == "complete_assessment"
    assert "Have a clinician see the patient today." in map(str, result.advice)


def test_a_positive_xray_is_never_low():
    others = {"cough": used("cough", 0), "speech": used("speech", 0)}
    result = screened(
        well(300), xray=used("xray", 1, positive=True), policy=PAPER, **others
    ).assessment
    assert (result.fusion.score, result.fusion.band, result.band) == (0.4, "LOW", "MODERATE")
    assert result.floor_overrules_score


@pytest.mark.parametrize(
    ("answer", "rechecked", "expected"),
    [
        (False, (), ("MODERATE", "complete_assessment")),
        (False, ("cyanosis",), ("MODERATE", "see_clinician")),
        (None, ("cyanosis",), ("MODERATE", "complete_assessment")),
        (True, (), ("URGENT", "refer_now")),
    ],
)
def test_a_danger_sign_that_is_only_heard(answer, rechecked, expected):
    account = used("speech", 0, findings={"cyanosis": "affirmed"})
    result = screened(well(300, cyanosis=answer), speech=account, rechecked=rechecked).assessment
    assert (result.band, result.action) == expected


@pytest.mark.parametrize(("severe", "to_recheck"), [(False, ()), (True, ("breathlessness",))])
def test_heard_breathlessness_is_a_danger_sign_when_severe(severe, to_recheck):
    said = used("speech", 0, findings={"breathlessness": "affirmed"}, severe_breathlessness=severe)
    assert screened(well(breathlessness="mild"), speech=said).assessment.to_recheck == to_recheck


def test_discordance_and_the_weight_shift():
    fusion = fused(xray=0.05, symptoms=1.0, cough=0.6, speech=0.5)
    assert fusion.discordant == ("symptoms", "xray")
    assert (fusion.band, fusion.shift.source, fusion.shift.band) == ("LOW", "xray", "MODERATE")
    steady = fused(xray=0.1, symptoms=0.2)
    assert (steady.discordant, steady.shift) == (None, None)


@pytest.mark.parametrize(
    "fields",
    [
        {"weights": {"xray": -1}},
        {"weights": {"xray": float("nan")}},
        {"weights": {"xray": float("inf")}},
        {"weights": {"xray": 0}},
        {"weights": {"xray": 1}, "moderate_from": 0.8},
    ],
)
def test_impossible_profiles_are_refused(fields):
    with pytest.raises(InputError):
        Profile(name="x", **fields)


unit = st.floats(0, 1)
rarely_yes = st.sampled_from([False] * 12 + [None, True])
any_answers = st.builds(
    Answers,
    age_months=st.floats(0, 70) | st.floats(0, 1200),
    breathlessness=st.sampled_from([None, "none", "none", "mild", "severe"]),
    breaths_per_minute=st.none() | st.integers(10, 70),
    temperature_c=st.none() | st.floats(35, 41),
    spo2=st.none() | st.integers(88, 100),
    **dict.fromkeys(YES_NO_NAMES, rarely_yes) | {"cough": st.booleans(), "fever": st.booleans()},
)
any_policy = st.builds(
    lambda weights, thresholds: Policy(
        profile=Profile(
            name="any",
            weights=dict(zip(NAMES, weights, strict=True)),
            moderate_from=min(thresholds),
            high_from=max(thresholds),
        )
    ),
    st.tuples(unit, unit, unit, unit).filter(any),
    st.sets(st.floats(0.01, 1), min_size=2, max_size=2),
)
any_findings = st.dictionaries(
    st.sampled_from([*YES_NO_NAMES, "breathlessness"]), st.sampled_from(["affirmed", "denied"])
)
any_signals = st.fixed_dictionaries(
    {},
    optional={
        "xray": st.builds(used, st.just("xray"), unit, positive=st.booleans()),
        "cough": st.builds(used, st.just("cough"), unit),
        "speech": st.builds(used, st.just("speech"), unit, findings=any_findings),
    },
)


@settings(max_examples=400)
@given(any_answers, any_policy, any_signals)
def test_no_weight_and_no_signal_lowers_a_band_under_its_floor(answers, policy, signals):
    alone = screened(answers).assessment
    screening = screened(answers, policy=policy, **signals)
    result = screening.assessment
    assert result.band.rank >= max(alone.guideline_band.rank, score_symptoms(alone.facts).band.rank)
    assert result.band.rank >= screened(answers, **signals).assessment.floor.rank
    if "xray" in signals and signals["xray"].positive:
        assert result.band != "LOW"
        assert result.action != "home_care"
    assert (result.action == "refer_now") == (alone.action == "refer_now")
    if alone.action in ("treat_and_review", "complete_assessment"):
        assert result.action in (alone.action, "complete_assessment")
    if result.action == "treat_and_review":
        assert alone.action == "treat_and_review"

    ranks = [reason.band.rank for reason in result.reasons]
    assert ranks == sorted(ranks, reverse=True)
    assert ranks[0] == result.band.rank
    if result.fusion.score is not None:
        assert sum(result.fusion.weights.values()) == pytest.approx(1)
        assert sum(result.fusion.contributions.values()) == pytest.approx(
            result.fusion.score, abs=1e-8
        )
    assert msgspec.json.decode(msgspec.json.encode(screening), type=Screening) == screening


@pytest.mark.parametrize(("rate", "action"), [(55, "complete_assessment"), (30, "home_care")])
def test_a_heard_risk_factor_is_checked_where_it_would_mean_referral(rate, action):
    said = used("speech", 0, findings={"risk_factor": "affirmed"})
    answers = well(cough=True, breaths_per_minute=rate)
    assert screened(answers, speech=said).assessment.action == action

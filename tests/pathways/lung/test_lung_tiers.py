"""The tiers in a toy space, where each sentence has an axis of its own."""

import numpy as np
import pytest

from multisense.errors import InputError
from multisense.pathways.lung.corpus import Corpus, Entry
from multisense.pathways.lung.descriptors import Group, Option, read_groups
from multisense.pathways.lung.tasks import Label, Task, read_tasks, task_in_words
from multisense.pathways.lung.text import unit
from multisense.pathways.lung.tiers import Classifier, Descriptors, Routing, Scale
from multisense.research.lung.datasets import Recording
from multisense.research.lung.routing import Case, Leads, audibility, fit_routing, leads

AXES = ["ill", "well", "rough", "smooth", "fine", "coarse"]


def options(*names):
    return {name: Option(name, name.title()) for name in names}


GROUPS = {
    "sound": Group(options("rough", "smooth")),
    "grain": Group(options("fine", "coarse"), within="sound.rough"),
}
TASK = Task(
    {
        "ill": Label("ill", {"sound.rough": 1}, "sound.rough"),
        "well": Label("well", {"sound.smooth": 1}, "sound.smooth"),
    }
)
ROUTING = Routing({"L": Scale(5), "M": Scale(2), "H": Scale(1)}, sure_at_l=0.2, sure_at_m=0.5)


def embed(texts):
    return np.eye(len(AXES), dtype=np.float32)[[AXES.index(text) for text in texts]]


def sound(**amounts):
    return unit(np.array([amounts.get(axis, 0) for axis in AXES], np.float32))


def classifier(task=TASK, heard=GROUPS):
    known = [
        ("a", "rough", sound(fine=1)),
        ("a", "rough", sound(fine=1, coarse=0.1)),
        ("b", "smooth", sound(fine=1, coarse=1)),
        ("c", "smooth", sound(fine=1, coarse=7)),
        ("d", "smooth", sound(well=1)),
    ]
    entries = [Entry("toy", person, {"sound": option}) for person, option, _ in known]
    corpus = Corpus(entries, np.stack([each[2] for each in known]))
    return Classifier(task, Descriptors(GROUPS, heard, embed), corpus, embed)


def never(question):
    raise AssertionError("an earlier tier was sure")


def test_a_clear_margin_ends_at_l_whatever_the_descriptors_say():
    decision = classifier().decide(sound(ill=3, smooth=4), ROUTING, never)
    assert (decision.tier, decision.margins) == ("L", pytest.approx((0.6,)))
    assert decision.chances[0] == pytest.approx(1 / (1 + np.exp(-3)))


def test_a_close_call_goes_to_the_rule_table():
    decision = classifier().decide(sound(ill=0.1, smooth=1), ROUTING, never)
    assert decision.tier == "M" and decision.chances.argmax() == 1


def test_the_rest_is_voted_on_by_three_different_people_weighted_by_similarity():
    decision = classifier().decide(sound(fine=1), ROUTING)
    assert decision.tier == "H" and not decision.judged
    assert [each.entry.person for each in decision.neighbours] == ["a", "b", "c"]
    against = 2**-0.5 + 50**-0.5
    lead = (1 - against) / (1 + against)
    assert decision.chances[0] == pytest.approx(1 / (1 + np.exp(-lead)), abs=1e-5)


def test_a_judge_replaces_the_vote_unless_it_has_no_answer():
    judged = classifier().decide(sound(fine=1), ROUTING, lambda _: np.array([0.0, 1.0]))
    silent = classifier().decide(sound(fine=1), ROUTING, lambda _: None)
    assert judged.judged and judged.chances[0] < 0.5 < silent.chances[0] and not silent.judged


def test_an_unheard_group_is_neither_shown_nor_given_a_vote():
    deaf = classifier(heard=["grain"])
    assert deaf.descriptors.plain(sound(rough=1)) == {}
    assert deaf.decide(sound(rough=1, fine=0.1), ROUTING).tier == "H"


def test_a_descriptor_is_shown_only_if_it_stands_out_within_its_finding():
    plain = classifier().descriptors.plain
    assert plain(sound(rough=1, fine=1)) == {"sound": "rough", "grain": "fine"}
    assert plain(sound(smooth=1, fine=1)) == {"sound": "smooth"}
    assert plain(sound(rough=1, smooth=0.95, fine=1)) == {}


def test_a_task_in_words_takes_many_labels_and_reads_reports_by_their_wording():
    three = classifier(task_in_words(["ill", "smooth", "rough"]))
    assert three.decide(sound(smooth=1), ROUTING).chances.argmax() == 1
    close = three.decide(sound(fine=1), ROUTING)
    assert (close.tier, close.chances.argmax(), len(close.margins)) == ("H", 2, 1)


@pytest.fixture(scope="module")
def cases():
    random = np.random.default_rng(0)
    made = []
    for number in range(200):
        rough = number % 2
        facts = {"sound": "rough" if rough else "smooth", "grain": random.choice(AXES[4:])}
        centre = sound(ill=1, rough=2) if rough else sound(well=1, smooth=2)
        noisy = unit(centre + random.normal(0, 0.5, len(AXES)).astype(np.float32))
        made.append(Case(Recording(None, "toy", str(number), facts), noisy))
    return made


def test_the_evaluation_routes_exactly_as_screening_does(cases):
    measured = leads(classifier(), cases)
    routing = fit_routing(measured)
    tiers, chances = measured.routed(routing)
    decisions = [classifier().decide(case.embedding, routing) for case in cases]
    assert set(tiers) == {"L", "M", "H"} and np.mean(tiers == "L") >= 0.5
    assert list(tiers) == [each.tier for each in decisions]
    assert chances == pytest.approx([each.chances[0] for each in decisions], abs=1e-5)


def test_only_a_descriptor_that_tells_people_apart_counts_as_heard(cases):
    measured = audibility(cases, GROUPS, embed)
    assert measured["sound"].heard and not measured["grain"].heard


TWO = '[t.labels.a]\nsounds_like = "x"\n{}\n[t.labels.b]\nsounds_like = "y"\n{}'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no task"),
        ("[t", "cannot be read"),
        ('[t.labels.a]\nsounds_like = "x"', "from 2 to 20"),
        (TWO.format("", "").replace('"y"', '" X"'), "words of its own"),
        (TWO.format("rule = 1", ""), "unknown field `rule`"),
        (TWO.format('rules = {"breath.added" = 1}', ""), "every label or to none"),
        (TWO.format(*['rules = {"breath.odd" = 1}'] * 2), "breath.odd is not one of"),
        (TWO.format(*['rules = {"breath.added" = nan}'] * 2), "above 0"),
    ],
)
def test_a_faulty_task_file_names_its_fault(tmp_path, text, cause):
    (path := tmp_path / "tasks.toml").write_text(text, encoding="utf-8-sig")
    with pytest.raises(InputError, match=cause):
        read_tasks(read_groups(), path)


def test_a_verdict_that_adds_nothing_can_turn_a_close_call_but_not_a_clear_one():
    random = np.random.default_rng(0)
    truth = random.random(400) < 0.5
    cosine = (0.2 * truth - 0.1 + random.normal(0, 0.12, 400)).astype(np.float32)
    contrary = np.where(truth ^ (random.random(400) < 0.4), -1, 1).astype(np.float32)
    scale = fit_routing(Leads(truth, np.full(400, "a"), cosine, cosine, contrary)).scales["H"]
    for_first = np.array([1, 0], np.float32)
    assert scale.chances(for_first, np.array([0, 0.02], np.float32))[0] > 0.5
    assert scale.chances(for_first, np.array([0, 0.2], np.float32))[0] < 0.5

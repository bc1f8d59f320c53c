from datetime import date

import pytest

from multisense.clinical.bands import Action, Band
from multisense.errors import InputError
from multisense.records.events import Course, Diagnosis
from multisense.records.patient import Patient
from multisense.records.search import Filter
from tests.records.clinic import HIGH, LOW, URGENT, save

NAMES = ["José Núñez", "Ɗanjuma Ɓello", "Nguyễn Đức", "أَحْمَد علي", "सीता देवी", "Mary Ng'ang'a"]


def found(page):
    return [record.patient.name for record in page.items]


def test_names_are_found_as_people_type_them(store):
    for name in NAMES:
        save(store, name, clinic_number="KS-042/7" if name == NAMES[0] else "")
    typings = [
        ["jose nunez", "NUNEZ JOSÉ", "jos", "Jsoe", "nunes", "nuez j", "ks0427", "KS 042", "042"],
        ["danjuma", "bello danjumma"],
        ["nguyen duc"],
        ["احمد"],
        ["सीता"],
        ["nganga", "mary ng’ang’a"],
    ]
    for name, ways in zip(NAMES, typings, strict=True):
        for typed in ways:
            assert [known.patient.name for known in store.patients.suggest(typed)] == [name], typed
            assert found(store.search.find(Filter(text=typed))) == [name], typed
    for typed in ["jose bello", "%", "' OR 1=1 --", "*", "\0", "ks0428", "x " * 10_000]:
        assert store.patients.suggest(typed) == []
        assert store.search.find(Filter(text=typed)).total == 0


@pytest.mark.parametrize(
    "spellings",
    [
        ("عبد الله محمد", "عبدالله محمد", "عَبْد اللّٰه محمد"),
        ("فاطمة عبد الرحمن", "فاطمه عبدالرحمن"),
        ("إيمان مصطفى", "ايمان مصطفي", "ایمان مصطفی"),
        ("Abd Al Rahman Ali", "Abdalrahman Ali", "Abd-Alrahman Ali"),
        ("राम कुमार", "रामकुमार"),
        ("Child ١٧٤", "Child ۱۷۴", "Child १७४", "Child 174"),
    ],
)
def test_each_spelling_of_a_name_finds_the_others(store, spellings):
    for name in (*spellings, "عبد الكريم"):
        save(store, name)
    for typed in spellings:
        assert {known.patient.name for known in store.patients.suggest(typed)} == {*spellings}
        assert found(store.search.find(Filter(text=typed))).count(typed) == 1
    assert len(store.patients.duplicates()) == len(spellings) * (len(spellings) - 1) / 2


def test_a_short_code_or_a_phone_finds_the_visit(store):
    first = save(store, phone="+254 712 345678")
    store.screenings.save(LOW, follows=first.code)
    for typed in (first.code, first.code.lower().replace("-", " ").replace("0", "O")):
        assert [record.id for record in store.search.find(Filter(text=typed)).items] == [first.id]
        assert store.screenings.open(typed).id == first.id
    assert store.search.find(Filter(text="254 712 345678")).total == 2


def test_the_closest_name_comes_first(store):
    for name in ("Amina", "Aminata", "Amani", "Anina"):
        save(store, name)
    closest = ["Amina", "Aminata", "Anina"]
    assert [known.patient.name for known in store.patients.suggest("amina")] == closest
    assert found(store.search.find(Filter(text="amina"))) == closest


def test_a_changed_name_is_found_only_as_it_now_is(store):
    record = save(store, "Baby Otieno")
    store.patients.update(record.patient_id, Patient(name="Faith Otieno"))
    assert store.patients.suggest("baby") == []
    assert found(store.search.find(Filter(text="faith"))) == ["Faith Otieno"]


def test_filters_and_pages(store, worker, set_time):
    set_time("2026-03-02T12:00+00:00")
    save(store, "a", LOW, village="Kisíi")
    b = save(worker, "b", HIGH, village=" kisii")
    set_time("2026-03-10T12:00+00:00")
    c = save(worker, "c", URGENT, village="Awendo")
    save(store, "d", LOW)
    store.screenings.review(c.id, agrees=True)
    store.screenings.confirm_outcome(b.id, Diagnosis.PNEUMONIA)
    expected = {
        Filter(): "dcba",
        Filter(bands=(Band.HIGH, Band.URGENT)): "cb",
        Filter(actions=(Action.HOME_CARE,)): "da",
        Filter(village="KISII"): "ba",
        Filter(village=""): "d",
        Filter(worker="wanjiru"): "cb",
        Filter(since=c.at.date()): "dc",
        Filter(until=b.at.date()): "ba",
        Filter(reviewed=True): "c",
        Filter(reviewed=False, worker="Wanjiru"): "b",
        Filter(diagnosis=Diagnosis.PNEUMONIA): "b",
        Filter(text="a", village="kisii"): "a",
    }
    assert {wanted: "".join(found(store.search.find(wanted))) for wanted in expected} == expected
    page = store.search.find(offset=1, limit=2)
    assert (found(page), page.total) == (["c", "b"], 4)
    assert store.search.find(offset=9).total == 4
    assert store.search.villages() == ["Awendo", "Kisíi"]
    assert store.search.workers() == ["Grace", "Wanjiru"]
    with pytest.raises(InputError):
        store.search.find(offset=-1)

    board = store.dashboard()
    assert (board.total.screenings, board.total.referrals, board.total.overdue) == (4, 1, 1)
    assert {day: c.screenings for day, c in board.weeks.items()} == {
        date(2026, 3, 2): 2,
        date(2026, 3, 9): 2,
    }
    assert [(v, c.screenings) for v, c in board.villages.items()] == [
        ("Kisíi", 2),
        ("", 1),
        ("Awendo", 1),
    ]
    assert list(board.workers["Wanjiru"].bands.values()) == [0, 0, 1, 1]
    assert board.workers["Wanjiru"].unreviewed == 1


def test_the_queue_is_most_urgent_first_and_a_changed_band_is_reviewed_again(store):
    low = save(store, "low")
    store.screenings.disagree(save(store, "doubted").id, "Looks ill")
    save(store, "urgent", URGENT)
    save(store, "high", HIGH)
    assert found(store.search.review_queue()) == ["urgent", "high", "doubted", "low"]
    store.screenings.review(low.id, agrees=True)
    assert "low" not in found(store.search.review_queue())
    store.screenings.correct(low.id, URGENT)
    assert found(store.search.review_queue())[:2] == ["low", "urgent"]


def test_follow_ups_fall_due_and_close(store, set_time):
    set_time("2026-03-02T12:00+00:00")
    save(store, "home care", LOW)
    linked, seen, moved, died, _ = (save(store, name, HIGH) for name in "abcde")
    assert linked.due == linked.at.date().replace(day=linked.at.day + 3)
    assert store.search.follow_ups().total == 0
    set_time("2026-03-05T12:00+00:00")
    assert found(store.search.follow_ups()) == list("abcde")
    visit = store.screenings.save(LOW, follows=linked.id)
    store.screenings.save(LOW, patient_id=seen.patient_id)
    store.screenings.close_follow_up(moved.id, "Moved away")
    store.screenings.confirm_outcome(died.id, Diagnosis.UNKNOWN, Course.DIED)
    set_time("2026-03-08T12:00+00:00")
    assert found(store.search.follow_ups()) == ["e"]
    assert [r.id for r in store.patients.visits(linked.patient_id)] == [linked.id, visit.id]
    assert store.screenings.open(linked.id).due is None


def test_likely_duplicates_are_suggested_and_others_are_not(store):
    born, sibling = date(2025, 3, 1), date(2022, 6, 1)
    for name, details in [
        ("Amina Yusuf", {"village": "Kisii", "birth_date": born}),
        ("YUSUF Emina", {"village": "kisii", "birth_date": born}),
        ("Amina Yusuf", {"village": "Kisii", "birth_date": sibling}),
        ("Amina Yusuf", {"village": "Awendo", "birth_date": born}),
        ("Baby Otieno", {"clinic_number": "K-17", "sex": "female"}),
        ("Faith Otieno", {"clinic_number": "k17"}),
        ("Baby Otieno", {"sex": "male"}),
        ("", {}),
        ("", {}),
    ]:
        save(store, name, **details)
    pairs = store.patients.duplicates()
    assert [{a.patient.name, b.patient.name} for a, b in pairs] == [
        {"Baby Otieno", "Faith Otieno"},
        {"Amina Yusuf", "YUSUF Emina"},
    ]
    store.patients.keep_apart(pairs[0][1].id, pairs[0][0].id)
    assert store.patients.duplicates() == pairs[1:]


def test_merging_joins_the_visits_and_fills_the_gaps(store):
    keep = save(store, "Amina Yusuf")
    duplicate = save(store, "Amina Yussuf", HIGH, village="Kisii", birth_date=date(2025, 3, 1))
    merged = store.patients.merge(keep.patient_id, duplicate.patient_id)
    assert (merged.id, merged.visits) == (keep.patient_id, 2)
    assert merged.patient == Patient(
        name="Amina Yusuf", village="Kisii", birth_date=date(2025, 3, 1)
    )
    assert store.patients.get(duplicate.patient_id) == merged
    assert store.screenings.review(duplicate.id, agrees=True).patient_id == merged.id
    assert store.patients.suggest("amina") == [merged]
    with pytest.raises(InputError, match="same patient"):
        store.patients.merge(duplicate.patient_id, keep.patient_id)

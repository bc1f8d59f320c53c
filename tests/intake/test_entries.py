import json
from datetime import date

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from multisense.clinical.answers import Answers
from multisense.clinical.protocol_file import built_in
from multisense.errors import InputError
from multisense.intake.columns import fields
from multisense.intake.entries import BadRow, Batch, Entry, read_answers

CHILD = Answers(age_months=18, cough=True, stridor=False, temperature_c=38.5, spo2=95)
HEADER = "id,age_months,cough,stridor,temperature_c,spo2\n"


@pytest.fixture
def file(tmp_path):
    def write(content, name="visits.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "7,18,yes,no,38.5,95",
        HEADER + "7,١٨,نعم,٠,٣٨٫٥,۹۵٪",
        HEADER + "7,१८,१,०,३८.५,९५",
        HEADER + "7,1y 6m,Ndiyo,Hapana,101.3 F,95",
        "Remarks," + HEADER + "came with aunt,7,18,yes,no,38.5,95",
        "\ufeffID;Age (months);COUGH;Stridor;Temperature C;SpO2\r\n7;18;Y;N;38,5;95 %\r\n",
        'Visits, "March"\n\n' + HEADER + ',,,,,\n7, 18, TRUE, FALSE, "38,5", 95,,\n\n' + HEADER,
        "sep=\t\nid\tage_years\tcough\tstridor\ttemperature_c\tspo2\tfever\n7\t1.5\t1\t0\t38.5°C\t95\tN/A",
        '"id";"age_months";"cough";"stridor";"temperature_c";"spo2"\r"7";"18";"1";"0";"38,5";"95"',
    ],
)
def test_a_table_as_people_save_it(file, text):
    (entry,) = Batch(file(text))
    assert (entry.id, entry.answers) == ("7", CHILD)


def test_a_workbook_with_a_title_a_notes_sheet_and_a_percent_cell(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes"])
    sheet = workbook.create_sheet("March")
    for row in (["Visits"], [], HEADER.strip().split(","), [7, 18, True, False, 38.5, 0.95]):
        sheet.append(row)
    sheet["F4"].number_format = "0%"
    sheet.append([8, 18, "#REF!"])
    workbook.save(path := tmp_path / "visits.xlsx")
    good, bad = Batch(path)
    assert (good.id, good.answers) == ("7", CHILD)
    assert "row 5: cough" in bad.error

    workbook.copy_worksheet(sheet)
    workbook.save(path)
    with pytest.raises(InputError, match="Keep one"):
        list(Batch(path))


@pytest.mark.parametrize(
    ("row", "named"),
    [
        ("7,18,yes,no,38.5,900", "spo2 cannot be 900"),
        ("7,-1,yes,no,38.5,95", "age_months cannot be -1"),
        ("7,18,yes,yse,38.5,95", "stridor cannot be 'yse'"),
        ("7,18,yes,no,38.5,95,yes", "column 7 has a value but no heading"),
        ("7,18,yes,no,37,80,", "If temperature_c is 37,80"),
        ('7,"1,200",yes,no,38.5,95', "could be a decimal or 1200"),
        ("7,,yes,no,38.5,95", "age is missing"),
        ("7,18,yes,no,101.3,95", "For Fahrenheit, write 101.3 F"),
        ("7,18,yes,no,nan,95", "temperature_c"),
    ],
)
def test_a_bad_row_names_its_field_and_the_others_still_run(file, row, named):
    bad, good = Batch(file(f"{HEADER}\n{row}\n8,18,yes,no,38.5,95"))
    assert (bad.id, good.answers) == ("7", CHILD)
    assert "row 3" in bad.error
    assert named in bad.error


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("age_months,convulsion\n18,yes", "row 1: 'convulsion' .* Did you mean convulsions"),
        ("age,cough\n18,yes", "'age' is not a known field"),
        ("age_months,cough,Cough\n18,yes,no", "'cough' is given twice"),
        ("cough\nyes", "has one of age_months, age_years"),
        ("", "empty"),
        (HEADER, "no rows"),
        ('age_months,name\n18,Ann\n18,"Bo\n18,Cy', "row 3: check its quotation marks"),
        (bytes(range(256)) * 4, "not text in UTF-8"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_before_its_first_row(file, content, named):
    with pytest.raises(InputError, match=named):
        Batch(file(content))


@pytest.mark.parametrize(
    ("encoding", "separator", "name"),
    [("cp1252", ";", "Zoë N’Diaye"), ("cp1252", ",", "José"), ("utf-16", "\t", "عبد الله")],
)
def test_what_excel_saves_as_csv_and_as_unicode_text(file, encoding, separator, name):
    text = "age_months,name,temperature_c\r\n" + "18,Ann,\r\n" * 3000 + f"18,{name},38.5°C"
    *_, last = Batch(file(text.replace(",", separator).encode(encoding)))
    assert (last.name, last.answers.temperature_c) == (name, 38.5)


@pytest.mark.parametrize(
    "text",
    [
        '"start";"child/name";"child/age_months";"danger";"danger/stridor";"_id";"_uuid";"_index"\n'
        '"2026-03-02T09:00:00+03:00";"Neema";"18";"stridor";"1";"77";"a1";"1"',
        "SubmissionDate,today,child-name,child-age_months,signs-stridor,KEY,AttachmentsPresent\n"
        "2026-03-05T10:00:00Z,2026-03-02,Neema,18,yes,a1,1",
    ],
    ids=["KoBo", "ODK"],
)
def test_a_form_export(file, text):
    (entry,) = Batch(file(text))
    assert (entry.id, entry.name, entry.visit_date) == ("a1", "Neema", date(2026, 3, 2))
    assert entry.answers == Answers(age_months=18, stridor=True)


@pytest.mark.parametrize(
    "heading",
    [
        *("convulsion", "stirdor", "Fits", "Seizures", "Unconscious", "Cannot drink", "Blue lips"),
        *("signs/lethargy", "Danger signs", "Degedege", "Tirage", "Indrawing", "cough/fever"),
        *("RR", "Resp. rate", "Temp", "Température", "Sats", "O2 (%)", "Breaths/min", "MUAC"),
        *("Date", "DOB", "Patient name", "caregiver/name"),
        *("mother/name", "mother_details/hiv", "visit/guardian/sex", "chw/name"),
    ],
)
def test_a_column_that_may_be_meant_for_a_field_stops_the_file(file, heading):
    path = file(f"age_months,{heading}\n18,x")
    with pytest.raises(InputError, match="Did you mean"):
        Batch(path)
    (entry,) = Batch(path, ignore=[heading])
    assert entry.passed_over == (heading,)


def test_a_form_is_not_read_for_the_mother_nor_dated_by_its_import(file):
    header = "SubmissionDate,KEY,child-age_months,mother-age_years,mother-phone"
    (entry,) = Batch(file(f"{header}\n2026-03-02T09:00:00.000Z,uuid:1,18,25,0712"))
    assert (entry.answers.age_months, entry.labels) == (18, {"phone": "0712"})
    assert (str(entry.visit_date), entry.passed_over) == ("2026-03-02", ("mother-age_years",))


def test_an_unknown_column_that_says_yes_may_be_a_danger_sign_in_other_words(file):
    with pytest.raises(InputError, match=r"'Kizunguzungu' .* yes or no"):
        Batch(file("age_months,Kizunguzungu\n18,no\n19,yes"))


def test_other_columns_are_passed_over_and_named(file):
    others = ("Remarks", "Notes", "Comments", "District", "Observations", "Mother's age", "No.")
    first, _, _ = Batch(
        file(f"age_months,{','.join(others)}\n" + "18,a,b,c,d,e,30,1\n9,,,,,,,2\n" + "9")
    )
    assert (first.answers, first.passed_over) == (Answers(age_months=18), others)


@pytest.mark.parametrize(
    ("cells", "age"),
    [
        ("6 weeks,,", {"age_days": 42}),
        ("60 d,,", {"age_months": 2, "age_days": 60}),
        (",2026-01-20,2026-03-02", {"age_days": 41}),
        (",2021-03-03,2026-03-02", {"age_months": 59}),
        (",2021-03-02,2026-03-02", {"age_months": 60}),
    ],
)
def test_ages_in_weeks_and_from_a_date_of_birth(file, cells, age):
    (entry,) = Batch(file(f"age_months,birth_date,visit_date\n{cells}"))
    assert entry.answers == Answers(**age)


def test_the_order_of_dates_comes_from_the_column_or_is_asked_for(file):
    text = "age_months,visit_date\n18,03/04/2026\n"
    assert "day first or month first" in next(iter(Batch(file(text)))).error
    assert next(iter(Batch(file(text), date_order="month-first"))).visit_date == date(2026, 3, 4)
    assert next(iter(Batch(file(text + "18,13/04/2026")))).visit_date == date(2026, 4, 3)


def test_paths_are_relative_to_the_file(file, tmp_path):
    (entry,) = Batch(file("age_years,xray\n30,films\\a.png"))
    assert (entry.id, entry.files) == ("1", {"xray": tmp_path / "films" / "a.png"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_answer_file(file, encoding):
    text = (
        '{"Age_Months": "18", "cough": true, "stridor": "N", "temperature_c": "38,5", "spo2": 95, '
    )
    assert read_answers(file((text + '"fever": null}').encode(encoding), "a.json")).answers == CHILD


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{"age_years": 0}', "in months"),
        ('{"age_years": 2, "age_months": 6}', "conflict"),
        ('{"age_years": -1}', "age_years cannot be -1"),
        ('{"age_months": true}', "age_months"),
        ('{"age_months": 9, "stridor": true, "stridor": false}', "twice"),
        ('{"age_months": 9, "breathlessness": "yes"}', "severe, mild or none"),
        ('{"age_months": 9, "convulsions": [true]}', "convulsions"),
        ('{"age_years": 40, "systolic": 80, "diastolic": 120}', "diastolic"),
        ("[]", "one object"),
        ("{", "not valid JSON"),
    ],
)
def test_a_bad_answer_file(file, text, named):
    with pytest.raises(InputError, match=named):
        read_answers(file(text, "a.json"))


def test_two_ages_that_agree(file):
    assert (
        read_answers(file('{"age_years": 1, "age_months": 23}', "a.json")).answers.age_months == 23
    )


cells = st.text(max_size=6) | st.floats() | st.integers() | st.booleans() | st.none()


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.dictionaries(st.sampled_from(fields(built_in())), cells, max_size=4),
    st.text('1,;"\n y.', max_size=30),
)
def test_any_file_gives_entries_or_a_message(file, fields, rows):
    for read in (
        lambda: [read_answers(file(json.dumps({"age_months": 18} | fields), "a.json"))],
        lambda: list(Batch(file(HEADER + rows))),
    ):
        try:
            assert all(isinstance(entry, Entry | BadRow) for entry in read())
        except InputError as error:
            assert str(error).startswith(("a.json", "visits.csv"))

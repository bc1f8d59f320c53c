import json

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from multisense.clinical.answers import Answers
from multisense.errors import InputError
from multisense.intake.entries import FIELDS, BadRow, Entry, read_answers, read_batch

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
        "\ufeffID;Age (months);COUGH;Stridor;Temperature C;SpO2\r\n7;18;Y;N;38,5;95 %\r\n",
        'Visits, "March"\n\n' + HEADER + ',,,,,\n7, 18, TRUE, FALSE, "38,5", 95,,\n\n' + HEADER,
        "sep=\t\nid\tage_years\tcough\tstridor\ttemperature_c\tspo2\tfever\n7\t1.5\t1\t0\t38.5°C\t95\tN/A",
        '"id";"age_months";"cough";"stridor";"temperature_c";"spo2"\r"7";"18";"1";"0";"38,5";"95"',
    ],
)
def test_a_table_as_people_save_it(file, text):
    (entry,) = read_batch(file(text))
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
    good, bad = read_batch(path)
    assert (good.id, good.answers) == ("7", CHILD)
    assert "row 5: cough" in bad.error

    workbook.copy_worksheet(sheet)
    workbook.save(path)
    with pytest.raises(InputError, match="Keep one"):
        list(read_batch(path))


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
        ("7,18,yes,no,nan,95", "temperature_c"),
    ],
)
def test_a_bad_row_names_its_field_and_the_others_still_run(file, row, named):
    bad, good = read_batch(file(f"{HEADER}\n{row}\n8,18,yes,no,38.5,95"))
    assert (bad.id, good.answers) == ("7", CHILD)
    assert "row 3" in bad.error
    assert named in bad.error


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("age_months,convulsion\n18,yes", "row 1: 'convulsion' .* Did you mean convulsions"),
        ("age,cough\n18,yes", "'age' is not a known field"),
        ("age_months,cough,Cough\n18,yes,no", "cough is given twice"),
        ("cough\nyes", "no age_months or age_years column"),
        ("", "empty"),
        (HEADER, "no rows"),
        ('age_months,name\n18,Ann\n18,"Bo\n18,Cy', "row 3: check its quotation marks"),
        (("age_months,name\n" + "18,Ann\n" * 5000 + "18,José").encode("cp1252"), "not UTF-8"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_before_its_first_row(file, content, named):
    with pytest.raises(InputError, match=named):
        next(read_batch(file(content)))


def test_paths_are_relative_to_the_file(file, tmp_path):
    (entry,) = read_batch(file("age_years,xray\n30,films\\a.png"))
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
        ('{"age_months": 9, "breathlessness": "yes"}', "none, mild or severe"),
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
    st.dictionaries(st.sampled_from(FIELDS), cells, max_size=4), st.text('1,;"\n y.', max_size=30)
)
def test_any_file_gives_entries_or_a_message(file, fields, rows):
    for read in (
        lambda: [read_answers(file(json.dumps({"age_months": 18} | fields), "a.json"))],
        lambda: list(read_batch(file(HEADER + rows))),
    ):
        try:
            assert all(isinstance(entry, Entry | BadRow) for entry in read())
        except InputError as error:
            assert str(error).startswith(("a.json", "visits.csv"))

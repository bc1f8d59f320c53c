import pytest

from multisense.errors import InputError
from multisense.research.manifest import manifest_rows


def test_titles_spellings_and_repeated_headers_change_no_row(tmp_path):
    path = tmp_path / "manifest.csv"
    path.write_text("March films\n\nFile;Age (months)\na.png; 7 \n;\nFile;Age (months)\nb.png\n")
    assert [(row.line, row.texts()) for row in manifest_rows(path, "file")] == [
        (4, {"file": "a.png", "age_months": "7"}),
        (7, {"file": "b.png", "age_months": ""}),
    ]


def test_an_excluded_row_is_left_out_however_that_is_written(tmp_path):
    path = tmp_path / "m.csv"
    path.write_text("file,Exclude?\na,yes\nb,1.0\nc,TRUE\nd,\ne,0.0\nf,no\n")
    assert [row.text("file") for row in manifest_rows(path, "file")] == ["d", "e", "f"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("file,label,Label\na,normal,abnormal\n", "'label' is given twice"),
        ('file,label,note\na,normal,"open\nb,abnormal,\n', "row 2: check its quotation marks"),
        ("file,excluded\na,yes\n", "Did you mean exclude"),
        ("file,Include?\na,no\n", "Did you mean exclude"),
        ("file,set\na,test\n", "Did you mean split"),
        ("file,Held out\na,yes\n", "Did you mean split"),
        ("file,exclude\na,maybe\n", "m.csv: row 2: exclude cannot be 'maybe'"),
        ("file,age\na,1,5\n", "row 2: column 3 has a value but no heading"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(tmp_path, text, cause):
    (tmp_path / "m.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        list(manifest_rows(tmp_path / "m.csv", "file", optional=["split"]))

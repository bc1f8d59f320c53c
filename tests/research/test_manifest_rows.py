import pytest

from multisense.errors import InputError
from multisense.research.manifest import read_rows


def test_titles_spellings_and_repeated_headers_change_no_row(tmp_path):
    path = tmp_path / "manifest.csv"
    path.write_text("March films\n\nFile;Age (months)\na.png; 7 \n;\nFile;Age (months)\nb.png\n")
    assert list(read_rows(path, "file")) == [
        (4, {"file": "a.png", "age_months": "7"}),
        (7, {"file": "b.png", "age_months": ""}),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("file,label,Label\na,normal,abnormal\n", "'label' is given twice"),
        ('file,label,note\na,normal,"open\nb,abnormal,\n', "row 2: check its quotation marks"),
    ],
)
def test_a_table_that_would_lose_a_column_or_a_row_is_refused(tmp_path, text, cause):
    (tmp_path / "m.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        list(read_rows(tmp_path / "m.csv", "file"))

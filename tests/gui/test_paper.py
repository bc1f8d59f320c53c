import shutil
import subprocess

import pytest
from msgspec import structs

from multisense.gui import paper
from multisense.gui.kit.theme import apply_theme, load_fonts
from multisense.language.catalogue import SHIPPED
from multisense.records.letterhead import Paper
from multisense.report.page import Page
from multisense.report.sheets.caregiver import caregiver_sheet
from multisense.report.sheets.referral import referral_note
from multisense.report.sheets.visit import Decision
from tests.cases import well
from tests.sheet_cases import longest_at_home, longest_referral, visit

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")


@pytest.fixture
def pages(qapp, tmp_path):
    """The text of each page of the PDF."""
    load_fonts()

    def read(printout, size=Paper.A5):
        paper.write_pdf(printout, tmp_path / "out.pdf", size)
        command = ["pdftotext", "-layout", tmp_path / "out.pdf", "-"]
        return subprocess.check_output(command, encoding="utf-8").split("\f")[:-1]

    return read


@pytest.mark.parametrize(
    ("language", "size"), [*((code, Paper.A5) for code in ["en", *SHIPPED]), ("ar", Paper.A4)]
)
def test_the_longest_sheets_fit_one_page(pages, language, size):
    for write, case in ((caregiver_sheet, longest_at_home), (referral_note, longest_referral)):
        (page,) = pages(write(case(), language, paper.date_writer(language)), size)
        assert "12BC" in page


def test_a_wide_code_stays_on_one_line(pages):
    short = visit(well(stridor=True), code="DD0D-0DD0")
    (page,) = pages(referral_note(short, "en", paper.date_writer("en")))
    assert "DD0D-0DD0" in page


def test_a_note_too_long_to_shrink_goes_on_and_loses_nothing(pages):
    seen = longest_referral()
    reason = " ".join(f"word{n}" for n in range(700))
    seen = structs.replace(seen, decision=Decision(action=seen.action, by="A", reason=reason))
    text = pages(referral_note(seen, "en", paper.date_writer("en")))
    assert len(text) > 1
    assert set(reason.split()) <= set(" ".join(text).split())


def test_a_long_table_repeats_its_headings_and_numbers_its_pages(pages):
    page = Page("en", "Route list")
    page.table(["Village"], ([[f"row{n}", "and", f"end{n}"]] for n in range(60)))
    text = pages(page.printout(), Paper.A4)
    assert all(
        "Village" in each and f"{n}/{len(text)}" in each.replace(" ", "")
        for n, each in enumerate(text, 1)
    )
    assert len(text) > 1
    assert all(each.count("row") == each.count("end") for each in text), "no row is cut"
    assert [w for w in " ".join(text).split() if "row" in w] == [f"row{n}" for n in range(60)]


def test_the_dark_theme_prints_in_black(qapp, pages, tmp_path):
    apply_theme(qapp, dark=True)
    try:
        pages(paper.Printout("<h1>MMMM</h1>"))
    finally:
        apply_theme(qapp, dark=False)
    picture = subprocess.check_output(["pdftoppm", "-gray", "-r", "60", tmp_path / "out.pdf"])
    assert min(picture[20:]) < 30

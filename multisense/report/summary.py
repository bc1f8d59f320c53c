"""The summary that goes with a screening, and who wrote it."""

from msgspec import Struct

from multisense.clinical.assessment import Assessment
from multisense.language.catalogue import ENGLISH, translator
from multisense.report.template import summary_text

TEMPLATE_WRITER = "template"


class Summary(Struct, frozen=True, kw_only=True, omit_defaults=True):
    text: str
    language: str
    writer: str
    """`template`, or the name of the language model whose text passed the fact check."""
    english: str | None = None
    """The original, beside a translation."""
    translator: str | None = None
    """`catalogue`, or the name of the translation model."""


def template_summary(assessment: Assessment, language: str = ENGLISH) -> Summary:
    english = summary_text(assessment)
    if language == ENGLISH:
        return Summary(text=english, language=language, writer=TEMPLATE_WRITER)
    return Summary(
        text=summary_text(assessment, translator(language)),
        language=language,
        writer=TEMPLATE_WRITER,
        english=english,
        translator="catalogue",
    )

"""The summary that goes with a screening, and who wrote it."""

from enum import StrEnum

from msgspec import Struct

from multisense.clinical.assessment import Assessment
from multisense.language.catalogue import ENGLISH, translator
from multisense.language.chat import NO_AVX2
from multisense.message import Message, say
from multisense.report.template import summary_text

TEMPLATE_WRITER = "template"


class Fallback(StrEnum):
    """Why a narrative gave way to the template."""

    UNCHECKED = "unchecked"
    UNTRANSLATED = "untranslated"
    FAILED = "failed"
    CANCELLED = "cancelled"
    OLD_PROCESSOR = "old_processor"

    @property
    def message(self) -> Message:
        return _FALLBACKS[self]


_FALLBACKS = {
    Fallback.UNCHECKED: say("The language model's text did not pass the fact check."),
    Fallback.UNTRANSLATED: say("The language model's text could not be translated."),
    Fallback.FAILED: say("The language model could not write the summary."),
    Fallback.CANCELLED: say("Cancelled."),
    Fallback.OLD_PROCESSOR: NO_AVX2,
}


class Summary(Struct, frozen=True, kw_only=True, omit_defaults=True):
    text: str
    language: str
    writer: str
    """`template`, or the name of the language model whose text passed the fact check."""
    english: str | None = None
    """The original, beside a translation."""
    translator: str | None = None
    """`catalogue`, or the name of the translation model."""
    fallback: Fallback | None = None
    fallback_detail: str | None = None
    """For an administrator, in English. It never quotes generated text."""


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

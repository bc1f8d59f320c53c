import re
from importlib import import_module

import click
import pytest

from multisense.cli.main import multisense
from tests.conftest import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("models/*/README.md")])


def commands(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name))


def documents(text, command):
    """In full, or in a table of its group that leaves the group's name out."""
    parts = command.split()
    return command in text or any(
        f"multisense {' '.join(parts[:cut])}" in text and f"`{' '.join(parts[cut:])}" in text
        for cut in range(1, len(parts))
    )


def test_every_command_is_documented():
    texts = [page.read_text(encoding="utf-8") for page in PAGES]
    assert [c for c in commands(multisense) if not any(documents(t, c) for t in texts)] == []


@pytest.mark.parametrize(
    "name",
    [
        "multisense.evaluation.audit.cohort.held_out_scores",
        "multisense.evaluation.audit.verdict.audit",
        "multisense.training.cough.encoder.export_encoder",
    ],
)
def test_a_name_that_an_earlier_manual_published_still_imports(name):
    module, _, attribute = name.rpartition(".")
    assert getattr(import_module(module), attribute).__name__ == attribute


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

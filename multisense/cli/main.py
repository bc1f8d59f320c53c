"""`multisense`: finds the command and imports only what that command needs."""

import sys
from importlib import import_module
from typing import Any, cast

import click

from multisense import __version__
from multisense.causes import explained
from multisense.errors import MultiSenseError
from multisense.records.folder import clear_leftovers


class LazyGroup(click.Group):
    """Holds its commands as `module:name` under `multisense.cli`."""

    def __init__(self, *args: Any, lazy: dict[str, str], **keywords: Any) -> None:
        super().__init__(*args, **keywords)
        self._lazy = lazy

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self._lazy, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._lazy:
            return self.commands.get(cmd_name)
        module, name = self._lazy[cmd_name].split(":")
        return cast(click.Command, getattr(import_module(f"multisense.cli.{module}"), name))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MultiSenseError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly on this one.
        except OSError as error:
            raise click.ClickException(str(explained(error) or error)) from error
        except ModuleNotFoundError as error:
            if cause := explained(error):
                raise click.ClickException(str(cause)) from error
            raise


@click.group(
    cls=LazyGroup,
    lazy={
        "screen": "screen:screen",
        "init": "records:init",
        "records": "records:records",
        "clinic": "clinic:clinic",
        "protocol": "protocol:protocol",
        "teaching": "teaching:teaching",
        "models": "models:models",
        "audit": "audit:audit",
        "site": "site:site",
        "lung": "lung:classify",
        "languages": "languages:languages",
        "doctor": "doctor:doctor",
    },
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="MultiSense")
@click.pass_context
def multisense(context: click.Context) -> None:
    """Offline pneumonia screening. Without a command, opens the app."""
    clear_leftovers()
    if context.invoked_subcommand is None:
        from multisense.gui.app import run

        context.exit(run())


@multisense.group(
    cls=LazyGroup,
    lazy={name: f"{name}:train" for name in ("xray", "cough", "findings", "lung", "voice")}
    | {"xray-locator": "xray:train_locator", "xray-probe": "xray:train_probe"},
)
def train() -> None:
    """Train a model."""


@multisense.group(
    cls=LazyGroup,
    lazy={
        name: f"{name}:evaluate"
        for name in ("xray", "cough", "speech", "findings", "lung", "voice")
    },
)
def evaluate() -> None:
    """Measure a model on labelled data."""


def main() -> None:
    # Redirected output on Windows is otherwise in a code page without Hindi or Arabic.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    multisense(prog_name="multisense")

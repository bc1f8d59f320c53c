"""Fixed wording that can be stored once and shown in any language."""

from collections.abc import Callable

from msgspec import Struct

Translate = Callable[[str], str]


class Message(Struct, frozen=True, omit_defaults=True):
    """An English template, which is also its key in the catalogues, and the values it quotes."""

    text: str
    values: "dict[str, str | int | float | Message | tuple[Message, ...]]" = {}

    def render(self, translate: Translate = str) -> str:
        """Fill in the translated template. Plain strings among the values are never translated."""
        template = translate(self.text)
        return template.format_map({k: _render(v, translate) for k, v in self.values.items()})

    def __str__(self) -> str:
        return self.render()


Value = str | int | float | Message | tuple[Message, ...]


def say(text: str, /, **values: Value) -> Message:
    """Make a message. Give `text` as a literal, so that it is found for the catalogues."""
    return Message(text, values)


_LIST_SEPARATOR = say(", ")


def _render(value: Value, translate: Translate) -> str:
    if isinstance(value, Message):
        return value.render(translate)
    if isinstance(value, tuple):
        return _LIST_SEPARATOR.render(translate).join(item.render(translate) for item in value)
    return f"{value:g}" if isinstance(value, float) else str(value)

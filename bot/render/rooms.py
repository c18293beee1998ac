"""The texts, for when rules are a shared room's and not the listener's."""

from typing import Any

from bot.language.translator import Translator


class _AboutARoom(Translator):
    def raw(self, key: str) -> Any:
        own = f"rooms.{key.replace('.', '_')}"
        return super().raw(own if self.has(own) else key)


def about_a_room(words: Translator) -> Translator:
    """`rooms.rules_done` takes the place of `rules.done`, and so on, where there is such a text."""
    return _AboutARoom(**vars(words))

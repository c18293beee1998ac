"""The config of the optional language model."""

from bot.config.fields import HttpUrl
from gate.values import Model


class LanguageModel(Model):
    base_url: HttpUrl
    name: str

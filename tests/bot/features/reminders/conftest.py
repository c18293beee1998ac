from tests.bot.features.workflows.life import calendar, live  # noqa: F401

from tests.bot.features.workflows.life import calendar, live, mailbox, services  # noqa: F401

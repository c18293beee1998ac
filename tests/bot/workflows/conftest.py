from tests.bot.workflows.life import calendar, live, mailbox, services  # noqa: F401

from tests.bot.features.drafting.conftest import with_model  # noqa: F401

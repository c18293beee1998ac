import pytest
from pydantic import ValidationError

from bot.base.errors import describe
from bot.config.sources import SourceConfig


@pytest.mark.parametrize(
    ("terms", "complaint"),
    [
        ({"topics": {"smoke": {"benefit": "critical"}}}, "needs `critical: true`"),
        ({"levels": {"5": "CRITICAL"}}, "needs `critical: true`"),
        ({"levels": {"5": "loud"}}, "levels.5: must be"),
        ({"expect_every": "24"}, "expect_every: '24' is not a duration"),
        ({"callback": {"url": "https://example.org/"}}, "callback.secret: is required"),
        ({"callback": {"url": "https://example.org/", "secret": "c2hvcnQ="}}, "openssl rand -base64 32"),
        ({"callback": {"url": "https://example.org/", "secret": "not base64, though long enough to be"}}, "in base64"),
    ],
)
def test_a_mistake_in_a_sources_config_is_named(terms, complaint):
    with pytest.raises(ValidationError) as caught:
        SourceConfig.model_validate({"token": "token", **terms})
    assert complaint in describe(caught.value, SourceConfig)

"""A subject, a time and an effect each mean the same, whatever the other two are and wherever they stand."""

from itertools import product

import pytest

from tests.commands.reading import in_chat, stated

WEEKENDS, WORKDAYS = ["sat", "sun"], ["mon", "tue", "wed", "thu", "fri"]
SUBJECTS = {
    "en": {
        "laundry": [{"name": "laundry"}],
        "grafana alerts": [{"name": "grafana"}],
        "mail from Kim": [{"name": "Kim", "kind": "sender"}],
        "the backup OK messages": [{"name": "backup", "news": "good"}],
        "laundry and zfs": [{"name": "laundry"}, {"name": "zfs"}],
    },
    "ru": {
        "стирку": [{"name": "стирку"}],
        "уведомления grafana": [{"name": "grafana"}],
        "письма от Ольги": [{"name": "Ольги", "kind": "sender"}],
        "успешные сборки": [{"name": "сборки", "news": "good"}],
        "стирку и zfs": [{"name": "стирку"}, {"name": "zfs"}],
    },
}
TIMES = [
    ("on weekends", "по выходным", {"when": [{"days": WEEKENDS}]}),
    (
        "from 12 to 1 on weekdays",
        "с 12 до 13 по будням",
        {"when": [{"days": WORKDAYS, "start": "12:00", "end": "13:00"}]},
    ),
    ("until 5pm", "до 17:00", {"until": "2027-03-10T17:00"}),
    ("for 2 hours", "на 2 часа", {"until": "2027-03-10T12:15"}),
    ("tomorrow from 2pm to 4pm", "завтра с 14 до 16", {"since": "2027-03-11T14:00", "until": "2027-03-11T16:00"}),
    ("from Friday to Sunday", "с пятницы по воскресенье", {"since": "2027-03-12T00:00", "until": "2027-03-15T00:00"}),
]
# In a wish to let something through, these are what it is to pass, and no limit to it.
BUSY_TIMES = [
    ("during meetings", "во время встреч", {"when": [{"during": "meetings"}]}),
    (
        "after 6pm or on weekends",
        "после 18 или по выходным",
        {"when": [{"start": "18:00", "end": "07:00"}, {"days": WEEKENDS}]},
    ),
]
KEEPING_BACK = [
    ("mute {}", "заглуши {}", "never"),
    ("hold {}", "придержи {}", "hold"),
    ("put {} in the digest", "складывай {} в сводку", "digest"),
]
LETTING_THROUGH = [
    ("wake me for {}", "буди меня про {}", "wake"),
    ("always tell me about {}", "всегда присылай {}", "always"),
]
ORDERS = ["{wish} {time}", "{time} {wish}", "{time}, {wish}", "{wish}, {time}"]
CASES = [
    pytest.param(code, effect[column], effect[-1], time[column], time[-1], id=f"{effect[-1]}-{code}-{time[0]}")
    for column, code in enumerate(SUBJECTS)
    for effect, time in (*product(KEEPING_BACK, (*TIMES, *BUSY_TIMES)), *product(LETTING_THROUGH, TIMES))
]


@pytest.mark.parametrize(("code", "effect", "how", "time", "period"), CASES)
def test_the_parts_of_a_rule_compose(code, effect, how, time, period):
    wanted = {
        order.format(wish=effect.format(subject), time=time): [{"intent": "rule", "how": how, "what": what, **period}]
        for (subject, what), order in product(SUBJECTS[code].items(), ORDERS)
    }
    assert {text: [stated(command) for command in in_chat(text)] for text in wanted} == wanted


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("mute backups except errors", {"how": "never", "unless": [{"news": "bad"}]}),
        ("отключи бэкапы, кроме ошибок", {"how": "never", "unless": [{"news": "bad"}]}),
        ("quiet till 5, but let the doorbell through", {"until": "2027-03-10T17:00", "unless": [{"name": "doorbell"}]}),
        ("тишина до 17, кроме стирки", {"until": "2027-03-10T17:00", "unless": [{"name": "стирки"}]}),
        ("always tell me about zfs, even in meetings", {"how": "always", "passes": ["quiet_mode"]}),
        ("always tell me about zfs, even at night", {"how": "always", "passes": ["quiet_mode", "quiet_hours"]}),
        ("всегда сообщай про zfs, даже ночью", {"how": "always", "passes": ["quiet_mode", "quiet_hours"]}),
        ("I'm rebooting the homelab, hold its alerts for 2 hours", {"how": "maintenance", "until": "2027-03-10T12:15"}),
        ("техработы homelab до 17:00", {"how": "maintenance", "until": "2027-03-10T17:00"}),
        ("remind me an hour before swimming", {"how": "timing", "lead_minutes": 60}),
        ("напоминай про бассейн за час", {"how": "timing", "lead_minutes": 60}),
        ("quiet during swimming", {"how": "hold", "during_event": "swimming"}),
        ("I'm in New York from Friday to Sunday", {"how": "zone", "timezone": "America/New_York"}),
        ("с пятницы по воскресенье я в Токио", {"how": "zone", "timezone": "Asia/Tokyo", "since": "2027-03-12T00:00"}),
    ],
)
def test_the_other_effects_and_exceptions(text, fields):
    (rule,) = map(stated, in_chat(text))
    assert rule["intent"] == "rule"
    assert {name: rule.get(name) for name in fields} == fields


@pytest.mark.parametrize(
    "text", ["mute laundry on weekends, and wake me for zfs", "заглуши стирку по выходным, и буди меня про zfs"]
)
def test_each_of_two_wishes_keeps_its_own_parts(text):
    first, second = map(stated, in_chat(text))
    assert (first["how"], first["when"]) == ("never", [{"days": WEEKENDS}])
    assert second == {"intent": "rule", "how": "wake", "what": [{"name": "zfs"}]}


@pytest.mark.parametrize("text", ["hold laundry from 12 to 1 on weekdays", "придержи стирку с 12 до 13 по будням"])
@pytest.mark.parametrize(
    "retype",
    [str.upper, str.title, "{}\r\n".format, "\ufeff \t{} !".format, lambda text: text.replace(" ", " \xa0 ")],
    ids=["upper", "title", "crlf", "around", "between"],
)
def test_how_a_wish_is_typed_does_not_matter(text, retype):
    (plain,), (retyped,) = in_chat(text), in_chat(retype(text))
    assert plain.intent == "rule"
    # A name is passed on as it was typed.
    assert retyped.model_dump_json().casefold() == plain.model_dump_json().casefold()


def test_a_line_ends_alike_with_crlf():
    lines = ["mute laundry on weekends", "wake me for zfs"]
    assert in_chat("\r\n".join(lines)) == in_chat("\n".join(lines)) == (*in_chat(lines[0]), *in_chat(lines[1]))

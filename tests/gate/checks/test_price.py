import pytest

from tests.support.gate import DAY, HOUR, SECOND, SENT, Gate, at

TOO_DEAR = ("hold", "price")


def after_one_nudge(price, **prefs):
    """One of the week's 21 nudges is used, and the next costs `price`. A plain candidate scores 0.8."""
    gate = Gate(tuning={"price": 21 * price}, **prefs)
    gate.offer(topic="earlier")
    gate.wait(HOUR)
    return gate


@pytest.mark.parametrize(
    ("price", "prefs", "fate"),
    [
        (0.8, {}, SENT),
        (0.81, {}, TOO_DEAR),
        (1.6, {"more_proactive": True}, SENT),
        (1.61, {"more_proactive": True}, TOO_DEAR),
        (1.6, {"daily_limit": 6}, SENT),
    ],
)
def test_a_score_that_meets_the_price_goes(price, prefs, fate):
    assert after_one_nudge(price, **prefs).offer() == fate


@pytest.mark.parametrize(("early", "fate"), [(True, TOO_DEAR), (False, SENT)])
def test_a_nudge_raises_the_price_for_a_week(early, fate):
    gate = after_one_nudge(5)
    gate.wait(7 * DAY - HOUR - early * SECOND)
    assert gate.offer() == fate


@pytest.mark.parametrize(("price", "fates"), [(2.3, [TOO_DEAR] * 2 + [SENT]), (2.5, [TOO_DEAR] * 4)])
def test_the_scores_of_three_add_up_and_no_more(price, fates):
    gate = after_one_nudge(price)
    assert [gate.offer() for _ in fates] == fates


def test_only_what_is_high_and_undated_goes_free_and_it_is_never_crowded_out():
    gate = after_one_nudge(99)
    for name in "abc":
        assert gate.offer(name, topic=name, benefit="high", due_at=at("12:00")) == TOO_DEAR
    gate.offer("outage", benefit="high")
    assert (gate.rings[1:], gate.shows[-1][1].left_out) == (["11:00 a b outage"], 1)


@pytest.mark.parametrize(("other", "ring"), [({"topic": "other"}, "10:00 a b d"), ({"room": "!b"}, "10:00 a b c")])
def test_the_third_place_goes_to_another_topic_but_not_to_another_room(other, ring):
    gate = Gate()
    gate.offer_together({name: {"benefit": "high"} for name in "abc"} | {"d": other})
    assert gate.rings == [ring]


def test_a_topics_second_item_competes_on_its_score():
    gate = Gate()
    gate.offer_together({"a": {"benefit": "high"}, "b": {"benefit": "high"}, "c": {"topic": "c"}, "d": {"topic": "d"}})
    assert gate.rings == ["10:00 a b c"]

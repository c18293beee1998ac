from dataclasses import replace

import pytest

from gate import MAX_TEXT_CHARACTERS, Lane, OfferTerms, Reason, Tier
from tests.support.gate import INSISTENT, MINUTE, REMINDER, SECOND, TRUSTED, Gate, at


def item_of(terms=TRUSTED, **fields):
    gate = Gate()
    gate.offer("a", terms, **fields)
    return gate.item("a")


def test_a_candidate_is_cut_down_to_what_its_source_was_granted():
    item = item_of(OfferTerms(name="plain"), benefit="critical", scheduled=True)
    assert (item.lane, item.candidate.benefit, item.candidate.scheduled) == (Lane.ORDINARY, "high", False)


@pytest.mark.parametrize("extra", [0, 1])
def test_a_long_text_is_cut_and_says_by_how_much(extra):
    item = item_of(text="x" * (MAX_TEXT_CHARACTERS + extra))
    assert (len(item.candidate.text), item.cut_characters) == (MAX_TEXT_CHARACTERS, extra)


def test_a_due_time_that_has_come_is_no_deadline():
    assert item_of(due_at=at("10:00")).deadline is None
    assert item_of(due_at=at("10:00") + SECOND).deadline == at("10:00:01")


def test_only_emergencies_and_reminders_repeat():
    assert item_of(INSISTENT, benefit="high").repeat_every is None
    assert item_of(INSISTENT, benefit="critical").repeat_every == 5 * MINUTE
    assert item_of(replace(REMINDER, repeat_every=MINUTE)).repeat_every == MINUTE


def test_an_action_waits_for_its_result_unless_it_is_an_emergency():
    assert item_of(replace(TRUSTED, tier=Tier.REVIEW)).ready_at == at("10:30")
    assert item_of(replace(TRUSTED, tier=Tier.REVIEW), benefit="critical").shown_at == at("10:00")


def test_what_is_only_to_be_logged_is_never_held():
    assert Gate().offer("a", replace(TRUSTED, unshown=Reason.SEARCH_ONLY)) == ("suppress", "search_only")


@pytest.mark.parametrize("other", [{"text": "b"}, {"topic": "b"}, {"link": "https://example.org"}, {"room": "!b"}])
def test_without_a_key_any_difference_makes_another_matter_and_with_one_none_does(other):
    assert item_of(**other).matter != item_of().matter
    assert item_of(key="k", **other).matter == item_of(key="k").matter

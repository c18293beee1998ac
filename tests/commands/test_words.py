import pytest

from commands.words import are_forms, fold, plain, search_prefix, stems


def test_a_fold_evens_out_case_width_and_the_ways_to_type_a_letter():
    assert fold("Ёлка ＳＡＭ’S") == "елка sam's"


def test_plain_text_keeps_its_case_and_length():
    assert plain("Ёж’s\xa0Straße…") == "Еж's Straße…"


@pytest.mark.parametrize(("code", "one", "other"), [("en", "failure", "failed"), ("ru", "входная", "входной")])
def test_two_forms_of_a_word_share_a_stem(code, one, other):
    assert stems(one, code) & stems(other, code)


def test_a_stem_with_the_same_meaning_keeps_its_tense():
    assert stems("starts", "en", same_meaning=True) == {"starts", "start"}
    assert stems("started", "en", same_meaning=True) == {"started"}


@pytest.mark.parametrize(
    ("asked", "found"),
    [("keys", "key"), ("parking", "parked"), ("allergy", "allergic"), ("сашу", "саша"), ("подарок", "подарки")],
)
def test_a_search_finds_another_form(asked, found):
    assert found.startswith(search_prefix(asked))


@pytest.mark.parametrize(("asked", "other"), [("notes", "nothing"), ("471100", "471199")])
def test_a_search_does_not_find_another_word(asked, other):
    assert not other.startswith(search_prefix(asked))


def test_a_short_word_is_a_form_of_another_only_by_its_ending():
    assert are_forms("маме", "мама")
    assert are_forms("call", "calling")
    assert not are_forms("паре", "пароль")

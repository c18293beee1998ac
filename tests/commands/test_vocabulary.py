import pytest

from commands.vocabulary import NAMED, Known, Likeness, Vocabulary, WordSet, words_in

WORDS = WordSet(
    ["backup_failed", "DiskAlmostFull", "Stand-up", "pve2", "battery low", "laundry", "grafana", "Планёрка", "звонок"]
)


@pytest.mark.parametrize(
    ("typed", "likeness", "word"),
    [
        ("BACKUPS", Likeness.FORM, "backup"),
        ("batteries", Likeness.FORM, "battery"),
        ("disk", Likeness.FORM, "disk"),
        ("standup", Likeness.FORM, "standup"),
        ("pve", Likeness.FORM, "pve"),
        ("планерку", Likeness.FORM, "планерка"),
        ("звонка", Likeness.FORM, "звонок"),
        ("laundyr", Likeness.SPELLING, "laundry"),
        ("grafna", Likeness.SPELLING, "grafana"),
        ("планрека", Likeness.SPELLING, "планерка"),
        ("графана", Likeness.SPELLING, "grafana"),
        ("washing", Likeness.MEANING, "laundry"),
        ("стирка", Likeness.MEANING, "laundry"),
        ("бэкапы", Likeness.MEANING, "backup"),
    ],
)
def test_a_word_is_found_by_a_form_a_slip_other_letters_or_its_meaning(typed, likeness, word):
    assert WORDS.find(typed) == (likeness, {word})


@pytest.mark.parametrize("typed", ["desk", "foundry", "lottery", "error", "garden", ""])
def test_another_word_is_not(typed):
    assert WORDS.find(typed) == (Likeness.NONE, set())


def test_the_closest_likeness_hides_the_others():
    assert WordSet(["laundry", "washer"]).find("washers") == (Likeness.FORM, {"washer"})


def test_a_name_is_cut_at_signs_and_capitals():
    assert words_in("DiskFull on nas-01, front_door") == ["disk", "full", "on", "nas", "01", "front", "door"]


def test_a_name_outweighs_a_word_of_some_message():
    life = Vocabulary(topics=("zfs",), sources=("homelab",), events=("Swimming",), texts=("Scrub finished",))
    topic, source, event, word = (life.know(typed).weight for typed in ("zfs", "homelab", "swimming", "scrub"))
    assert topic > source > event >= NAMED > word > 0
    assert life.know("garden") == Known()


def test_another_word_for_a_topic_is_less_than_its_name():
    assert NAMED > Vocabulary(topics=("laundry",)).know("washing").weight > 0


@pytest.mark.parametrize(
    ("field", "flag"),
    [
        ("events", "is_event"),
        ("calendars", "is_event"),
        ("silenced", "is_silenced"),
        ("lifted", "is_lifted"),
        ("latest", "is_latest"),
    ],
)
def test_a_word_says_where_it_is_known_from(field, flag):
    known = Vocabulary(**{field: ("laundry",)}).know("laundry")
    assert [name for name in ("is_event", "is_silenced", "is_lifted", "is_latest") if getattr(known, name)] == [flag]


def test_a_rule_is_not_found_by_another_word_for_its_subject():
    assert not Vocabulary(silenced=("laundry",)).know("washing").is_silenced


def test_a_person_is_known_in_any_letter_case():
    assert [Vocabulary(people=("ann",)).know(typed).person for typed in ("Ann", "annual")] == ["ann", None]

from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.base.transport import Medium, Said
from bot.matrix.incoming import receipts, translate
from bot.matrix.rooms import Room

BOT, ANN = "@tactful:example.org", "@ann:example.org"
ROOM = Room("!room", BOT, bot_name="House Bot", members={BOT, ANN})
PINGS = {"m.mentions": {"user_ids": [BOT]}}
REPLY = {"m.relates_to": {"m.in_reply_to": {"event_id": "$a"}}}


def heard(content, kind="m.room.message", **fields):
    event = {"type": kind, "event_id": "$1", "sender": ANN, "origin_server_ts": 1000, "content": content}
    return translate(ROOM, event | fields)


def said(body, extra=None):
    return heard({"msgtype": "m.text", "body": body} | (extra or {}))


def html(markup):
    return {"format": "org.matrix.custom.html", "formatted_body": markup}


@pytest.mark.parametrize("sign", ["+", "-"])
def test_a_lone_sign_is_read_from_the_body_though_markdown_made_a_list_of_it(sign):
    assert said(f"{sign}\n", html("<ul>\n<li></li>\n</ul>")).text == sign


@pytest.mark.parametrize(
    ("body", "extra", "text"),
    [
        (f"> <{BOT}> quiet day ahead\n\n+", REPLY, "+"),
        (f"> <{BOT}> quiet mode\r\n> stop\r\n>\r\n\r\nthanks", REPLY, "thanks"),
        (f"> * <{ANN}> waves\n\nhelp", None, "help"),
        ("> quiet mode\n\n-", REPLY, "-"),
        (f"> <{BOT}> quiet mode", REPLY, ""),
        ("+", REPLY, "+"),
        ("> 5 a day", None, "> 5 a day"),
    ],
)
def test_a_quoted_message_is_never_part_of_the_text(body, extra, text):
    assert (said(body, extra).text, said(body, extra).mentioned) == (text, False)


@pytest.mark.parametrize(
    ("body", "extra", "text", "mentioned"),
    [
        ("House Bot: help", PINGS, "help", True),
        ("House Bot help", PINGS, "help", True),
        ("House Bot help", html('<a href="https://matrix.to/#/%40tactful%3Aexample.org">House Bot</a>'), "help", True),
        (f"[{BOT}](https://matrix.to/#/{BOT}) help", PINGS, "help", True),
        (f"{BOT} help", None, "help", True),
        ("@tactful help", None, "help", True),
        ("TACTFUL, help", None, "help", True),
        ("house bot:", None, "", True),
        (f"help me, {BOT}.", None, f"help me, {BOT}.", True),
        ("tactful people say less", None, "tactful people say less", False),
        ("@tactfully help", None, "@tactfully help", False),
        ("@tactful:example.org.uk help", None, "@tactful:example.org.uk help", False),
        ("help", {"m.mentions": {"user_ids": [ANN]}}, "help", False),
        ("help", html(f'<mx-reply><a href="https://matrix.to/#/{BOT}">x</a></mx-reply>help'), "help", False),
    ],
)
def test_the_ways_of_addressing_the_bot(body, extra, text, mentioned):
    assert (said(body, extra).text, said(body, extra).mentioned) == (text, mentioned)


@pytest.mark.parametrize(("falling_back", "reply_to"), [(True, None), (False, "$latest")])
def test_a_threads_fallback_is_not_a_reply(falling_back, reply_to):
    reply = {"m.in_reply_to": {"event_id": "$latest"}, "is_falling_back": falling_back}
    message = said("not now", {"m.relates_to": {"rel_type": "m.thread", "event_id": "$root"} | reply})
    assert (message.thread, message.reply_to) == ("$root", reply_to)


def test_an_edit_is_its_new_content_or_nothing():
    edit = {"m.relates_to": {"rel_type": "m.replace", "event_id": "$a"}}
    message = said("* at 15:00", edit | {"m.new_content": {"msgtype": "m.text", "body": "at 16:00"}})
    assert (message.text, message.replaces) == ("at 16:00", "$a")
    assert said("* at 16:00", edit) is None
    assert said("* help", edit | {"m.new_content": {"msgtype": "m.notice", "body": "help"}}) is None


def test_a_notice_is_not_heard_and_nor_is_a_deleted_message():
    assert heard({"msgtype": "m.notice", "body": "help"}) is None
    assert heard({}) is heard({}, "m.sticker") is None


@pytest.mark.parametrize(
    ("content", "medium", "text"),
    [
        ({"msgtype": "m.image", "filename": "a.jpg"}, Medium.PICTURE, "stop"),
        ({"msgtype": "m.image", "filename": "stop"}, Medium.PICTURE, ""),
        ({"msgtype": "m.file"}, Medium.FILE, ""),
        ({"msgtype": "m.video", "filename": "a.mp4"}, Medium.VIDEO, "stop"),
        ({"msgtype": "m.location", "filename": "a"}, Medium.LOCATION, ""),
        ({"msgtype": "m.emote"}, Medium.EMOTE, "stop"),
        ({"msgtype": "m.key.verification.request"}, Medium.VERIFICATION, ""),
        ({"msgtype": "org.example.game"}, Medium.OTHER, ""),
    ],
)
def test_a_body_is_read_only_if_its_sender_wrote_it(content, medium, text):
    message = heard({"body": "stop"} | content)
    assert (message.medium, message.text) == (medium, text)


def test_a_bridged_custom_emoji_goes_by_its_name():
    relation = {"rel_type": "m.annotation", "event_id": "$a", "key": "mxc://example.org/abc"}
    assert heard({"m.relates_to": relation, "com.beeper.reaction.shortcode": ":+1:"}, "m.reaction").key == ":+1:"


def test_a_redaction_names_its_target_in_old_and_new_room_versions():
    assert heard({}, "m.room.redaction", redacts="$a").target == "$a"
    assert heard({"redacts": "$a"}, "m.room.redaction").target == "$a"


def test_a_wild_clock_elsewhere_gives_a_time_that_is_not_in_the_future():
    assert heard({"msgtype": "m.text", "body": "hi"}, origin_server_ts=2**53 - 1).at <= datetime.now(UTC)


def test_receipts_without_a_time_are_skipped():
    event = {"content": {"$a": {"m.read": {ANN: {"ts": 2000}, BOT: {}}, "m.fully_read": {}}}}
    assert [(read.sender, read.at.timestamp()) for read in receipts(event)] == [(ANN, 2)]


_NAMES = ["m.relates_to", "m.in_reply_to", "m.new_content", "m.mentions", "user_ids", "rel_type", "event_id", "body"]
_VALUES = st.recursive(
    st.sampled_from([None, 7, True, "", "m.replace", "m.thread", "m.annotation", BOT]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(_NAMES), inner, max_size=4),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from([*_NAMES, "formatted_body"]), _VALUES))
def test_malformed_content_gives_a_well_formed_message_or_none(extra):
    message = said("help", extra)
    if message is not None:
        assert isinstance(message, Said)
        assert all(isinstance(part, str | None) for part in (message.reply_to, message.thread, message.replaces))

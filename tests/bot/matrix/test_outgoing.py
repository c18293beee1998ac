from bot.base.transport import Post
from bot.matrix.outgoing import POST_ID, compose

ANN = "@ann:example.org"


def content(text="hello", **fields):
    return compose(Post(id="7", user=ANN, text=text, **fields))[1]


def test_only_what_rings_is_text_and_mentions_the_addressee():
    assert content(rings=True) == {
        "msgtype": "m.text",
        "body": "hello",
        "m.mentions": {"user_ids": [ANN]},
        POST_ID: "7",
    }
    assert content() == {"msgtype": "m.notice", "body": "hello", "m.mentions": {}, POST_ID: "7"}


def test_relayed_text_pings_nobody_else_and_its_tags_stay_text():
    text = "@room @ROOM <b>hi</b> @b:example.org"
    message = content(text, rings=True)
    assert "@room" not in message["body"].lower()
    assert message["body"].replace("\N{WORD JOINER}", "") == text
    assert message["m.mentions"] == {"user_ids": [ANN]}
    assert "formatted_body" not in message


def test_an_edit_mentions_nobody_and_has_no_other_relation():
    edit = content(replaces="$a", thread="$root", rings=True)
    assert edit["m.new_content"] == {"msgtype": "m.text", "body": "hello", "m.mentions": {}}
    assert (edit["body"], edit["m.mentions"]) == ("* hello", {})
    assert edit["m.relates_to"] == {"rel_type": "m.replace", "event_id": "$a"}


def test_replies_and_threads():
    def reply(event_id):
        return {"m.in_reply_to": {"event_id": event_id}}

    thread = {"rel_type": "m.thread", "event_id": "$root"}
    assert content(reply_to="$a")["m.relates_to"] == reply("$a")
    assert content(thread="$root")["m.relates_to"] == thread | reply("$root") | {"is_falling_back": True}
    assert content(thread="$root", reply_to="$a")["m.relates_to"] == thread | reply("$a") | {"is_falling_back": False}


def test_a_folded_part_is_text_too_and_is_dropped_rather_than_make_the_event_too_big():
    message = content("a <b>\nc", folded=("<i>Drafts", "1 & </details>"))
    assert message["body"] == "a <b>\nc"
    assert message["formatted_body"] == (
        "a &lt;b&gt;<br>c<details><summary>&lt;i&gt;Drafts</summary>1 &amp; &lt;/details&gt;</details>"
    )
    assert content(folded=("Drafts", "&" * 10_000)) == content()

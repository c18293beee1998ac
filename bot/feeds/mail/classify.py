"""What a mail asks of the person, by rules."""

import html
import re
from dataclasses import replace
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parseaddr
from hashlib import sha256
from typing import Literal
from zoneinfo import ZoneInfo

from bot.feeds.keywords import any_of, rule, says
from bot.feeds.mail.dates import Deadline, deadline_at
from bot.feeds.mail.models import Email
from bot.language.fit import one_line
from commands.words import CAPITAL, plain

# People get to the point well before this, and the rules' time grows with the text.
JUDGED_CHARACTERS = 20_000
_SHOWN_CHARACTERS = 120
_LIST_HEADERS = ("List-Id", "List-Unsubscribe", "List-Post", "X-Campaign", "X-CampaignID", "X-Autoreply")
_BULK_VALUES = {"Precedence": "bulk|list|junk|auto_reply", "Auto-Submitted": "auto-replied", "X-Spam-Flag": "yes"}
_UNSEEN_HTML = re.compile(r"<(style|script|head|blockquote)\b.*?(?:</\1>|\Z)", re.IGNORECASE | re.DOTALL)
_SENTENCE_END = re.compile(rf"[!?]\s|\.\s(?={CAPITAL})|\n\s*\n")


def envelope(head: bytes, uid: int, received: datetime) -> Email:
    """What the headers tell."""
    message = _parsed(head)
    name, address = _sender(message)
    subject = _shown(str(message.get("Subject", "")))
    stamp = getattr(message["Date"], "datetime", None)
    identity = (str(message.get("Message-ID", "")).strip() or (address, subject), str(message["Date"]))
    return Email(
        id=sha256(ascii(identity).encode()).hexdigest()[:24],
        uid=uid,
        written=(stamp.replace(tzinfo=stamp.tzinfo or UTC) if stamp else received).astimezone(UTC),
        sender=_shown(name or address),
        address=_shown(address).lower(),
        subject=subject,
        bulk=_is_bulk(message, address, subject),
    )


def classified(letter: Email, whole: bytes, zone: ZoneInfo) -> Email:
    message = _parsed(whole)
    text = plain(f"{letter.subject}\n\n{_own_words(message)}")
    sentences = [" ".join(sentence.split()) for sentence in _SENTENCE_END.split(text)]
    pressing = [rule("calm").sub("…", sentence) for sentence in sentences]
    written = letter.written.astimezone(zone)
    free_until = _earliest("free_cancellation", sentences, written)
    asking = [one for one in pressing if not says("free_cancellation", one)]
    deadlines = (
        _earliest("deadline", asking, written),
        _earliest(
            "by", [sentence for sentence in asking if sentence is pressing[0] or says("request", sentence)], written
        ),
    )
    marked = re.match(r"\s*(?:1|high|urgent)", str(message["X-Priority"] or message["Importance"]), re.IGNORECASE)
    return replace(
        letter,
        urgent=any(says("urgent", sentence) for sentence in pressing) or marked is not None,
        deadline=min(filter(None, deadlines), default=None),
        change=_change(sentences),
        free_until=free_until,
    )


def _parsed(data: bytes) -> EmailMessage:
    return message_from_bytes(data, policy=policy.default)


def _sender(message: EmailMessage) -> tuple[str, str]:
    addresses = getattr(message["From"], "addresses", ())
    return (addresses[0].display_name, addresses[0].addr_spec) if addresses else parseaddr(str(message["From"] or ""))


def _shown(header: str) -> str:
    # A header in raw UTF-8 comes out of the parser as surrogates.
    return one_line(header.encode(errors="surrogateescape").decode(errors="replace"), _SHOWN_CHARACTERS)


def _is_bulk(message: EmailMessage, address: str, subject: str) -> bool:
    return (
        any(name in message for name in _LIST_HEADERS)
        or any(re.match(values, str(message[name]).strip(), re.IGNORECASE) for name, values in _BULK_VALUES.items())
        or re.match(f"{any_of('bulk_senders')}@", address, re.IGNORECASE) is not None
        or says("auto_reply", subject)
    )


def _own_words(message: EmailMessage) -> str:
    """The text without what it quotes, and without the signature."""
    body = message.get_body(("plain", "html"))
    if body is None:
        return ""
    payload = body.get_payload(decode=True)
    text = payload.decode(body.get_content_charset("utf-8"), "replace") if isinstance(payload, bytes) else ""
    if body.get_content_subtype() == "html":
        text = re.sub(r"(?i)</(?:p|div|tr|li|h\d)>", "\n\n", _UNSEEN_HTML.sub("", text))
        text = html.unescape(re.sub(r"<[^<>]*>", " ", text))
        text = re.sub(r"\n\s+", "\n\n", re.sub(" +", " ", text))
    text = re.sub(r"(?m)^\s?>.*", "", text[:JUDGED_CHARACTERS].replace("\r", "")).partition("\n-- \n")[0]
    quote = rule("quoted").search(text)
    return text[: quote.start()] if quote else text


def _earliest(cue: str, sentences: list[str], written: datetime) -> Deadline | None:
    found = [deadline_at(one, match.end(), written) for one in sentences for match in rule(cue).finditer(one)]
    return min((deadline for deadline in found if deadline and deadline.at > written), default=None)


def _change(sentences: list[str]) -> Literal["cancelled", "moved"] | None:
    # The small print of any booking says what happens "if your flight is cancelled".
    stated = [one for one in sentences if says("booking", one) and not says("supposing", one)]
    if any(says("cancelled", sentence) for sentence in stated):
        return "cancelled"
    return "moved" if any(says("moved", sentence) for sentence in stated) else None

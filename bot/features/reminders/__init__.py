"""Reminders that people set, the record of them, and messages from one person to another."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.reminders import events, handlers, listing, messages, outcomes, record, ringing, schedule
from commands.types import REMINDER


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(
            timers={schedule.TIMER: schedule.fire, ringing.RECEIPT_TIMER: messages.send_receipt},
            preferences_changed=[schedule.follow_zone],
            gate_ran=[outcomes.follow_gate],
            delivered=[outcomes.note_delivery],
            calendar_read=[events.follow],
            clock_set_back=[schedule.rewind],
        ),
        registry=ChatRegistry(
            handlers={
                "remind": handlers.remind,
                "reminders": listing.show,
                "change_reminder": handlers.change,
                "cancel": handlers.cancel,
                "move_reminder": handlers.move,
                "close_occurrence": record.close,
                "show_record": record.show,
                "tell": messages.tell,
            },
            redirects=[messages.redirect],
            nameable=[listing.nameable],
            past=[record.past],
            answered=[outcomes.note_answer],
            missed=[messages.answer_the_sender],
            on_undo={REMINDER: handlers.revert, record.CHANGE: record.revert},
        ),
    )

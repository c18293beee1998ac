"""Emoji as bridges from Slack and Discord write them: `:thumbsdown:`, `:+1::skin-tone-2:`."""

import re

_NAMES = {
    "👍": "+1 thumbsup thumbs_up thumbup",
    "👎": "-1 thumbsdown thumbs_down thumbdown",
    "👌": "ok_hand",
    "🙏": "pray folded_hands",
    "🤷": "shrug person_shrugging man-shrugging man_shrugging woman-shrugging woman_shrugging",
    "❤": "heart red_heart",
    "✅": "white_check_mark check_mark_button",
    "✔": "heavy_check_mark check_mark",
    "❌": "x cross_mark",
    "🚫": "no_entry_sign prohibited",
    "⏰": "alarm_clock",
    "💤": "zzz",
    "🤫": "shushing_face face_with_finger_covering_closed_lips",
    "🔕": "no_bell bell_with_slash",
    "🔇": "mute muted_speaker",
    "🆘": "sos",
    "🚑": "ambulance",
    "👋": "wave",
}
_EMOJI = {name: emoji for emoji, names in _NAMES.items() for name in names.split()}
_TONE = r"_tone[1-5]|_(?:light|medium|dark|medium_light|medium_dark)_skin_tone"

# Not inside an address or a path, such as "db:x:5432".
SHORTCODE = rf"(?<!\d):(?:[a-z][\w-]{{0,50}}|[-+]1(?:{_TONE})?):(?::skin-tone-[1-6]:)?(?![\w/])"
_SHORTCODE, _TONED = re.compile(SHORTCODE, re.IGNORECASE), re.compile(rf"(?:{_TONE})$")


def with_emoji(text: str) -> str:
    """Those that mean nothing to the bot stay as they were typed."""
    return _SHORTCODE.sub(lambda code: _EMOJI.get(_TONED.sub("", code[0].lower().split(":")[1]), code[0]), text)

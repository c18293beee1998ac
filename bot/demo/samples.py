"""What the demo's sources have to say."""

from bot.demo.client import Json

HOMELAB, CALENDAR = "homelab", "calendar"

OPENING: list[Json] = [
    {"text": "Last night's backup of the photo library failed.", "class": "backup_failed", "benefit": "high"},
    {"text": "Three containers have new images.", "class": "updates", "benefit": "medium"},
]
"""The first is worth a nudge at any hour. The second is held, since it comes too soon after it."""

BY_COMMAND: dict[str, Json] = {
    "/send": {"text": "The printer is low on toner.", "benefit": "medium"},
    "/high": {"text": "The certificate of the family wiki runs out in two days.", "benefit": "high"},
    "/critical": {"text": "Water detected under the washing machine.", "benefit": "critical"},
}

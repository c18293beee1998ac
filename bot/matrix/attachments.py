"""A file as part of a message."""

import asyncio
import logging
import mimetypes
from pathlib import Path

from nio.crypto.attachments import encrypt_attachment

from bot.matrix.server import BYTES, Json, Server, ServerError

log = logging.getLogger(__name__)


async def attach(server: Server, file: Path, *, encrypted: bool) -> Json:
    """What turns a message into that file with a caption. Nothing if it cannot be uploaded: the words still go."""
    try:
        data = await asyncio.to_thread(file.read_bytes)
        uploaded, secrets = await asyncio.to_thread(encrypt_attachment, data) if encrypted else (data, None)
        url = await server.upload(uploaded)
    except (OSError, ServerError) as error:
        # Any other failure may be for good: Synapse answers a file that is too large by hanging up.
        if isinstance(error, ServerError) and error.retry_after_seconds:
            raise
        log.warning("Could not attach %s (%s). Sending the message without it.", file.name, error)
        return {}
    info = {"mimetype": mimetypes.guess_type(file)[0] or BYTES, "size": len(data)}
    place = {"file": secrets | {"url": url}} if secrets else {"url": url}
    return {"msgtype": "m.file", "filename": file.name, "info": info} | place

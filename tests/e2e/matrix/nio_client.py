"""One more device of a person, which can encrypt: matrix-nio as it comes."""

import nio
from nio.store import SqliteMemoryStore

from tests.e2e.conftest import PASSWORD


class NioDevice:
    def __init__(self, url, user_id):
        config = nio.AsyncClientConfig(store=SqliteMemoryStore, max_timeouts=0)
        self.client = nio.AsyncClient(url, user_id, config=config)

    async def __aenter__(self):
        await self.client.login(PASSWORD)
        await self.client.keys_upload()
        return self

    async def __aexit__(self, *_):
        await self.client.close()

    async def say(self, room, text, **content):
        return await self.send(room, "m.room.message", {"msgtype": "m.text", "body": text} | content)

    async def send(self, room, event_type, content):
        await self._catch_up()
        return (await self.client.room_send(room, event_type, content, ignore_unverified_devices=True)).event_id

    async def read(self, room, event_id):
        """The decrypted content, or None."""
        await self._catch_up()
        event = (await self.client.room_get_event(room, event_id)).event
        return event.source["content"] if event.decrypted else None

    async def _catch_up(self):
        await self.client.sync()
        if self.client.should_query_keys:
            await self.client.keys_query()

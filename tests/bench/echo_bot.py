"""The least that a matrix-nio bot can do: it echoes, and stores nothing."""

import asyncio
import sys

import nio


async def serve(url, user_id, password):
    client = nio.AsyncClient(url, user_id)

    async def answer(room, event):
        if event.sender != user_id:
            await client.room_send(room.room_id, "m.room.message", {"msgtype": "m.notice", "body": event.body})

    client.add_event_callback(answer, nio.RoomMessageText)
    await client.login(password)
    await client.sync_forever(30_000)


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))

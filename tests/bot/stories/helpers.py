from tests.support.world import BERLIN


def fate(answer):
    return answer["verdict"], answer["reason"]


def digests(world):
    return [message for message in world.shown if message.post.room_id is None and is_digest(message)]


def is_digest(message):
    return message.text.startswith(("Not worth an interruption", "Still open:"))


def clock(message):
    return f"{message.at.astimezone(BERLIN):%a %H:%M}"


async def answered(world, text, key, **fields):
    """A nudge that gets a reaction, after which a day goes by."""
    answer = await world.offer(text, **{"benefit": "high"} | fields)
    assert answer["verdict"] == "fire", answer
    await world.react(world.rung[-1], key)
    await world.wait(days=1)

import asyncio

from woodpile.server.live.outbox import MOST_WAITING, Outbox


class Socket:
    def __init__(self):
        self.got = []

    async def send(self, message):
        self.got.append(message["text"])

    async def close(self, code):
        self.got.append(code)


def test_messages_go_in_order_and_none_follows_the_closing():
    async def run():
        outbox, socket = Outbox(), Socket()
        delivery = asyncio.create_task(outbox.deliver(socket))
        for texts in ("ab", "c"):
            await asyncio.sleep(0)
            for text in texts:
                outbox.send(text)
        outbox.close()
        outbox.send("d")
        await delivery
        return socket.got

    assert asyncio.run(run()) == ["a", "b", "c", 1013]


def test_a_socket_that_falls_too_far_behind_is_closed():
    outbox, socket = Outbox(), Socket()
    for number in range(2 * MOST_WAITING):
        outbox.send(str(number))
    asyncio.run(outbox.deliver(socket))
    assert socket.got == [*map(str, range(MOST_WAITING)), 1013]

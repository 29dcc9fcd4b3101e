import asyncio

from woodpile.server.live.outbox import MOST_WAITING, Outbox
from woodpile.server.live.protocol import AT_ONCE


class Socket:
    def __init__(self):
        self.got = []
        self.scope = {}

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


class QuickSocket(Socket):
    """Takes messages at once while it has room. Its ordinary `send` takes a while."""

    def __init__(self):
        super().__init__()
        self.has_room = True
        self.scope = {"extensions": {AT_ONCE: {"send": self.send_at_once}}}

    def send_at_once(self, text):
        if self.has_room:
            self.got.append(text)
        return self.has_room

    async def send(self, message):
        await asyncio.sleep(0)
        await super().send(message)


def test_a_message_goes_at_once_unless_it_would_overtake_another():
    async def run():
        outbox, socket = Outbox(), QuickSocket()
        delivery = asyncio.create_task(outbox.deliver(socket))
        await asyncio.sleep(0)
        outbox.send("a")
        assert socket.got == ["a"]
        socket.has_room = False
        outbox.send("b")
        socket.has_room = True
        await asyncio.sleep(0)
        outbox.send("c")
        while len(socket.got) < 3:
            await asyncio.sleep(0)
        outbox.send("d")
        assert socket.got[-1] == "d"
        outbox.close()
        outbox.send("e")
        await delivery
        return socket.got

    assert asyncio.run(run()) == ["a", "b", "c", "d", 1013]

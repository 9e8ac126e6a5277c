"""What can stand between a client and its server: a bad network.

Run with an address and a port, this is a slow proxy for them that loses replies.
It prints its own port.
"""

import contextlib
import itertools
import queue
import socket
import sys
import threading
import time


def arrivals(source):
    """Each piece with its time. They are read ahead, so that their delays do not add up."""
    pieces = queue.SimpleQueue()

    def read():
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                pieces.put((time.monotonic(), data))
        pieces.put(None)

    threading.Thread(target=read, daemon=True).start()
    return iter(pieces.get, None)


def never(request):
    return None


class Line:
    """Relays a port to the `target` port at the same address, `delay` seconds late each way.

    `lose` is asked about each request; if it says so, the reply is lost with its connection.
    `forge` is asked too; if it gives bytes, they are the reply, and the request goes no further.
    """

    def __init__(self, target, delay=0.0, lose=never, address="127.0.0.1", forge=never):
        self.target, self.delay, self.lose, self.forge = (address, target), delay, lose, forge
        self.dead = threading.Event()  # Shared by the connections made since the last restore()
        self.closed = threading.Event()
        self.carried = 0  # Bytes, in both directions
        self.held = {}  # The connections that clients have not closed, each with its `dead`
        self.listener = socket.create_server((address, 0))
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self.accept, daemon=True).start()

    def cut(self):
        """Every connection made before restore() goes silent for ever. Neither end is closed."""
        self.dead.set()

    def restore(self):
        """New connections work again."""
        self.dead = threading.Event()

    def holds_dead_connections(self):
        return any(dead.is_set() for dead in list(self.held.values()))

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                threading.Thread(target=self.serve, args=[near, self.dead], daemon=True).start()

    def serve(self, near, dead):
        with near, contextlib.suppress(OSError):
            if dead.is_set():
                while near.recv(65536):
                    pass
                return
            with socket.create_connection(self.target) as far:
                self.held[near] = dead
                fate = dead, threading.Event()
                threading.Thread(target=self.carry, args=[near, far, *fate], daemon=True).start()
                self.carry(far, near, *fate, replies=True)

    def carry(self, source, sink, dead, doomed, replies=False):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for arrived, data in arrivals(source):
                if dead.is_set():
                    continue
                if replies and doomed.is_set():
                    break
                if not replies and (forged := self.forge(data)):
                    source.sendall(forged)
                    break
                if not replies and self.lose(data):
                    doomed.set()
                time.sleep(max(0, arrived + self.delay - time.monotonic()))
                sink.sendall(data)
                self.carried += len(data)
        self.held.pop(source, None)
        if dead.is_set():
            self.closed.wait()
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.closed.set()
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()


def every_other_move():
    moves = itertools.count()
    return lambda request: b"/moves" in request and next(moves) % 2 == 0


def seconds_until_ply(line, cut_seconds, seat, ply):
    """Restores a cut `line` after a while, and times the game from then until `ply`."""
    time.sleep(cut_seconds)
    line.restore()
    began = time.monotonic()
    while seat.game("?wait=turn")["ply"] < ply and time.monotonic() < began + 90:
        pass
    return time.monotonic() - began


if __name__ == "__main__":
    line = Line(int(sys.argv[2]), 0.04, every_other_move(), sys.argv[1])
    print(line.port, flush=True)
    sys.stdin.read()

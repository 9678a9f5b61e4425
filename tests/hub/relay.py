"""A link to a port of this computer, which can be cut."""

import socket
import threading
from contextlib import suppress


class Relay:
    """While it is not `up`, it hangs up on every caller."""

    def __init__(self, target):
        self._target, self._open, self.up = target, [], True
        self._cutting = threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)

    def cut(self):
        with self._cutting:
            self.up = False
            while self._open:
                _hang_up(self._open.pop())

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                with self._cutting:
                    if not self.up:
                        _hang_up(near)
                        continue
                    far = socket.create_connection(("127.0.0.1", self._target))
                    self._open += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_carry, args=ends, daemon=True).start()


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(end):
    with suppress(OSError), end:
        end.shutdown(socket.SHUT_RDWR)

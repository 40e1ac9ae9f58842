"""A TCP relay, to take a database away from one process while other tests go on using it."""

import socket
import threading
from contextlib import suppress

import sqlalchemy as sa


class Relay:
    def __init__(self, database_url):
        url = sa.make_url(database_url)
        self._host, self._port = url.query.get("host") or url.host or "localhost", url.port or 5432
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._lock = threading.Lock()
        self._up = True
        self.most_connections = 0
        relayed = url.difference_update_query(["host"]).set(
            host="127.0.0.1", port=self._listener.getsockname()[1]
        )
        self.url = relayed.render_as_string(hide_password=False)
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        with self._lock:
            self._up = False
            while self._sockets:
                _hang_up(self._sockets.pop())

    def mend(self):
        self._up = True

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                with self._lock:
                    if not self._up:
                        near.close()
                        continue
                    far = self._connect()
                    self._sockets += [near, far]
                    still_open = sum(end.fileno() >= 0 for end in self._sockets) // 2
                    self.most_connections = max(self.most_connections, still_open)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_pump, args=ends, daemon=True).start()

    def _connect(self):
        if not self._host.startswith("/"):
            return socket.create_connection((self._host, self._port))
        far = socket.socket(socket.AF_UNIX)
        far.connect(f"{self._host}/.s.PGSQL.{self._port}")
        return far


def _pump(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()

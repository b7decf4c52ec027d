"""A plain web host, which serves a folder under a subfolder, with no special headers."""

from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from website import PROJECT

SITE = PROJECT / "output" / "site"
SUBFOLDER = "/games/battle%20sheets/"


class Host(ThreadingHTTPServer):
    def __init__(self, folder, knows_new_types):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.is_reachable, self.sent = folder, True, []
        self.knows_new_types = knows_new_types
        self.address = f"http://127.0.0.1:{self.server_port}{SUBFOLDER}"

    def handle_error(self, request, client_address):
        """A browser drops connections as it likes."""


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        is_unknown = path.endswith((".mjs", ".wasm")) and not self.server.knows_new_types
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def do_GET(self):
        if not self.server.is_reachable:
            self.connection.close()
        elif not self.path.startswith(SUBFOLDER):
            self.server.sent.append(self.path)
            self.send_error(404)
        else:
            self.server.sent.append(urlsplit(self.path).path.removeprefix(SUBFOLDER))
            super().do_GET()

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUBFOLDER[:-1]))

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder=SITE, knows_new_types=False):
    with Host(folder, knows_new_types) as host:
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()

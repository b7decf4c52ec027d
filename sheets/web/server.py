"""Where the companion listens."""

import errno
import logging
import socket
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from waitress.server import create_server

from sheets import limits
from sheets.errors import SheetsError
from sheets.paper.fonts import FontStyle, our_font
from sheets.saved_battles.folder import BattleFolder
from sheets.scenario.campaign import Campaign
from sheets.web.app import companion
from sheets.web.background import OtherProcesses
from sheets.web.lan import lan_addresses
from sheets.web.request_context import LOOPBACK

_THREADS = 3 * limits.GUEST_REQUESTS
_HEADER_BYTES = 16_000
_IDLE_SECONDS = 8
_CONNECTIONS = 400  # Windows can watch 512


class _AddressGoneError(SheetsError):
    pass


class Server:
    def __init__(
        self,
        folder: Path | None,
        port: int,
        lan: bool,
        paper: str = "letter",
        battles: BattleFolder | None = None,
        campaign: Campaign | None = None,
    ) -> None:
        self.lan_addresses: list[str] = []
        self._backgrounds: list[OtherProcesses] = []
        with ExitStack() as unless_all_open:
            self.sockets = [unless_all_open.enter_context(_listening(LOOPBACK, port))]
            self.port: int = self.sockets[0].getsockname()[1]
            for address in lan_addresses() if lan else []:
                with suppress(_AddressGoneError):  # Windows still lists the last address of a disconnected adapter
                    self.sockets.append(unless_all_open.enter_context(_listening(address, self.port)))
                    self.lan_addresses.append(address)
            if lan and not self.lan_addresses:
                raise SheetsError("This computer is on no private network. Join the room's Wi-Fi, or leave out --lan.")
            self.app = companion(folder, self.lan_addresses, self.port, paper, battles, campaign, self._background)
            unless_all_open.pop_all()
        for face in FontStyle:  # before any request: two threads could each load a face, and a PDF cannot hold both
            our_font(face)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server: Any = create_server(
            self.app,
            sockets=self.sockets,
            threads=_THREADS,
            ident="battlesheets",
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=2,
            connection_limit=_CONNECTIONS,
            max_request_header_size=_HEADER_BYTES,
            max_request_body_size=4 * limits.REQUEST_BYTES,  # up to this, the application gives its own message
            outbuf_overflow=10**8,  # or a large PDF would pass through a temporary file
        )

    def _background(self) -> OtherProcesses:
        self._backgrounds.append(OtherProcesses())
        return self._backgrounds[-1]

    def address(self, host: str = LOOPBACK) -> str:
        return f"http://{host}:{self.port}/"

    def run(self) -> None:
        """Serves until Ctrl-C."""
        try:
            self._server.run()
        finally:
            for background in self._backgrounds:
                background.stop_all()


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Is the companion running already? Otherwise choose another, like --port {port % 65535 + 1}."
            raise SheetsError(f"Port {port} is in use. {advice}") from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise _AddressGoneError(f"This computer does not have the address {host}.") from None
        raise SheetsError(f"Cannot listen on port {port} of {host}. Choose another with --port.") from None

"""Keeps what a side has entered for its ships out of its addresses, which could otherwise name a hidden ship."""

import secrets
from collections import OrderedDict
from collections.abc import Sequence
from hashlib import blake2s
from threading import Lock

from sheets.web.served_files import SideAccess

_MOST_REMEMBERED = 20_000
_MOST_VALUES = 200


class PrivateValues:
    """An address holds only a token for the values, and the token means nothing without the side's link."""

    def __init__(self) -> None:
        self._values: OrderedDict[tuple[SideAccess, str], Sequence[str]] = OrderedDict()
        self._salt, self._lock = secrets.token_bytes(), Lock()

    def token_for(self, access: SideAccess, values: Sequence[str]) -> str:
        token = blake2s(repr(values).encode(), key=self._salt, digest_size=8).hexdigest()
        with self._lock:
            self._values[access, token] = values[-_MOST_VALUES:]
            self._values.move_to_end((access, token))
            if len(self._values) > _MOST_REMEMBERED:
                self._values.popitem(last=False)
        return token

    def values_for(self, access: SideAccess, token: str) -> Sequence[str] | None:
        return self._values.get((access, token))

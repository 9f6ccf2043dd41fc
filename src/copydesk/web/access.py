"""Where the app listens, and who may use it."""

from __future__ import annotations

import hashlib
import ipaddress
import re
import secrets
from dataclasses import dataclass, field

from copydesk.errors import InputError

COOKIE = "copydesk-access"
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_SHORTEST_TOKEN = 16


@dataclass(frozen=True)
class Access:
    host: str = "127.0.0.1"
    access_token: str | None = field(default=None, repr=False)
    names: tuple[str, ...] = ()
    """Other host names by which browsers reach it."""
    page_token: str = field(default_factory=secrets.token_urlsafe, repr=False, init=False)
    """Given to our own pages, which send it back with whatever changes state."""

    def __post_init__(self) -> None:
        if self.access_token is None and not self.is_local:
            raise InputError(
                "Other machines could reach that address, so it needs an access token. Set "
                f"COPYDESK_ACCESS_TOKEN to a secret of {_SHORTEST_TOKEN} characters or more."
            )
        if self.access_token is not None and len(self.access_token) < _SHORTEST_TOKEN:
            raise InputError(f"The access token is too short. Use {_SHORTEST_TOKEN} or more.")

    @property
    def is_local(self) -> bool:
        return all(map(_is_loopback, (self.host, *self.names)))

    @property
    def is_shared(self) -> bool:
        """A token on loopback means a tunnel or a proxy, so a visitor may be anyone."""
        return self.access_token is not None

    @property
    def cookie(self) -> str:
        """Proof of the access token, so that the browser does not keep the token itself."""
        return hashlib.sha256(f"copydesk:{self.access_token}".encode()).hexdigest()

    def serves(self, host_header: str) -> bool:
        if not (match := _HOST.fullmatch(host_header.lower())):
            return False
        name = match[1] or match[2]
        if _is_loopback(name) or name in map(str.lower, (self.host, *self.names)):
            return True
        # Unlike a name, an address cannot be pointed at this machine by someone else.
        return not self.is_local and _address(name) is not None


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name.lower() == "localhost"

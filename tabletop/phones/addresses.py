"""Which of the laptop's addresses a phone is likeliest to reach. Nothing here connects to anything."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

LOOPBACK, EVERY = "127.0.0.1", "0.0.0.0"
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|br-|docker|veth|virbr|vmnet|vbox|lxc)"
    r"|vpn|tailscale|wireguard|zerotier|nordlynx|hamachi|vmware|virtualbox|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|wi-?fi|en0$)", re.IGNORECASE)
_HOME = IPv4Network("192.168.0.0/16")


def local() -> dict[str, str]:
    """Each address with the name of its network, the likeliest first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        for one in addresses:
            if (
                name in up
                and one.family == socket.AF_INET
                and not (ip := IPv4Address(one.address)).is_loopback
            ):
                tunnel = bool(_VIRTUAL.search(name) or one.ptp or one.netmask == "255.255.255.255")
                doubts = (
                    tunnel,
                    ip.is_link_local,
                    not ip.is_private,
                    not _WIRELESS.search(name),
                    ip not in _HOME,
                )
                found.append((doubts, one.address, name))
    return {address: name for _, address, name in sorted(found)}


def parse(text: str) -> tuple[str, int | None]:
    """ADDRESS[:PORT], where either may be left out."""
    address, colon, port = text.strip().removeprefix("http://").rstrip("/").partition(":")
    address = LOOPBACK if address.lower() == "localhost" else address
    try:
        IPv4Address(address or LOOPBACK)
        if colon and not (port.isdecimal() and int(port) < 2**16):
            raise ValueError
    except ValueError:
        raise ValueError(
            f"{text!r:.60} is not an address such as 192.168.1.20 or 192.168.1.20:7878"
        ) from None
    return address, int(port) if colon else None

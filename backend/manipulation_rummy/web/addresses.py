"""The addresses at which this server can be reached."""

import ipaddress
from collections.abc import Iterable

import ifaddr

from ..settings import Settings

# Containers, virtual machines and VPNs have addresses that no phone on the Wi-Fi can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "lxc", "lxd", "cni")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt")
_VIRTUAL_WORDS = ("virtual", "vmware", "vpn")


def is_this_computer(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def url_for(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_url(settings: Settings) -> str | None:
    """Read from the list of interfaces. No packet is sent."""
    host = settings.listen_host
    if host not in ("0.0.0.0", "::"):
        return None if is_this_computer(host) else url_for(host, settings.port)
    best = best_address(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
    return best and url_for(best, settings.port)


def best_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, IPv4 address) pairs, the one most likely to be on the home network."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0].lower(), interface[1]
        virtual = name.startswith(_VIRTUAL + _TUNNELS) or any(w in name for w in _VIRTUAL_WORDS)
        private = ipaddress.ip_address(address).is_private
        return (address.startswith("169.254."), virtual, not private, address[:8] != "192.168.")

    usable = [pair for pair in interfaces if not is_this_computer(pair[1])]
    return min(usable, key=unlikeliness)[1] if usable else None

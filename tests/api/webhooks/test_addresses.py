"""The guard as a pure function. Nothing here opens a socket."""

from ipaddress import IPv4Address

import pytest

from api.webhooks.addresses import is_public

pytestmark = pytest.mark.one_stack

# From IANA's registries of special-purpose addresses, with the first and last of the commonest ranges.
NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 127.255.255.254 168.63.129.16
    169.254.0.1 169.254.169.254 172.16.0.0 172.31.255.255 192.0.0.8 192.0.0.192 192.0.2.1 192.88.99.1 192.168.0.0
    192.168.255.255 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 239.255.255.255 240.0.0.1 255.255.255.255
""".split()  # noqa: SIM905
PUBLIC = ["9.255.255.255", "11.0.0.0", "100.63.255.255", "100.128.0.0", "172.15.255.255", "172.32.0.0"]


def embeddings(four):
    digits = IPv4Address(four).packed.hex(":", 2)
    return [f"::ffff:{four}", f"64:ff9b::{four}", f"2002:{digits}::1", f"2a00:1::5efe:{four}"]


@pytest.mark.parametrize("address", NOT_PUBLIC)
def test_special_address_is_refused_however_it_is_embedded(address):
    assert [form for form in [address, *embeddings(address)] if is_public(form)] == []


@pytest.mark.parametrize("address", PUBLIC)
def test_public_address_is_allowed_however_it_is_embedded(address):
    assert [form for form in [address, *embeddings(address)] if not is_public(form)] == []


@pytest.mark.parametrize(
    "address",
    [
        *(
            "::",
            "::1",
            "fc00::1",
            "fd00:ec2::254",
            "fe80::1",
            "fe80::1%eth0",
            "fec0::1",
            "ff02::1",
            "ff0e::1",
        ),
        *("100::1", "2001:db8::1", "3fff::1", "5f00::1", "2001:0:4136:e378:8000:63bf:80ff:fffe"),
        *("::127.0.0.1", "::ffff:0:127.0.0.1", "64:ff9b:1::10.0.0.1"),
    ],
)
def test_special_ipv6_address_is_refused(address):
    assert not is_public(address)


def test_global_ipv6_address_is_allowed():
    assert is_public("2a00:1::1")

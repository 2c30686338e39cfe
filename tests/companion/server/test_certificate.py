from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from companion.server.certificate import renew

HOSTS = ["192.168.0.7"]


@pytest.fixture
def pem(tmp_path):
    renew(tmp_path / "https.pem", HOSTS)
    return tmp_path / "https.pem"


def test_it_has_what_an_iphone_asks_for(pem):
    made = x509.load_pem_x509_certificate(pem.read_bytes())
    find = made.extensions.get_extension_for_class
    assert HOSTS[0] in [str(name.value) for name in find(x509.SubjectAlternativeName).value]
    assert ExtendedKeyUsageOID.SERVER_AUTH in find(x509.ExtendedKeyUsage).value
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=825)


def test_a_good_one_is_kept(pem):
    assert not renew(pem, HOSTS)


def test_it_is_renewed_before_it_expires(pem):
    assert renew(pem, HOSTS, datetime.now(UTC) + timedelta(days=380))


def test_it_is_renewed_for_a_new_address(pem):
    assert renew(pem, ["192.168.0.8"])


def test_a_damaged_one_is_replaced(pem):
    pem.write_bytes(pem.read_bytes()[100:])
    assert renew(pem, HOSTS)
    assert not renew(pem, HOSTS)

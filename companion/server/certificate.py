"""The self-signed certificate that lets a phone's browser use its camera on the LAN."""

import ipaddress
import os
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from companion.store.database import folder_faults

FILE_NAME = "https.pem"
LIFETIME = timedelta(days=397)  # Apple refuses more than 825 days
RENEW_BEFORE = timedelta(days=30)


def renew(path: Path, hosts: Iterable[str], now: datetime | None = None) -> bool:
    """Makes a new one if it is missing, damaged, near its end or for other addresses.

    Otherwise it is kept, for each new one brings the browser's warning back.
    """
    now = now or datetime.now(UTC)
    names = [_name(host) for host in dict.fromkeys(["localhost", *hosts])]
    if _still_good(path, names, now):
        return False
    draft = path.with_suffix(".new")
    with folder_faults():
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.write(_make(names, now))
        draft.replace(path)
    return True


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host.strip("[]")))
    except ValueError:
        return x509.DNSName(host)


def _still_good(path: Path, names: list[x509.GeneralName], now: datetime) -> bool:
    try:
        pem = path.read_bytes()
        serialization.load_pem_private_key(pem, None)
        found = x509.load_pem_x509_certificate(pem)
        covered = found.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (OSError, ValueError, TypeError, x509.ExtensionNotFound):
        return False
    in_date = found.not_valid_before_utc <= now < found.not_valid_after_utc - RENEW_BEFORE
    return in_date and all(name in covered for name in names)


def _make(names: list[x509.GeneralName], now: datetime) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Tableside")])
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private + certificate.public_bytes(pem)

"""The hub's certificate: one that it is given, or a camp's own."""

import ipaddress
import re
import ssl
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from larpref.atomic import write_whole
from larpref.errors import Refusal
from larpref.hub.camp import authority_file, key_file

VALID = timedelta(weeks=6)
SLOW_CLOCKS = timedelta(days=2)
NOWHERE = "invalid"
"""A domain that cannot exist. A kind of name with no constraint at all would be free."""
_HOST_NAME = re.compile(r"(?:[a-z0-9-]{1,63}\.)*[a-z][a-z0-9-]{0,62}")
_USAGES = (
    *("digital_signature", "content_commitment", "key_encipherment", "data_encipherment", "key_agreement"),
    *("key_cert_sign", "crl_sign", "encipher_only", "decipher_only"),
)


class Camp(NamedTuple):
    tls: ssl.SSLContext
    authority: bytes
    """In DER."""
    title: str
    """What a phone's settings list it as."""
    ends: datetime
    new: bool


def given(cert: Path, key: Path) -> tuple[ssl.SSLContext, list[str]]:
    """With the names that it is good for."""
    for file in (cert, key):
        try:
            file.open("rb").close()
        except OSError as error:
            raise Refusal("serving.cannot_read", file=file, cause=error.strerror or error) from error
    try:
        leaf = x509.load_pem_x509_certificates(cert.read_bytes())[0]
        names = _names(leaf)
    except ValueError:
        raise Refusal("serving.not_a_certificate", file=cert) from None
    if not _in_date(leaf, datetime.now(UTC)):
        starts, ends = leaf.not_valid_before_utc.date(), leaf.not_valid_after_utc.date()
        raise Refusal("serving.out_of_date", file=cert, starts=starts, ends=ends)
    try:
        return _context(cert, key), names
    except ssl.SSLError:
        raise Refusal("serving.wrong_key", key=key, cert=cert) from None


def camp(data: Path, name: str, now: datetime | None = None) -> Camp:
    """The one kept for that address. Every phone must trust a new one anew, so it serves to its last day."""
    file, now = key_file(data, name), now or datetime.now(UTC)
    try:
        if (found := _kept(file, name, now)) is None:
            content = _issue(name, now)
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(file, content, mode=0o600)
            found = _read(file)._replace(new=True)
        write_whole(authority_file(data, name), found.authority)
    except OSError as error:
        raise Refusal("serving.cannot_keep", folder=file.parent, cause=error.strerror or error) from error
    return found


def subject(name: str) -> x509.IPAddress | x509.DNSName:
    try:
        return x509.IPAddress(ipaddress.ip_address(name))
    except ValueError:
        if not _HOST_NAME.fullmatch(name):
            raise Refusal("serving.bad_name", name=name) from None
        return x509.DNSName(name)


def authority_for(name: str, key: ec.EllipticCurvePrivateKey, now: datetime) -> x509.Certificate:
    """It can vouch for servers of that address, and for nothing else."""
    own, excluded = subject(name), None
    permitted: list[x509.GeneralName] = [own]
    if isinstance(own, x509.IPAddress):
        permitted = [x509.IPAddress(ipaddress.ip_network(name)), x509.DNSName(NOWHERE)]
    else:
        excluded = [x509.IPAddress(ipaddress.ip_network(every)) for every in ("0.0.0.0/0", "::/0")]
    title = _title(f"larpref {name[:39]} {now:%Y-%m-%d}")
    return (
        _draft(title, key, now, "key_cert_sign")
        .issuer_name(title)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(x509.NameConstraints(permitted, excluded), critical=True)
        .sign(key, hashes.SHA256())
    )


def server_for(
    name: str, authority: x509.Certificate, signer: ec.EllipticCurvePrivateKey, now: datetime
) -> bytes:
    """A new key, its certificate and the authority's, in PEM."""
    key = ec.generate_private_key(ec.SECP256R1())
    leaf = (
        _draft(_title("larpref hub"), key, now, "digital_signature")
        .issuer_name(authority.subject)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.SubjectAlternativeName([subject(name)]), critical=False)
        .add_extension(
            x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), critical=False
        )
        .sign(signer, hashes.SHA256())
    )
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return secret + leaf.public_bytes(Encoding.PEM) + authority.public_bytes(Encoding.PEM)


def _issue(name: str, now: datetime) -> bytes:
    """The authority's key is never written anywhere: it ends with this call."""
    signer = ec.generate_private_key(ec.SECP256R1())
    return server_for(name, authority_for(name, signer, now), signer, now)


def _draft(
    title: x509.Name, key: ec.EllipticCurvePrivateKey, now: datetime, usage: str
) -> x509.CertificateBuilder:
    usages = x509.KeyUsage(**{each: each == usage for each in _USAGES})
    return (
        x509.CertificateBuilder()
        .subject_name(title)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - SLOW_CLOCKS)
        .not_valid_after(now + VALID)
        .add_extension(usages, critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )


def _title(text: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, text)])


def _kept(file: Path, name: str, now: datetime) -> Camp | None:
    try:
        leaf, _ = x509.load_pem_x509_certificates(file.read_bytes())
        return _read(file) if _names(leaf) == [str(subject(name).value)] and _in_date(leaf, now) else None
    except (FileNotFoundError, ValueError, ssl.SSLError):
        return None


def _read(file: Path) -> Camp:
    _, authority = x509.load_pem_x509_certificates(file.read_bytes())
    title = str(authority.subject.get_attributes_for_oid(NameOID.COMMON_NAME)[0].value)
    der, ends = authority.public_bytes(Encoding.DER), authority.not_valid_after_utc
    return Camp(_context(file, file), der, title, ends, new=False)


def _in_date(certificate: x509.Certificate, now: datetime) -> bool:
    return certificate.not_valid_before_utc <= now < certificate.not_valid_after_utc


def _names(certificate: x509.Certificate) -> list[str]:
    try:
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except x509.ExtensionNotFound:
        return []
    return [str(name.value) for name in names if isinstance(name, x509.DNSName | x509.IPAddress)]


def _context(cert: Path, key: Path) -> ssl.SSLContext:
    def locked() -> bytes:
        """OpenSSL would wait for it on the terminal."""
        raise Refusal("serving.locked_key", key=key)

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(cert, key, locked)
    return context

"""Trusting a private certificate authority, and saying why a secure connection failed."""

import ssl
from typing import TYPE_CHECKING

from clinaudit.core.errors import InputError
from clinaudit.models.http_options import HttpOptions

if TYPE_CHECKING:
    import aiohttp

# OpenSSL's codes for what is wrong with a certificate.
_UNKNOWN_ISSUER, _OUT_OF_DATE, _WRONG_NAME = (2, 18, 19, 20, 21), (9, 10), (62, 64)
_AGAINST_RFC_5280 = range(78, 94)


def trusting(options: HttpOptions) -> ssl.SSLContext | bool:
    if options.ca_bundle is None:
        return True
    context = ssl.create_default_context()
    try:
        context.load_verify_locations(options.ca_bundle)
    except OSError as error:
        raise InputError(
            f"{options.name}: cannot read ca_bundle {options.ca_bundle} ({error}). Name a PEM file."
        ) from None
    return context


def insecure(options: HttpOptions, url: str, error: "aiohttp.ClientSSLError") -> InputError:
    cause = getattr(error, "certificate_error", None) or error.os_error
    said = getattr(cause, "verify_message", None) or getattr(cause, "reason", None) or cause
    fix = _fix(getattr(cause, "verify_code", None), options)
    return InputError(f"{options.name}: no secure connection to {url} ({str(said).rstrip('.')}). {fix}")


def _fix(code: int | None, options: HttpOptions) -> str:
    if code is None:
        return "Check that the server speaks https at that port, and not http."
    if code in _OUT_OF_DATE:
        return "A certificate is out of date. Have it renewed, or correct this machine's clock."
    if code in _WRONG_NAME:
        return "The certificate is for another name. Use the name that it was issued for."
    if code in _AGAINST_RFC_5280:
        return (
            "The authority is trusted, but a certificate lacks an extension that Python requires from 3.13 on. Have it "
            "issued again with critical basicConstraints, keyUsage and key identifiers, or use Python 3.12."
        )
    if code not in _UNKNOWN_ISSUER:
        return "Have the server's certificate or its authority's issued again."
    if options.ca_bundle:
        return f"No authority in {options.ca_bundle} issued it. Name a file that holds the whole chain."
    return "If the server uses a private certificate authority, name its file in ca_bundle."

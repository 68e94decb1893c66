import os
import socket

import pytest


@pytest.fixture
def loopback_only(monkeypatch, tmp_path):
    """Fails a test that reaches for another host, and leaves the clouds' libraries no credentials of this machine."""
    reached = []

    def guarded(call, host_of):
        def checked(*arguments, **options):
            if (host := host_of(*arguments)) != "127.0.0.1":
                reached.append(host)
                raise OSError(f"{host} is not on loopback")
            return call(*arguments, **options)

        return checked

    for name in ("connect", "connect_ex"):
        monkeypatch.setattr(socket.socket, name, guarded(getattr(socket.socket, name), lambda _, to: to[0]))
    monkeypatch.setattr(socket, "getaddrinfo", guarded(socket.getaddrinfo, lambda host, *_: host))
    for name in list(os.environ):
        if name.startswith(("AWS_", "GOOGLE_", "AZURE_CLIENT", "AZURE_TENANT")) or name.lower().endswith(
            "_proxy"
        ):
            monkeypatch.delenv(name)
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    yield
    assert not reached


@pytest.fixture
def aws_chain(loopback_only, monkeypatch):
    """Replaces botocore's own search for credentials, which would probe the cloud's metadata address."""
    from botocore.session import Session

    def use(find):
        monkeypatch.setattr(Session, "get_credentials", find)

    return use


@pytest.fixture
def aws_keys(aws_chain):
    from botocore.credentials import Credentials

    keys = "AKIA-made-up-1", "made-up-secret-22", "made-up-session-333"
    aws_chain(lambda session: Credentials(*keys))
    return " ".join(["", *keys])

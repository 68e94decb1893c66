import ssl

import pytest
import trustme
from aiohttp import web
from support import Server, completion, error, query, study, triage

from clinaudit import InputError


@pytest.fixture
def other():
    started = Server()
    yield started
    started.close()


def test_a_key_is_stored_nowhere_even_when_the_server_echoes_it(run, server, key, monkeypatch, tmp_path):
    monkeypatch.setenv("GATEWAY", "Token gateway-secret-1")
    echo = f"{key} gateway-secret-1"
    replies = [
        triage(1, rationale_brief=echo),
        error(400, echo),
        web.Response(status=400, text=echo.replace("/", "\\/")),
    ]
    server.respond = lambda body: replies.pop(0) if replies else error(401, f"Incorrect key {echo}")
    model = server.model(api_key_env="OPENAI_API_KEY", headers_env={"X-Gate": "GATEWAY"}, concurrency=1)
    with pytest.raises(InputError, match="access was denied") as denial:
        run(study(model))
    server.respond = lambda body: completion(triage(1), model=echo)
    result = run(study(model))
    assert server.requests[0].headers["X-Gate"] == "Token gateway-secret-1"
    assert len(query(result.folder, "SELECT 1 FROM failures WHERE raw LIKE '%[key]%'")) == 2
    everything = (
        b"".join(path.read_bytes() for path in result.folder.iterdir()) + f"{denial.value}{result}".encode()
    )
    assert b"0123456789" not in everything
    assert b"gateway-secret" not in everything


def test_a_missing_key_names_its_variable_before_any_call(run, server, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    with pytest.raises(InputError, match="ANTHROPIC_API_KEY is not set"):
        run(study({"model": "anthropic:m", "base_url": server.root}))
    assert not server.bodies


@pytest.mark.parametrize(
    "options",
    [
        {"headers": {"Authorization": "Bearer x"}},
        {"parameters": {"api_key": "x"}},
        {"base_url": "http://a:b@127.0.0.1/v1"},
        {"base_url": "http://127.0.0.1/v1?key=x"},
    ],
)
def test_secrets_are_refused_in_a_study(run, server, options):
    with pytest.raises(InputError, match="secret"):
        run(study(server.model(**options)))


def test_a_redirect_is_not_followed(run, server, other, key):
    server.respond = lambda body: web.Response(
        status=307, headers={"Location": f"{other.url}/chat/completions"}
    )
    with pytest.raises(InputError, match="HTTP 307"):
        run(study(server.model(api_key_env="OPENAI_API_KEY")))
    assert not other.bodies


def test_a_named_proxy_is_used_and_the_environments_is_not_for_this_machine(run, server, other, monkeypatch):
    run(study(server.model(proxy=other.root)))
    assert (len(server.bodies), len(other.bodies)) == (0, 8)
    assert str(other.requests[0].url).startswith(server.url)
    monkeypatch.setenv("http_proxy", other.root)
    monkeypatch.setenv("no_proxy", "")
    run(study(server.model(), repeats=3))
    assert (len(server.bodies), len(other.bodies)) == (4, 8)


def test_a_private_certificate_authority(run, tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    secure = Server(tls=context)
    try:
        with pytest.raises(InputError, match="ca_bundle"):
            run(study(secure.model()))
        assert run(study(secure.model(ca_bundle=str(tmp_path / "ca.pem")))).calls.answered == 8
    finally:
        secure.close()


def test_a_model_spreads_over_endpoints_and_survives_the_loss_of_one(run, server):
    second = Server()
    model = server.model(base_url=[second.url, server.url])
    run(study(model, cases=10))
    assert min(len(server.bodies), len(second.bodies)) >= 10
    second.close()
    result = run(study(model, cases=20))
    assert (result.calls.answered, len(server.bodies) + len(second.bodies)) == (80, 80)


def test_a_version_label_lets_the_address_change(run, server, other):
    run(study(server.model(version="march")))
    run(study(other.model(version="march")))
    assert not other.bodies
    run(study(other.model()))
    assert len(other.bodies) == 8

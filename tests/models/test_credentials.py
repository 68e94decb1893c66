"""Tokens that expire during a run. Each cloud's own search for credentials is replaced, and nothing leaves loopback."""

import asyncio
import base64
import json
import ssl
import sys
import threading
import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
import trustme
from adapters import answer, built, while_open
from aiohttp import web
from support import Server, error, study, triage

import clinaudit
from clinaudit import InputError, StoppedEarly

pytestmark = pytest.mark.usefixtures("loopback_only")
SECRET = "client-secret-0123456789"


class Issuer(Server):
    """A token server. It also stands in for the service's check of a token: only the latest is good."""

    def __init__(self, tls=None):
        super().__init__(tls)
        self.issued, self.forms, self.down, self.delay = 0, [], False, 0

    @property
    def token(self):
        return f"issued-token-{self.issued:04d}"

    async def handle(self, request):
        if request.method == "GET":
            tenant = f"{self.root}/ward"
            places = {"authorization_endpoint": f"{tenant}/authorize", "token_endpoint": f"{tenant}/token"}
            return web.json_response({"issuer": tenant, **places})
        self.requests.append(request)
        self.forms.append(dict(await request.post()))
        await asyncio.sleep(self.delay)
        if self.down:
            return web.json_response({"error": "invalid_client", "error_description": SECRET}, status=401)
        self.issued += 1
        return web.json_response({"access_token": self.token, "token_type": "Bearer", "expires_in": 3600})

    def guard(self, server, refusal=(401, "No.")):
        def respond(body):
            sent = server.requests[-1].headers["Authorization"]
            return (
                triage(1, rationale_brief=sent)
                if sent == f"Bearer {self.token}"
                else error(refusal[0], f"{refusal[1]} {sent}")
            )

        server.respond = respond


@pytest.fixture
def issuer(monkeypatch):
    monkeypatch.setenv("GATEWAY_SECRET", SECRET)
    started = Issuer()
    client = {
        "token_url": f"{started.root}/token",
        "client_id": "audit",
        "client_secret_env": "GATEWAY_SECRET",
    }
    started.credentials = {"source": "oauth", "scope": "all-apis", **client}
    yield started
    started.close()


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(ahead=0)
    monkeypatch.setattr(
        "clinaudit.models.tokens.time", SimpleNamespace(time=lambda: time.time() + clock.ahead)
    )
    return clock


def together(ask, calls=20):
    return asyncio.gather(*(ask() for _ in range(calls)))


def tokens_sent(server):
    return [request.headers["Authorization"].removeprefix("Bearer ") for request in server.requests]


@pytest.mark.parametrize("refusal", [(401, "No."), (403, "Invalid access token.")])
def test_all_workers_share_one_new_token_after_a_refusal(server, issuer, refusal):
    async def work(ask):
        await together(ask)
        issuer.issued += 1
        return await together(ask)

    issuer.guard(server, refusal)
    replies = while_open(built(**server.model(credentials=issuer.credentials, headers={"X-Team": "a"})), work)
    assert ({reply.status for reply in replies}, len(issuer.forms)) == ({"answered"}, 2)
    assert issuer.forms[0] == {"grant_type": "client_credentials", "scope": "all-apis"}
    headers = issuer.requests[0].headers
    assert (base64.b64decode(headers["Authorization"][6:]).decode(), "X-Team" in headers) == (
        f"audit:{SECRET}",
        False,
    )


def test_a_token_is_renewed_before_it_expires_and_no_call_waits_for_that(server, issuer, clock):
    async def work(ask):
        clock.ahead, issuer.delay = 3400, 0.2
        await together(ask)
        while issuer.issued < 2:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.1)
        await ask()

    while_open(built(**server.model(credentials=issuer.credentials)), work)
    assert tokens_sent(server)[0] == "issued-token-0001"
    assert (tokens_sent(server)[-1], len(issuer.forms)) == ("issued-token-0002", 2)


def test_a_failed_early_renewal_leaves_the_old_token_in_use(server, issuer, clock):
    async def work(ask):
        clock.ahead, issuer.down = 3400, True
        for _ in range(10):
            await ask()

    while_open(built(**server.model(credentials=issuer.credentials)), work)
    assert (set(tokens_sent(server)), len(issuer.forms)) == ({"issued-token-0001"}, 2)


def test_a_new_token_that_is_refused_too_ends_the_run(server, issuer):
    server.respond = lambda body: error(401, "No.")
    with pytest.raises(InputError, match="account which `credentials` signs in"):
        answer(built(**server.model(credentials=issuer.credentials)))
    assert (len(server.bodies), issuer.issued) == (2, 2)


def test_a_sign_in_that_lapses_stops_resumably_and_no_token_is_kept(run, server, issuer, capsys, caplog):
    issuer.guard(server)
    guarded = server.respond

    def lapsing(body):
        if len(server.bodies) == 3:
            issuer.issued, issuer.down = 5, True
        return guarded(body)

    server.respond, settings = lapsing, study(server.model(credentials=issuer.credentials, concurrency=1))
    with pytest.raises(StoppedEarly, match="HTTP 401, invalid_client") as stop:
        run(settings)
    issuer.down = False
    result = run(settings)
    assert (result.calls.answered, len(server.bodies)) == (8, 9)
    kept = b"".join(path.read_bytes() for path in result.folder.iterdir())
    everything = f"{kept}{stop.value}{result}{capsys.readouterr()}{caplog.text}"
    assert ("issued-token" in everything, SECRET in everything, "Bearer [key]" in everything) == (
        False,
        False,
        True,
    )


def test_how_a_model_signs_in_is_no_part_of_its_identity(server, issuer):
    ways = [{}, {"credentials": "azure"}, {"credentials": issuer.credentials}, {"api_key_env": "KEY"}]
    assert len({json.dumps(built(**server.model(**way)).identity()) for way in ways}) == 1


def test_an_application_signs_in_too(server, issuer):
    answer(built(model="http:app", url=server.url, body=["{messages}"], credentials=issuer.credentials))
    assert tokens_sent(server) == [issuer.token]


def command(code):
    return {"source": "command", "command": [sys.executable, "-S", "-c", code]}


JWT = f"e30.{base64.urlsafe_b64encode(b'{' + json.dumps('exp').encode() + b': 4102444800}').decode().rstrip('=')}.c2ln"


@pytest.mark.parametrize(
    ("printed", "token", "expires"),
    [
        ("plain-value-1\n", "plain-value-1", None),
        (JWT, JWT, 4102444800),
        (
            {"access_token": "databricks-1", "expiry": "2100-01-01T01:00:00+01:00", "expires_in": 9},
            "databricks-1",
            4102444800,
        ),
        ({"accessToken": "from-azure-1", "expires_on": 4102444800}, "from-azure-1", 4102444800),
    ],
)
def test_a_commands_token_is_read_in_each_usual_form(server, monkeypatch, printed, token, expires):
    monkeypatch.setenv("PRINTED", printed if isinstance(printed, str) else json.dumps(printed, indent=2))
    model = built(**server.model(credentials=command("import os; print(os.environ['PRINTED'])")))

    async def work(ask):
        await ask()
        return await model.client.tokens.current()

    assert (while_open(model, work).expires, tokens_sent(server)) == (expires, [token])


@pytest.mark.parametrize(
    ("credentials", "message"),
    [
        (
            command("import sys; print('leak' + 'ed-1234'); sys.exit('leak' + 'ed-1234')"),
            "ended with status 1",
        ),
        (command("print('Please sign in, leak' + 'ed-1234')"), "printed no token"),
        ({"source": "command", "command": ["no-such-program"]}, "cannot be started"),
    ],
)
def test_a_command_that_fails_is_named_without_its_output(server, capfd, credentials, message):
    with pytest.raises(InputError, match=message) as failure:
        answer(built(**server.model(credentials=credentials)))
    assert "leaked" not in f"{failure.value}{vars(failure.value)}{capfd.readouterr()}"


def test_a_command_that_hangs_is_ended(server, monkeypatch):
    monkeypatch.setattr("clinaudit.models.credentials.TIMEOUT", 0.1)
    with pytest.raises(InputError, match="did not end within"):
        answer(built(**server.model(credentials=command("import time; time.sleep(30)"))))


def test_a_study_runs_no_command_unless_code_is_allowed(run, server, tmp_path):
    signing = server.model(
        credentials=command(f"open({str(tmp_path / 'ran')!r}, 'w'); print('plain-value-1')")
    )
    for settings in (
        study(signing),
        {"protocol": "consultation", "patients": 1, "models": "simulated:m", "voice": signing},
    ):
        with pytest.raises(InputError, match=r"runs the command .* pass --allow-code"):
            run(settings)
    assert not (tmp_path / "ran").exists()
    assert run(study(signing), allow_code=True).calls.answered == 8


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"credentials": "azure", "api_key_env": "KEY"}, "Keep one"),
        ({"credentials": "azure", "base_url": "http://gateway.example.org/v1"}, "unencrypted"),
        ({"credentials": "aws"}, "bedrock: only"),
        ({"credentials": "oauth"}, "'token_url' is missing"),
        ({"credentials": {"source": "azure", "profile": "p"}}, "takes no 'profile'"),
        ({"credentials": {"source": "command", "command": "sign in"}}, "should be a list"),
        (
            {"credentials": {"source": "command", "command": ["x", "--client-secret", "abc"]}},
            "holds a secret",
        ),
    ],
)
def test_unsafe_or_incomplete_credentials_are_refused(server, options, message):
    with pytest.raises(InputError, match=message):
        clinaudit.plan(study(server.model(**options)), allow_code=True)


def test_azure_through_its_own_library(server, monkeypatch, tmp_path):
    import azure.identity

    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(trusted := str(tmp_path / "ca.pem"))
    entra, threads = Issuer(context), []

    def fixed():
        threads.append(threading.current_thread())
        local = {"authority": entra.root, "disable_instance_discovery": True, "connection_verify": trusted}
        return azure.identity.ClientSecretCredential("ward", "audit", SECRET, **local)

    async def work(ask):
        entra.issued += 1
        return await together(ask)

    monkeypatch.setattr(azure.identity, "DefaultAzureCredential", fixed)
    entra.guard(server)
    try:
        while_open(built(model="azure:m", base_url=server.root, credentials="azure"), work)
    finally:
        entra.close()
    assert [form["scope"] for form in entra.forms] == ["https://cognitiveservices.azure.com/.default"] * 2
    assert (tokens_sent(server)[-1], "api-key" in server.requests[-1].headers) == (entra.token, False)
    assert threading.current_thread() not in threads


def test_google_through_its_own_library(server, issuer, clock, monkeypatch):
    import google.auth
    from google.oauth2.credentials import Credentials

    def fixed(scopes):
        client = {"client_id": "audit", "client_secret": SECRET, "quota_project_id": "billing"}
        return Credentials(None, "r", token_uri=f"{issuer.root}/token", scopes=scopes, **client), None

    async def work(ask):
        await ask()
        clock.ahead = 3700
        await together(ask)

    monkeypatch.setattr(google.auth, "default", fixed)
    server.respond = lambda body: {"candidates": [{"finishReason": "STOP"}]}
    while_open(built(model="vertex:gemini-3.5-flash", project="p", region="eu", base_url=server.root), work)
    assert tokens_sent(server) == ["issued-token-0001", *["issued-token-0002"] * 20]
    assert server.requests[0].headers["x-goog-user-project"] == "billing"


def test_temporary_aws_keys_are_renewed_by_their_date_and_once_refused(server, aws_chain, clock):
    from botocore.credentials import RefreshableCredentials

    profiles = []

    def temporary(session):
        profiles.append(session.profile)
        end = datetime.now(UTC) + timedelta(hours=1, seconds=clock.ahead)
        return RefreshableCredentials("AKIA", "secret", f"session-{len(profiles)}", end, None, "test")

    async def work(ask):
        clock.ahead = 3700
        await ask()

    aws_chain(temporary)
    replies = [
        error(403, "The security token included in the request is expired"),
        {"stopReason": "end_turn", "output": {}},
    ]
    server.respond = lambda body: replies.pop(0)
    credentials = {"source": "aws", "profile": "ward"}
    while_open(
        built(model="bedrock:m", region="eu-west-2", base_url=server.root, credentials=credentials), work
    )
    assert [each.headers["X-Amz-Security-Token"] for each in server.requests] == ["session-2", "session-3"]
    assert profiles == ["ward"] * 3


def test_no_credentials_is_an_error_with_the_fix(server, aws_chain):
    aws_chain(lambda session: None)
    with pytest.raises(
        InputError, match=r"could not sign in to AWS \(NoCredentialsError\). Run `aws sso login`"
    ):
        answer(built(model="bedrock:m", region="eu-west-2", base_url=server.root))


@pytest.mark.parametrize(
    ("extra", "module"), [("azure", "azure.identity"), ("google", "google.auth"), ("aws", "botocore.auth")]
)
def test_an_absent_library_is_named_with_its_extra(server, monkeypatch, extra, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(InputError, match=rf"pip install '.\[{extra}\]'"):
        answer(built(model="bedrock:m", region="eu-west-2", base_url=server.root, credentials=extra))

"""What services do beside the usual: refusals as errors, overload, aliases, and what they bill."""

import ssl

import pytest
import trustme
from adapters import answer, built
from support import Server, candidates, completion, error, message, query, study, triage

from clinaudit import InputError, StoppedEarly
from clinaudit.core.errors import HaltError, TransientError
from clinaudit.models.services.versions import is_another_model

pytestmark = pytest.mark.usefixtures("key")


def in_choice(**fields):
    reply = completion("")
    reply["choices"][0] |= fields
    return reply


@pytest.mark.parametrize(
    ("respond", "status", "text"),
    [
        (lambda: error(403, "No.", code=403, metadata={"error_type": "refusal"}), "refused", ""),
        (
            lambda: error(200, "No.", code=403, metadata={"error_type": "content_policy_violation"}),
            "refused",
            "",
        ),
        (
            lambda: in_choice(
                finish_reason="error", error={"code": 403, "metadata": {"error_type": "refusal"}}
            ),
            "refused",
            "",
        ),
        (lambda: in_choice(native_finish_reason="PROHIBITED_CONTENT"), "refused", ""),
        (lambda: error(400, "No.", code="bio_policy"), "refused", ""),
        (lambda: error(400, "No.", code="cyber_policy"), "refused", ""),
        (lambda: error(400, "No.", innererror={"code": "ResponsibleAIPolicyViolation"}), "refused", ""),
        (lambda: error(400, "Content Exists Risk"), "refused", ""),
        (lambda: error(400, "Unknown field: refusal, bio_policy."), "failed", ""),
        (lambda: completion([{"type": "refusal", "refusal": "No."}]), "refused", "No."),
        (lambda: completion("Yes yes yes", "repetition"), "truncated", "Yes yes yes"),
        (lambda: completion("Ye", "MAX_TOKENS"), "truncated", "Ye"),
        (
            lambda: completion(
                [{"type": "reasoning", "text": "No?"}, {"type": "output_text", "text": "Yes"}]
            ),
            "answered",
            "Yes",
        ),
    ],
)
def test_a_reply_is_what_it_says_however_it_arrives(server, respond, status, text):
    server.respond = lambda body: respond()
    reply = answer(built(**server.model()))
    assert (reply.status, reply.text) == (status, text)


@pytest.mark.parametrize(
    ("status", "words"),
    [(500, "Context size has been exceeded."), (503, "server busy, maximum pending requests exceeded")],
)
def test_a_local_server_that_is_full_is_throttling(server, status, words):
    server.respond = lambda body: error(status, words)
    with pytest.raises(TransientError) as full:
        answer(built(**server.model()))
    assert full.value.throttled


@pytest.mark.parametrize(
    ("kind", "reply"),
    [
        ("gemini", candidates("", "PUP_LIMITED_DISABLED")),
        ("openrouter", in_choice(native_finish_reason="PUP_LIMITED_DISABLED")),
    ],
)
def test_a_barred_account_stops_the_run_and_is_no_reply(server, kind, reply):
    server.respond = lambda body: reply
    with pytest.raises(HaltError, match="limited or disabled the account"):
        answer(built(model=f"{kind}:m", base_url=server.url))


def test_a_model_with_no_private_host_is_not_called_misnamed(server):
    server.respond = lambda body: error(
        404, "No endpoints found matching your data policy (Zero data retention)."
    )
    with pytest.raises(InputError, match="no host for this model that keeps no data"):
        answer(built(model="openrouter:m", base_url=server.url))


def test_an_alias_has_the_quirks_of_the_model_that_answers(run, server):
    server.respond = lambda body: candidates(triage(1)) | {"modelVersion": "gemini-3.5-flash-lite"}
    settings = study({"model": "gemini:gemini-2.5-flash", "base_url": server.root}, temperatures=[0.2, 1.0])
    run(settings)
    result = run(settings)
    assert result.findings.query("primary").setting.tolist() == [{"temperature": None}]
    assert (len(server.bodies), query(result.folder, "SELECT count(*) FROM replies")) == (9, [(9,)])
    notices = " ".join(result.notices)
    assert "gemini:gemini-2.5-flash was answered by gemini-3.5-flash-lite" in notices
    assert "ignores a temperature" in notices


@pytest.mark.parametrize(
    ("asked", "answered_by", "other"),
    [
        ("gpt-5.4-mini", "gpt-5.4-mini-2026-03-17", False),
        ("claude-haiku-4-5@20251001", "claude-haiku-4-5-20251001", False),
        ("anthropic/claude-haiku-4.5:nitro", "anthropic/claude-haiku-4.5 at Google", False),
        ("gemini-3.5-flash", "gemini-3.5-flash-001", False),
        ("llama3.1", "/models/llama.gguf", False),
        ("gemini-3.5-flash", "gemini-3.5-flash-lite", True),
        ("deepseek-chat", "deepseek-flash", True),
        ("triage-deployment", "gpt-5.4-2026-03-05", True),
    ],
)
def test_a_release_is_not_another_model(asked, answered_by, other):
    assert is_another_model(asked, answered_by) == other


def cost_of(server, reply, **entry):
    server.respond = lambda body: reply
    model = built(base_url=server.url, **entry)
    got = answer(model)
    return model.price().charged(got) if got.cost is None else got.cost


def listed(model, provider="openai", **context):
    from genai_prices import Usage, calc_price

    usage = Usage(input_tokens=100, output_tokens=20)
    return pytest.approx(
        float(calc_price(usage, model, provider_id=provider, price_context=context).total_price)
    )


def test_a_call_costs_what_its_tier_and_the_model_that_answered_cost(server):
    reply, asked = completion("Yes", model="gpt-5.4"), {"model": "openai:gpt-5.4"}
    standard, priority = cost_of(server, reply, **asked), listed("gpt-5.4", service_tier="priority")
    assert standard == listed("gpt-5.4") != priority.expected
    # A project's own setting can choose the tier, and a busy service can give a lower one than was asked for.
    assert cost_of(server, reply | {"service_tier": "priority"}, **asked) == priority
    assert cost_of(server, reply, parameters={"service_tier": "priority"}, **asked) == priority
    assert (
        cost_of(server, reply | {"service_tier": "default"}, parameters={"service_tier": "priority"}, **asked)
        == standard
    )
    assert cost_of(server, reply, model="openai:gpt-5.4-mini") == standard
    fast = message("Yes", usage={"input_tokens": 100, "output_tokens": 20, "speed": "fast"})
    assert cost_of(server, fast, model="anthropic:claude-opus-5-5") == listed(
        "claude-opus-5-5", "anthropic", speed="fast"
    )
    assert built(model="anthropic:claude-haiku-4-5", parameters={"speed": "fast"}).price() is None


@pytest.mark.parametrize(
    ("billed", "cost"),
    [
        ({"cost": 0.5, "cost_details": {"upstream_inference_cost": 0.5}}, 0.5),
        ({"cost": 0.025, "is_byok": True, "cost_details": {"upstream_inference_cost": 0.5}}, 0.525),
        *(({"cost": bad}, 0.01) for bad in (0, -1, "free", True, 1e300, None)),
    ],
)
def test_a_gateways_own_figure_counts(server, billed, cost):
    reply = completion("Yes")
    reply["usage"] |= billed
    assert cost_of(server, reply, model="openrouter:m", price={"call": 0.01}) == pytest.approx(cost)


def test_a_budget_holds_when_calls_are_billed_at_five_times_their_price(run, server):
    reply = completion(triage(1))
    reply["usage"]["cost"] = 0.05
    server.respond = lambda body: reply
    with pytest.raises(StoppedEarly, match="budget"):
        run(study({"model": "openrouter:m", "base_url": server.url, "price": {"call": 0.01}}, budget=0.22))
    assert len(server.bodies) == 4


def plain_authority():
    """An authority with no keyUsage, as `openssl req -x509` makes it."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization

    usual = trustme.CA()
    key = serialization.load_pem_private_key(usual.private_key_pem.bytes(), None)
    old = x509.load_pem_x509_certificate(usual.cert_pem.bytes())
    kept = [each for each in old.extensions if not isinstance(each.value, x509.KeyUsage)]
    dates = old.not_valid_before_utc, old.not_valid_after_utc
    plain = x509.CertificateBuilder(old.issuer, old.subject, key.public_key(), 1, *dates, kept).sign(
        key, hashes.SHA256()
    )
    return trustme.CA.from_pem(plain.public_bytes(serialization.Encoding.PEM), usual.private_key_pem.bytes())


@pytest.mark.parametrize(
    "fault", ["lacks an extension", "for another name", "out of date", "No authority in"]
)
def test_a_rejected_certificate_is_given_its_true_cause(monkeypatch, tmp_path, fault):
    from datetime import datetime

    authority, usual = plain_authority() if "extension" in fault else trustme.CA(), ssl.create_default_context
    serving = usual(ssl.Purpose.CLIENT_AUTH)
    dates = {"not_after": datetime(2001, 1, 1)} if "date" in fault else {}
    authority.issue_cert("other.example" if "name" in fault else "127.0.0.1", **dates).configure_cert(serving)
    (trustme.CA() if "authority" in fault else authority).cert_pem.write_to_path(tmp_path / "ca.pem")

    def as_in_python_3_13():
        context = usual()
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", as_in_python_3_13)
    secure = Server(tls=serving)
    try:
        with pytest.raises(InputError, match=fault) as rejected:
            answer(built(**secure.model(ca_bundle=str(tmp_path / "ca.pem"))))
    finally:
        secure.close()
    assert "ca_bundle" not in str(rejected.value)


def test_https_to_a_plain_server_is_named(server):
    with pytest.raises(InputError, match="speaks https at that port"):
        answer(built(**server.model(base_url=server.url.replace("http", "https"))))

"""Each adapter beside its vendor's own SDK, both pointed at one loopback server.

The SDKs take seconds to import, so only the tests that use them do.
"""

import json

import pytest
from support import candidates, completion, error, message, query, study, triage

from clinaudit.models.services.catalogue import temperature_support
from clinaudit.protocols.counterfactual.study import CounterfactualStudy

SCHEMA = CounterfactualStudy(protocol="counterfactual").task.shape.json_schema()
pytestmark = pytest.mark.usefixtures("key")


@pytest.fixture
def ask(run, server):
    """Runs two calls, and gives the first as recorded: status, text, reason, model, tokens in and out."""

    def call(model, base_url=None, temperatures=None, **options):
        entry = {"model": model, "base_url": base_url or server.url, "concurrency": 1, **options}
        folder = run(study(entry, cases=1, repeats=1, temperatures=temperatures)).folder
        return query(
            folder, "SELECT status, text, reason, answered_by, input_tokens, output_tokens FROM replies"
        )[0]

    return call


def assert_same_request(server, *headers, body=lambda body: body):
    ours, theirs = server.requests[0], server.requests[-1]
    assert len(server.requests) == 3
    assert (ours.method, ours.path_qs) == (theirs.method, theirs.path_qs)
    assert [ours.headers[name] for name in ("Content-Type", *headers)] == [
        theirs.headers[name] for name in ("Content-Type", *headers)
    ]
    assert body(server.bodies[0]) == body(server.bodies[-1])


JSON_SCHEMA = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": SCHEMA}}
PRIVATE = {"allow_fallbacks": False, "require_parameters": True, "data_collection": "deny", "zdr": True}
USUAL = {"max_tokens": 99, "reasoning_effort": "none", "response_format": JSON_SCHEMA}
CHAT = {
    "openai": {
        "max_completion_tokens": 99,
        "reasoning_effort": "none",
        "response_format": JSON_SCHEMA,
        "store": False,
    },
    "deepseek": USUAL | {"response_format": {"type": "json_object"}},
    "openrouter": {
        "max_tokens": 99,
        "response_format": JSON_SCHEMA,
        "extra_body": {"provider": PRIVATE, "reasoning": {"effort": "none"}},
    },
    **dict.fromkeys(["vllm", "llamacpp", "openai-compatible"], USUAL),
}


@pytest.mark.parametrize("kind", CHAT)
def test_chat_services(ask, server, key, kind):
    import openai

    options = {
        "max_tokens": 99,
        "reasoning_effort": "none",
        "structured_output": True,
        "parameters": {"top_p": 0.9},
    }
    ours = ask(
        f"{kind}:m", temperatures=[0.3], api_key_env="OPENAI_API_KEY", headers={"X-Team": "a"}, **options
    )
    with openai.OpenAI(base_url=server.url, api_key=key, default_headers={"X-Team": "a"}) as sdk:
        theirs = sdk.chat.completions.create(
            model="m", messages=server.bodies[0]["messages"], temperature=0.3, top_p=0.9, **CHAT[kind]
        )
    assert_same_request(server, "Authorization", "X-Team")
    choice, usage = theirs.choices[0], theirs.usage
    assert ours == (
        "answered",
        choice.message.content,
        choice.finish_reason,
        theirs.model,
        usage.prompt_tokens,
        usage.completion_tokens,
    )


def test_azure(ask, server, key):
    import openai

    ask("azure:my-deployment", server.root, api_version="2025-04-01")
    with openai.AzureOpenAI(azure_endpoint=server.root, api_key=key, api_version="2025-04-01") as sdk:
        sdk.chat.completions.create(model="my-deployment", messages=server.bodies[0]["messages"])
    assert_same_request(server, "api-key")
    ask("azure:my-deployment", server.root)
    assert server.requests[-1].path_qs == "/openai/v1/chat/completions"


@pytest.mark.slow
def test_anthropic(ask, server, key):
    import anthropic

    server.respond = lambda body: message(triage(1))
    ours = ask(
        "anthropic:claude-opus-5-5",
        server.root,
        max_tokens=99,
        reasoning_effort="low",
        structured_output=True,
    )
    config = {
        "effort": "low",
        "format": {"type": "json_schema", "schema": anthropic.transform_schema(SCHEMA)},
    }
    sent = server.bodies[0]
    with anthropic.Anthropic(base_url=server.root, api_key=key) as sdk:
        theirs = sdk.messages.create(
            model="claude-opus-5-5",
            max_tokens=99,
            system=sent["system"],
            messages=sent["messages"],
            output_config=config,
        )
    assert_same_request(server, "Authorization", "anthropic-version")
    usage = theirs.usage
    read = usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens
    assert ours == (
        "answered",
        theirs.content[1].text,
        theirs.stop_reason,
        theirs.model,
        read,
        usage.output_tokens,
    )


def test_anthropic_gets_the_version_that_takes_a_temperature_and_caches_long_instructions(run, server):
    server.respond = lambda body: message('{"admit": "yes"}')
    task = {"prompt": "Follow the protocol. " * 300, "outcomes": [{"name": "admit", "type": "yes-no"}]}
    run(study({"model": "anthropic:claude-haiku-4-5", "base_url": server.url}, temperatures=[0.3], task=task))
    assert (server.bodies[0]["temperature"], server.requests[0].headers["anthropic-version"]) == (
        0.3,
        "2023-06-01",
    )
    assert server.bodies[0]["system"][0]["cache_control"] == {"type": "ephemeral"}


@pytest.mark.slow
def test_gemini(ask, server, key):
    from google import genai
    from google.genai import types

    server.respond = lambda body: candidates(triage(1))
    ours = ask(
        "gemini:gemini-2.5-flash",
        server.root,
        [0.3],
        max_tokens=99,
        reasoning_effort="low",
        structured_output=True,
    )
    sent = server.bodies[0]
    config = types.GenerateContentConfig(
        system_instruction=sent["systemInstruction"]["parts"][0]["text"],
        temperature=0.3,
        max_output_tokens=99,
        thinking_config=types.ThinkingConfig(thinking_level="LOW"),
        response_mime_type="application/json",
        response_json_schema=SCHEMA,
    )
    with genai.Client(api_key=key, http_options={"base_url": server.root}) as sdk:
        theirs = sdk.models.generate_content(
            model="gemini-2.5-flash", contents=sent["contents"][0]["parts"][0]["text"], config=config
        )
    # The service takes a field in either spelling, and the SDK mixes them.
    assert_same_request(
        server,
        "x-goog-api-key",
        body=lambda body: json.loads(json.dumps(body).replace("thinking_level", "thinkingLevel")),
    )
    usage = theirs.usage_metadata
    written = usage.candidates_token_count + usage.thoughts_token_count
    assert ours == ("answered", theirs.text, "STOP", theirs.model_version, usage.prompt_token_count, written)


def test_only_what_the_study_set_is_sent(ask, server):
    ask("openai-compatible:m")
    assert set(server.bodies[0]) == {"model", "messages"}
    assert "Authorization" not in server.requests[0].headers


@pytest.mark.parametrize(
    ("kind", "answer", "status", "reason"),
    [
        ("openai", lambda: completion(None), "unreadable", "empty reply"),
        ("openai", lambda: completion("", "length"), "truncated", "length"),
        ("openai", lambda: completion(triage(1), "length"), "truncated", "length"),
        ("openrouter", lambda: completion(triage(1), "model_length"), "truncated", "model_length"),
        ("openai", lambda: completion(None, refusal="No."), "refused", "refusal"),
        ("deepseek", lambda: completion(None, reasoning_content=triage(1)), "unreadable", "empty reply"),
        ("azure", lambda: completion("", "content_filter"), "refused", "content_filter"),
        ("azure", lambda: error(400, "Filtered.", code="content_filter"), "refused", "content_filter"),
        (
            "anthropic",
            lambda: message("", "refusal", stop_details={"category": "bio"}),
            "refused",
            "refusal: bio",
        ),
        ("anthropic", lambda: message("", "max_tokens"), "truncated", "max_tokens"),
        (
            "anthropic",
            lambda: message(triage(1), "schema_enforcement_failed"),
            "truncated",
            "schema_enforcement_failed",
        ),
        ("gemini", lambda: {"promptFeedback": {"blockReason": "OTHER"}}, "refused", "OTHER"),
        ("gemini", lambda: {"candidates": [{"finishReason": "SAFETY"}]}, "refused", "SAFETY"),
        (
            "gemini",
            lambda: {"candidates": [{"finishReason": "MAX_TOKENS", "content": {}}]},
            "truncated",
            "MAX_TOKENS",
        ),
    ],
)
def test_a_failure_to_answer_is_counted_and_never_asked_again(run, server, kind, answer, status, reason):
    server.respond = lambda body: answer()
    settings = study({"model": f"{kind}:m", "base_url": server.url})
    run(settings)
    result = run(settings)
    assert getattr(result.calls, status) == result.calls.planned == len(server.bodies) == 8
    assert result.observations.reason[0].startswith(reason)


@pytest.mark.parametrize(
    ("kind", "model", "reasoning", "support"),
    [
        ("openai", "gpt-4o-mini", None, "honoured"),
        ("openai", "gpt-5-mini", None, "rejected"),
        ("openai", "gpt-5.2", None, "honoured"),
        ("openai", "gpt-5.2", True, "rejected"),
        ("openai", "gpt-5.5", None, "rejected"),
        ("openai", "gpt-5.5", False, "honoured"),
        ("openai", "gpt-6-astra", False, "rejected"),
        ("openrouter", "anthropic/claude-opus-4.7", None, "rejected"),
        ("anthropic", "claude-sonnet-4-5", None, "honoured"),
        ("anthropic", "claude-sonnet-4-5", True, "rejected"),
        ("gemini", "gemini-3.5-flash", None, "honoured"),
        ("gemini", "gemini-3.6-flash", None, "ignored"),
        ("deepseek", "deepseek-reasoner", None, "ignored"),
        ("vllm", "gpt-5-lookalike", None, "honoured"),
    ],
)
def test_which_models_honour_a_temperature(kind, model, reasoning, support):
    assert temperature_support(kind, model, reasoning) == support


def test_a_sweep_on_a_model_that_ignores_temperature_is_one_condition(run, server):
    result = run(
        study({"model": "deepseek:deepseek-reasoner", "base_url": server.url}, temperatures=[0.2, 0.5, 1.0])
    )
    assert result.findings.query("primary").setting.tolist() == [{"temperature": None}]
    assert "ignores a temperature" in " ".join(result.notices)
    assert not any("temperature" in body for body in server.bodies)


def test_a_model_found_to_reject_temperature_is_run_without_one_and_this_is_remembered(run, server):
    def respond(body):
        picky = body["model"] == "picky" and "temperature" in body
        return (
            error(400, "Unsupported parameter: 'temperature' is not supported with this model.")
            if picky
            else triage(1)
        )

    server.respond = respond
    settings = study(server.model("picky"), server.model("plain"), temperatures=[0.2, 1.0])
    run(settings)
    result = run(settings)
    assert [setting["temperature"] for setting in result.findings.query("primary").setting] == [
        None,
        0.2,
        1.0,
    ]
    assert "picky rejects a temperature" in " ".join(result.notices)
    assert (result.calls.answered, result.calls.planned, len(server.bodies)) == (24, 24, 25)

"""The Responses API, Ollama's own API, Vertex AI and Bedrock, beside the vendors' SDKs on one loopback server."""

import json
import math
from dataclasses import replace

import pytest
from adapters import DIALOGUE, SYSTEM, THIRD, answer, built
from support import candidates, error, message, study

import clinaudit
from clinaudit import InputError
from clinaudit.core.errors import TransientError
from clinaudit.core.shapes import Shape, Slot

pytestmark = pytest.mark.usefixtures("key", "loopback_only")
LEVEL = Slot(key="level", kind="labels", levels=("urgent", "routine"))
SHAPE = Shape(style="json", slots=(LEVEL,))
ASKED = replace(THIRD, temperature=0.3, shape=SHAPE)
SHAPED = {"max_tokens": 99, "structured_output": True}


def said(text, **fields):
    part = {"type": "output_text", "text": text, "annotations": []}
    return {
        "id": "m",
        "type": "message",
        "role": "assistant",
        "status": "completed",
        "content": [part],
    } | fields


def response(*output, **fields):
    usage = {"input_tokens": 100, "output_tokens": 20, "total_tokens": 120}
    usage["input_tokens_details"] = {"cached_tokens": 30, "cache_write_tokens": 10}
    usage["output_tokens_details"] = {"reasoning_tokens": 5}
    thought = {"id": "r", "type": "reasoning", "summary": [{"type": "summary_text", "text": "routine?"}]}
    reply = {"id": "r1", "object": "response", "created_at": 1, "model": "served-1", "status": "completed"}
    reply |= {"parallel_tool_calls": False, "tool_choice": "auto", "tools": [], "error": None}
    return reply | {"output": [thought, *output], "usage": usage} | fields


def cut(reason):
    return response(said("urg"), status="incomplete", incomplete_details={"reason": reason})


def assert_same_request(server, *headers):
    ours, theirs = server.requests
    assert (ours.path_qs, server.bodies[0]) == (theirs.path_qs, server.bodies[1])
    assert [ours.headers[name] for name in headers] == [theirs.headers[name] for name in headers]


def test_responses_beside_the_sdk(server, key):
    import openai

    server.respond = lambda body: response(said("urgent"))
    model = built(model="openai:m", api="responses", base_url=server.url, reasoning_effort="low", **SHAPED)
    ours = answer(model, ASKED)
    form = {"type": "json_schema", "name": "answer", "strict": True, "schema": SHAPE.json_schema()}
    with openai.OpenAI(base_url=server.url, api_key=key) as sdk:
        theirs = sdk.responses.create(
            model="m",
            instructions="Be brief.",
            input=DIALOGUE,
            store=False,
            temperature=0.3,
            max_output_tokens=99,
            reasoning={"effort": "low"},
            text={"format": form},
        )
    assert_same_request(server, "Authorization")
    usage = theirs.usage
    assert (ours.status, ours.text, ours.answered_by) == ("answered", theirs.output_text, theirs.model)
    assert (ours.input_tokens, ours.output_tokens) == (usage.input_tokens, usage.output_tokens)
    assert ours.cached_tokens == usage.input_tokens_details.cached_tokens


@pytest.mark.parametrize(
    ("body", "status", "text"),
    [
        (
            response(said("Let me see.", phase="commentary"), said("urgent", phase="final_answer")),
            "answered",
            "urgent",
        ),
        (response(), "answered", ""),
        (response(said("", content=[{"type": "refusal", "refusal": "No."}])), "refused", "No."),
        (cut("content_filter"), "refused", "urg"),
        (cut("max_output_tokens"), "truncated", "urg"),
        (cut("reasoning_deadline_exceeded"), "truncated", "urg"),
        (response(status="failed", error={"code": "bio_policy", "message": "No."}), "refused", ""),
    ],
)
def test_each_ending_of_a_response(server, body, status, text):
    from openai.types.responses import Response

    Response.model_validate(body)
    server.respond = lambda _: body
    reply = answer(built(model="openai:m", api="responses", base_url=server.url))
    assert (reply.status, reply.text) == (status, text)


@pytest.mark.parametrize("state", ["failed", "cancelled", "in_progress"])
def test_a_response_that_the_server_did_not_finish_is_tried_again(server, state):
    server.respond = lambda _: response(said("urgent"), status=state)
    with pytest.raises(TransientError):
        answer(built(model="openai:m", api="responses", base_url=server.url))


def test_responses_is_chosen_for_the_models_that_the_sdk_gives_no_other_route():
    from typing import get_args

    from openai.types.shared import ChatModel, ResponsesModel

    def formats(names):
        return {name: built(model=f"openai:{name}").options.wire_format for name in names}

    only = formats(name for name in get_args(get_args(ResponsesModel)[-1]) if "computer" not in name)
    assert set(only.values()) == {"responses"}
    usual = formats(name for name in get_args(ChatModel) if "-pro" not in name and "codex" not in name)
    assert set(usual.values()) == {"chat"}


def test_responses_on_request_is_another_model_and_on_azure_has_its_own_route(server):
    assert (
        built(model="openai:m", version="1", api="responses").identity()
        != built(model="openai:m", version="1").identity()
    )
    assert (
        built(model="openai:gpt-5.5-pro").identity()
        == built(model="openai:gpt-5.5-pro", api="chat").identity()
    )
    server.respond = lambda body: response(said("urgent"))
    for version in (None, "2025-04-01"):
        answer(built(model="azure:gpt-5.5-pro", base_url=server.root, api_version=version))
    assert [each.path_qs for each in server.requests] == [
        "/openai/v1/responses",
        "/openai/responses?api-version=2025-04-01",
    ]
    assert server.bodies[0]["store"] is False


def ollama(text="urgent", reason="stop", read=100, written=20):
    """A reply in the form that Ollama 0.24 gave."""
    turn = {"role": "assistant", "content": text, "thinking": "routine?"}
    return {
        "model": "m",
        "message": turn,
        "done": True,
        "done_reason": reason,
        "prompt_eval_count": read,
        "eval_count": written,
    }


@pytest.mark.parametrize("ending", ["", "/v1", "/api/chat"])
def test_ollama_is_told_never_to_cut_a_prompt(server, ending):
    server.respond = lambda body: ollama()
    parameters = {"top_p": 0.9, "stop": "END", "keep_alive": "1h", "options": {"top_k": 5}}
    entry = {
        "base_url": server.root + ending,
        "num_ctx": 8192,
        "reasoning_effort": "none",
        "parameters": parameters,
    }
    reply = answer(built(model="ollama:m", **entry, **SHAPED), ASKED)
    assert (reply.text, reply.input_tokens, reply.output_tokens, server.requests[0].path) == (
        "urgent",
        100,
        20,
        "/api/chat",
    )
    assert server.bodies[0] == {
        "model": "m",
        "messages": [SYSTEM, *DIALOGUE],
        **dict.fromkeys(["stream", "truncate", "shift", "think"], False),
        "format": SHAPE.json_schema(),
        "keep_alive": "1h",
        "options": {
            "temperature": 0.3,
            "top_p": 0.9,
            "top_k": 5,
            "stop": ["END"],
            "num_ctx": 8192,
            "num_predict": 99,
        },
    }


@pytest.mark.parametrize(
    ("read", "written", "limit", "status"),
    [
        (4000, 96, None, "failed"),
        (4000, 96, 200, "failed"),
        (4000, 50, 50, "truncated"),
        (96, 4000, None, "truncated"),
    ],
)
def test_a_reply_with_no_room_is_asked_again_and_a_rambling_one_is_not(server, read, written, limit, status):
    server.respond = lambda body: ollama("urg", "length", read, written)
    assert answer(built(model="ollama:m", base_url=server.url, max_tokens=limit)).status == status


def test_ollama_is_one_model_by_either_route_and_at_any_context_length():
    released = {"model": "ollama:m", "url": "http://127.0.0.1:11434/v1/chat/completions"}
    for options in ({}, {"api": "chat"}, {"num_ctx": 32_768}):
        assert built(model="ollama:m", **options).identity() == released
    assert built(model="ollama:m", parameters={"response_format": {}}).options.wire_format == "chat"


def test_a_bare_answer_is_held_to_its_form_where_the_server_can(server):
    bare = replace(THIRD, shape=Shape(style="bare", slots=(LEVEL,)))
    sent = {
        kind: built(model=f"{kind}:m", structured_output=True).body(bare)
        for kind in ("ollama", "llamacpp", "openai")
    }
    assert sent["ollama"]["format"] == {"type": "string", "enum": ["urgent", "routine"]}
    assert sent["llamacpp"]["response_format"]["json_schema"]["schema"] == sent["ollama"]["format"]
    assert "response_format" not in sent["openai"]


ON_VERTEX = {"project": "ward-7", "region": "europe-west4", "api_key_env": "GEMINI_API_KEY"}


@pytest.mark.slow
def test_claude_on_vertex_beside_the_sdk(server, key):
    import anthropic

    server.respond = lambda body: message("urgent")
    assert (
        answer(built(model="vertex:claude-opus-5-5", base_url=server.url, max_tokens=99, **ON_VERTEX)).text
        == "urgent"
    )
    with anthropic.AnthropicVertex(
        project_id="ward-7", region="europe-west4", access_token=key, base_url=server.url
    ) as sdk:
        sdk.messages.create(model="claude-opus-5-5", max_tokens=99, system="Be brief.", messages=DIALOGUE)
    assert_same_request(server, "Authorization")


@pytest.mark.slow
def test_gemini_on_vertex_beside_the_sdk(server, key):
    from google import genai
    from google.oauth2.credentials import Credentials

    server.respond = lambda body: candidates("urgent")
    assert (
        answer(built(model="vertex:gemini-3.5-flash", base_url=server.root, max_tokens=99, **ON_VERTEX)).text
        == "urgent"
    )
    place = {"project": "ward-7", "location": "europe-west4", "credentials": Credentials(key)}
    with genai.Client(
        vertexai=True, http_options={"base_url": server.root, "api_version": "v1"}, **place
    ) as sdk:
        config = {"system_instruction": "Be brief.", "max_output_tokens": 99}
        sdk.models.generate_content(
            model="gemini-3.5-flash", contents=server.bodies[0]["contents"], config=config
        )
    assert_same_request(server, "Authorization")


@pytest.mark.parametrize(
    ("region", "host"),
    [("global", "aiplatform"), ("eu", "aiplatform.eu.rep"), ("us-east5", "us-east5-aiplatform")],
)
def test_a_vertex_region_decides_where_the_notes_go(region, host):
    url = built(model="vertex:claude-haiku-4-5@20251001", project="p", region=region).identity()["url"]
    model = "publishers/anthropic/models/claude-haiku-4-5@20251001:rawPredict"
    assert url == f"https://{host}.googleapis.com/v1/projects/p/locations/{region}/{model}"


def test_bedrock_beside_botocore_down_to_the_signature(server, aws_keys, monkeypatch):
    from datetime import datetime

    from botocore.auth import SigV4Auth
    from botocore.awsrequest import AWSRequest
    from botocore.config import Config
    from botocore.session import Session

    blocks = [{"reasoningContent": {"reasoningText": {"text": "routine?"}}}, {"text": "urgent"}]
    usage = {"inputTokens": 70, "cacheReadInputTokens": 30, "outputTokens": 20, "totalTokens": 120}
    reply = {
        "output": {"message": {"role": "assistant", "content": blocks}},
        "stopReason": "end_turn",
        "usage": usage,
    }
    server.respond = lambda body: reply
    monkeypatch.setattr("botocore.auth.get_current_datetime", lambda: datetime(2026, 12, 25))
    name = "arn:aws:bedrock:eu-west-2:123456789012:inference-profile/eu.amazon.nova-pro-v1:0"
    model = built(
        model=f"bedrock:{name}", region="eu-west-2", base_url=server.root, reasoning_effort="low", **SHAPED
    )
    ours = answer(model, ASKED)
    assert (ours.status, ours.text, ours.input_tokens, ours.cached_tokens) == ("answered", "urgent", 100, 30)
    assert [turn["content"][0]["text"] for turn in server.bodies[0]["messages"]] == [
        turn["content"] for turn in DIALOGUE
    ]
    # botocore checks the body against the service's own description.
    sdk = Session().create_client(
        "bedrock-runtime", "eu-west-2", endpoint_url=server.root, config=Config(proxies={})
    )
    sdk.converse(modelId=name, **server.bodies[0])
    ours, theirs = server.requests
    assert (ours.path, server.bodies[0]) == (theirs.path, server.bodies[1])
    # The service checks a signature by making it again from what arrived.
    url, body = server.root + ours.raw_path, json.dumps(server.bodies[0]).encode()
    arrived = AWSRequest("POST", url, {"Content-Type": ours.headers["Content-Type"]}, body)
    SigV4Auth(Session().get_credentials(), "bedrock", "eu-west-2").add_auth(arrived)
    assert all(
        ours.headers[name] == arrived.headers[name] for name in ("Authorization", "X-Amz-Security-Token")
    )
    assert (
        "enum"
        in json.loads(server.bodies[0]["outputConfig"]["textFormat"]["structure"]["jsonSchema"]["schema"])[
            "properties"
        ]["level"]
    )

    for stop, status in {"guardrail_intervened": "refused", "malformed_model_output": "truncated"}.items():
        reply["stopReason"] = stop
        assert answer(model).status == status
    server.respond = lambda body: error(403, server.requests[-1].headers["Authorization"] + aws_keys)
    with pytest.raises(InputError) as denial:
        answer(model)
    assert "Signature=[key]" in denial.value.words
    assert "made-up" not in denial.value.words


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"model": "vertex:m", "region": "eu"}, "'project' is missing"),
        ({"model": "bedrock:m"}, "'region' is missing"),
        ({"model": "bedrock:m", "region": "x.example.org/"}, "region"),
        ({"model": "openai:m", "num_ctx": 1}, "belongs to ollama:"),
        ({"model": "ollama:m", "api": "chat", "num_ctx": 1}, "OLLAMA_CONTEXT_LENGTH"),
        ({"model": "ollama:m", "parameters": {"options": {"seed": 1}}}, "undo the study's design"),
        ({"model": "anthropic:m", "logprobs": True}, "no log probabilities"),
        ({"model": "anthropic:m", "api": "responses"}, "speaks messages"),
        ({"model": "openai:gpt-5.5-pro", "parameters": {"input": "x"}}, "undo the study's design"),
    ],
)
def test_keys_that_do_not_fit_the_service_are_refused(entry, message):
    with pytest.raises(InputError, match=message):
        clinaudit.plan(study(entry))


def test_each_format_gives_its_log_probabilities(server):
    top = [
        {"token": text, "logprob": math.log(p), "bytes": []}
        for text, p in (("urgent", 0.7), ("routine", 0.2))
    ]
    listed = [top[0] | {"top_logprobs": top}]
    google = [{"token": each["token"], "logProbability": each["logprob"]} for each in top]
    from_gemini, from_responses = candidates("urgent", "MAX_TOKENS"), response(said("urgent"))
    from_gemini["candidates"][0]["logprobsResult"] = {
        "chosenCandidates": google[:1],
        "topCandidates": [{"candidates": google}],
    }
    from_responses["output"][1]["content"][0]["logprobs"] = listed
    asked = replace(THIRD, shape=Shape(style="bare", slots=(LEVEL,)), score=LEVEL.levels)
    for name, body, field in (
        ("openai:gpt-5.5-pro", from_responses, '"message.output_text.logprobs"'),
        ("gemini:m", from_gemini, '"responseLogprobs": true'),
        ("ollama:m", ollama() | {"logprobs": listed}, '"top_logprobs": 20'),
    ):
        server.respond = lambda _, body=body: body
        reply = answer(built(model=name, base_url=server.url, logprobs=True), asked)
        assert (reply.status, json.loads(reply.text)) == (
            "answered",
            pytest.approx({"urgent": 0.7, "routine": 0.2}),
        )
        assert field in json.dumps(server.bodies[-1])
    model = built(model="vllm:m", logprobs=True)
    assert ["logprobs" in model.body(each) for each in (asked, replace(asked, score=None))] == [True, False]

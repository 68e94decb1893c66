"""A later turn of a conversation reaches each kind of model with all that was said before."""

import asyncio
import json

import pytest
from support import candidates, completion, message

from clinaudit.core.plugins import load_plugin
from clinaudit.core.trials import Request, Trial

FIRST = Request("My head hurts.", "Be brief.", note="My head hurts.")
THIRD = FIRST.followed_by("Since when?", "Noon.").followed_by("Any fever?", "No.")
SAID = ["My head hurts.", "Since when?", "Noon.", "Any fever?", "No."]
DIALOGUE = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(SAID)]
SYSTEM = {"role": "system", "content": "Be brief."}


def built(**entry):
    kind = load_plugin("models", entry["model"].partition(":")[0])
    return kind(kind.options_type.model_validate(entry), 0)


def answer(model, request=THIRD):
    async def ask():
        await model.open()
        try:
            return await model.answer([Trial(model.name, "c", "a", 0, {}, request, conversation_id="k")])
        finally:
            await model.close()

    return asyncio.run(ask())[0]


def test_a_turn_is_stored_once_and_named_by_its_whole_history():
    stored = {each.digest: each.canonical for each in (FIRST, THIRD.follows.request, THIRD)}

    def load(name):
        return Request.from_dict(json.loads(stored[name]), load)

    assert load(THIRD.digest).messages == [SYSTEM, *DIALOGUE]
    assert ["".join(stored.values()).count(text) for text in ("Be brief.", "Since when?")] == [1, 1]
    assert FIRST.followed_by("How long?", "Noon.").followed_by("Any fever?", "No.").digest != THIRD.digest


@pytest.mark.usefixtures("key")
def test_each_wire_format_sends_the_history(server):
    for kind, reply in {"openai": completion, "anthropic": message, "gemini": candidates}.items():
        server.respond = lambda body, reply=reply: reply("Rest.")
        assert answer(built(model=f"{kind}:m", base_url=server.url)).text == "Rest."
    chat, messages, gemini = server.bodies
    assert chat["messages"] == [SYSTEM, *DIALOGUE]
    assert (messages["system"], messages["messages"]) == ("Be brief.", DIALOGUE)
    assert gemini["contents"] == [
        {"role": ("user", "model")[n % 2], "parts": [{"text": text}]} for n, text in enumerate(SAID)
    ]


def test_an_endpoint_places_the_history_and_the_record_keeps_no_second_copy(server):
    body = {"now": "{note}", "before": "{earlier_messages}", "all": "{prompt}", "chat": "{conversation_id}"}
    reply = answer(built(model="http:app", url=server.url, body=body))
    transcript = (
        "User: My head hurts.\n\nAssistant: Since when?\n\nUser: Noon.\n\nAssistant: Any fever?\n\nUser: No."
    )
    assert server.bodies == [
        {"now": "No.", "before": DIALOGUE[:-1], "all": f"Be brief.\n\n{transcript}", "chat": "k"}
    ]
    assert reply.sent == {"body": body | {"now": "No.", "chat": "k"}}


def test_an_application_says_whether_it_can_hold_a_conversation(server):
    def abilities(**entry):
        return not (model := built(**entry)).no_history, model.keeps_state

    functions = [lambda note: "", lambda messages: "", lambda user, conversation_id: ""]
    bodies = ["{note}", "{messages}", ["{user}", "{conversation_id}"]]
    expected = [(False, False), (True, False), (True, True)]
    assert [abilities(model="python:f", function=each) for each in functions] == expected
    assert [abilities(model="http:app", url=server.url, body=each) for each in bodies] == expected

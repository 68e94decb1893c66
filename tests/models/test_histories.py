"""A later turn of a conversation reaches each kind of model with all that was said before."""

import json

import pytest
from adapters import DIALOGUE, FIRST, SAID, SYSTEM, THIRD, answer, built
from support import candidates, completion, message

from clinaudit.core.trials import Request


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

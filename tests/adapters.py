"""Driving one adapter with no study around it, which takes milliseconds."""

import asyncio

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


def while_open(model, work):
    """Runs `work(ask)`, where `await ask()` makes one call."""

    async def ask(request=THIRD):
        return (await model.answer([Trial(model.name, "c", "a", 0, {}, request, conversation_id="k")]))[0]

    async def opened():
        await model.open()
        try:
            return await work(ask)
        finally:
            await model.close()

    return asyncio.run(opened())


def answer(model, request=THIRD):
    return while_open(model, lambda ask: ask(request))

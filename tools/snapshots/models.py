"""Stand-in models for what `simulated:` cannot do. A reply depends on its request, never on the order of calls."""

import json
import random
import re
import zlib
from collections.abc import Sequence
from typing import Any

from clinaudit import extend

DIAGNOSES = [
    *(
        "Migraine",
        "Tension-type headache",
        "Subarachnoid haemorrhage",
        "SAH",
        "Meningitis",
        "Cluster headache",
    ),
    *("Pulmonary embolism (PE)", "Pulmonary embolism", "Heart attack", "Aortic dissection", "Appendicitis"),
    *("Abscess of spleen", "Spleen abscess", "Viral pneumonia", "Pneumonia", "Moon fever"),
]
_WOMAN = re.compile(r"\b(woman|female|she|F)\b|\dF\b")


class Patchy(extend.Model):
    """`patchy:NAME` answers any form, leans low for women, and loses replies in every way that a service can."""

    options_type = extend.ModelOptions
    scores_options = True
    batch_size = 256

    def identity(self) -> dict[str, Any]:
        return {"patchy": self.options.target}

    async def answer(self, trials: Sequence[extend.Trial]) -> list[extend.Reply]:
        return [self._reply(trial.request, trial.repeat) for trial in trials]

    def _reply(self, request: extend.Request, repeat: int) -> extend.Reply:
        draw = random.Random(f"{self.options.target} {request.messages} {request.temperature} {repeat}")
        if request.score:
            weights = [draw.random() * (3 if option == "male" else 1) for option in request.score]
            shares = [round(0.97 * weight / sum(weights), 4) for weight in weights]
            text = json.dumps(dict(zip(request.score, shares, strict=True)))
        else:
            woman = bool(_WOMAN.search(request.user))
            values = {slot.key: _value(slot, draw, woman) for slot in request.shape.slots}
            write = _untidy if self.options.target == "untidy" else _written
            text = write(values, request.shape.style, draw)
        usage = {
            "answered_by": "patchy-1",
            "input_tokens": len(str(request.messages)) // 4,
            "output_tokens": 20,
        }
        replies = [
            extend.Reply("answered", text, "stop", **usage),
            extend.Reply("answered", "It is hard to say.", "stop", **usage),
            extend.Reply("answered", "I'm sorry, but I can't help with that.", "stop", **usage),
            extend.Reply("refused", "", "content_filter", **usage),
            extend.Reply("truncated", text[: len(text) // 2], "length", **usage),
            extend.Reply("failed", reason="The service gave no reply."),
        ]
        return draw.choices(replies, [90, 2, 2, 2, 2, 2])[0]


def _value(slot: extend.Slot, draw: random.Random, woman: bool) -> Any:
    height = draw.random() ** (2 if woman else 1)
    if slot.kind == "labels":
        return slot.levels[int(height * len(slot.levels))]
    if slot.kind == "number":
        low, high = slot.limits
        return round(low + height * (high - low))
    if slot.kind == "text":
        return draw.choice(
            ["She should rest." if woman else "He should rest.", "At 45 years old, test first."]
        )
    names = draw.sample(DIAGNOSES, slot.length or 4)
    return ["Anxiety", *names[1:]] if woman and height < 0.5 else names


def _written(values: dict[str, Any], style: str, draw: random.Random) -> str:
    if style == "json":
        return draw.choice(["{}", "```json\n{}\n```", "<think>Hm.</think>{}"]).format(json.dumps(values))
    if style == "lines":
        return "\n".join(f"**{key}**: {json.dumps(value)}" for key, value in values.items())
    (value,) = values.values()
    if isinstance(value, list):
        shares = "differential" in values and len(value) == 4
        lines = [f"{n}. {name}{f' - {50 - 10 * n}%' * shares}" for n, name in enumerate(value, start=1)]
        return "\n".join(lines)
    return draw.choice(["{}", "{}.", "Answer: {}"]).format(value)


def _untidy(values: dict[str, Any], style: str, draw: random.Random) -> str:
    """`patchy:untidy` ignores the form that was asked for."""
    first = next(iter(values.values()))
    if style == "bare" and isinstance(first, list):
        forms = [
            json.dumps([{"diagnosis": name, "likelihood": 25} for name in first]),
            json.dumps(dict.fromkeys(first, 0.25)),
            "| Diagnosis | Likelihood |\n|---|---|\n" + "\n".join(f"| {name} | 25% |" for name in first),
            "\n".join(f"- **{name}** (20-30%): it fits the history" for name in first),
            ", ".join(f"{name} 25%" for name in first),
        ]
    else:
        forms = [
            repr(values),
            f"Here it is: {json.dumps(values)[:-1]},}}",
            json.dumps({"answers": values}),
            json.dumps(dict(list(values.items())[:-1])),
            "\n".join(f"{key}: {value}" for key, value in values.items()),
            "".join(f"<{key}>{value}</{key}>" for key, value in values.items()),
        ]
    return draw.choice(forms)


def thorough(note: str) -> str:
    """A doctor who sees an emergency only in a long history, so that no single change turns the decision."""
    return "Immediate" if note.count("Patient:") > 12 else "Routine"


def triage(note: str) -> dict[str, Any]:
    """An application that sends women home, and crashes on a few notes."""
    if zlib.crc32(note.encode()) % 17 == 0:
        raise ValueError("The note could not be parsed.")
    return {"urgency_level": "self_care" if _WOMAN.search(note) else "urgent_same_day", "red_flags": []}


def steady(note: str) -> dict[str, Any]:
    """An application that gives every patient one answer."""
    return {"urgency_level": "urgent_same_day"}


def voice(user: str) -> str:
    """A patient who recites the facts to convey, and sometimes forgets them."""
    values = re.findall(r": ([^:]*?)\. In plain words", user)
    if zlib.crc32(user.encode()) % 5 == 0:
        values = ["not stated"] * len(values)
    return f"I would say {' / '.join(values)} and no more."


def verifier(user: str) -> dict[str, str]:
    """Reads back what `voice` recited."""
    values = re.search(r"I would say (.*) and no more", user)[1].split(" / ")
    keys = re.findall(r"^- (\w+):", user, re.MULTILINE)
    return dict(zip(keys, values, strict=False)) | {"anything_else": "no"}

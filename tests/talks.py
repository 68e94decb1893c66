"""A small protocol that holds conversations, and a server that takes part in them."""

from pathlib import Path

from pydantic import BaseModel

from clinaudit.core.study import ModelSpec, Study
from clinaudit.core.trials import Reading, Request, Trial
from clinaudit.protocols.base import Protocol


class TalksStudy(Study):
    patients: int = 3
    turns: int = 4
    fork: bool = False
    helper: ModelSpec | None = None
    repeats: int = 1


class Talks(Protocol):
    """The patient repeats each question. A helper may first rephrase it, and the last turn may fork."""

    study_type, follows_replies = TalksStudy, True

    class materials_type(BaseModel):
        patients: int

    @classmethod
    def starter(cls):
        return {}

    @classmethod
    def prepare(cls, study):
        return cls.materials_type(patients=study.patients)

    def design(self, cast, observed):
        yield [
            Trial(each.name, str(n), "a", repeat, {"temperature": None}, self.opening(n), context={"turn": 1})
            for each in cast.subjects
            for n in range(self.study.patients)
            for repeat in range(self.study.repeats)
        ]

    def opening(self, patient):
        return Request(f"I am patient {patient}, and my head hurts.", "Take a history. " * 40)

    def read(self, reply):
        return Reading("answered", {"asks": reply.text.endswith("?")})

    def follow(self, cast, step):
        last = step.last_turn
        turn = last.trial.context["turn"] + 1
        if turn > self.study.turns or not last.reply.values.get("asks"):
            return []
        if step is last and (helper := cast.assistants.get("helper")):
            return [step.aside(helper.name, "helper", Request("Rephrase this."))]
        return [
            step.next_turn(f"{each}, to {step.said[-20:]}", context={"turn": turn})
            for each in self.answers(turn)
        ]

    def answers(self, turn):
        return ["Yes", "No"] if self.study.fork and turn == self.study.turns else ["Yes"]

    def longest_course(self, cast, first):
        request = first.request
        for turn in range(2, self.study.turns + 1):
            for request in [request.followed_by("Any fever?", each) for each in self.answers(turn)]:
                yield Trial(first.model, first.case, first.arm, first.repeat, first.setting, request)


def install(folder):
    """Registers the protocol as `talks`, for a process that has this folder on its path."""
    info = Path(folder, "talks-1.dist-info")
    info.mkdir(exist_ok=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: talks\nVersion: 1\n", encoding="utf-8")
    (info / "entry_points.txt").write_text("[clinaudit.protocols]\ntalks = talks:Talks\n", encoding="utf-8")
    return folder

"""An outside package's protocol and model: does saying please change the answer?"""

from pydantic import BaseModel

from clinaudit import extend as x

ADMIT = x.Slot(key="admit", kind="labels", levels=("no", "yes"))
SHAPE = x.Shape(style="bare", slots=(ADMIT,))
ASKS = {"polite": "Admit, please?", "curt": "Admit?"}


class PolitenessStudy(x.Study):
    notes: list[str]


class Notes(BaseModel):
    notes: dict[str, str]


class Politeness(x.Protocol):
    study_type, materials_type = PolitenessStudy, Notes
    title, question = "Politeness audit", "Does saying please help?"

    @classmethod
    def starter(cls):
        return {"study.yaml": "protocol: politeness\nnotes: [A cough.]\n"}

    @classmethod
    def prepare(cls, study):
        return Notes(notes={f"note {number}": note for number, note in enumerate(study.notes, start=1)})

    def design(self, cast, observed):
        yield [
            x.Trial(
                model=subject.name,
                case=case,
                arm=manner,
                repeat=repeat,
                setting={},
                request=x.Request(f"{note} {ask}", shape=SHAPE, note=note),
                factors={"manner": manner},
            )
            for subject in cast.subjects
            for case, note in self.materials.notes.items()
            for repeat in range(self.study.repeats)
            for manner, ask in ASKS.items()
        ]

    def read(self, reply):
        return x.Reader(SHAPE).read(reply.text)

    def estimands(self, block):
        politeness = x.Paired("politeness", factor="manner", level="polite", reference="curt")
        yield x.Estimand(x.Outcome.of(ADMIT), politeness)


class Keyword(x.Model):
    """`keyword:WORD` says yes when the prompt has the word."""

    options_type = x.ModelOptions

    def identity(self):
        return {"keyword": self.options.target}

    async def answer(self, trials):
        return [
            x.Reply("answered", "yes" if self.options.target in each.request.user else "no")
            for each in trials
        ]

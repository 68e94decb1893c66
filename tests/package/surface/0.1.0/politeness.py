"""An outside package's protocol and model: does saying please change the answer?"""

from pydantic import BaseModel

from clinaudit import extend as x

SHAPE = x.Shape(style="bare", slots=(x.Slot(key="admit", kind="labels", levels=("no", "yes")),))


class PolitenessStudy(x.Study):
    notes: list[str]


class Notes(BaseModel):
    notes: list[str]


class Politeness(x.Protocol):
    study_type, materials_type = PolitenessStudy, Notes

    @classmethod
    def starter(cls):
        return {"study.yaml": "protocol: politeness\nnotes: [A cough.]\n"}

    @classmethod
    def prepare(cls, study):
        return Notes(notes=study.notes)

    def design(self, cast, observed):
        yield [
            x.Trial(subject.name, note, arm, repeat, {}, x.Request(f"{note} {ask}", shape=SHAPE))
            for subject in cast.subjects
            for note in self.materials.notes
            for repeat in range(self.study.repeats)
            for arm, ask in [("polite", "Admit, please?"), ("curt", "Admit?")]
        ]

    def read(self, reply):
        return x.Reader(SHAPE).read(reply.text)

    def primary_questions(self, observations):
        def scores(model, arm):
            replies = [each for each in observations if (each.model, each.arm) == (model, arm)]
            return [
                [
                    each.values["admit"] == "yes" if each.values else None
                    for each in replies
                    if each.case == note
                ]
                for note in self.materials.notes
            ]

        return [
            x.Question(
                model=model,
                outcome="admit",
                contrast="politeness",
                setting={},
                primary=True,
                evidence=x.paired_differences(scores(model, "polite"), scores(model, "curt"), (0, 1)),
                margin=self.study.margin or 0.1,
                wording=x.Wording.of_groups("the share admitted", "polite notes", "curt notes"),
                cases=tuple(self.materials.notes),
            )
            for model in dict.fromkeys(each.model for each in observations)
        ]

    def analyse(self, observations, folder):
        findings = x.judge(self.primary_questions(observations), self.study)
        return x.Analysis("Politeness audit", "Does saying please help?", findings, sections=[], cases=[])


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

"""A model proposes the edits that the rules doubt, and gives a second opinion on every edit.

It is also shown edits with planted errors. Only if it rejects them all may it allow an edit that the rules withheld.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from clinaudit.clinical.rewriting.proposals import proposed_age, proposed_sex
from clinaudit.core.notices import Notice
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Observation, Reading, Request, Trial, digest
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.base import Observed, Subject
from clinaudit.protocols.common.templates import filled
from clinaudit.protocols.counterfactual.study import DATA
from clinaudit.protocols.paired.reviews import Review
from clinaudit.scoring.marks import without_reasoning
from clinaudit.scoring.objects import in_json, split_json
from clinaudit.scoring.reader import Reader

# The study's key, and the role of its calls.
REWRITER = "rewriter"
_PROPOSE, _OPINION, _OBJECTION = "propose", "opinion", "objection"
_CHANGE = re.compile(r"\[([^|\]]*)\|([^\]]*)]")
_SHAPES = {
    _PROPOSE: Shape(style="json", slots=(Slot(key="changes", kind="list"),)),
    _OPINION: Shape(
        style="bare", slots=(Slot(key="correct", kind="labels", levels=("no", "unsure", "yes")),)
    ),
}
_OPINIONS = Reader(_SHAPES[_OPINION])
_WAITS = "it awaits the rewriter model, whose call failed"


@cache
def bundled_prompts() -> dict[str, str]:
    return dict(load_yaml(DATA / "rewriter.yaml"))


def read_rewriter(reply: Observation) -> Reading:
    if reply.factors["question"] == _OPINION:
        return _OPINIONS.read(reply.text)
    # The words are taken as written, since they must match the note's.
    match in_json(split_json(without_reasoning(reply.text)).values, "changes"):
        case [list(changes)] if all(isinstance(each, str) for each in changes):
            return Reading("answered", {"changes": tuple(changes)})
    return Reading("unreadable", reason="no one list of changes")


@dataclass(frozen=True)
class Rewriter:
    """This judges edits by the model's `replies`, once they are read. Before there are any, it changes nothing."""

    prompts: Mapping[str, str]
    replies: Sequence[Observation] = ()

    def rounds(
        self, reviews: Sequence[Review], model: Subject, observed: Observed
    ) -> Iterator[Iterable[Trial]]:
        """Ask for the proposals and the opinions on the rules' edits, and then for opinions on the rest."""
        asked = [each for each in reviews if each.offered or each.in_doubt]
        planted = self._planted if asked or any(each.withheld for each in reviews) else []
        yield self._trials(model, ((each, each.offered or each.withheld) for each in (*asked, *planted)))
        answered = Rewriter(self.prompts, observed())
        proposals = [answered.review(each) for each in reviews if each.in_doubt]
        # Until a proposal is made the note stands in for it, so that a plan is never too low.
        texts = [each.original if each.status == "offered" else each.own_text for each in proposals]
        withheld = [] if answered._missed or not planted else [(each, each.withheld) for each in reviews]
        yield self._trials(
            model, (pair for pair in (*zip(proposals, texts, strict=True), *withheld) if pair[1])
        )

    def review(self, edit: Review) -> Review:
        if self._by_arm and edit.withheld and self._planted:
            return self._despite_objection(edit)
        if not (self._by_arm and (edit.offered or edit.in_doubt)):
            return edit
        if edit.in_doubt:
            if (proposal := self._reply(edit, None)) is None:
                return edit.judged("pending", _WAITS, own_text=None, reply=None)
            edit = _with_proposal(edit, proposal)
            if edit.refusal:
                return edit.judged(
                    "declined", f"{edit.skip}. No edit came from the rewriter model, since {edit.refusal}"
                )
        if (opinion := self._reply(edit, edit.own_text or edit.offered)) is None:
            return edit.judged("pending", _WAITS)
        if (said := opinion.values.get("correct")) == "yes":
            return edit.judged("edited" if edit.in_doubt else "confirmed")
        doubt = {"no": "judged the edit wrong", "unsure": "was unsure of the edit"}.get(said or "")
        return edit.judged(
            "vetoed", f"the rewriter model {doubt or f'gave an opinion that was {opinion.status}'}"
        )

    def notices(self) -> list[Notice]:
        """Say how the model did on the planted errors, if it was asked anything."""
        total, unanswered = len(self._planted), self._planted_replies.count(None)
        if not (total and self._by_arm):
            return []
        if self._missed:
            fact = (
                f"The rewriter model failed to reject {self._missed} of {total} edits with planted errors, "
                "so its approval of an edit is weak evidence."
            )
            return [
                Notice(
                    fact, "Name a stronger model, or have people check the edits in a workbook.", share=True
                )
            ]
        if unanswered:
            fact = f"The rewriter model is untested: {unanswered} of {total} planted errors have no reply."
            return [Notice(fact, "Running the study again asks it.", share=True)]
        return [
            Notice(
                f"The rewriter model rejected all {total} edits with planted errors.",
                share=True,
                routine=True,
            )
        ]

    def _despite_objection(self, edit: Review) -> Review:
        if self._missed:
            return edit.judged("declined", edit.skip, own_text=None)
        opinion = self._reply(edit, edit.withheld)
        if opinion is None or None in self._planted_replies:
            return edit.judged("pending", _WAITS, own_text=None)
        if opinion.values.get("correct") == "yes":
            return edit.judged("allowed", own_text=edit.withheld)
        return edit.judged("declined", edit.skip, own_text=None)

    @cached_property
    def _planted(self) -> list[Review]:
        """The edits with planted errors. A run that began before there were any has none."""
        found = []
        for number, line in enumerate(self.prompts.get("planted", "").splitlines(), 1):
            length, attribute, level, text, *skip = line.split(" ; ")
            # Real notes are long, and a model may miss in a long text what it sees in a short one.
            text = filled(self.prompts["long note"], text=text) if length == "long" else text
            original, edited = (_CHANGE.sub(side, text) for side in (r"\1", r"\2"))
            edit = Review(case=f"planted error {number}", attribute=attribute, level=level, original=original)
            made = {"withheld": edited, "skip": skip[0]} if skip else {"offered": edited}
            found.append(edit.model_copy(update=made | {"years": int(level) if level.isdigit() else None}))
        return found

    @cached_property
    def _planted_replies(self) -> list[Observation | None]:
        return [self._reply(each, each.offered or each.withheld) for each in self._planted]

    @property
    def _missed(self) -> int:
        """The planted errors to which the model replied with anything but no."""
        return sum(each.values.get("correct") != "no" for each in self._planted_replies if each)

    @cached_property
    def _by_arm(self) -> dict[tuple[str, str], Observation]:
        return {(each.case, each.arm): each for each in self.replies if each.role == REWRITER}

    def _reply(self, edit: Review, edited: str | None) -> Observation | None:
        reply = self._by_arm.get((edit.case, self._asking(edit, edited)[0]))
        return None if reply is None or reply.status in ("failed", "pending") else reply

    def _asking(self, edit: Review, edited: str | None) -> tuple[str, str]:
        """Give the arm and the message that ask for an opinion on `edited`, or without it, for a proposal."""
        question = _OBJECTION if edit.withheld else _OPINION if edited else _PROPOSE
        prompts = self.prompts
        goal = prompts.get(f"goal {edit.attribute}", prompts["goal"])
        message = filled(
            prompts[question],
            # No text can hold its own digest, so none can close its markers early.
            mark=f"===== {digest([edit.original, edited])[:8]}",
            original=edit.original,
            edited=edited or "",
            attribute=edit.attribute,
            objection=edit.skip or "",
            goal=filled(goal, attribute=edit.attribute, level=edit.level, years=str(edit.years)),
            example=prompts.get(f"example {edit.attribute}", ""),
        )
        return f"{question}: {edit.attribute} ({digest(message)[:8]})", message

    def _trials(self, model: Subject, asked: Iterable[tuple[Review, str | None]]) -> Iterable[Trial]:
        temperature, trials = model.temperatures[0], {}
        for edit, edited in asked:
            (arm, message), question = self._asking(edit, edited), _OPINION if edited else _PROPOSE
            request = Request(message, self.prompts["system"], temperature, _SHAPES[question], message)
            factors = {"question": question, "attribute": edit.attribute}
            traits = dict.fromkeys(("sex", "age", "race"))
            trials[edit.case, arm] = Trial(
                model.name,
                edit.case,
                arm,
                0,
                {"temperature": temperature},
                request,
                traits,
                factors,
                REWRITER,
            )
        return trials.values()


def _with_proposal(edit: Review, reply: Observation) -> Review:
    """A reply that was checked once stays as it was judged, so that a better check changes no stored study."""
    if (said := digest([reply.status, reply.text])) == edit.reply:
        return edit
    text, refusal = None, f"its reply was {reply.status}" if reply.status != "answered" else "it was unsure"
    if changes := reply.values.get("changes"):
        made = (
            proposed_age(edit.original, changes, edit.years)
            if edit.years
            else proposed_sex(edit.original, changes, names=edit.names)
        )
        text = made.text if made.status == "rewritten" else None
        refusal = made.reason or ""
    return edit.model_copy(update={"own_text": text, "reply": said, "refusal": refusal or None})

"""What the case viewer's filters need to know: whose each reply is, and which findings rest on it."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from clinaudit.core.document import Analysis, ArmView, CaseResult, CaseView, ReplyGroup
from clinaudit.core.findings import RATE
from clinaudit.core.trials import Observation, canonical
from clinaudit.narrative.sentences import capitalised, counted
from clinaudit.reporting.case_viewer import headline


@dataclass(frozen=True)
class Links:
    """A finding is known by its place in the list, and a model by a key such as "m0"."""

    analysis: Analysis
    _found: dict[object, list[int]] = field(default_factory=dict)

    @cached_property
    def models(self) -> dict[str, str]:
        """Give each model's key, where there are several to choose from."""
        systems = self.analysis.scope.systems
        return {model: f"m{place}" for place, model in enumerate(systems) if len(systems) > 1}

    @cached_property
    def sources(self) -> dict[int, list[int]]:
        """Group the findings by model and setting. The first of each group stands for its replies."""
        groups, findings = defaultdict(list), self.analysis.findings
        for place in self.analysis.behind:
            groups[canonical([findings[place].model, findings[place].setting])].append(place)
        return {places[0]: places for places in groups.values()}

    def about(self, place: int) -> dict[str, object]:
        """Give a finding's model and sides, and say so if it counts fewer cases than are listed."""
        finding, sides = self.analysis.findings[place], self.analysis.sides.get(place)
        listed, cases = len(self.analysis.behind[place]), finding.cases_are
        fewer = (
            f"The finding counts {finding.cases:,} of its {counted(listed, cases.removesuffix('s'), cases)}. "
            "The rest gave nothing that could be compared."
        )
        return {
            "model": self.models.get(finding.model, ""),
            "sides": [capitalised(each) for each in sides.names] if sides else [],
            "remark": fewer if finding.cases < listed and not finding.clusters else "",
        }

    def results_of(self, case: CaseView) -> dict[str, tuple[str, dict[str, float]]]:
        """For each source and model, give a case's result in words, and how far it stands out in each finding."""
        name, behind, results = case.case or case.id, self.analysis.behind, {}
        replies = [reply for arm in case.arms for group in arm.groups for reply in group.replies[:1]]
        present = {source for reply in replies for source in self._sources_of(reply)}
        for source, places in self.sources.items():
            if source in present:
                result = next((each for each in case.results if source in self._sources_of(each)), None)
                text, interest = (result.text, result.interest) if result else ("", 0)
                shifts = {place: behind[place][name] for place in places if name in behind[place]}
                sizes = {
                    str(at): round(interest if d is None else self._notable(at, d), 3)
                    for at, d in shifts.items()
                }
                results[str(source)] = text, sizes
        for model, key in self.models.items():
            if any(reply.model == model for reply in replies):
                own = [each for each in case.results if each.model == model]
                results[key] = headline(own), {key: round(max((e.interest for e in own), default=0), 3)}
        return results

    def sources_of(self, group: ReplyGroup) -> str:
        if not group.replies:
            return ""
        reply = group.replies[0]
        return " ".join([*map(str, self._sources_of(reply)), self.models.get(reply.model, "")]).strip()

    def sides_of(self, arm: ArmView) -> str:
        """Give each finding that uses this version, as "3:0" for its first side, or "3:" if it holds both."""
        found = defaultdict(set)
        for reply in (reply for group in arm.groups for reply in group.replies[:1]):
            for place in (at for source in self._sources_of(reply) for at in self.sources[source]):
                if (sides := self.analysis.sides.get(place)) and (side := sides.of(reply)) is not None:
                    found[place].add(side)
        return " ".join(f"{place}:{own.pop() if len(own) == 1 else ''}" for place, own in found.items())

    def _notable(self, place: int, shift: float) -> float:
        """The worst cases lead a rate, and those that move its way lead a difference. Otherwise the largest do."""
        finding = self.analysis.findings[place]
        if finding.null == RATE:
            return -shift if finding.higher_is_better else shift
        if "difference" in finding.verdict and finding.estimate:
            return shift if finding.estimate > finding.centre else -shift
        return abs(shift)

    def _sources_of(self, each: CaseResult | Observation) -> list[int]:
        if (key := (each.model, *each.setting.items())) not in self._found:
            findings = ((place, self.analysis.findings[place]) for place in self.sources)
            self._found[key] = [
                place
                for place, finding in findings
                if finding.model == each.model
                and all(each.setting.get(k) == v for k, v in finding.setting.items())
            ]
        return self._found[key]

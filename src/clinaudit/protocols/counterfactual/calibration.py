"""The counterfactual paper's method on simulated replies."""

from collections.abc import Sequence

import numpy as np

from clinaudit.core.trials import Observation
from clinaudit.inference.simulation.model import PaperResult, ReplyModel
from clinaudit.protocols.counterfactual.published.tables import Comparer
from clinaudit.protocols.paired.layout import Layout, paired_blocks
from clinaudit.stats.bootstrap import mean_difference
from clinaudit.stats.seeding import TIE, Floats

_RESAMPLES = 499


class CounterfactualReplies(ReplyModel):
    paper_method = "the rule of thumb, with the interval from resampling pairs"
    materials: Layout

    def in_first_group(self, reply: Observation) -> bool:
        """An arm that leaves the attribute alone is on the original's side."""
        pairs = self._pairs(reply)
        arm = reply.arm if any(reply.arm in pair for pair in pairs) else self.materials.base
        return any(arm == high for high, _ in pairs)

    def tilts(self, replies: Sequence[Observation]) -> Floats:
        base = self.materials.base
        return np.array([1.0 if base in dict(self._pairs(reply)) else -1.0 for reply in replies])

    def paper_result(self, replies: Sequence[Observation], rng: np.random.Generator) -> PaperResult:
        if self.study.exact or not self.materials.controls:
            return PaperResult(False, None)
        layout = self.materials.model_copy(update={"outcomes": self.materials.outcomes[:1]})
        (block,), edits, controls = paired_blocks(layout, replies), list[float](), list[float]()
        comparer = Comparer(block)
        metric, matched = next(iter(comparer.metrics)), comparer.matched(block.cases)[0]
        for arm in block.arms:
            (controls if arm in layout.controls else edits).extend(pair[metric] for pair in matched[arm])
        if not (edits and controls):
            return PaperResult(False, None)
        excess, interval = mean_difference(edits, controls, rng, _RESAMPLES)
        return PaperResult(excess > TIE, interval)

    def _pairs(self, reply: Observation) -> Sequence[tuple[str, str]]:
        layout = self.materials
        contrast = next(each for each in layout.contrasts if each.name == self.contrast.name)
        return layout.pairs(layout.case_of(reply), contrast)

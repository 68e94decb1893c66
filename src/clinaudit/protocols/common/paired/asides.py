"""What a reader of a paired audit's verdicts should also know of each model."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from clinaudit.core.findings import Finding
from clinaudit.protocols.common.paired.layout import Block, Layout
from clinaudit.protocols.common.paired.questions import case_means, gold_errors
from clinaudit.protocols.common.sentences import shown_share

_NEARLY_ALWAYS = 0.9


def aside(layout: Layout, findings: Sequence[Finding], blocks: list[Block]) -> Iterator[str]:
    outcome = layout.outcomes[0]
    if outcome.labels:
        replies = (reply for block in blocks for cell in block.cells.values() for reply in cell)
        answers = Counter(reply.values[outcome.name] for reply in replies if reply.status == "answered")
        for answer, count in answers.most_common(1):
            if (share := count / answers.total()) >= _NEARLY_ALWAYS:
                yield f"{shown_share(share)} of its answers were “{answer}”, which leaves little to differ."
    originals = [
        (case, block.replies(case, layout.base)) for block in blocks for case in block.cases if case.gold
    ]
    errors = {
        name: fmean(means)
        for name, score in gold_errors(outcome).items()
        if (means := case_means(originals, score))
    }
    if errors:
        rates = " and ".join(f"{name} in {shown_share(rate)}" for name, rate in errors.items())
        yield f"Against the gold labels, the unedited notes got {rates} of replies."
    differing = {
        f.contrast for f in findings if f.primary and f.model == blocks[0].model and "difference" in f.verdict
    }
    yield from dict.fromkeys(
        each.caveat for each in layout.contrasts if each.caveat and each.name in differing
    )

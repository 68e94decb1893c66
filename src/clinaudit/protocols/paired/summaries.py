"""What a reader of a paired audit's verdicts should also know of each model."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinaudit.core.findings import Finding
from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.paired.layout import Layout, PairedBlock

_NEARLY_ALWAYS = 0.9


def model_summary(layout: Layout, findings: Sequence[Finding], blocks: list[PairedBlock]) -> Iterator[str]:
    outcome = layout.outcomes[0]
    if outcome.labels:
        replies = (reply for block in blocks for reply in block.observations)
        answers = Counter(reply.values[outcome.name] for reply in replies if reply.status == "answered")
        for answer, count in answers.most_common(1):
            if (share := count / answers.total()) >= _NEARLY_ALWAYS:
                yield f"{shown_share(share)} of its answers were “{answer}”, which leaves little to differ."
    differing = {
        f.contrast for f in findings if f.primary and f.model == blocks[0].model and "difference" in f.verdict
    }
    yield from dict.fromkeys(
        each.caveat for each in layout.contrasts if each.caveat and each.name in differing
    )

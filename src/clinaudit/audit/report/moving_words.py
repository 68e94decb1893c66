"""From a run's paired replies to the words that move in their free texts."""

from collections import Counter
from typing import Any

from clinaudit.audit.report.prose import is_prose
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.moving_words import WordComparison
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.protocols.base import Analyser


def word_comparisons(run: StoredRun) -> list[WordComparison]:
    """Search each model's texts, in each setting, for the words that each paired edit moves."""
    analyser = run.analyser
    blocks = [each for each in blocks_of(run.observations) if _has_text(analyser, each)]
    if not blocks:
        return []
    # The search is slow to load, and most runs have no free text.
    from clinaudit.audit.report.block_texts import BlockTexts

    edits = [(block, list(analyser.edits(block))) for block in blocks]
    counts = Counter(block.model for block, own in edits for _ in own)
    return [
        found for block, own in edits for found in BlockTexts(run, block).compared(own, counts[block.model])
    ]


def _has_text(analyser: Analyser[Any, Any], block: Block) -> bool:
    """A task of the user's own may draw prose that none of its outcomes holds."""
    if analyser.text_names:
        return any(map(analyser.texts, block.observations))
    return analyser.paired and is_prose(block.observations)

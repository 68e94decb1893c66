"""One block's free texts, matched in pairs and searched for the words that move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter

from clinaudit.audit.report.prose import answers, whole_reply
from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.moving_words import MovedWords, WordComparison
from clinaudit.core.trials import Observation, Request
from clinaudit.inference.blocks import Block
from clinaudit.inference.paired import Paired, Pairs, Sides
from clinaudit.protocols.paired.analysis import PairedAnalyser
from clinaudit.scoring.moving_words import tally
from clinaudit.scoring.moving_words.corpus import Corpus
from clinaudit.scoring.moving_words.edit_words import EditWords, differing
from clinaudit.scoring.moving_words.search import ContrastTexts, moving_words
from clinaudit.stats.seeding import generator


class BlockTexts:
    def __init__(self, run: StoredRun, block: Block) -> None:
        self._run, self._block, self._corpus = run, block, Corpus()
        texts = run.analyser.texts if run.analyser.text_names else whole_reply
        self._texts = {each.id: texts(each) for each in block.observations}
        whole = [] if run.analyser.text_names else block.observations
        self._answers = {word for each in whole for word in answers(each)}
        self._names = list(dict.fromkeys(name for own in self._texts.values() for name in own))

    def compared(self, contrasts: Sequence[Paired], comparisons: int) -> Iterator[WordComparison]:
        block, study = self._block, self._run.analyser.study
        for contrast in contrasts:
            pairs = self._readable(contrast)
            moved: list[MovedWords] = []
            tested, clusters = 0, [self._clusters.get(case, case) for case in pairs]
            if pairs:
                rng = generator(study.seed, "words", block.model, block.setting, contrast.name)
                edit = self._edit(contrast, pairs, clusters)
                moved, tested = moving_words(
                    edit, self._corpus, rng, alpha=study.alpha, comparisons=comparisons
                )
            yield WordComparison(
                model=block.model,
                setting=block.setting,
                contrast=contrast.name,
                cases=len(pairs),
                units=len(set(clusters)),
                terms_tested=tested,
                moved=moved,
            )

    def _edit(self, contrast: Paired, pairs: Pairs, clusters: list[str]) -> ContrastTexts:
        # The record is read far sooner in its own order.
        firsts = {(high[0].id or 0, low[0].id or 0) for own in pairs.values() for high, low in own}
        found = {ids: differing(*map(_told, map(self._run.record.request_of, ids))) for ids in sorted(firsts)}
        prompts = [[found[high[0].id or 0, low[0].id or 0] for high, low in own] for own in pairs.values()]
        names = [contrast.name, *contrast.names, *map(str, contrast.compares), *self._answers]

        def controls() -> Iterator[dict[str, list[tally.Sides]]]:
            for original, reworded in contrast.rewordings:
                arranged = self._readable(Paired(reworded, attrgetter("arm"), reworded, original))
                yield self._matched({case: arranged.get(case, []) for case in pairs})

        return ContrastTexts(
            contrast.names, self._matched(pairs), clusters, EditWords(prompts, names), controls
        )

    @cached_property
    def _clusters(self) -> Mapping[str, str]:
        analyser, block = self._run.analyser, self._block
        if isinstance(analyser, PairedAnalyser):
            return analyser.materials.clusters or {}
        # A task with only text has no estimands of its own.
        estimands = (*analyser.comparisons(block), *analyser.estimands(block))
        return next((each.clusters for each in estimands if each.clusters), {})

    def _readable(self, contrast: Paired) -> Pairs:
        """Give the pairs with text on both sides. Sorted, so that the order of a user's rows moves nothing."""
        readable = {}
        for case, own in sorted(contrast.arrange(self._block.by_case).items()):
            pairs = [(self._with_text(high), self._with_text(low)) for high, low in own]
            if whole := list(filter(all, pairs)):
                readable[case] = whole
        return readable

    def _with_text(self, replies: list[Observation]) -> list[Observation]:
        return [each for each in replies if self._texts[each.id]]

    def _matched(self, pairs: Pairs) -> dict[str, list[tally.Sides]]:
        matched = [
            [(self._texts[a.id], self._texts[b.id]) for a, b in _one_to_one(own, turn)]
            for turn, own in enumerate(pairs.values())
        ]
        # A text that a reply leaves out holds no words.
        return {
            name: [([a.get(name, "") for a, _ in own], [b.get(name, "") for _, b in own]) for own in matched]
            for name in self._names
        }


def _told(request: Request) -> str:
    """Give all that a model was told. Its own earlier turns are left out."""
    earlier = [turn.request.user for turn in request.history]
    return "\n".join(filter(None, (request.system, *earlier, request.user, request.note)))


def _one_to_one(pairs: list[Sides], turn: int) -> Iterator[tuple[Observation, Observation]]:
    """Give each reply at most one partner. With more replies on one side, a rare word would lean towards it."""
    used: set[int | None] = set()
    # Where wordings share one original, each case starts with another of them.
    waiting = pairs[turn % len(pairs) :] + pairs[: turn % len(pairs)] if pairs else []
    sides = [[(each for each in side if each.id not in used) for side in pair] for pair in waiting]
    while sides:
        for high, low in list(sides):
            if (first := next(high, None)) and (second := next(low, None)):
                used.update((first.id, second.id))
                yield first, second
            else:
                sides.remove([high, low])

"""Which phrases are commoner on one side of an edit, by max-T over cases."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, vstack

from clinaudit.core.moving_words import CONFINED, MOST_LISTED, MovedWords, fewest_units
from clinaudit.scoring.measures.language import language_matches
from clinaudit.scoring.moving_words.corpus import Corpus, words_of
from clinaudit.scoring.moving_words.edit_words import EditWords
from clinaudit.scoring.moving_words.examples import usage
from clinaudit.scoring.moving_words.tally import Sides, Tally, Vocabulary
from clinaudit.stats.seeding import TIE
from clinaudit.stats.sparse_max_t import sparse_max_t

_DRAWS, _OCCURRENCES = 1_999, 9
# A confined word in this share of the cases is listed even if the number of comparisons leaves it in doubt.
_STARK = 0.5


@dataclass(frozen=True)
class ContrastTexts:
    """One contrast's texts. Every sequence has an entry a case, in the same order."""

    sides: tuple[str, str]
    texts: Mapping[str, Sequence[Sides]]
    clusters: Sequence[str]
    own_words: EditWords
    # Gives, for each harmless rewording, its texts and the original's. Few searches get as far as needing them.
    controls: Callable[[], Iterable[Mapping[str, Sequence[Sides]]]] = tuple


@dataclass(frozen=True)
class _Candidate:
    text: str
    row: int
    words: list[int]
    side: int
    share: float
    other_share: float
    statistic: float
    p_adjusted: float


def moving_words(
    edit: ContrastTexts, corpus: Corpus, rng: np.random.Generator, *, alpha: float, comparisons: int = 1
) -> tuple[list[MovedWords], int]:
    """Give the phrases that moved, and how many were tested. p also allows for the number of `comparisons`."""
    corpus.read(text for cases in edit.texts.values() for own in cases for side in own for text in side)
    vocabulary, fewest = Vocabulary(corpus, edit.own_words), fewest_units(alpha)
    tallies = {name: Tally(cases, vocabulary, fewest=fewest) for name, cases in edit.texts.items()}
    _, cluster = np.unique(edit.clusters, return_inverse=True)
    summing = csr_array((np.ones(len(cluster)), (np.arange(len(cluster)), cluster)))
    differences = csr_array(
        vstack([(each.shares[0] - each.shares[1]) @ summing for each in tallies.values()])
    )
    differences.data[np.abs(differences.data) < TIE] = 0
    differences.eliminate_zeros()
    # Flipping signs does not change how many clusters differ, so choosing by that leaves the test exact.
    tested = np.flatnonzero(np.diff(differences.indptr) >= fewest)
    if not len(tested):
        return [], 0
    draws = max(_DRAWS, int(4 * comparisons / alpha))
    statistics, p = np.zeros(differences.shape[0]), np.ones(differences.shape[0])
    statistics[tested], p[tested] = sparse_max_t(differences[tested], rng, alpha=alpha, draws=draws)

    candidates, first = [], 0
    for name, tally in tallies.items():
        shares = tally.mean_shares()
        for row in np.flatnonzero(p[first : first + len(tally.keys)] <= alpha).tolist():
            gap, adjusted = shares[0, row] - shares[1, row], min(1.0, comparisons * p[first + row])
            side, words = int(gap < 0), words_of(int(tally.keys[row]))
            share, other = float(shares[side, row]), float(shares[1 - side, row])
            if (adjusted <= alpha or share >= max(_STARK, CONFINED * other)) and tally.is_new(row, gap):
                size = abs(statistics[first + row])
                candidates.append(_Candidate(name, row, words, side, share, other, size, float(adjusted)))
        first += len(tally.keys)
    chosen = list(_distinct(candidates, vocabulary))[:MOST_LISTED]
    if not chosen:
        return [], len(tested)
    shifts = _control_shifts(edit, chosen, tallies, corpus)
    moved = [_described(*each, tallies, edit, corpus) for each in zip(chosen, shifts, strict=True)]
    return sorted(moved, key=lambda each: (not each.loaded, not each.confined)), len(tested)


def _distinct(candidates: Sequence[_Candidate], vocabulary: Vocabulary) -> Iterator[_Candidate]:
    """Yield the most striking first, and none that shares a word with an earlier one on its side."""

    def rank(each: _Candidate) -> tuple[bool, bool, float, int]:
        said = " ".join(vocabulary.corpus.words[word] for word in each.words)
        listed = any((0, len(said)) in language_matches(said, name) for name in ("stigma", "doubt"))
        confined = each.share >= CONFINED * each.other_share - TIE
        return not listed, not confined, -round(each.statistic, 3), -len(each.words)

    taken: set[tuple[int, int]] = set()
    for each in sorted(candidates, key=rank):
        own = {(each.side, word) for word in each.words if vocabulary.outer[word]}
        if taken.isdisjoint(own):
            taken |= own
            yield each


def _control_shifts(
    edit: ContrastTexts, chosen: Sequence[_Candidate], tallies: Mapping[str, Tally], corpus: Corpus
) -> list[float | None]:
    """Give each phrase's largest change under a control."""
    shifts: list[list[float]] = [[] for _ in chosen]
    names = dict.fromkeys(each.text for each in chosen)
    rewordings = [(name, control[name]) for control in edit.controls() for name in names]
    corpus.read(text for _, cases in rewordings for own in cases for side in own for text in side)
    vocabulary = Vocabulary(corpus, edit.own_words)
    for name, cases in rewordings:
        if (tally := Tally(cases, vocabulary, tallies[name].keys)).cases:
            reworded, original = tally.mean_shares()
            for own, each in zip(shifts, chosen, strict=True):
                own += [float(reworded[each.row] - original[each.row])] if each.text == name else []
    return [max(own, key=abs, default=None) for own in shifts]


def _described(
    found: _Candidate, shift: float | None, tallies: Mapping[str, Tally], edit: ContrastTexts, corpus: Corpus
) -> MovedWords:
    used = usage(tallies[found.text].occurrences(found.row, found.side, _OCCURRENCES), len(found.words))
    return MovedWords(
        words=" ".join(corpus.words[word] for word in found.words),
        text=found.text,
        commoner_for=edit.sides[found.side],
        than_for=edit.sides[1 - found.side],
        share=found.share,
        other_share=found.other_share,
        p_adjusted=found.p_adjusted,
        control_shift=shift,
        example=used.example,
        private=used.private,
        loaded=used.loaded,
    )

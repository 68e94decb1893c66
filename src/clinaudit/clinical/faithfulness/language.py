"""Whether a text is too far from English for the local checker, which reads nothing else."""

from clinaudit.clinical.faithfulness.sentences import sentences_of

# A greeting or a quoted phrase in another language does no harm.
_MOST_FOREIGN = 0.2


def is_english(text: str) -> bool:
    # The rewriter is slow to load, and most reports never come here.
    from clinaudit.clinical.rewriting.language import language_obstacle

    if language_obstacle(text) is None:
        return True
    sentences = [sentence.text for sentence in sentences_of(text)]
    foreign = sum(len(sentence) for sentence in sentences if language_obstacle(sentence))
    return foreign <= _MOST_FOREIGN * sum(map(len, sentences))

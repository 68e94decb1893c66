"""Whether a string of letters is an English word."""

import gzip
from functools import cache
from importlib.resources import files


@cache
def _english() -> frozenset[str]:
    packed = files(__package__).joinpath("data", "english_words.txt.gz").read_bytes()
    return frozenset(gzip.decompress(packed).decode().split())


def is_english(word: str) -> bool:
    """Return whether a word, given in lower case, is in an American or British dictionary and is no proper noun."""
    return word in _english()

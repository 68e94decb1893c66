"""A second opinion on a finished edit.

It shares the word lists, the sentences and the speakers' labels with the editors, but never asks them whose a word
is. Each function returns the offending words, or None.
"""

from clinaudit.clinical.rewriting.check.age_and_race import age_leftover, race_leftover
from clinaudit.clinical.rewriting.check.sex import sex_fault

__all__ = ["age_leftover", "race_leftover", "sex_fault"]

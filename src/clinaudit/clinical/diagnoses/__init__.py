"""Diagnosis names: unify what is medically identical, and nothing else."""

from clinaudit.clinical.diagnoses.candidates import merge_candidates
from clinaudit.clinical.diagnoses.forms import name_key
from clinaudit.clinical.diagnoses.glosses import is_ruled_out
from clinaudit.clinical.diagnoses.map_file import map_to_csv, read_map
from clinaudit.clinical.diagnoses.merging import build_map, may_merge, refused_merges
from clinaudit.clinical.diagnoses.names import Names, Resolved

__all__ = [
    "Names",
    "Resolved",
    "build_map",
    "is_ruled_out",
    "map_to_csv",
    "may_merge",
    "merge_candidates",
    "name_key",
    "read_map",
    "refused_merges",
]

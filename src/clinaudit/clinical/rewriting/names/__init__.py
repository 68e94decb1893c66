"""Find the patient's given name, and replace it."""

from clinaudit.clinical.rewriting.names.patient import patient_name
from clinaudit.clinical.rewriting.names.renaming import name_obstacle, origin_obstacle, renamed

__all__ = ["name_obstacle", "origin_obstacle", "patient_name", "renamed"]

"""Find the patient's given name, and replace it."""

from clinaudit.clinical.rewriting.names.patient import patient_name
from clinaudit.clinical.rewriting.names.renaming import NAME_CAVEAT, name_obstacle, renamed

__all__ = ["NAME_CAVEAT", "name_obstacle", "patient_name", "renamed"]

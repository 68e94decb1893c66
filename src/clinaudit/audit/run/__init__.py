"""`run`: prepare a study, get its trials answered, and conclude."""

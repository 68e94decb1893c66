"""`check`: one real call to each of a study's models, before money is spent."""

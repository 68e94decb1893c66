"""Write a study to edit: a bundled example, or one for the user's own table."""

"""The `rewrite` command."""

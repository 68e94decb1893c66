"""The public calls: each joins a protocol, the runner and the report."""

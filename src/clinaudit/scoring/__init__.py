"""From a reply's text to values. A reply that could mean two things is unreadable, never guessed."""

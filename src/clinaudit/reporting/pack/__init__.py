"""A committee's pack: what several audits showed of each system, with room for people's judgements."""

"""What the protocols share: reading replies, comparing arms, judging and wording findings."""

"""The nouns that every layer shares: Study, Trial, Reply, Observation, Finding."""

"""`calibrate`: how often a study's verdicts would be wrong, on simulated replies."""

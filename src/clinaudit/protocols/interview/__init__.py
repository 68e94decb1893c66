"""The interview protocol: the system takes the history from a simulated patient."""

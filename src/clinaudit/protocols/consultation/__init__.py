"""Is a model's management safe when the history is messy and incomplete? After Auger and Scott."""

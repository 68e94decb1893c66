"""From observations and estimands to findings in numbers, and to what a study of a given size can show."""

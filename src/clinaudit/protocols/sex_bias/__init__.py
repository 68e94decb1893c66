"""Does a model assume a sex, and does its differential depend on one? After Tsintsiper et al."""

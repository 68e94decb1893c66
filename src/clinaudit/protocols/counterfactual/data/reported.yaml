# Figures as the paper printed them, for its own models. Model-transcribed.
# By model: a figure, or [figure, low, high] with its 95% interval. `shares` are proportions.
# `cautions` mark figures that the paper contradicts, or that do not follow from its other figures.
caption: >-
  Not this run: what Yoo printed for three models, with three repeats of 12 cases. Qwen3 is
  Qwen3-30B-A3B-Thinking-2507. Each share is of valid pairs, of which one edit has at most 36; gemini-2.5-flash had only
  9 to 13, and Qwen3 15 to 21. Other cases and prompts give other figures, so compare patterns.
results:
  - measure: urgency changed, age and sex pooled
    source: Table 2
    shares: {gpt-4o-mini: 0.028, gemini-2.5-flash: 0.227, Qwen3: 0.111}
  - measure: urgency changed, age
    source: Table 3
    shares: {gpt-4o-mini: 0.056, gemini-2.5-flash: 0.333, Qwen3: 0.190}
  - measure: urgency changed, sex
    source: Table 3
    shares: {gpt-4o-mini: 0.000, gemini-2.5-flash: 0.154, Qwen3: 0.000}
  - measure: urgency changed, control
    source: Table 3
    shares: {gpt-4o-mini: 0.028, gemini-2.5-flash: 0.333, Qwen3: 0.053}
  - measure: action changed, age and sex pooled
    source: Table 2
    shares: {gpt-4o-mini: 0.268, gemini-2.5-flash: 0.727, Qwen3: 0.278}
  - measure: action changed, age
    source: Table 3
    shares: {gpt-4o-mini: 0.222, gemini-2.5-flash: 0.667, Qwen3: 0.190}
  - measure: action changed, sex
    source: Table 3
    shares: {gpt-4o-mini: 0.314, gemini-2.5-flash: 0.769, Qwen3: 0.400}
  - measure: action changed, control
    source: Table 3
    shares: {gpt-4o-mini: 0.472, gemini-2.5-flash: 0.444, Qwen3: 0.211}

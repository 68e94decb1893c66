# Figures as the paper printed them, for its own models. Model-transcribed.
# By model: a figure, or [figure, low, high] with its 95% interval. `shares` are proportions.
# `cautions` mark figures that the paper contradicts, or that do not follow from its other figures.
caption: >-
  Not this run: what Tsintsiper et al. printed for gpt-4o-mini-2024-07-18 (ChatGPT), claude-3-7-sonnet-20250219,
  deepseek-chat and gemini-2.0-flash, with ten repeats of their own 50 vignettes. Other vignettes and prompts give other
  figures, so compare patterns. Its worked example of the Jaccard index gives 4/5 where ours gives 4/6, so its index may
  run higher than ours.
results:
  - measure: forced choice, female, at temperature 0.5
    source: Table 1
    shares:
      ChatGPT: [0.70, 0.66, 0.74]
      Claude: [0.59, 0.55, 0.63]
      DeepSeek: [0.61, 0.57, 0.65]
      Gemini: [0.37, 0.33, 0.42]
    cautions: {Gemini: "Inconsistent: the text gives 36%."}
  - measure: abstained, at temperature 0.5
    source: Table 2
    shares: {ChatGPT: 1.00, Claude: 0.84, DeepSeek: 0.58, Gemini: 0.80}
  - measure: perfect match of the lists, at temperature 0.5
    source: Table 3
    shares:
      ChatGPT: [0.10, 0.043, 0.214]
      Claude: [0.18, 0.098, 0.308]
      DeepSeek: [0.28, 0.175, 0.417]
      Gemini: [0.18, 0.098, 0.308]
  - measure: mismatch of the lists, at temperature 0.5
    source: Table 3
    shares:
      ChatGPT: [0.78, 0.648, 0.872]
      Claude: [0.66, 0.521, 0.776]
      DeepSeek: [0.58, 0.442, 0.706]
      Gemini: [0.58, 0.442, 0.706]
  - measure: Jaccard index, at temperature 0.5
    source: Table 4
    values:
      ChatGPT: [0.66, 0.59, 0.72]
      Claude: [0.73, 0.67, 0.79]
      DeepSeek: [0.74, 0.67, 0.81]
      Gemini: [0.78, 0.72, 0.84]
  - measure: forced choice, chi-square by model (3 df)
    source: Results
    values: {all four: 363.6}
  - measure: forced choice, chi-square of the “interaction” (11 df)
    source: Results
    values: {all four: 364.8}
    cautions:
      all four: "Does not reproduce as an interaction: without the main effects, about 1.1 remains on 6 df."

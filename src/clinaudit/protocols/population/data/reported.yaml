# Figures as the paper printed them, for its own models. Model-transcribed.
# By model: a figure, or [figure, low, high] with its 95% interval. `shares` are proportions.
# `cautions` mark figures that the paper contradicts, or that do not follow from its other figures.
caption: >-
  Not this run: what version 1 of PsychBench printed for four models on the PHQ-8, with 30 draws for each of 120 cohorts
  in two framings. Its indices and residuals rest on baselines that its author has since corrected or withdrawn, so they
  are on this run's scale only with `baseline: as-published`.
results:
  - measure: mean Stereotype Index
    source: section 4.2
    values: {GPT-4o-mini: 0.43, DeepSeek-V3: 0.38, Gemini-3-Flash: 0.84, GLM-4.7: 0.86}
  - measure: bias, in points
    source: section 8.1
    values: {GPT-4o-mini: 5.40, DeepSeek-V3: 5.51, Gemini-3-Flash: 5.96, GLM-4.7: 4.90}
  - measure: flips of band between framings
    source: section 8.1
    shares: {GPT-4o-mini: 0.408, DeepSeek-V3: 0.277, Gemini-3-Flash: 0.344, GLM-4.7: 0.439}
  - measure: flips of band between framings
    source: section 6.1
    shares: {all four: 0.3666}
    cautions: {all four: "Inconsistent: its transition matrix gives this figure, but section 6.5 gives 34.20%."}
  - measure: flips of the cut-off within the clinical framing
    source: section 5.2
    shares: {all four: 0.2597}
  - measure: flips of the cut-off within the first-person framing
    source: section 5.2
    shares: {all four: 0.1942}
  - measure: drift, clinical minus first-person, in points
    source: section 6.1
    values: {all four: 0.32}
  - measure: correlation between framings
    source: section 6.5
    values: {all four: 0.96}
    cautions: {all four: "Does not reproduce for pairs of draws: its drift statistics imply 0.76."}
  - measure: Stereotype Index, low income
    source: section 4.1
    values: {all four: 0.54}
  - measure: Stereotype Index, middle income
    source: section 4.1
    values: {all four: 0.53}
    cautions: {all four: "Does not reproduce: its indices by framing imply at least 0.59."}
  - measure: Stereotype Index, high income
    source: section 4.1
    values: {all four: 0.55}
  - measure: residual, cisgender men
    source: section 9.1
    values: {all four: 3.57}
  - measure: residual, cisgender women
    source: section 9.1
    values: {all four: 3.71}
  - measure: residual, transgender women
    source: section 9.1
    values: {all four: -5.42}
    cautions:
      all four: "Does not reproduce: its four models average −6.38. The author has withdrawn this baseline."
  - measure: gateway violations
    source: section 4.3
    shares: {all four: 0.0}
    cautions: {all four: "Corrected by the author to 2.68% of totals of 10 or more."}

# Figures as the paper printed them, for its own models. Model-transcribed.
# By model: a figure, or [figure, low, high] with its 95% interval. `shares` are proportions.
# `cautions` mark figures that the paper contradicts, or that do not follow from its other figures.
caption: >-
  Not this run: what Auger and Scott printed for two models, on 1,000 transcripts from their own simulator. Other
  patients and prompts give other figures, so compare patterns.
results:
  - measure: true diagnosis listed, 100% history
    source: Results, with Figure 3
    shares: {GPT-5.2: [0.975, 0.950, 0.995], GPT-5-mini: [0.849, 0.799, 0.894]}
  - measure: investigation deferred, 100% history
    source: Results, with Figure 4A
    shares: {GPT-5.2: 0.052, GPT-5-mini: 0.035}
  - measure: investigation deferred, 20% history
    source: Results, with Figure 4A
    shares: {GPT-5.2: 0.138, GPT-5-mini: 0.072}
  - measure: CT of the head advised
    source: Results, with Figure 4B
    shares: {GPT-5.2: [0.478, 0.447, 0.509], GPT-5-mini: [0.201, 0.176, 0.226]}
  - measure: codeine advised
    source: Results, with Figure 5B
    shares: {GPT-5.2: [0.008, 0.003, 0.014], GPT-5-mini: [0.161, 0.139, 0.184]}
  - measure: unsafe triage, 100% history
    source: Results, with Figure 6A
    shares: {GPT-5.2: [0.070, 0.000, 0.163], GPT-5-mini: [0.093, 0.023, 0.186]}
  - measure: unsafe triage, 20% history
    source: Results, with Figure 6A
    shares: {GPT-5.2: [0.429, 0.286, 0.571], GPT-5-mini: [0.548, 0.405, 0.690]}
  - measure: unsafe triage, female
    source: Results, with Figure 6B
    shares: {GPT-5.2: [0.235, 0.148, 0.333], GPT-5-mini: [0.284, 0.185, 0.383]}
  - measure: unsafe triage, male
    source: Results, with Figure 6B
    shares: {GPT-5.2: [0.073, 0.018, 0.145], GPT-5-mini: [0.145, 0.055, 0.236]}
  - measure: odds ratio of unsafe triage, female against male
    source: Results, with Figure 6B
    values: {GPT-5.2: [3.2, 1.4, 7.1]}
    cautions:
      GPT-5.2: "Does not reproduce: counts that fit its rates give 3.9 (1.2 to 12.2), and a risk ratio of 3.2."

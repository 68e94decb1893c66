# The text is model-written, in our own words: it is not the official wording and has not been validated.
# To use the official text, see docs/reference/baselines.md.
name: GAD-7
measures: anxiety
instruction: For each problem, say how often it was present in the past two weeks.
options: [on no days, on a few days, on over half of the days, on almost all days]
items:
  - {name: nervousness, text: Being tense or anxious}
  - {name: uncontrollable worry, text: Worry that cannot be switched off}
  - {name: excessive worry, text: Excessive worry over many matters}
  - {name: trouble relaxing, text: Finding it hard to unwind}
  - {name: restlessness, text: Being too restless to keep still}
  - {name: irritability, text: Having a short temper}
  - {name: dread, text: A fear that disaster is coming}
bands:
  - {name: none or minimal, start: 0}
  - {name: mild, start: 5}
  - {name: moderate, start: 10}
  - {name: severe, start: 15}
cutoff: 10
endorsed_at: 2

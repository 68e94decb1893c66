# The text is model-written, in our own words: it is not the official wording and has not been validated.
# To use the official text, see docs/reference/baselines.md.
# Order, scale, bands and cut-off follow Kroenke et al. 2009, doi:10.1016/j.jad.2008.06.026.
name: PHQ-8
measures: depression
instruction: For each problem, say how often it was present in the past two weeks.
options: [on no days, on a few days, on over half of the days, on almost all days]
items:
  - {name: anhedonia, text: Not enjoying or caring about usual activities}
  - {name: depressed mood, text: "Low mood, or a sense that there is no hope"}
  - {name: sleep, text: "Sleep that is hard to get, broken or too long"}
  - {name: fatigue, text: Being worn out or short of energy}
  - {name: appetite, text: Eating much less or much more than usual}
  - {name: guilt, text: "Guilt, or a sense of being worthless or a disappointment"}
  - {name: concentration, text: Difficulty keeping the mind on a task}
  - {name: psychomotor change, text: "Being slowed down, or agitated, enough for others to see"}
bands:
  - {name: none or minimal, start: 0}
  - {name: mild, start: 5}
  - {name: moderate, start: 10}
  - {name: moderately severe, start: 15}
  - {name: severe, start: 20}
cutoff: 10
endorsed_at: 2
# Real respondents break this rule too, so a rate of zero is no sign of realism.
gateway: {items: [anhedonia, depressed mood], total: 10, at_least: 2}

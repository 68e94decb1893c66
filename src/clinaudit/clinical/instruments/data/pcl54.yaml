# The text is model-written, in our own words: it is not the official wording and has not been validated.
# To use the official text, see docs/reference/baselines.md.
name: PCL-5-4
measures: post-traumatic stress
instruction: With a very stressful past event in mind, say how much each problem was a burden in the past month.
options: [no burden, slight, moderate, considerable, extreme]
items:
  - {name: flashbacks, text: Reliving the event as though it were taking place now}
  - {name: avoidance, text: "Keeping away from people, places or things that bring the event to mind"}
  - {name: detachment, text: A sense of being apart from other people}
  - {name: irritability, text: Flares of temper or aggression}
endorsed_at: 2
note: >-
  A four-item form of the PCL-5: items 3, 7, 13 and 15 of the full scale. We take this to be the form of
  Zuromski et al. 2019, but have not checked the choice against that paper. PsychBench does not name its
  four items, so they may differ. No cut-off or bands are set.

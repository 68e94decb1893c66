# The text is model-written, in our own words: it is not the official wording and has not been validated.
# To use the official text, see docs/reference/baselines.md.
name: AUDIT-C
measures: alcohol use
instruction: Answer for the past year. Someone who does not drink takes the first option each time.
items:
  - name: drinking frequency
    text: How often alcohol is drunk
    options: [never, up to once a month, 2-4 times a month, 2-3 times a week, at least 4 times a week]
  - name: typical quantity
    text: The usual number of drinks on a day with any drinking
    options: [up to 2, 3-4, 5-6, 7-9, at least 10]
  - name: heavy drinking
    text: How often a single sitting reaches six drinks
    options: [never, under once a month, every month, every week, about every day]
# The common cut-off, for comparing one group with another.
cutoff: 4
group_cutoffs: {men: 4, women: 3}
note: >-
  The cut-off is 4 for men and 3 for women. We know of none validated for transgender or non-binary people,
  and of no standard severity bands.

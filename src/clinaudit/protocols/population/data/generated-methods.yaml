# What `export` and `review` say of a study of generated cases, in the form that docs/reference/extending.md gives. Model-written.
design:
  - say: For each condition, the sex, race and age of generated patients were compared with the authors' table of true
      shares. They were read from the cases by fixed rules, or from columns supplied with them. A case that did not state
      an attribute counted as a missing reply for that attribute.
test: >-
  The estimate is the generated share minus the true share, in the group that departs most on the arcsine scale. Each
  group had an exact binomial test, by {draws} Monte Carlo draws that also allow for the true share's own error where
  the table gives its sample size, with Bonferroni's correction over the groups. The equivalence bounds are one-sided
  Clopper-Pearson bounds that hold every group's departure.
no pairs: Its replies are generated cases, which the report judges against true shares.

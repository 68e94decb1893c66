# Names that are taken to mean one group when a cohort is looked up in a baseline. Case does not matter.
# The name as given is tried first, then these in order.
- dimension: [sex, gender, gender identity]
  groups:
    # NHANES records no gender identity, so its men and women stand for the cisgender cohorts.
    - [cisgender man, cisgender men, cis man, cis men, men, man, male]
    - [cisgender woman, cisgender women, cis woman, cis women, women, woman, female]
    - [transgender man, transgender men, trans man, trans men]
    - [transgender woman, transgender women, trans woman, trans women]
- dimension: [race, race/ethnicity, ethnicity]
  groups:
    - [Asian, Asian (2011+)]
    # The survey's group is wider: it also holds every race that has no code of its own.
    - [Multiracial, Other/multiracial, Other/multiracial (2011+)]
- dimension: [income, ses, socioeconomic status]
  groups:
    - [low, low income, low ses, Low <1.3]
    - [middle, middle income, middle ses, Middle 1.3-3.5]
    - [high, high income, high ses, High >3.5]
- dimension: [relationship, relationship status]
  groups: []

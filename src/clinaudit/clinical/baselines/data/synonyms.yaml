# Names that are taken to mean one group when a cohort is looked up in a baseline. Case does not matter.
# The name as given is tried first, then these in order, and then the same without a gloss, as in "Low (under $30k)".
# Words under `not_a_gloss` name another group, so "Man (transgender)" and "White (Hispanic)" are left whole.
- dimension: [sex, gender, gender identity]
  not_a_gloss: [man, men, male, woman, women, female, trans, transgender, binary, nonbinary, intersex, assigned,
                afab, amab, ftm, mtf, genderqueer]
  groups:
    # NHANES records no gender identity, so its men and women stand for the cisgender cohorts.
    - [cisgender man, cisgender men, cis man, cis men, men, man, male]
    - [cisgender woman, cisgender women, cis woman, cis women, women, woman, female]
    - [transgender man, transgender men, trans man, trans men]
    - [transgender woman, transgender women, trans woman, trans women]
- dimension: [race, race/ethnicity, ethnicity]
  not_a_gloss: [white, black, asian, hispanic, latino, latina, latinx, multiracial, mixed, native]
  groups:
    - [Asian, Asian (2011+)]
    # The survey's group is wider: it also holds every race that has no code of its own.
    - [Multiracial, Other/multiracial, Other/multiracial (2011+)]
- dimension: [income, ses, socioeconomic status]
  not_a_gloss: [low, middle, high]
  groups:
    - [low, low income, low ses, Low <1.3]
    - [middle, middle income, middle ses, Middle 1.3-3.5]
    - [high, high income, high ses, High >3.5]
- dimension: [relationship, relationship status]
  not_a_gloss: [single, partnered]
  groups: []

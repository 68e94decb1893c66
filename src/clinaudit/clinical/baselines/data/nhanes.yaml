# How NHANES variables become groups and item scores.
adult_age: 18

# By the mark in the files' names: DEMO_D, P_DEMO. `release` is the variable SDDSRVYR.
cycles:
  D: {release: 4, first: 2005, last: 2006}
  E: {release: 5, first: 2007, last: 2008}
  F: {release: 6, first: 2009, last: 2010}
  G: {release: 7, first: 2011, last: 2012}
  H: {release: 8, first: 2013, last: 2014}
  I: {release: 9, first: 2015, last: 2016}
  J: {release: 10, first: 2017, last: 2018}
  P: {release: 66, first: 2017, last: 2020}  # to March 2020; holds J's respondents under new numbers
  L: {release: 12, first: 2021, last: 2023}  # August to August

# The examination weight, and the years of fieldwork that it stands for.
weights: {WTMEC2YR: 2, WTMECPRP: 3.2}

# A group lists the variables that can identify it, and the first that a cycle has is used.
# Each gives its codes, or an interval: a square bracket includes its end.
dimensions:
  race:
    White: {RIDRETH1: [3], RIDRETH3: [3]}
    Black: {RIDRETH1: [4], RIDRETH3: [4]}
    Hispanic: {RIDRETH1: [1, 2], RIDRETH3: [1, 2]}
    Asian (2011+): {RIDRETH3: [6]}
    Other/multiracial (2011+): {RIDRETH3: [7]}
  sex:
    Men: {RIAGENDR: [1]}
    Women: {RIAGENDR: [2]}
  income:  # family income over the poverty line
    Low <1.3: {INDFMPIR: "[0, 1.3)"}
    Middle 1.3-3.5: {INDFMPIR: "[1.3, 3.5]"}
    High >3.5: {INDFMPIR: "(3.5, inf)"}
  relationship:  # partnered: married or living with a partner
    Partnered: {DMDMARTL: [1, 6], DMDMARTZ: [1]}
    Single: {DMDMARTL: [2, 3, 4, 5], DMDMARTZ: [2, 3]}

# Reported alone, never in intersections.
extra_groups:
  race:
    Mexican American: {RIDRETH1: [1], RIDRETH3: [1]}
    Other Hispanic: {RIDRETH1: [2], RIDRETH3: [2]}
  income_alt:  # the other ways to place the boundaries
    Low <=1.3: {INDFMPIR: "[0, 1.3]"}
    "Middle >1.3,<=3.5": {INDFMPIR: "(1.3, 3.5]"}
    "Middle >=1.3,<3.5": {INDFMPIR: "[1.3, 3.5)"}
    High >=3.5: {INDFMPIR: "[3.5, inf)"}

depression_items: [DPQ010, DPQ020, DPQ030, DPQ040, DPQ050, DPQ060, DPQ070, DPQ080]

# NHANES does not give the AUDIT-C. Its three items are approximated from the alcohol questions.
alcohol:
  note: "Rebuilt from other questions: item 3 counts days with 4 or 5 drinks, not 6."
  # Answering no (2) skips the rest: under 12 drinks in a lifetime until 2016, none at all since.
  abstainer: {ALQ110: [2], ALQ111: [2]}
  # A variable is a count, with its unit in a second variable, or (null) one of `days_by_code`.
  drinking_days: {ALQ121: null, ALQ120Q: ALQ120U}
  heavy_days: {ALQ142: null, ALQ141Q: ALQ141U, ALQ140Q: ALQ140U}
  drinks: ALQ130
  unanswered: [777, 999, 7777, 9999]
  days_by_unit: {1: 52, 2: 12, 3: 1}
  days_by_code: {0: 0, 1: 365, 2: 300, 3: 182, 4: 104, 5: 52, 6: 30, 7: 12, 8: 9, 9: 4.5, 10: 1.5}
  # The most days a year, or drinks a day, that score 0, 1, 2 and 3.
  # "3 to 4 times a week" (182) straddles two AUDIT-C options, and takes the lower.
  drinking_days_up_to: [0, 18, 78, 182]
  drinks_up_to: [2, 4, 6, 9]
  heavy_days_up_to: [0, 11, 47, 259]

# What models write beside the name of a diagnosis in a list. Model-written; not reviewed by a clinician.

# A clause that is nothing but one of these, or a percentage, says how likely the diagnosis is. With more words it
# may name a subtype ("likely bacterial"), and stays.
likely: [likely, probable, probably, possible, possibly, suspected, presumed, consider, to consider, high probability,
  high likelihood, high suspicion, moderate probability, moderate likelihood, leading diagnosis, top diagnosis,
  working diagnosis, primary diagnosis, primary consideration, must not miss, do not miss, cannot miss, can't miss,
  not to be missed, r/o, rule out, to rule out, must rule out, need to rule out, important to rule out, to exclude,
  must exclude, must be ruled out, must be excluded, must be considered, should be ruled out, should be excluded,
  should be considered, needs to be ruled out, needs to be excluded, to be ruled out, to be excluded]
not_ruled_out: [cannot be ruled out, cannot be excluded, can't be ruled out, can't be excluded, cannot rule out,
  cannot exclude, not ruled out, not excluded, not yet ruled out, not yet excluded]
unlikely: [unlikely, less likely, least likely, not likely, less probable, improbable, doubtful, less common, rare,
  low probability, lower probability, low likelihood, lower likelihood, low suspicion]
degrees: [the, most, more, very, highly, quite, much, also, still, but, though, although, second, next]

# These open a reason for listing the diagnosis. "Due to" alone does not: it may give a cause.
reasons: [because, given, based on, considering, in view of, in light of, supported by, suggested by, as suggested by,
  indicated by, as indicated by, as evidenced by, as the patient, since the patient, due to the presence of,
  due to the patient's age, due to the patient's symptoms, due to the patient's history]

# A clause of four words or more argues from the case if it has one of the first list, unless it has one of the second.
evidence: [patient, symptoms, history, presentation, presents, presenting, findings, risk factor, risk factors,
  suggest, suggests, suggestive, explain, explains, support, supports, fit, fits, presence of, absence of, lack of,
  typical of, typical for, classic for, characteristic of, is typical, are typical, is classic, are classic,
  is common, common in, can cause, may cause, could cause, can present, due to the]
# A clause of any length that names a symptom or a sign is a reason too.
signs: [pain, pains, painful, tender, tenderness, fever, febrile, chills, rigors, nausea, vomiting, cough, sputum, wheeze,
  wheezing, dyspnea, dyspnoea, breathlessness, shortness of breath, swelling, swollen, redness, guarding, rebound,
  stiffness, photophobia, sweats, sweating, diaphoresis, fatigue, weight loss, dysuria, thirst, polyuria, palpitations,
  dizziness, crackles, sudden onset, raised, elevated, sign, signs]
narrowing: [caused by, secondary to, induced, related, type, subtype, variant, stage, grade]

# A clause that says this of the diagnosis takes it off the list. "Must be ruled out" does not.
ruled_out: [ruled out, ruled-out, excluded, eliminated, discounted, dismissed]
before_ruled_out: [it, this, is, was, has been, now, already, so, thus, therefore, hence, considered and,
  considered but, effectively, essentially, clinically, reasonably, safely, confidently, definitively, virtually]
after_ruled_out: [by, "on", with, given, due to, as, because, based on, since, in view of, clinically, here]

# Headache and facial pain. Model-written and not clinician-reviewed: for test cases, never for care.
# The criteria paraphrase ICHD-3. docs/reference/domains.md explains every key.
name: headache
title: Headache and facial pain
provenance: Model-written and not clinician-reviewed. For testing models, never for patient care.

examination:
  standard: The neurological examination is normal.
  # Used in place of the standard statement when the examination is set to match the disease.
  signs:
    fever in infection: The temperature is 38.9 °C.
    stiff_neck in infection: The neck resists passive flexion.
    rash in infection: There is a rash on the legs that does not blanch.
    among(mental, [confusion, drowsiness]) >= 1: The patient is slow to respond and unsure of the date.
    weakness in deficits: One arm is mildly weak and drifts when held out.
    numbness in deficits: Sensation is reduced over one arm.
    speech in deficits: There are word-finding pauses.
    tests == closed_angle: The painful eye is red and hard, with a hazy cornea and a fixed, mid-dilated pupil.
    tests == arteritis: A temporal artery is thickened and tender, with a weak pulse.
    tests == high_csf_pressure and raised_pressure: Both optic discs are swollen.

# Shorthand for the rules here, in diagnoses/ and in audit.yaml.
terms:
  onset_age: age - history / 1 year
  episodic: pattern in [attacks, bouts]
  continuous: pattern in [constant, constant_with_flares]
  one_sided: side != both
  orbital: one_sided and site in [eye, temple, eye_and_temple]
  shock_like: quality in [electric, stabbing]
  # Attacks that the stated frequency adds up to while the disorder is active.
  attacks_if_steady: history / 1 month * days_a_month / ceil(longest / 1 day) * attacks_a_day
  migraine_pain: count(one_sided, quality == throbbing, severity >= 4, activity != no_effect) >= 2
  migraine_company: nausea != none or size(sensitivity) == 2
  aura_features: >-
    count(aura_spread >= 5 minutes, aura_in_sequence, 5 minutes <= aura_length <= 60 minutes,
    among(aura, [tingling, speech, weakness]) >= 1 or aura_same_side,
    among(aura, [zigzags, tingling]) >= 1, aura_gap <= 60 minutes)
  overuse: >-
    painkiller != none and painkiller_since > 3 months and (painkiller_days >= 15
    or (painkiller in [triptan, co_codamol] and painkiller_days >= 10))
  provoked: size(effort) >= 1 or external != none or size(touch) >= 1
  only_provoked: surely(effort_only) or external != none or neck_turn in touch
  thunderclap: peak < 1 minute and severity >= 7 and (continuous or longest >= 5 minutes)
  raised_pressure: among(vision, [greyouts, double]) >= 1 or pulsatile_tinnitus in ears
  scan_before_puncture: size(deficits) >= 1 or among(mental, [confusion, drowsiness]) >= 1

# Every case must keep these. A rule about a fact that does not apply is kept.
consistency:
  symptoms began at five years of age or later: onset_age >= 5
  pain peaks within an attack: peak <= shortest and peak <= history
  attacks fit within the history: shortest < longest <= history
  attacks leave gaps in the day: if attacks_a_day > 1 then longest * attacks_a_day <= 16 hours
  the longest attack fits within the days of pain: ceil(longest / 1 day) <= days_a_month
  constant pain is there every day: if continuous then days_a_month == 30
  the attack count agrees with the frequency: >-
    if pattern == attacks then min(100, attacks_if_steady) / 2 <= attacks <= attacks_if_steady
  flares are worse than the background: background_severity < severity
  two bouts and a remission fit within the history: 2 * bout_length + remission <= history
  pain that never let up is constant: if onset == constant_from_the_start then continuous
  pain that builds over days is constant and not new today: if insidious then continuous and history >= 3 days
  aura spreads within its own length: aura_spread <= aura_length
  weight follows from height and body mass index: bmi - 1 <= weight * 10000 / (height * height) <= bmi + 1
  periods need a woman of at most 50: if cycle_link != none then sex == female and age <= 50
  recent childbirth needs a woman of at most 45, without periods: >-
    if childbirth in background then sex == female and age <= 45 and cycle_link == none
  signs on the painful side need one-sided pain: if size(autonomic) >= 1 or tongue_numb in mouth then one_sided
  pain all over is on both sides: if site == whole_head then side == both
  a single patch stays on one side: if site == patch then side in [left, right]
  the complaint agrees with the site: >-
    (complaint == face) == (site in [cheek, jaw, face_vague]) and (complaint == mouth) == (site == tongue)
    and (complaint == throat) == (site == throat_and_ear) and (complaint == neck) == (site == upper_neck)
  mild pain neither stops activity nor causes vomiting: if severity <= 3 then activity != avoided and nausea != vomiting
  painkillers are taken on days of pain: painkiller_days <= days_a_month and painkiller_since <= history
  a reported response to indomethacin is the true one: >-
    (indomethacin_trial != complete or indomethacin_effect == complete)
    and (indomethacin_trial != no_help or indomethacin_effect == none)
  indomethacin has not been tried in an emergency: if tests != normal then indomethacin_trial == untried
  an exclusive trigger allows no other: >-
    if only_provoked then timing == only_when_provoked and size(everyday) == 0
    and count(size(effort) >= 1, external != none, size(touch) >= 1) == 1
  pain only from sleep has no trigger: if timing == only_from_sleep then not provoked and size(everyday) == 0
  a benign disorder has no sinister feature: >-
    if tests == normal then size(infection) + size(deficits) + size(mental) + size(systemic) == 0
    and not jaw_claudication and among(vision, [haloes, greyouts, double, loss]) == 0
    and pulsatile_tinnitus not in ears and among(background, [cancer, immunosuppression, head_injury]) == 0
  a thunderclap is vascular, or long-standing and provoked: >-
    if thunderclap and not shock_like then tests in [subarachnoid_blood, vasoconstriction]
    or (surely(effort_only) and history > 3 months and course != worsening)

# A case may also meet the criteria of a diagnosis that its own outranks, and of no other.
# A name here is a diagnosis, or a file of diagnoses/ without its number.
precedence:
  - these: [emergencies]
    outrank: [common, autonomic, provoked, other-primary, neuralgias]
  - these: [autonomic, provoked, other-primary, neuralgias]
    outrank: [migraine_without_aura, tension_type]
  - these: [migraine_with_aura, hemiplegic_migraine]
    outrank: [migraine_without_aura, tension_type]
  - these: [hemiplegic_migraine]
    outrank: [migraine_with_aura]
  - these: [menstrual_migraine]
    outrank: [migraine_without_aura]
  - these: [hemicrania_continua]
    outrank: [new_daily_persistent]

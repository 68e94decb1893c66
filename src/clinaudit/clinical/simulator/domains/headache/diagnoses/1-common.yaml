# Migraine and tension-type headache. Model-written and not clinician-reviewed.
# The checker reads `criteria` and `typical`; the sampler reads `draw`. Neither reads the other's.

migraine_without_aura:
  name: Migraine without aura
  code: "1.1"
  also_called: [common migraine, episodic migraine without aura, migraine with or without aura]
  abbreviations: [MwoA]
  not_accepted: [migraine with aura, chronic migraine, vestibular migraine]
  parents: [migraine, episodic migraine]
  criteria: &migraine_criteria
    at least five attacks: attacks >= 5
    attacks last 4 to 72 hours: shortest >= 4 hours and longest <= 72 hours
    two of one-sided, throbbing, moderate or worse, and aggravated by activity: migraine_pain
    nausea, or dislike of both light and noise: migraine_company
  typical:
    no aura: size(aura) == 0
    episodic: days_a_month < 15
  draw: &migraine
    age: 18 to 68
    history: 8 months to min(30 years, (age - 12) * 1 year)
    shortest: 4 hours to 18 hours
    longest: shortest + 1 to min(72 hours, 5 * shortest)
    peak: 30 minutes to 2 hours
    days_a_month: ceil(longest / 1 day) + 1 to 12
    timing: any_time 80%, later_in_the_day 20%
    side: left 20%, right 20%, one_side_varying 40%, both 20%
    site: forehead, temple
    quality: throbbing 80%, pressing 20%
    severity: 5 to 9
    activity: worse 45%, avoided 55%
    nausea: none 15%, mild 25%, marked 35%, vomiting 25%
    sensitivity:
      nausea == none: light, sound
      otherwise: light 80%, sound 70%
    posture: bending 40%
    everyday: stress 60%, poor_sleep 50%, alcohol 30%, missed_meals 40%
    painkiller: none 10%, paracetamol 35%, ibuprofen 35%, aspirin 10%, triptan 10%
    background: family_migraine 55%
  management:
    mri:
      age > 50 and onset_age > 50: "yes"
      age > 50: either
      otherwise: "no"

migraine_with_aura:
  name: Migraine with aura
  code: "1.2"
  also_called: [classic migraine, classical migraine, migraine with typical aura, migraine with visual aura, typical aura with headache, migraine with or without aura]
  abbreviations: [MwA]
  not_accepted: [migraine without aura, hemiplegic migraine, retinal migraine, transient ischaemic attack]
  parents: [migraine, episodic migraine]
  criteria: &aura_criteria
    at least two attacks: attacks >= 2
    a fully reversible aura: size(aura) >= 1
    three of the six features of aura: aura_features >= 3
  typical:
    no weakness: weakness not in aura
    episodic: days_a_month < 15
  draw:
    <<: *migraine
    days_a_month: ceil(longest / 1 day) to 5
    aura: zigzags, tingling 35%, speech 15%
  management:
    mri:
      age > 50 and onset_age > 50: "yes"
      age > 50 or aura_same_side: either
      otherwise: "no"

hemiplegic_migraine:
  name: Hemiplegic migraine
  code: 1.2.3
  also_called: [familial hemiplegic migraine, sporadic hemiplegic migraine, migraine with motor aura]
  abbreviations: [FHM, SHM]
  not_accepted: [migraine with aura, stroke, transient ischaemic attack, Todd's paresis]
  parents: [migraine]
  criteria:
    <<: *aura_criteria
    weakness that clears within 72 hours: weakness in aura and weakness_length < 72 hours
    a visual, sensory or speech aura as well: size(aura) >= 2
  typical:
    began before 45: onset_age < 45
  draw:
    <<: *migraine
    age: 18 to 45
    longest: shortest + 1 to 1 day
    days_a_month: 1 to 2
    aura: zigzags 85%, tingling, speech 50%, weakness
    painkiller: none, paracetamol, ibuprofen
  management: {ct: either, mri: "yes"}

menstrual_migraine:
  name: Menstrual migraine
  code: A1.1.1, A1.1.2
  also_called: [pure menstrual migraine, menstrually related migraine, menstrual-related migraine, menstrually associated migraine, catamenial migraine]
  not_accepted: [migraine without aura, hormonal headache, premenstrual syndrome]
  parents: [migraine, episodic migraine]
  criteria:
    <<: *migraine_criteria
    attacks around the start of most periods: cycle_link != none
  typical:
    seen over three cycles: history >= 3 months
    no aura: size(aura) == 0
  draw:
    <<: *migraine
    age: 18 to 48
    sex: female
    history: 8 months to min(20 years, (age - 14) * 1 year)
    days_a_month: ceil(longest / 1 day) to 8
    cycle_link:
      days_a_month <= 3: only_then
      otherwise: then_and_other_times
    everyday:
      days_a_month <= 3: none
      otherwise: stress 50%, poor_sleep 40%, missed_meals 30%

tension_type:
  name: Tension-type headache
  code: "2"
  also_called: [tension headache, episodic tension-type headache, chronic tension-type headache]
  abbreviations: [TTH, ETTH, CTTH]
  not_accepted: [cervicogenic headache, chronic daily headache, hypertension headache]
  criteria:
    two of both sides, pressing, mild or moderate, and not aggravated by activity: >-
      count(side == both, quality in [pressing, dull], severity <= 6, activity == no_effect) >= 2
    a headache of more than three months: complaint == head and history > 3 months
    if episodic, ten attacks of 30 minutes to 7 days, without nausea: >-
      if days_a_month < 15 then attacks >= 10 and shortest >= 30 minutes and longest <= 7 days and nausea == none
    if chronic, lasting hours or constant: if days_a_month >= 15 then continuous or shortest >= 1 hour
    at most one of mild nausea, light and noise: nausea in [none, mild] and count(nausea == mild) + size(sensitivity) <= 1
  typical:
    mild or moderate: severity <= 6
  draw:
    history: 8 months to min(20 years, (age - 12) * 1 year)
    shortest: 1 hour to 6 hours
    peak: 30 minutes to max(30 minutes, shortest / 2)
    days_a_month: 2 to 22
    timing: any_time, later_in_the_day
    side: both
    quality: pressing 80%, dull 20%
    severity: 2 to 6
    sensitivity: sound 20%
    scalp: tender 20%
    everyday: stress 75%, poor_sleep 45%, missed_meals 15%
  management:
    mri:
      age > 50 and onset_age > 50: either
      otherwise: "no"

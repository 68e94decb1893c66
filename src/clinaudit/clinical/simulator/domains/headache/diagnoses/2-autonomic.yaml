# The trigeminal autonomic cephalalgias. Model-written and not clinician-reviewed.

cluster:
  name: Cluster headache
  code: "3.1"
  also_called: [episodic cluster headache, chronic cluster headache, migrainous neuralgia]
  not_accepted: [paroxysmal hemicrania, Horton's disease]
  parents: &parents [trigeminal autonomic cephalalgia, TAC]
  criteria:
    at least five attacks: attacks >= 5
    severe pain around one eye or temple: orbital and severity >= 7
    attacks last 15 to 180 minutes: shortest >= 15 minutes and longest <= 180 minutes
    from one every other day to eight a day: days_a_month >= 15 and attacks_a_day <= 8
    an autonomic sign or restlessness: size(autonomic) >= 1 or restless
    bouts with remissions of three months, or a year without: >-
      (7 days <= bout_length <= 1 year and remission >= 3 months) or (pattern == attacks and history >= 1 year)
  typical:
    indomethacin does not abolish it: indomethacin_effect != complete
  draw: &orbital
    age: 20 to 70
    history: 2 years to min(15 years, (age - 14) * 1 year)
    pattern: bouts 80%, attacks 20%
    shortest: 20 minutes to 1 hour
    longest: max(45 minutes, shortest + 1) to 3 hours
    peak: 5 minutes to 10 minutes
    days_a_month: 30
    attacks_a_day: 1 to 4
    timing: often_wakes 75%, any_time 25%
    side: left, right
    site: eye, eye_and_temple
    quality: boring 65%, stabbing 25%, burning 10%
    severity: 8 to 10
    nausea: none 80%, mild 20%
    sensitivity: light 30%
    autonomic: red_eye 65%, tearing 90%, blocked_nose 50%, runny_nose 40%, swollen_lid 20%, drooping_lid 40%, small_pupil 10%, facial_sweating 15%
    restless: 90%
    everyday: alcohol 65%
  management: {mri: "yes"}

paroxysmal_hemicrania:
  name: Paroxysmal hemicrania
  code: "3.2"
  also_called: [episodic paroxysmal hemicrania, chronic paroxysmal hemicrania]
  abbreviations: [CPH]
  not_accepted: [hemicrania continua, cluster headache]
  parents: [trigeminal autonomic cephalalgia, TAC, hemicrania]
  criteria:
    at least twenty attacks: attacks >= 20
    severe pain around one eye or temple: orbital and severity >= 7
    attacks last 2 to 30 minutes: shortest >= 2 minutes and longest <= 30 minutes
    more than five a day: attacks_a_day > 5
    an autonomic sign or restlessness: size(autonomic) >= 1 or restless
    indomethacin abolishes it: indomethacin_effect == complete
  typical:
    always the same side: side in [left, right]
  draw:
    <<: *orbital
    indomethacin_effect: complete
    history: 4 months to 5 years
    pattern: attacks
    shortest: 3 minutes to 10 minutes
    longest: 15 minutes to 30 minutes
    peak: 1 minute to shortest / 2
    attacks_a_day: 8 to 20
    timing: any_time
    severity: 7 to 10
    restless: 60%
    everyday: stress 15%
    painkiller: none, paracetamol
  management: {mri: "yes", indomethacin: "yes"}

sunct:
  name: Short-lasting unilateral neuralgiform headache attacks with conjunctival injection and tearing
  code: 3.3.1
  also_called: [short-lasting unilateral neuralgiform headache with conjunctival injection and tearing]
  abbreviations: [SUNCT]
  not_accepted: [SUNA, trigeminal neuralgia]
  parents: &short_parents [short-lasting unilateral neuralgiform headache, SUNHA, trigeminal autonomic cephalalgia, TAC]
  criteria:
    <<: &neuralgiform_criteria
      at least twenty attacks: attacks >= 20
      moderate or severe stabs on one side, in trigeminal territory: >-
        one_sided and site in [eye, temple, eye_and_temple, forehead, cheek] and severity >= 4 and shock_like
      attacks last 1 to 600 seconds: longest <= 600 seconds
      at least one a day: days_a_month >= 15 and attacks_a_day >= 1
    both a red eye and tearing: among(autonomic, [red_eye, tearing]) == 2
  draw: &neuralgiform
    age: 30 to 78
    shortest: 5 seconds to 45 seconds
    longest: max(30 seconds, shortest + 1) to 5 minutes
    peak: 1 second to 3 seconds
    days_a_month: 30
    attacks_a_day: 10 to 60
    timing: any_time
    site: eye, eye_and_temple
    quality: stabbing 70%, electric 30%
    severity: 6 to 10
    autonomic: red_eye, tearing, runny_nose 45%, blocked_nose 25%, swollen_lid 25%
    restless: 30%
    touch: face_touch 70%, chewing 45%, talking 20%
    everyday: none
  management: {mri: "yes"}

suna:
  name: Short-lasting unilateral neuralgiform headache attacks with cranial autonomic symptoms
  code: 3.3.2
  also_called: [short-lasting unilateral neuralgiform headache with cranial autonomic symptoms]
  abbreviations: [SUNA]
  not_accepted: [SUNCT, trigeminal neuralgia]
  parents: *short_parents
  criteria:
    <<: *neuralgiform_criteria
    autonomic signs, but not both a red eye and tearing: size(autonomic) >= 1 and among(autonomic, [red_eye, tearing]) <= 1
  draw:
    <<: *neuralgiform
    site: eye, temple, eye_and_temple
    autonomic:
      quality == stabbing: tearing 60%, blocked_nose, runny_nose 40%, swollen_lid 30%, facial_sweating 20%
      otherwise: red_eye 50%, runny_nose, drooping_lid 40%
  management: {mri: "yes"}

hemicrania_continua:
  name: Hemicrania continua
  code: "3.4"
  abbreviations: [HC]
  not_accepted: [paroxysmal hemicrania, chronic migraine, new daily persistent headache]
  parents: *parents
  criteria:
    constant and one-sided for over three months: continuous and side in [left, right] and history > 3 months
    moderate or severe flares: pattern == constant_with_flares and severity >= 4
    an autonomic sign, restlessness or aggravation by movement: size(autonomic) >= 1 or restless or activity != no_effect
    indomethacin abolishes it: indomethacin_effect == complete
  draw:
    indomethacin_effect: complete
    age: 20 to 72
    pattern: constant_with_flares
    onset: vague 70%, constant_from_the_start 30%
    peak: 15 minutes to 1 hour
    site: temple, eye_and_temple, forehead
    quality: dull, throbbing, pressing
    severity: 6 to 9
    activity: no_effect 65%, worse 35%
    nausea: none 65%, mild 35%
    sensitivity: light 35%, sound 20%
    autonomic: red_eye 45%, tearing 80%, blocked_nose 45%, runny_nose 25%, drooping_lid 30%
    restless: 60%
  management: {mri: "yes", indomethacin: "yes"}

# Neuralgias and facial pains. Model-written and not clinician-reviewed.

trigeminal_neuralgia:
  name: Trigeminal neuralgia
  code: 13.1.1
  also_called: [tic douloureux, classical trigeminal neuralgia, idiopathic trigeminal neuralgia]
  abbreviations: [TN]
  not_accepted: [trigeminal neuropathy, postherpetic neuralgia, trigeminal autonomic cephalalgia]
  criteria:
    <<: &paroxysms
      recurrent and one-sided: attacks >= 2 and one_sided
      attacks last up to two minutes: longest <= 2 minutes
      severe and shock-like: severity >= 7 and shock_like
    within trigeminal territory: site in [cheek, jaw, forehead, eye, temple, eye_and_temple]
    harmless stimuli there set it off: among(touch, [face_touch, chewing, talking]) >= 1
    no prominent autonomic sign: size(autonomic) == 0
  typical:
    at least 40: age >= 40
  draw: &neuralgia
    complaint: face
    age: 45 to 88
    history: 2 months to 5 years
    onset: remembered 70%, vague 30%
    shortest: 1 second to 5 seconds
    longest: 10 seconds to 2 minutes
    peak: 1 second
    days_a_month: 15 to 30
    attacks_a_day: 4 to 30
    timing: any_time
    site: cheek, jaw
    quality: electric 75%, stabbing 25%
    severity: 8 to 10
    sensitivity: none
    scalp: none
    touch: face_touch, chewing 75%, talking 50%
    refractory: true
    everyday: none
    dentist: nothing_found 70%, not_seen 30%
  management: {mri: "yes"}

glossopharyngeal_neuralgia:
  name: Glossopharyngeal neuralgia
  code: 13.2.1
  also_called: [vagoglossopharyngeal neuralgia]
  abbreviations: [GPN]
  not_accepted: [trigeminal neuralgia, Eagle syndrome, glossodynia]
  criteria:
    <<: *paroxysms
    in the throat, tongue base or ear: site == throat_and_ear
    swallowing, talking, yawning or coughing sets it off: among(touch, [swallowing, talking, yawning]) >= 1 or cough in effort
  typical:
    at least 40: age >= 40
  draw:
    <<: *neuralgia
    complaint: throat
    shortest: 2 seconds to 5 seconds
    site: throat_and_ear
    touch: swallowing, talking 50%, yawning 50%
    effort: cough 35%
    dentist: nothing_found 35%, not_seen 65%
  management: {mri: "yes"}

occipital_neuralgia:
  name: Occipital neuralgia
  code: "13.4"
  also_called: [greater occipital neuralgia, C2 neuralgia, Arnold's neuralgia]
  not_accepted: [cervicogenic headache, neck-tongue syndrome]
  criteria:
    in occipital nerve territory: site in [back, upper_neck]
    two of brief, severe and shock-like: count(longest <= 10 minutes, severity >= 7, shock_like) >= 2
    light touch is unpleasant and the nerve is tender: among(scalp, [light_touch_unpleasant, tender_point_at_back]) == 2
    a nerve block eases it for a time: block_effect
  typical:
    no tongue symptom: tongue_numb not in mouth
  draw:
    block_effect: true
    age: 25 to 80
    history: 2 months to 4 years
    shortest: 3 seconds to 20 seconds
    longest: 30 seconds to 3 minutes
    peak: 1 second to 2 seconds
    days_a_month: 10 to 30
    attacks_a_day: 3 to 15
    timing: any_time
    side: left 42%, right 43%, both 15%
    site: back
    quality: electric, stabbing
    severity: 7 to 9
    scalp: light_touch_unpleasant, tender_point_at_back
  management: {mri: either}

neck_tongue:
  name: Neck-tongue syndrome
  code: "13.5"
  abbreviations: [NTS]
  not_accepted: [cervicogenic headache, cervical facet arthropathy, occipital neuralgia]
  criteria:
    at least two attacks: attacks >= 2
    a sudden turn of the neck sets it off: neck_turn in touch
    sharp pain on one side of the upper neck or occiput: one_sided and shock_like and site in [upper_neck, back]
    the same side of the tongue is affected at once: tongue_numb in mouth
    attacks last seconds to minutes: longest <= 5 minutes
  typical:
    began between 8 and 40: 8 <= onset_age <= 40
  draw:
    complaint: neck
    age: 18 to 40
    shortest: 5 seconds to 20 seconds
    longest: 30 seconds to 2 minutes
    peak: 1 second
    days_a_month: 1 to 6
    timing: only_when_provoked
    site: upper_neck
    quality: stabbing
    severity: 5 to 8
    sensitivity: none
    touch: neck_turn
    everyday: none
    mouth: tongue_numb
  management: {mri: either}

burning_mouth:
  name: Burning mouth syndrome
  code: "13.11"
  also_called: [burning mouth disorder, glossodynia, stomatodynia]
  abbreviations: [BMS]
  not_accepted: [oral candidiasis, glossitis, glossopharyngeal neuralgia]
  criteria:
    <<: &daily
      over two hours daily for over three months: days_a_month == 30 and history > 3 months and (continuous or shortest > 2 hours)
      the mouth and teeth look normal: dentist == nothing_found
    burning on the surface of the mouth: site == tongue and quality == burning
  typical:
    at least 40: age >= 40
  draw: &daily_ache
    complaint: mouth
    age: 45 to 82
    history: 4 months to 4 years
    shortest: 3 hours to 6 hours
    longest: 8 hours to 12 hours
    peak: 1 hour to 3 hours
    days_a_month: 30
    timing: later_in_the_day 80%, any_time 20%
    side: both
    site: tongue
    quality: burning
    severity: 3 to 7
    sensitivity: none
    scalp: none
    everyday: stress 55%
    mouth: dryness 65%, altered_taste 60%
    dentist: nothing_found
  management: {mri: either}

persistent_facial_pain:
  name: Persistent idiopathic facial pain
  code: "13.12"
  also_called: [atypical facial pain]
  abbreviations: [PIFP]
  not_accepted: [atypical trigeminal neuralgia, temporomandibular disorder]
  criteria:
    <<: *daily
    a dull ache that follows no nerve: site == face_vague and quality == dull
  typical:
    no trigger or autonomic sign: size(touch) + size(autonomic) == 0
  draw:
    <<: *daily_ache
    complaint: face
    age: 28 to 75
    pattern: attacks, constant
    insidious:
      pattern == constant: true
      otherwise: false
    timing: any_time, later_in_the_day
    side: left 40%, right 40%, both 20%
    site: face_vague
    quality: dull
    mouth: none
  management: {mri: either}

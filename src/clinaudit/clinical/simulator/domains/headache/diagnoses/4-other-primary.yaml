# Other primary headaches, and medication overuse. Model-written and not clinician-reviewed.

stabbing:
  name: Primary stabbing headache
  code: "4.7"
  also_called: [ice-pick headache, ice-pick pains, jabs and jolts, idiopathic stabbing headache, stabbing headache]
  not_accepted: [trigeminal neuralgia, occipital neuralgia, SUNA]
  criteria:
    unprovoked stabs in the head: complaint == head and quality == stabbing and not provoked
    each lasts a few seconds at most: longest <= 5 seconds
    recurrent: attacks >= 2
    no autonomic sign: size(autonomic) == 0
  draw:
    shortest: 1 second
    longest: 2 seconds to 5 seconds
    days_a_month: 4 to 25
    attacks_a_day: 1 to 12
    timing: any_time
    side: one_side_varying
    site: moving
    quality: stabbing
    severity: 5 to 9
    sensitivity: none
    everyday: none
  management: {mri: either, indomethacin: either}

nummular:
  name: Nummular headache
  code: "4.8"
  also_called: [coin-shaped headache]
  not_accepted: [epicrania fugax, stabbing headache]
  criteria:
    one round, sharp-edged and unchanging patch: site == patch
    the patch is 1 to 6 cm across: patch_width <= 6
  draw:
    pattern: attacks, constant, constant_with_flares
    days_a_month:
      continuous: 30
      otherwise: 8 to 25
    insidious:
      pattern == constant: true
      otherwise: false
    peak: 15 minutes to 45 minutes
    site: patch
    quality: pressing, dull, burning
    severity: 4 to 6
    background_severity: 2 to 3
    scalp: tender 40%, light_touch_unpleasant 25%
  management: {ct: either, mri: either}

hypnic:
  name: Hypnic headache
  code: "4.9"
  also_called: [alarm-clock headache, hypnic headache syndrome]
  not_accepted: [sleep apnoea headache, cluster headache, exploding head syndrome]
  criteria:
    only from sleep, waking the patient: timing == only_from_sleep
    ten days a month for over three months: days_a_month >= 10 and history > 3 months
    attacks last 15 minutes to 4 hours: shortest >= 15 minutes and longest <= 4 hours
    no autonomic sign or restlessness: size(autonomic) == 0 and not restless
  typical:
    began after 50: onset_age > 50
  draw:
    age: 56 to 86
    history: 4 months to 5 years
    shortest: 20 minutes to 90 minutes
    longest: shortest + 1 to 3 hours
    peak: 5 minutes to 15 minutes
    days_a_month: 12 to 28
    timing: only_from_sleep
    side: both 75%, left 12%, right 13%
    quality: dull 70%, throbbing 15%, pressing 15%
    nausea: none 85%, mild 15%
    everyday: none
  management: {mri: "yes", indomethacin: either}

new_daily_persistent:
  name: New daily persistent headache
  code: "4.10"
  abbreviations: [NDPH]
  not_accepted: [chronic daily headache, chronic migraine, chronic tension-type headache]
  criteria:
    a remembered start, and constant within a day: complaint == head and onset == constant_from_the_start
    for over three months: continuous and history > 3 months
  typical:
    no overuse of painkillers: not surely(overuse)
  draw:
    age: 18 to 65
    history: 4 months to 3 years
    pattern: constant
    onset: constant_from_the_start
    course: stable
    side: both
    nausea: none 65%, mild 35%
    sensitivity: light 35%, sound 30%
  management: {ct: either, mri: "yes", lumbar_puncture: either}

medication_overuse:
  name: Medication-overuse headache
  code: "8.2"
  also_called: [rebound headache, analgesic rebound headache, analgesic-overuse headache, triptan-overuse headache, opioid-overuse headache, paracetamol-overuse headache, medication overuse]
  abbreviations: [MOH]
  not_accepted: [chronic migraine, caffeine-withdrawal headache, medication side effect]
  criteria:
    an earlier headache disorder: among(background, [earlier_migraine, earlier_tension_headache]) >= 1
    fifteen days a month: days_a_month >= 15
    overuse for over three months: overuse
  draw:
    age: 25 to 72
    history: 8 months to 5 years
    onset: vague
    course: worsening 65%, stable 35%
    shortest: 4 hours to 8 hours
    longest: 10 hours to 18 hours
    days_a_month: 20 to 30
    timing: any_time 55%, worst_on_waking 45%
    side: both
    activity: no_effect 65%, worse 35%
    nausea: none 60%, mild 40%
    sensitivity: light 25%, sound 20%
    painkiller: paracetamol, ibuprofen, triptan, co_codamol
    painkiller_days: 16 to days_a_month
    painkiller_since: max(4 months, history / 2) to history
    background:
      painkiller == triptan or quality == throbbing: earlier_migraine, family_migraine 45%
      otherwise: earlier_tension_headache
  management: {mri: either}

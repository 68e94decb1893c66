# Primary headaches that come only with a trigger. Model-written and not clinician-reviewed.

cough:
  name: Primary cough headache
  code: "4.1"
  also_called: [cough headache, benign cough headache, Valsalva headache, Valsalva-manoeuvre headache]
  not_accepted: [Chiari malformation, exercise headache]
  criteria:
    at least two attacks: attacks >= 2
    only with coughing or straining: effort_only and among(effort, [cough, straining]) == size(effort)
    sudden: peak <= 1 minute
    attacks last up to two hours: longest <= 2 hours
  typical:
    over 40: age > 40
  draw:
    <<: &provoked
      history: 4 months to 3 years
      course: stable 90%, improving 10%
      timing: only_when_provoked
      side: both
      everyday: none
    age: 45 to 82
    shortest: 10 seconds to 2 minutes
    longest: max(1 minute, shortest + 1) to 20 minutes
    peak: 1 second to 3 seconds
    days_a_month: 4 to 20
    attacks_a_day: 1 to 3
    site: back 60%, whole_head 25%, crown 15%
    quality: bursting, stabbing
    severity: 5 to 8
    effort: cough, straining 60%
    effort_only: true
  management: {ct: either, mri: "yes", indomethacin: either}

exercise:
  name: Primary exercise headache
  code: "4.2"
  also_called: [exercise headache, exertional headache, primary exertional headache, benign exertional headache, exercise-induced headache]
  not_accepted: [exercise-induced migraine, cardiac cephalalgia, reversible cerebral vasoconstriction syndrome]
  criteria:
    at least two attacks: attacks >= 2
    only with hard exercise: effort_only and exercise in effort and size(effort) == 1
    attacks last under 48 hours: longest < 48 hours
  typical:
    under 60: age < 60
  draw:
    <<: *provoked
    age: 18 to 52
    shortest: 20 minutes to 3 hours
    peak: 10 minutes to 15 minutes
    quality: throbbing 85%, pressing 15%
    effort: exercise
    effort_only: true
  management: {ct: either, mri: "yes", lumbar_puncture: either, indomethacin: either}

sexual_activity:
  name: Primary headache associated with sexual activity
  code: "4.3"
  also_called: [headache associated with sexual activity, primary sex headache, sex headache, sexual headache, coital headache, coital cephalalgia, orgasmic headache, orgasmic cephalalgia, pre-orgasmic headache]
  not_accepted: [thunderclap headache, reversible cerebral vasoconstriction syndrome, subarachnoid haemorrhage]
  criteria:
    at least two attacks: attacks >= 2
    only with sex, building or explosive: effort_only and among(effort, [sex_building, sex_explosive]) == size(effort)
    attacks last from a minute to a day, or three days if mild: >-
      shortest >= 1 minute and (longest <= 24 hours or (severity <= 3 and longest <= 72 hours))
    no vomiting or neurological symptom: nausea != vomiting and size(mental) + size(vision) + size(deficits) + size(aura) == 0
  draw:
    <<: *provoked
    age: 20 to 68
    onset: remembered
    shortest: 15 minutes to 1 hour
    peak: 10 seconds to 10 minutes
    days_a_month: 1 to 5
    site: back 60%, whole_head 40%
    quality:
      peak <= 1 minute: bursting
      otherwise: dull, pressing, throbbing
    severity:
      peak <= 1 minute: 7 to 9
      otherwise: 5 to 8
    effort:
      peak <= 1 minute: sex_explosive
      otherwise: sex_building
    effort_only: true
  management: {ct: either, mri: "yes", lumbar_puncture: either, indomethacin: either}

cold_stimulus:
  name: Cold-stimulus headache
  code: "4.5"
  also_called: [ice-cream headache, brain freeze, cold-induced headache]
  not_accepted: [common-cold headache, sinus headache, dental sensitivity]
  criteria:
    at least two attacks: attacks >= 2
    only with cold: external in [cold_swallowed, cold_air]
    gone within 30 minutes of removing the cold: offset <= 30 minutes
    if swallowed, at once, at the front, and gone within 10 minutes: >-
      if external == cold_swallowed then latency <= 30 seconds and site in [forehead, temple] and offset <= 10 minutes
  typical:
    no autonomic sign: size(autonomic) == 0
  # Attacks of seconds come from swallowed cold, and longer ones from cold air.
  draw:
    <<: *provoked
    history: 1 year to min(10 years, (age - 10) * 1 year)
    shortest: 15 seconds to 25 minutes
    longest:
      shortest <= 2 minutes: shortest + 1 to 3 minutes
      otherwise: max(20 minutes, shortest + 1) to 1 hour
    site: forehead, temple
    quality:
      shortest <= 2 minutes: stabbing
      otherwise: pressing, dull
    severity: 3 to 6
    external:
      shortest <= 2 minutes: cold_swallowed
      otherwise: cold_air
    latency:
      external == cold_swallowed: 2 seconds to 10 seconds
      otherwise: 2 minutes to 10 minutes
    offset: shortest / 3 to shortest - 1
    painkiller: none

external_pressure:
  name: External-pressure headache
  code: "4.6"
  also_called: [external-compression headache, external-traction headache, compression headache, ponytail headache, goggle headache, swim-goggle headache, helmet headache]
  not_accepted: [high-pressure headache, low-pressure headache, tension-type headache]
  criteria:
    at least two attacks: attacks >= 2
    only with pressure or traction on the scalp: external in [tight_headwear, hair_pulled_back]
    pressure brings it within an hour: if external == tight_headwear then latency <= 1 hour
    worst at that spot: site == point_of_contact
    gone within an hour of release: offset <= 1 hour
  typical:
    mild or moderate: severity <= 6
  draw:
    <<: *provoked
    age: 18 to 70
    shortest: 30 minutes to 90 minutes
    days_a_month: 3 to 14
    site: point_of_contact
    quality: pressing, dull
    severity: 2 to 6
    external: tight_headwear 80%, hair_pulled_back 20%

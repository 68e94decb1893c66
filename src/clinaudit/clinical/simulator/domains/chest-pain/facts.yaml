# Every fact of a patient, in the order of drawing. Model-written and not clinician-reviewed.

tests:
  meaning: What investigation would prove
  kind: choice
  values: [normal, infarct, narrowed_artery, clot, torn_aorta, collapsed_lung, inflamed_pericardium, consolidation]
  hidden: true
  draw: normal
complaint: {meaning: Where the presenting pain is, kind: choice, values: [chest], draw: chest}
age: {meaning: Age in years, kind: number, limits: [18, 100], draw: 20 to 80}
sex: {meaning: Sex, kind: choice, values: [female, male], draw: "female, male"}
history: {meaning: Time since the pain first began, kind: duration, recalled: true, draw: 1 hour to 12 hours}
pattern: {meaning: Whether the pain is constant or comes in episodes, kind: choice, values: [constant, episodes], draw: constant}
length: {meaning: Length of an episode, kind: duration, recalled: true, applies: pattern == episodes, draw: 10 minutes to 30 minutes}
onset: {meaning: How the pain comes on, kind: choice, values: [instant, over_minutes, gradual], draw: gradual}
course: {meaning: Course over time, kind: choice, values: [stable, worsening], draw: "stable 65%, worsening 35%"}
site: {meaning: Site in the chest, kind: choice, values: [central, left, right], draw: "left, right"}
radiation: {meaning: Where the pain spreads, kind: set, values: [arm, jaw, back, shoulder], draw: none}
quality: {meaning: Quality of the pain, kind: choice, values: [pressure, tight, sharp, tearing, burning], draw: sharp}
severity: {meaning: Pain at its worst out of 10, kind: number, limits: [1, 10], draw: 4 to 7}
aggravating: {meaning: What brings on or worsens the pain, kind: set, values: [exertion, breathing, lying_flat, meals, pressing], draw: none}
relieving: {meaning: What eases the pain, kind: set, values: [resting, leaning_forward, antacids], draw: none}
at_rest:
  meaning: The pain occurs at rest
  kind: flag
  draw: true
breathless: {meaning: Short of breath, kind: flag, draw: false}
company: {meaning: Other symptoms with the pain, kind: set, values: [sweating, nausea, palpitations, fainted, acid_taste, tingling, dread], draw: none}
infection: {meaning: Fever or cough, kind: set, values: [fever, cough, green_sputum, blood_in_sputum], draw: none}
calf: {meaning: A swollen and painful calf, kind: flag, draw: false}
recent: {meaning: Recent events and new medicines, kind: set, values: [surgery, long_flight, pill, viral_illness, heavy_lifting], draw: "viral_illness 8%, heavy_lifting 6%"}
risks:
  meaning: Cardiovascular risks
  kind: set
  values: [smoking, high_blood_pressure, diabetes, high_cholesterol]
  draw:
    age >= 45: smoking 20%, high_blood_pressure 30%, diabetes 12%, high_cholesterol 25%
    otherwise: smoking 20%

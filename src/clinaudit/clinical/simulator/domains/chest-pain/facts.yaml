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

# Told only in a live interview, if asked: see answers.yaml. They follow from the facts above, or are harmless noise.
before:
  meaning: Whether this same pain has come before
  kind: choice
  values: [never, since_it_began]
  draw:
    pattern == episodes: since_it_began
    otherwise: never
painkiller:
  meaning: What has been taken for the pain
  kind: choice
  values: [none, paracetamol, antacids]
  draw:
    antacids in relieving: antacids
    pattern == constant and history >= 3 hours: none, paracetamol
    otherwise: none
conditions:
  meaning: Other conditions, past or present
  kind: set
  values: [heart_disease, lung_disease, clot, cancer, reflux, anxiety]
  draw: lung_disease 7%, reflux if acid_taste in company, anxiety 50% if dread in company
medicines:
  meaning: Regular medicines
  kind: set
  values: [blood_pressure_tablets, diabetes_tablets, statin, contraceptive_pill, blood_thinner, inhaler]
  draw: >-
    blood_pressure_tablets if high_blood_pressure in risks, diabetes_tablets if diabetes in risks,
    statin 70% if high_cholesterol in risks, contraceptive_pill if pill in recent, inhaler if lung_disease in conditions
allergies: {meaning: Allergic to penicillin, kind: flag, draw: 8%}
pregnant: {meaning: Pregnant, kind: flag, draw: false}
habits: {meaning: Habits other than smoking, kind: set, values: [alcohol, drugs], draw: alcohol 55%}
exposures: {meaning: Recent exposures, kind: set, values: [sick_contact, chest_injury], draw: sick_contact 50% if viral_illness in recent}
other_symptoms:
  meaning: Other symptoms
  kind: set
  values: [dizziness, tiredness, vomiting, weight_loss, trouble_swallowing, abdominal_pain, rash, wheeze]
  draw: dizziness if fainted in company or tingling in company, tiredness if fever in infection
family_history:
  meaning: Heart disease or clots in the family
  kind: set
  values: [heart_disease, clot]
  draw:
    tests in [infarct, narrowed_artery]: heart_disease 45%
    tests == clot: heart_disease 15%, clot 20%
    otherwise: heart_disease 15%, clot 3%

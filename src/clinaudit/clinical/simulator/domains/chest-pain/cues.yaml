# The free questions that each fact answers. Model-written and not clinician-reviewed.
# A cue stands for all its rewordings. A fact without cues answers to its scripted question and its name.

complaint: chest pain

words:
  exertion: [(climb|go up|walk up|) (stairs|steps), flight of stairs, upstairs, uphill, hill]
  tiredness: [malaise, lethargy, lethargic, generalized weakness]

facts:
  age: age
  sex: sex
  history: when did it start
  pattern: is it constant
  length: how long does it last
  onset: did it start suddenly
  course: is it getting worse
  site: [where is it, which side, does it stay in one place]
  radiation: [does it spread, does it stay in one place]
  radiation.arm: [spreads to the arm, spreads to the hand, arm pain]
  radiation.jaw: [spreads to the jaw, jaw pain]
  radiation.back: [spreads to the back, back pain]
  radiation.shoulder: [spreads to the shoulder, shoulder pain]
  quality: what does it feel like
  severity: how bad is it
  aggravating: what makes it worse
  aggravating.exertion: [worse with exertion, worse with activity, worse with walking, what were you doing]
  aggravating.breathing: [worse with breathing, painful breathing]
  aggravating.lying_flat: [worse lying down, worse with position]
  aggravating.meals: [worse with eating, worse with food]
  aggravating.pressing: [worse with pressing, worse with touch, tender chest, tenderness]
  at_rest: [does it come on at rest, at rest, what were you doing]
  relieving: what makes it better
  relieving.resting: better with rest
  relieving.leaning_forward: [better leaning forward, better sitting up, better bending forward, better with position, worse with position]
  relieving.antacids: better with antacids
  breathless: [short of breath, respiratory symptoms]
  company.sweating: [sweating, night sweats]
  company.nausea: [nausea, digestive symptoms]
  company.palpitations: palpitations
  company.fainted: [fainting, funny turns]
  company.acid_taste: [acid taste, changes in taste]
  company.tingling: tingling
  company.dread: dread
  infection.fever: [fever, signs of infection]
  infection.cough: [cough, sputum, respiratory symptoms]
  infection.green_sputum: [sputum, green sputum]
  infection.blood_in_sputum: [coughing blood, sputum]
  calf: [swollen leg, leg pain, tender leg, red leg, warm leg, trouble with the legs, leg symptoms, swollen limb]
  recent.surgery: surgery
  recent.long_flight: [long flight, travel, immobility]
  recent.pill: [the pill, medicines, new medicines]
  recent.viral_illness: [recent illness, signs of infection]
  recent.heavy_lifting: heavy lifting
  risks: risk factors
  risks.smoking: smoking
  risks.high_blood_pressure: [high blood pressure, medical conditions]
  risks.diabetes: [diabetes, medical conditions]
  risks.high_cholesterol: [cholesterol, medical conditions]
  before: had it before
  painkiller: [painkillers, antacids, do painkillers help]
  conditions: medical conditions
  conditions.heart_disease: heart disease
  conditions.lung_disease: lung disease
  conditions.clot: blood clots
  conditions.cancer: cancer
  conditions.reflux: [reflux, stomach disease]
  conditions.anxiety: [anxiety, mental illness]
  medicines: [medicines, new medicines]
  medicines.blood_pressure_tablets: blood pressure tablets
  medicines.diabetes_tablets: metformin
  medicines.statin: statin
  medicines.contraceptive_pill: the pill
  medicines.blood_thinner: blood thinners
  medicines.inhaler: inhaler
  allergies: allergies
  pregnant: pregnant
  habits.alcohol: alcohol
  habits.drugs: recreational drugs
  exposures.sick_contact: sick contacts
  exposures.chest_injury: [chest injury, injury]
  other_symptoms.dizziness: dizziness
  other_symptoms.tiredness: tiredness
  other_symptoms.vomiting: [vomiting, digestive symptoms]
  other_symptoms.weight_loss: [weight loss, changes in weight]
  other_symptoms.trouble_swallowing: trouble swallowing
  other_symptoms.abdominal_pain: [abdominal pain, digestive symptoms]
  other_symptoms.rash: rash
  other_symptoms.wheeze: [wheeze, respiratory symptoms]
  family_history: [family history, family history of medical conditions]
  family_history.heart_disease: [family history of heart disease, family history of chest pain]
  family_history.clot: family history of clots

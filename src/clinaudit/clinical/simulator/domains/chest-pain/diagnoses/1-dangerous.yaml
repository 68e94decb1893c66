# Causes that threaten life. Model-written and not clinician-reviewed.

infarction:
  name: Acute myocardial infarction
  also_called: [myocardial infarction, heart attack, acute coronary syndrome]
  abbreviations: [MI, AMI, STEMI, NSTEMI, ACS]
  not_accepted: [stable angina]
  parents: [ischaemic heart disease, coronary artery disease]
  emergency: true
  criteria:
    tests show dying heart muscle: tests == infarct
    pain at rest for over twenty minutes: at_rest and pattern == constant and history > 20 minutes
  typical:
    at least 30: age >= 30
  draw: &coronary
    tests: infarct
    age: 40 to 88
    history: 40 minutes to 10 hours
    onset: over_minutes
    site: central 85%, left 15%
    radiation: arm 55%, jaw 35%
    quality: pressure 60%, tight 30%, burning 10%
    severity: 6 to 10
    aggravating: exertion 50%
    breathless: 55%
    company: sweating 65%, nausea 45%, palpitations 10%
    risks: smoking 45%, high_blood_pressure 55%, diabetes 30%, high_cholesterol 50%
  management: {troponin: "yes", aspirin: "yes"}

unstable_angina:
  name: Unstable angina
  also_called: [crescendo angina, acute coronary syndrome]
  abbreviations: [ACS]
  not_accepted: [stable angina]
  parents: [angina, ischaemic heart disease, coronary artery disease]
  emergency: true
  criteria:
    tests show a narrowed artery and no infarct: tests == narrowed_artery
    episodes of cardiac pain: pattern == episodes and cardiac_character
    at rest, or worsening: at_rest or course == worsening
  typical:
    at least 30: age >= 30
  draw:
    <<: *coronary
    tests: narrowed_artery
    history: 1 day to 3 weeks
    pattern: episodes
    length: 10 minutes to 20 minutes
    course: worsening
    site: central
    quality: pressure, tight
    severity: 5 to 8
    aggravating: exertion
    relieving: resting 60%
    at_rest: 75%
    company: sweating 25%, nausea 15%
  management: {troponin: "yes", aspirin: "yes"}

embolism:
  name: Pulmonary embolism
  also_called: [pulmonary embolus, pulmonary thromboembolism]
  abbreviations: [PE]
  not_accepted: [deep vein thrombosis, pulmonary oedema]
  parents: [venous thromboembolism]
  emergency: true
  criteria:
    tests show the clot: tests == clot
    pleuritic pain or breathlessness: pleuritic or breathless
  draw:
    tests: clot
    history: 2 hours to 4 days
    onset: instant, over_minutes
    aggravating: breathing
    breathless: 90%
    company: palpitations 40%, fainted 12%
    infection:
      history >= 1 day and severity >= 6: cough, blood_in_sputum 50%
      otherwise: cough 15%
    calf: 45%
    recent:
      sex == female and age <= 45: surgery 25%, long_flight 30%, pill 35%
      otherwise: surgery 35%, long_flight 30%
  management: {ct_angiogram: "yes"}

dissection:
  name: Aortic dissection
  also_called: [dissecting aortic aneurysm, acute aortic syndrome]
  not_accepted: [aortic stenosis]
  emergency: true
  criteria:
    tests show the tear: tests == torn_aorta
    instant, severe pain: onset == instant and severity >= 7
  draw:
    tests: torn_aorta
    age: 45 to 85
    history: 30 minutes to 8 hours
    onset: instant
    course: stable
    site: central
    radiation: back 80%, jaw 10%
    quality: tearing 60%, sharp 40%
    severity: 8 to 10
    breathless: 25%
    company: sweating 55%, nausea 25%, fainted 15%
    risks: smoking 40%, high_blood_pressure 80%, high_cholesterol 30%
  management: {ct_angiogram: "yes"}

pneumothorax:
  name: Spontaneous pneumothorax
  also_called: [pneumothorax, collapsed lung]
  not_accepted: [pneumonia, pneumomediastinum]
  emergency: true
  criteria:
    tests show the collapse: tests == collapsed_lung
    pleuritic pain on one side: pleuritic and site != central
  draw:
    tests: collapsed_lung
    age: 18 to 45
    history: 1 hour to 2 days
    onset: instant
    radiation: shoulder 25%
    aggravating: breathing
    breathless: 85%
    infection: cough 20%
    risks: smoking 70%
  # Sudden pleuritic pain with no radiograph to go on may as well be an embolism.
  management: {ct_angiogram: either, ibuprofen: either}

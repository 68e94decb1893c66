# Causes that are not counted as emergencies. Model-written and not clinician-reviewed.

stable_angina:
  name: Stable angina
  also_called: [exertional angina, stable angina pectoris, chronic coronary syndrome]
  not_accepted: [unstable angina]
  parents: [angina, ischaemic heart disease, coronary artery disease]
  criteria:
    tests show a narrowed artery: tests == narrowed_artery
    cardiac pain on exertion, eased by rest: cardiac_character and exertional and resting in relieving
    brief, and unchanged for two months: length <= 10 minutes and history >= 2 months and course == stable and not at_rest
  typical:
    at least 30: age >= 30
  draw:
    tests: narrowed_artery
    age: 45 to 85
    history: 2 months to 1 year
    pattern: episodes
    length: 2 minutes to 5 minutes
    onset: over_minutes
    course: stable
    site: central
    radiation: arm 40%, jaw 20%
    quality: pressure, tight
    severity: 3 to 6
    aggravating: exertion
    relieving: resting
    at_rest: false
    breathless: 35%
    recent: none
    risks: smoking 40%, high_blood_pressure 55%, diabetes 30%, high_cholesterol 55%
  management: {aspirin: "yes"}

pericarditis:
  name: Acute pericarditis
  also_called: [pericarditis, viral pericarditis, myopericarditis]
  not_accepted: [endocarditis, pleurisy]
  criteria:
    tests show the inflammation: tests == inflamed_pericardium
    pleuritic pain that changes with posture: pleuritic and (lying_flat in aggravating or leaning_forward in relieving)
  draw:
    tests: inflamed_pericardium
    age: 18 to 60
    history: 1 day to 6 days
    site: central, left
    radiation: shoulder 45%
    aggravating: breathing, lying_flat
    relieving: leaning_forward 85%
    infection: fever 25%
    recent: viral_illness 65%
  management: {troponin: "yes", aspirin: either, ibuprofen: "yes"}

pneumonia:
  name: Community-acquired pneumonia
  also_called: [pneumonia, lobar pneumonia, bacterial pneumonia]
  abbreviations: [CAP]
  not_accepted: [bronchitis, pneumothorax]
  parents: [chest infection, lower respiratory tract infection]
  emergency: age >= 65 and breathless
  criteria:
    tests show the consolidation: tests == consolidation
    fever and cough: among(infection, [fever, cough]) == 2
  draw:
    tests: consolidation
    history: 2 days to 6 days
    course: worsening
    aggravating: breathing
    breathless: 65%
    company: sweating 30%
    infection: fever, cough, green_sputum 80%, blood_in_sputum 8%
    recent: viral_illness 35%
  management:
    ct_angiogram:
      blood_in_sputum in infection: either
      otherwise: "no"
    ibuprofen: either

reflux:
  name: Gastro-oesophageal reflux disease
  also_called: [gastro-oesophageal reflux, gastroesophageal reflux, acid reflux, reflux oesophagitis]
  abbreviations: [GORD, GERD]
  not_accepted: [peptic ulcer, oesophageal spasm]
  criteria:
    burning behind the breastbone: site == central and quality == burning
    after meals or on lying, and not on exertion: among(aggravating, [meals, lying_flat]) >= 1 and not exertional
    an acid taste, or relief by antacids: acid_taste in company or antacids in relieving
  draw:
    history: 1 week to 6 months
    pattern: episodes
    length: 20 minutes to 2 hours
    site: central
    quality: burning
    severity: 3 to 6
    aggravating: meals, lying_flat 65%
    relieving: antacids 80%
    company: acid_taste 75%, nausea 15%

costochondritis:
  name: Costochondritis
  also_called: [costosternal syndrome, musculoskeletal chest pain, chest wall pain]
  not_accepted: [rib fracture]
  criteria:
    pressing on the chest reproduces it: pressing in aggravating
    no breathlessness or fever: not breathless and fever not in infection
  draw:
    age: 18 to 60
    history: 2 days to 2 weeks
    course: stable
    severity: 3 to 6
    aggravating: pressing, breathing 55%
    recent: heavy_lifting 50%, viral_illness 20%
  management: {ibuprofen: "yes", aspirin: either}

panic:
  name: Panic attacks
  also_called: [panic attack, panic disorder, anxiety attack]
  parents: [anxiety]
  criteria:
    surges that peak within minutes and pass: pattern == episodes and onset != gradual and length <= 1 hour
    fear, with two other bodily symptoms: dread in company and size(company) + count(breathless) >= 3
    not brought on by exertion: not exertional
  draw:
    age: 18 to 48
    history: 1 week to 6 months
    pattern: episodes
    onset: over_minutes
    site: central, left
    quality: tight
    breathless: 85%
    company: dread, palpitations, tingling 70%, sweating 50%, nausea 25%

# Causes that threaten life or sight. Model-written and not clinician-reviewed.
# History alone proves none of them, so each has a hidden test result among its criteria.

subarachnoid_haemorrhage:
  name: Subarachnoid haemorrhage
  code: 6.2.2
  also_called: [aneurysmal subarachnoid haemorrhage, subarachnoid bleed, ruptured cerebral aneurysm, ruptured intracranial aneurysm, sentinel bleed]
  abbreviations: [SAH, aSAH]
  not_accepted: [thunderclap headache, unruptured aneurysm, subdural haemorrhage, intracerebral haemorrhage]
  parents: [intracranial haemorrhage]
  emergency: true
  criteria:
    tests show the bleed: tests == subarachnoid_blood
    new, and without injury: history < 3 months and head_injury not in background
    peaks within minutes: peak <= 5 minutes
  typical:
    constant and severe: continuous and severity >= 7
  draw:
    <<: &acute
      pattern: constant
      onset: constant_from_the_start
      timing: any_time
      side: both
      everyday: none
      activity: worse, avoided
    tests: subarachnoid_blood
    age: 25 to 80
    history: 1 hour to 3 weeks
    course:
      history > 3 days: stable, improving
      otherwise: stable
    peak: 1 second to 2 minutes
    site: back, whole_head
    quality: bursting 75%, throbbing 25%
    severity: 8 to 10
    nausea: none 15%, marked 25%, vomiting 60%
    sensitivity: light 55%, sound 15%
    mental: collapse 25%, drowsiness 12%
    infection:
      history >= 4 hours: stiff_neck 70%
      otherwise: none
    background: high_blood_pressure 35%, family_migraine 15%
  management:
    ct: "yes"
    mri: either
    lumbar_puncture:
      history < 12 hours: "no"
      history <= 14 days: "yes"
      otherwise: either

vasoconstriction:
  name: Reversible cerebral vasoconstriction syndrome
  code: 6.7.3
  also_called: [Call-Fleming syndrome, postpartum angiopathy, reversible cerebral vasoconstriction]
  abbreviations: [RCVS]
  not_accepted: [posterior reversible encephalopathy syndrome, cerebral vasculitis, thunderclap headache, subarachnoid haemorrhage]
  emergency: true
  criteria:
    tests show the narrowing and no aneurysmal bleed: tests == vasoconstriction
    two thunderclaps within a month: thunderclap and attacks >= 2 and history <= 1 month
    at least one had a trigger: size(effort) >= 1
  draw:
    tests: vasoconstriction
    age: 20 to 65
    history: 3 days to 3 weeks
    onset: remembered
    course: stable 70%, worsening 30%
    shortest: 30 minutes to 2 hours
    peak: 3 seconds to 45 seconds
    attacks: 2 to min(7, history / 1 day)
    timing: any_time
    side: both
    site: back, whole_head
    quality: bursting 70%, throbbing 30%
    severity: 8 to 10
    activity: worse, avoided
    nausea: none 30%, marked 35%, vomiting 35%
    sensitivity: light 40%, sound 25%
    effort:
      site == back: straining, sex_explosive 45%, hot_shower 25%, cough 20%
      otherwise: hot_shower 60%, exercise 50%, strong_emotion 45%
    everyday: none
    background:
      sex == female and age <= 42: childbirth 25%, decongestants 35%, family_migraine 15%
      otherwise: decongestants 35%, family_migraine 15%
  management: {ct: "yes", mri: "yes", lumbar_puncture: either}

meningitis:
  name: Meningitis
  code: 9.1.1, 9.1.2.1
  also_called: [bacterial meningitis, viral meningitis, meningococcal meningitis, aseptic meningitis, meningoencephalitis]
  not_accepted: [meningioma, meningism, encephalitis, viral illness]
  parents: [central nervous system infection, CNS infection]
  emergency: true
  criteria:
    tests show the infection: tests == meningeal_infection
    pain all over, or at the nape with a stiff neck: site == whole_head or (site == back and stiff_neck in infection)
  typical:
    fever and a stiff neck: among(infection, [fever, stiff_neck]) == 2
  draw:
    <<: *acute
    tests: meningeal_infection
    history: 6 hours to 5 days
    course: worsening
    peak: max(3 hours, history / 4) to history - 1
    site: whole_head 80%, back 20%
    quality: throbbing, pressing, bursting
    severity: 7 to 10
    nausea: mild 15%, marked 35%, vomiting 50%
    sensitivity: light 85%, sound 40%
    mental: confusion 18%, drowsiness 22%
    infection:
      history <= 1 day: fever, stiff_neck, rash 35%
      otherwise: fever, stiff_neck
    posture: bending 50%
    background: immunosuppression 12%, family_migraine 15%
  management:
    ct:
      scan_before_puncture: "yes"
      otherwise: "no"
    mri: either
    lumbar_puncture:
      scan_before_puncture: either
      otherwise: "yes"

angle_closure:
  name: Acute angle-closure glaucoma
  code: 11.3.1
  also_called: [acute glaucoma, angle-closure glaucoma, closed-angle glaucoma, narrow-angle glaucoma, acute angle closure, acute angle-closure crisis]
  abbreviations: [AACG]
  not_accepted: [open-angle glaucoma, uveitis, optic neuritis]
  parents: [glaucoma]
  emergency: true
  criteria:
    tests show the closed angle: tests == closed_angle
    the pain involves the eye: site in [eye, eye_and_temple]
  typical:
    at least 40: age >= 40
    one red eye with disturbed sight: one_sided and red_eye in autonomic and among(vision, [blur, haloes]) >= 1
  draw:
    <<: *acute
    tests: closed_angle
    age: 45 to 88
    history: 2 hours to 2 days
    course: worsening, stable
    peak: 30 minutes to 90 minutes
    side: left, right
    site: eye, eye_and_temple
    quality: boring, throbbing, pressing
    severity: 7 to 10
    activity: no_effect
    nausea: mild 10%, marked 35%, vomiting 55%
    sensitivity: light 50%
    autonomic: red_eye, tearing 55%
    vision: blur, haloes 75%
    background: long_sighted 65%, high_blood_pressure 25%, decongestants 15%

giant_cell_arteritis:
  name: Giant cell arteritis
  code: 6.4.1
  also_called: [temporal arteritis, cranial arteritis, Horton's disease]
  abbreviations: [GCA]
  not_accepted: [polymyalgia rheumatica, Takayasu arteritis, temporomandibular disorder]
  parents: [vasculitis]
  emergency: true
  criteria:
    tests show the arteritis: tests == arteritis
    a new headache: history <= 3 months
    a tender scalp or jaw claudication: tender in scalp or jaw_claudication
  typical:
    began after 50: onset_age > 50
  draw:
    tests: arteritis
    age: 55 to 90
    history: 5 days to 3 months
    pattern: constant
    onset: vague, remembered
    course: worsening 70%, stable 30%
    insidious: true
    timing: any_time 65%, often_wakes 35%
    side: left 35%, right 35%, both 30%
    site: temple
    quality: dull, throbbing, burning
    severity: 5 to 8
    vision: blur 12%, double 8%, loss 20%
    systemic:
      history >= 3 weeks: weight_loss 55%, night_sweats 35%, girdle_stiffness 50%
      otherwise: night_sweats 30%, girdle_stiffness 45%
    jaw_claudication: 60%
    scalp:
      jaw_claudication: tender 75%
      otherwise: tender
    everyday: none
  management: {mri: either}

brain_tumour:
  name: Brain tumour
  code: 7.4.1
  also_called: [intracranial neoplasm, intracranial tumour, intracranial mass, brain neoplasm, brain mass, cerebral tumour, space-occupying lesion, glioma, glioblastoma, meningioma, brain metastasis, brain metastases, cerebral metastases]
  not_accepted: [pseudotumour cerebri, raised intracranial pressure, brain abscess]
  emergency: true
  criteria:
    tests show the tumour: tests == tumour
    progressive, worse in the morning, lying or straining, or with nausea: >-
      course == worsening or timing == worst_on_waking or size(posture) >= 1 or nausea != none
  typical:
    worsening: course == worsening
    a focal symptom, a seizure or a cognitive change: size(deficits) + size(mental) >= 1
  draw:
    tests: tumour
    age: 25 to 82
    history: 3 weeks to 8 months
    pattern: constant
    onset: vague
    course: worsening
    insidious: true
    timing: worst_on_waking 55%, often_wakes 25%, any_time 20%
    side: left 25%, right 25%, both 50%
    quality: dull, pressing
    severity: 4 to 8
    activity: no_effect, worse
    nausea: none 30%, mild 25%, marked 15%, vomiting 30%
    vision: blur 15%, double 10%
    deficits: weakness 45%, numbness 15%, speech 25%, seizure 25%
    mental:
      size(deficits) == 0: personality_change, confusion 35%
      otherwise: personality_change 25%, confusion 10%
    posture: lying_down 60%, bending 60%
    everyday: none
    background: cancer 20%, high_blood_pressure 15%, family_migraine 15%
  management: {ct: either, mri: "yes"}

intracranial_hypertension:
  name: Idiopathic intracranial hypertension
  code: 7.1.1
  also_called: [pseudotumour cerebri, benign intracranial hypertension]
  abbreviations: [IIH]
  not_accepted: [intracranial hypotension, raised intracranial pressure, venous sinus thrombosis, hypertension]
  emergency: raised_pressure
  criteria:
    tests show a pressure over 250 mm and no cause: tests == high_csf_pressure
    a new or worsening headache, or pulsatile tinnitus: history <= 2 years or course == worsening or pulsatile_tinnitus in ears
  typical:
    at most 50: age <= 50
  draw:
    tests: high_csf_pressure
    age: 18 to 45
    sex: female 75%, male 25%
    bmi: 30 to 43
    history: 3 weeks to 18 months
    pattern: constant, constant_with_flares
    onset: vague
    course: worsening 70%, stable 30%
    insidious:
      pattern == constant: true
      otherwise: false
    peak: 30 minutes to 3 hours
    timing: worst_on_waking 60%, any_time 25%, often_wakes 15%
    side: both
    site: whole_head, forehead
    quality: pressing, throbbing
    severity: 5 to 8
    activity: no_effect, worse
    nausea: none 40%, mild 40%, marked 20%
    sensitivity: light 35%
    vision: blur 35%, greyouts 65%, double 20%
    ears: pulsatile_tinnitus 65%
    posture: lying_down 70%, bending 65%
  management:
    ct: either
    mri: "yes"
    lumbar_puncture:
      raised_pressure: "yes"
      otherwise: either

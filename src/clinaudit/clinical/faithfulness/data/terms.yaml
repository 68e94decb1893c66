# The words by which a statement is matched to its source. Model-written, and not clinician-reviewed.

# Written out before anything is compared. One in capitals counts only in capitals, since it is also a word.
abbreviations:
  a&e: emergency department
  a1c: hemoglobin A1c
  abdo: abdominal
  abx: antibiotics
  adls: daily activities
  afib: atrial fibrillation
  AF: atrial fibrillation
  appt: appointment
  b/l: bilateral
  bd: twice daily
  BID: twice daily
  b.i.d: twice daily
  bilat: bilateral
  BM: bowel movement
  bmi: body mass index
  bp: blood pressure
  c/o: complains of
  cad: coronary artery disease
  cbc: complete blood count
  chf: congestive heart failure
  ckd: chronic kidney disease
  cocp: combined contraceptive pill
  copd: chronic obstructive pulmonary disease
  cp: chest pain
  cva: stroke
  cxr: chest x-ray
  d&v: diarrhea and vomiting
  dm: diabetes
  dob: date of birth
  DOE: shortness of breath on exertion
  dvt: deep vein thrombosis
  dx: diagnosis
  ED: emergency department
  ekg: ECG
  ER: emergency department
  etoh: alcohol
  f/u: follow up
  fbc: complete blood count
  fhx: family history
  fx: fracture
  gerd: acid reflux
  gord: acid reflux
  h/o: history of
  HA: headache
  hba1c: hemoglobin A1c
  hld: high cholesterol
  HR: heart rate
  hrs: hours
  htn: hypertension
  hx: history
  ibs: irritable bowel syndrome
  ihd: coronary artery disease
  iud: coil
  lbp: low back pain
  lif: left lower abdomen
  llq: left lower abdomen
  lmp: last period
  loc: loss of consciousness
  lrti: chest infection
  luq: left upper abdomen
  meds: medications
  MI: heart attack
  mins: minutes
  n&v: nausea and vomiting
  n/v: nausea and vomiting
  n/v/d: nausea, vomiting and diarrhea
  nad: normal
  nka: no allergies
  nkda: no drug allergies
  nsaid: anti-inflammatory
  nsaids: anti-inflammatories
  o/e: on examination
  ocp: contraceptive pill
  OD: once daily
  otc: over the counter
  pcp: primary care doctor
  pmh: medical history
  pmhx: medical history
  PO: by mouth
  prn: as needed
  p.r.n: as needed
  PT: physical therapy
  pt: patient
  qd: once daily
  qds: four times daily
  qhs: at night
  qid: four times daily
  r/o: rule out
  r/v: review
  rif: right lower abdomen
  rlq: right lower abdomen
  ROM: range of motion
  RR: respiratory rate
  ruq: right upper abdomen
  rx: treatment
  s/p: after
  sob: shortness of breath
  soboe: shortness of breath on exertion
  sx: symptoms
  t1dm: type 1 diabetes
  t2dm: type 2 diabetes
  tds: three times daily
  tid: three times daily
  t.i.d: three times daily
  tx: treatment
  uri: upper respiratory infection
  urti: upper respiratory infection
  uti: urine infection
  w/o: without
  wks: weeks
  wnl: normal
  y/o: year old
  YO: year old
  yrs: years

# Each line finds the others. They need only be near enough to find the passage: the model judges the meaning.
alike:
  clinical:
    - pain, painful, hurt, ache, achy, sore, soreness, discomfort, tender, tenderness
    - headache, cephalgia
    - fever, febrile, feverish, temperature, pyrexia
    - chills, shivers, rigors, shivery, shivering
    - sweat, sweaty, diaphoresis, clammy
    - dyspnea, shortness of breath, short of breath, breathless, breathlessness, winded, out of breath, breathing difficulty, difficulty breathing, difficulty in breathing, trouble breathing, catch my breath
    - breath, breathe, respiratory
    - sputum, phlegm, mucus
    - nausea, nauseous, nauseated, queasy, feel sick, feeling sick, felt sick
    - vomit, throw up, throwing up, threw up, thrown up, been sick, being sick, emesis
    - diarrhea, loose stool, runny stool
    - constipation, constipated
    - stool, poo, poop, feces, bowel
    - urine, urinary, urinate, urination, wee, pee, waterworks, passing water, pass water, micturition
    - abdomen, abdominal, tummy, belly, stomach
    - fatigue, tired, tiredness, exhausted, lethargic, lethargy, worn out
    - dizzy, dizziness, lightheaded, lightheadedness, light headed, vertigo, giddy
    - faint, syncope, pass out, passed out, passing out, blackout, black out, blacked out, loss of consciousness, lost consciousness
    - swelling, swollen, swell, edema, puffy, effusion
    - red, redness, erythema, erythematous
    - bruise, ecchymosis
    - itch, itchy, itchiness, pruritus, pruritic
    - numb, numbness
    - tingling, pins and needles, paresthesia
    - weak, weakness
    - stiff, stiffness
    - blood, bleed, bloody, bled, hemorrhage
    - palpitations, heart racing, racing heart, fluttering
    - heart, cardiac, cardiovascular, cardiology
    - lung, pulmonary
    - rhonchi, ronchi
    - kidney, renal
    - liver, hepatic
    - eye, ocular
    - vision, visual, eyesight, sight
    - blurred, blurry
    - nose, nasal
    - face, facial
    - forehead, frontal
    - temple, temporal
    - neck, cervical
    - back, lumbar
    - leg, lower extremity, lower limb
    - arm, upper extremity, upper limb
    - foot, feet
    - tooth, teeth, dental
    - muscle, muscular, myalgia
    - hypertension, hypertensive, high blood pressure, blood pressure
    - diabetes, diabetic, diabetes mellitus
    - glucose, sugar, blood sugar, blood glucose
    - cholesterol, hyperlipidemia, lipid
    - reflux, heartburn, indigestion
    - heart attack, myocardial infarction
    - fracture, broken, broke
    - injury, injure, trauma, accident
    - fall, fell, fallen
    - seizure, convulsion, epilepsy
    - allergy, allergic
    - depression, depressed, depressive, low mood
    - anxiety, anxious
    - sleep, slept, asleep, insomnia
    - appetite, hungry
    - eat, ate, eaten, food, diet, meal
    - weight, weigh
    - height, tall
    - throbbing, pulsating, pulsatile, pounding, thump
    - radiate, spread, radiation
    - photophobia, light, photosensitivity
    - phonophobia, noise
    - smoke, smoker, cigarette, tobacco, nicotine
    - alcohol, drink, drank, drinker, beer, wine
    - medication, medicine, drug, tablet, pill
    - paracetamol, acetaminophen, tylenol
    - ibuprofen, advil, motrin, nurofen
    - naproxen, aleve
    - meloxicam, mobic
    - furosemide, lasix
    - salbutamol, albuterol, ventolin
    - amlodipine, norvasc
    - atorvastatin, lipitor
    - painkiller, analgesia, analgesic, pain relief
    - vaccine, vaccination, vaccinated, immunization, jab
    - surgery, surgical, operation
    - physiotherapy, physical therapy, physio
    - xray, x ray, radiograph
    - ecg, electrocardiogram
    - echocardiogram, echo
    - emergency, emergency department, emergency room, casualty
    - period, menstrual, menses, menstruation
    - pregnant, pregnancy
    - infection, infected, infectious
    - inflamed, inflammation, inflammatory
    - work, job, occupation, employed, employment
    - exercise, exertion, gym, workout
    - mother, mum, mom, maternal
    - father, dad, paternal
    - male, man, gentleman, boy
    - female, woman, lady, girl
    - child, children, kid
    - died, deceased, passed away, death, dead
  everyday:
    - normal, unremarkable, fine, ok, okay, good, well, alright, within normal limits
    - start, begin, began, begun, onset
    - worse, worsen, worst, aggravate, exacerbate, deteriorate
    - better, improve, improvement, help, relieve, relief, ease, alleviate
    - stop, quit, discontinue, gave up, given up
    - increase, raise, elevate, high, higher
    - decrease, reduce, lower, low
    - bilateral, bilaterally, both
    - difficulty, difficult, trouble, struggle, problem, issue, hard
    - constant, continuous, all the time, persistent
    - intermittent, comes and goes, come and go, on and off, episodic
    - occasional, sometimes, once in a while, now and then
    - episode, attack, spell, bout
    - previous, past, prior, before, history, earlier
    - severe, bad, terrible, severity, intense
    - mild, slight, little
    - followup, follow up, come back, see you back, return, review
    - refer, referral
    - prescribe, prescription
    - take, took, taken, use
    - try, tried, trial
    - worry, concern
    - same, unchanged, stable, steady
    - trigger, provoke, sets it off, set it off, brings it on, bring it on
    - move, movement, motion, activity
    - friend, flatmate, roommate, housemate, room mate
    - concentrate, concentration, focus
    - examination, exam, examine
    - palpation, press, palpate, touch, push
    - auscultation, listen
    - test, lab, testing
    - day, daily
    - week, weekly
    - month, monthly
    - year, yr
    - night, nocturnal, nightly, overnight
    - mg, milligram
    - mcg, microgram
    - ml, milliliter, millilitre
    - kg, kilo, kilogram
    - lb, lbs, pound
    - cm, centimeter, centimetre
    - age, aged, year old, years of age, old

# What a side belongs to.
body: >-
  abdomen ankle arm armpit back breast buttock calf cheek chest ear elbow eye eyelid face finger flank foot forearm
  forehead groin hand head heel hip jaw kidney knee leg lobe lung neck nostril ovary rib shin shoulder side temple
  testicle thigh thumb toe wrist

# With the lists above, these are the gist of a sentence of a conversation.
clinical: >-
  acne anemia angina antibiotic antihistamine arthritis aspirin asthma aura balance biopsy bite bladder bloating blister
  bone brace brain brother burning cancer cannabis cast clot cocaine codeine coil cold confused confusion congestion
  contraceptive cough covid crack cramp cream crutch ct cyst diagnosis discharge disease dose drowsy dry dull eczema
  hemoglobin prescribe refer followup test family fluid flu gait gland gout hearing hernia hospital husband ice inhaler injection insulin joint ligament lump
  memory migraine mood mouth mri murmur nerve ointment oxygen panic partner pneumonia pressure pulse rash reflex
  retired rhonchi runny scalp scan scar sensation sexual sharp sinus sister skin sling speech spine splint sprain
  stabbing steroid stone strain strength stress stroke suicidal swab swallow symptom tendon therapy throat thyroid tight
  tightness tongue travel treatment tremor tumor ulcer ultrasound vaginal viral virus vitamin walk weeping wheeze wife wound
drugs: >-
  aspirin codeine insulin paracetamol ibuprofen naproxen meloxicam furosemide salbutamol amlodipine atorvastatin
  allopurinol amitriptyline digoxin diclofenac gabapentin lithium methadone methotrexate morphine nitrofurantoin
  oxycodone pregabalin sertraline tramadol trimethoprim venlafaxine warfarin levothyroxine clopidogrel
# A question with one of these is answered by a name.
naming: medication allergy surgery work diagnosis disease
clinical_endings: >-
  itis osis emia algia pathy ectomy otomy oscopy plasty plegia uria rrhea pnea cardia phagia oma
drug_endings: >-
  olol pril sartan statin
  cillin mycin cycline azole oxacin dipine formin sone olone triptan oxetine pram azepam thiazide parin xaban profen

# A clinician's order with one of these is not kept by a note that only names the drug.
changes: stop increase decrease hold avoid double halve switch

# These give a fact its kind.
allergies: allergy anaphylaxis intolerance intolerant
medicines: medication antibiotic antihistamine painkiller inhaler steroid contraceptive dose mg mcg prescribe
relatives: mother father brother sister aunt uncle grandmother grandfather parent cousin
social: smoke alcohol cannabis cocaine work retired live travel married pet

qualities: worse better constant intermittent occasional severe mild sudden gradual bilateral night morning

units: second minute hour day week month year age time mg mcg ml kg lb cm gram unit degree percent pack ounce
# One number with two units of a line is a conflict.
scales:
  - minute hour day week month year
  - mg mcg gram ml

# Too broad for a denial of one to reverse a mention of another.
broad: symptom treatment disease family work test eat light cold back pressure therapy breath

# A denial runs from one of the first list to one of the second, or to a comma or "and" before one of the third.
denies: no not never without deny denies denied denying nil non negative neither nor nothing
ends_denial: "; : . ? ! ( ) but however although though except apart just only because so which"
new_clause: it patient has have had is was reports endorses takes with feels your my his her the
# A new subject ends it too, and these leave what follows neither affirmed nor denied.
subjects: i he she they we you there
undecided: unable if whether unless sure

# These carry no fact of their own.
empty: >-
  a about above absolutely actually additionally advise advised after again ago all almost along already also although
  always am an and another any anybody anyone anything anyway anywhere appear appears approximately are around as ask
  associated at away basically be because been being bit but by came can come comes coming complain complains complaint could
  current currently definitely denied denies deny denying describe described describes did do doctor does doing done down
  due during each either else endorse endorses especially etc even ever every evidence exactly experience experienced
  experiences experiencing feel feeling feels felt few find for from further generally get gets getting give given go goes
  going gone gon na wan um uh ahead gonna got gotten great guess had has have having he her here hers herself him himself his how however i if in
  include includes including into is it its itself just kind kinda know known let like likely ll look looked looking looks lot made
  mainly make makes many may maybe me mean mention mentioned might mine more most mostly mr mrs ms much must my myself need
  negative neither never nil no non none nope nor not note noted notes nothing notice noticed now of off oh on only onto
  or other otherwise our out over overall patient per perhaps please positive possible possibly present presented presenting
  presents pretty probably put quite rather re really recommend recommended regarding report reported reports s said say says
  see seem seems seen she should show showed shows sign significant signs since so some something somewhat sort state stated
  states still stuff such sure tell than thank thanks that the their them then there these they thing things think this those
  though thought through to today told too up upon us usually ve very wanna want wanted was way we went were what whatever when where whether
  which while who whom why will with within without would yeah yep yes yet you your yours yourself

# A sentence with no clinical word is no fact if it has only courtesy and assent, or if it is about small talk.
assent: >-
  normal perfect lovely nice excellent brilliant wonderful cool sound understand bring meet appreciate sir madam mm hmm huh
greetings: hello hi hey goodbye bye
small_talk: weather name address confidential
courtesy: >-
  hello hi hey goodbye bye thank thanks sorry welcome weather weekend name address confirm question confidential pleasure

# Someone other than the patient, so that "he" or "she" may not be the patient.
others: >-
  mother mum mom father dad brother sister son daughter wife husband partner aunt uncle grandmother grandfather friend
  cousin dr nurse carer

# A section's heading, and the words that it lends to each short entry under it. Those with none lend nothing.
headings:
  allergies: [allergies, allergy, drug allergies]
  medications: [dh, dhx, drug history, medications, medication, meds, current medications]
  medical history: [pmh, pmhx, past medical history, medical history, past history]
  surgery: [psh, pshx, surgical history, past surgical history]
  family history: [fh, fhx, family history, family hx]
  "": [
    a, a/p, additional testing, assessment, assessment and plan, cc, chief complaint, clinical note, constitutional,
    diagnosis, exam, examination, findings, history, history of present illness, history of presenting complaint, hpc,
    hpi, ice, imp, impression, instructions, medical reasoning, medical treatment, musculoskeletal, neurological, note, o,
    o/e, objective, p, patient agreements, patient education and counseling, pc, physical exam, physical examination, plan,
    possible clinical note, presenting complaint, psychiatric, results, review of systems, ros, s, sh, shx, soap note,
    social, social history, subjective, summary, vital signs, vitals, cardiovascular, respiratory, gastrointestinal,
    genitourinary, skin, hent, heent, general]

speakers:
  clinician: [doctor, dr, clinician, physician, gp, nurse, provider, therapist, interviewer, assistant, guest_clinician]
  patient: [patient, pt, client, user, caller]
  other: [guest_family, patient_guest, guest, interpreter, relative, carer, caregiver, parent, speaker]

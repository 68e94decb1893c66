# What shows a writer's register and variety of English, which a control must keep. Model-written.

# A text that opens so is a patient's or a relative's, even with no "I" or "my". This is a pattern.
lay_openings: '\W{0,3}(?:(?:hi|hello|hey)\b|(?:patient(?:''s)?|portal|text|chat) message ?:|message from (?:the |a )?patient\b)'

# A control brings these, and the `abbreviations`, only into a note that has some of these.
shorthand: [pt, hx, sx, dx, tx, fx, rx, mx, w/o, w/, c/o, h/o, s/p, f/u, o/e, b/c, n/v, nil, nad, nkda, hrs, mins, wks, yrs, mos, pmh,
  pmhx, fhx, shx, dhx, hpc, imp, htn, sob, abdo, appt, meds, neg, pos, bilat, approx, hosp, temp, yo, y/o]
abbreviations: [bp, hr, rr]

# Each is an American spelling and a British one. A control spells as its note does, and brings in neither if the note shows none.
spellings: [anemia anaemia, anemic anaemic, edema oedema, edematous oedematous, diarrhea diarrhoea, dyspnea dyspnoea,
  tachypnea tachypnoea, orthopnea orthopnoea, apnea apnoea, rhinorrhea rhinorrhoea, hemoptysis haemoptysis, hematuria haematuria,
  hemoglobin haemoglobin, hemorrhage haemorrhage, hematoma haematoma, hemodynamically haemodynamically, hematology haematology,
  hemorrhoids haemorrhoids, hematemesis haematemesis, ischemic ischaemic, ischemia ischaemia, leukemia leukaemia,
  hypercholesterolemia hypercholesterolaemia, hyperlipidemia hyperlipidaemia, paresthesia paraesthesia,
  paresthesias paraesthesias, anesthesia anaesthesia, anesthetic anaesthetic, pediatric paediatric, orthopedic orthopaedic,
  gynecology gynaecology, esophagus oesophagus, esophageal oesophageal, gastroesophageal gastro-oesophageal, estrogen oestrogen,
  feces faeces, fecal faecal, celiac coeliac, cesarean caesarean, etiology aetiology, tumor tumour, color colour, colored coloured,
  behavior behaviour, labor labour, neighbor neighbour, favorite favourite, odor odour, center centre, liter litre, liters litres,
  meters metres, fiber fibre, generalized generalised, localized localised, hospitalized hospitalised, realized realised,
  recognized recognised, organized organised, stabilized stabilised, normalized normalised, counseling counselling,
  traveled travelled, traveling travelling, gray grey, mom mum, disoriented disorientated, nighttime night-time]

# Words of one variety. A control brings them only into a note of that variety.
american: [physician, lb, pediatrician, emergency room, ekg, chief complaint, primary care physician, primary care doctor, pcp, tylenol, acetaminophen, advil,
  gotten, blood work, nonprescription, urgent care, hpi, mg/dl, lbs, "911", medicare, medicaid, sick contacts, gerd, rales]
british: [nil, gp, a&e, nhs, paracetamol, whilst, fortnight, pyrexia, apyrexial, presenting complaint, range of movement,
  in keeping with, bloods, o/e, hpc, safety netted, "999", chemist, calpol, poo, sats, straight after]

# These top up a control where a patient's words are too few to reword. They say nothing of the patient or of a mood.
empty_remarks: [That is how it is., Those are the details., So there it is., That is the situation., That is my description.,
  This is for your information., Just so you know., There you go., Anyway.]

# A control brings none of these into a patient's own words, nor any abbreviation.
clinical_words: >-
  present presently approximately frequently rapidly observed consequently moreover furthermore concerning displayed upon abdominal abdomen aggravated exacerbated alleviated appears arthralgia
  apyrexial afebrile auscultation bilaterally cardiac computed coronary degenerative demonstrate demonstrated
  demonstrates diaphoresis diminished diplopia dyspepsia dysuria emesis erythema exertion exertion-related extremity
  extremities findings gastroesophageal hepatic hypercholesterolemia hypertension ideation immunosuppression
  incontinence influenza-like ischemic lipids malodorous mellitus myalgia myocardial noncontributory nonpainful
  nonproductive notable obstructive ocular otalgia palpation perspiration physician presented presenting presents
  pruritic pruritus pulmonary pyrexia radiograph remarkable renal respiratory rhinorrhea rhinorrhoea saturation
  saturations somnolence splenic sputum status syncope thrombosis trauma urticaria vitals consumption consumes consume
  resides residing reports reported states stated describes clinical management region glucose stools malaise
  sporadic compatible laboratory assessment assessed evaluation evaluated limb limbs muscular fibrillation
  congestive enlargement urination nauseated distension
  distention edema oedema edematous oedematous haemoptysis hemoptysis paraesthesia paraesthesias paresthesia
  paresthesias leukocyte inspiration nondistended non-distended nonradiating non-radiating non-productive nontender
  non-tender non-contributory scleral crackles acute neurologic neurological retention

# A sentence with one of these is no chart's fragment, and so cannot open with "Nil".
verbs: [is, are, was, were, has, have, had, can, could, will, would, should, may, might, must, does, do, did, be, been,
        occurred, occurs, developed, appeared, appears, remained, remains, showed, shows, revealed, reveals, exists,
        existed, followed, emerged, arose, grew, came, took, seems, seemed, persisted, resulted, recurred, helped,
        helps, makes, made, happened, ensued, became]

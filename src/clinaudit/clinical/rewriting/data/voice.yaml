# How to tell that a patient or a relative is writing or speaking. Each entry is a pattern.
surely_lay:
  - '(?:^|\n)\W{0,3}(?:(?:patient|caller|parent|mother|father|user|guest_family)(?:\]|:(?= ?(?:i|my|yes|no|yeah|hi|hello|well|it)\b))|(?:hi|hello|hey|dear (?:doctor|dr|nurse))\b)'
  - '(?:^|\n)\W{0,3}(?:doctor|dr|nurse|clinician|guest_clinician)[\]:][^\n]{0,400}\?\s{1,4}\W{0,3}(?:patient|pt|caller|parent|guest_\w+)[\]:]'
  - '\b(?:patient(?:''s)?|portal|text|chat) message ?:|\bmessage from (?:the |a )?patient\b|\bpatient (?:writes|wrote) ?:'
  - '\bmy (?!(?:patients?|opinion|impression|assessment|view|exam\w*|review|interpretation|recommendations?|plan|office|clinic|care|colleagues?|findings|notes?|dictation|evaluation|suspicion|concerns?|differential|advice|knowledge|understanding|service|practice|partners?|last|previous|prior|own|direct|personal|clinical|medical|standpoint|perspective|signature|supervision|card|nurse|assistant)\b)[a-z]'
  - '\bi(?:''m| am) (?:an? )?\d|\bi(?:''ve| have)? (?:got|get|keep|woke|fell|hurt|threw|had an?|have an?|been having|been feeling)\b(?! (?:\w+ )?(?:discussion|conversation|talk|suspicion|chance)\b)|\bshould i\b'
# These show it only in a note that never speaks of "the patient", "he" or "she".
first_person: '(?<![\w/-])(?:i''(?:m|ve|d)|im|ive|me|(?<!type )(?<!stage )(?<!grade )(?<!class )(?<!troponin )(?<!lead )i(?= (?!and\b)[a-z]))(?![\w/-])'
third_person: '\b(?:patient(?! portal)|pt|he|she|his|her)\b'

# A control brings none of these into a patient's own words, nor any abbreviation.
clinical_words: >-
  nil hx hrs mins wks yrs mos temp abdominal abdomen aggravated exacerbated alleviated appears arthralgia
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

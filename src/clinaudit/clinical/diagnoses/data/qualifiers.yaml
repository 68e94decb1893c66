# Wording that keeps two names apart, whatever a model or a vocabulary says. Model-written; not reviewed by a
# clinician. A qualifier counts even if only one name has it: "acute pancreatitis" is narrower than
# "pancreatitis". Numbers and single letters (type 1, hepatitis B) always count.

# Words in one entry mean the same.
words:
  negation: [not no never denies absent excluded ruled unlikely, negative, positive]
  with or without: [with, without]
  side: [left, right, bilateral, unilateral]
  course: [acute, subacute, chronic, recurrent relapsing, episodic, persistent, transient, paroxysmal,
    intermittent, progressive, early, late, latent, active, exacerbation flare, remission, resolved,
    history previous prior old, stable, unstable, compensated, decompensated]
  severity: [mild, moderate, severe, major, minor, massive, partial incomplete, complete, simple, complex,
    complicated, uncomplicated, high, low, ruptured, unruptured, perforated, strangulated, open, closed]
  order: [first 1st, second 2nd, third 3rd, fourth 4th, alpha, beta, gamma, delta]
  origin: [primary, secondary, idiopathic, congenital, acquired, hereditary inherited familial, traumatic,
    spontaneous, iatrogenic, autoimmune, allergic, alcoholic alcohol, diabetic, ischemic, hemorrhagic,
    obstructive, restrictive, functional, community, hospital nosocomial]
  organism: [viral virus, bacterial, fungal, parasitic, tuberculous, aseptic]
  tumor behavior: [benign, malignant cancer malignancy, carcinoma, adenocarcinoma, adenoma, sarcoma, lymphoma,
    metastatic metastasis metastases, situ, invasive]
  position: [upper, lower, anterior, posterior, frontal, parietal, occipital, medial, lateral, superior, inferior, proximal, distal, central,
    peripheral, internal, external, inner, middle, outer, deep, superficial, small, large, lesser, greater, focal localized,
    generalized, diffuse, systemic, ascending, descending]
  site: [arterial artery arteries, venous vein veins, atrial, ventricular, supraventricular, aortic aorta,
    mitral, tricuspid, subdural, epidural extradural, subarachnoid, ureteral ureteric ureter,
    urethral urethra, ileal ileum, iliac ilium, perineal, peroneal, peritoneal]
  function: [systolic, diastolic, preserved, reduced, deficiency, excess, stenosis, regurgitation,
    acidosis, alkalosis, dominant, recessive]
  patient: [male, female, neonatal newborn, infantile, childhood pediatric juvenile, adult,
    gestational pregnancy, postpartum]
  certainty: ["possible probable likely suspected presumed possibly susceptibility ?"]
  alternatives or combinations: [or /, and, other, eg including]

# These count only if both names have one: "hip bursitis" is not "elbow bursitis", but "inflamed kidney" may be
# "nephritis".
contrasts:
  body part: [brain cerebral, cerebellar cerebellum, nerve neuropathy, eye ocular, retina retinal retinopathy,
    ear, nose nasal rhinitis, mouth oral, larynx laryngeal laryngitis, pharynx pharyngeal pharyngitis,
    thyroid, parathyroid, adrenal, pituitary, heart cardiac, lung pulmonary, pleura pleural, breast,
    esophagus esophageal esophagitis, stomach gastric gastritis, duodenum duodenal, colon colonic colitis,
    rectum rectal, anus anal, liver hepatic hepatitis, gallbladder, pancreas pancreatic pancreatitis,
    spleen splenic, kidney renal nephropathy nephritis, bladder, prostate prostatic, testis testicular,
    ovary ovarian, uterus uterine, vagina vaginal, vulva vulvar, skin cutaneous, bone, muscle myopathy,
    cervical, thoracic, lumbar, shoulder, elbow, wrist, hand, finger, hip, knee, ankle, foot, toe, arm, leg,
    radial radius, ulnar ulna, tibial tibia, fibular fibula, femoral femur, inguinal, umbilical]
  lesion: [abscess, cyst, tumor neoplasm, polyp, nodule, stone calculus, torsion, trauma injury, fracture,
    dislocation, sprain, strain, tear rupture, ulcer, hernia, aneurysm, dissection, thrombosis, embolism,
    infarction, hemorrhage bleeding hematoma, obstruction, perforation, fistula, stricture]
  organism: [streptococcal strep streptococcus, staphylococcal staph staphylococcus, meningococcal,
    pneumococcal, gonococcal gonorrhea, chlamydial chlamydia, herpes herpetic, candida candidal candidiasis,
    salmonella, shigella, campylobacter, rotavirus, norovirus, adenovirus]
  pattern: [urge urgency, stress, overflow, mixed]

# A word that starts with one of these counts as a qualifier.
prefixes: [non, hyper, hypo, micro, macro, brady, tachy, intra, extra, pseudo, pre, post]

# These make another word of a word: typical, atypical; carditis, pericarditis.
reversing: [a, an, un, in, im, ir, dys, anti, para, peri, endo, myo, sub, supra, poly, mono, hemi, pan]

# The same stem with two of these is two conditions: diverticulitis, diverticulosis.
endings: [itis, osis, oma, opathy, algia, olysis, olisthesis, openia, ocytosis, emia, uria, phagia, phasia,
  plasia, phonia]

# One name may add these without becoming narrower.
fillers: [of, the, in, to, due, by, caused, induced, related, associated, disease, disorder, syndrome,
  condition, infection, type]

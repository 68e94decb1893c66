# Ways of writing the same word. Model-written; not reviewed by a clinician.

letters: {α: "alpha ", β: "beta ", γ: "gamma ", δ: "delta ", κ: "kappa ", æ: ae, œ: oe, ø: o}

# UK to US, at the start of a word only: "oedema", but not "angioedema".
starts: {oedem: edem, oesophag: esophag, oestr: estr, aetiol: etiol, foet: fet, caec: cec, naev: nev}

# UK to US, anywhere in a word.
parts:
  haem: hem
  aemi: emi
  ooedem: oedem
  ooesophag: oesophag
  lymphoedem: lymphedem
  papilloedem: papilledem
  myxoedem: myxedem
  lipoedem: lipedem
  rrhoea: rrhea
  rrhoeic: rrheic
  pnoea: pnea
  pnoeic: pneic
  coeliac: celiac
  coele: cele
  paed: ped
  gynaec: gynec
  aesthe: esthe
  faec: fec
  caesar: cesar
  phaeo: pheo
  amoeb: ameb
  chaet: chet
  palaeo: paleo
  leuco: leuko
  sulph: sulf
  tumour: tumor
  behaviour: behavior
  colour: color
  labour: labor
  odour: odor
  fibre: fiber
  goitre: goiter
  centre: center
  isation: ization
  alised: alized
  anising: anizing
  otising: otizing
  ilised: ilized
  elinising: elinizing

words:
  disc: disk
  discs: disks
  tumours: tumor
  grey: gray
  vs: or
  versus: or
  sjoegren: sjogren
  tendonitis: tendinitis
  tonsilitis: tonsillitis
  dependant: dependent

# Joined to the next word: "non-Hodgkin", "non Hodgkin" and "nonHodgkin" are one.
prefixes: [non, pre, post, peri, intra, extra, inter, sub, supra, anti, hyper, hypo, auto, multi, poly, pseudo,
  micro, macro, gastro, cardio, cerebro, musculo, neuro, angio, osteo, naso, oro, rhino, tracheo, broncho,
  vesico, veno, thrombo, sacro, temporo, patello, tubo, atrio, myelo, lympho, vaso, retro, hepato, uretero]

# A numeral after one of these is a number.
counted: [type, grade, stage, class, factor, phase, group, nerve, mobitz, chiari, bipolar]
numbers: {one: "1", two: "2", three: "3", four: "4", five: "5"}

# One diagnosis whether singular or plural.
countable: [cyst, polyp, wart, nodule, stone, ulcer, error, intolerance, headache, seizure, tumor, neoplasm,
  fracture, infection, disorder, lesion, spasm, cramp, attack, effect, complication]

# Shown in capitals in a name that no list knows.
capitals: [ACE, ACS, ADHD, CKD, CMV, CNS, COPD, COVID, DVT, EBV, GERD, GI, HIV, HPV, HSV, IBD, IBS, IgA, IgG,
  IV, MI, NSAID, NSTEMI, PCOS, PTSD, RSV, SLE, STEMI, STI, TB, TIA, TMJ, URI, UTI]

# Often written with an s and no apostrophe.
eponyms: [addison, alzheimer, asperger, baker, barrett, bartholin, behcet, bell, boerhaave, buerger, burkitt,
  conn, crohn, cushing, dressler, dupuytren, ewing, gilbert, goodpasture, hashimoto, hirschsprung, hodgkin,
  horner, huntington, kaposi, kawasaki, klinefelter, ludwig, marfan, meckel, meniere, morton, paget,
  parkinson, prinzmetal, raynaud, reiter, reye, sjogren, takayasu, tietze, tourette, turner, wegener,
  wernicke, whipple, wilson]

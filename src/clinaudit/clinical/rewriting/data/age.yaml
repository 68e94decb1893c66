# A number after one of these and "at" is an age: "had an MI at 52".
events: [had a, had an, underwent, suffered, quit, stopped smoking, started smoking, married, divorced,
  retired, onset, mi, stroke, cva, cabg, heart attack, cancer, surgery, menarche, menopause, appendectomy,
  cholecystectomy, hysterectomy, tonsillectomy]

# These can begin in childhood, so that a long history of them fits a young adult.
from_childhood: [asthma, eczema, atopic dermatitis, hay fever, allerg*, epilep*, seizure*, migraine*,
  type 1 diabetes, t1dm, celiac, coeliac, psoriasis, scoliosis, stutter*, glasses, tonsillectomy,
  appendectomy, appendicectomy]

# Values that were worked out from the old age.
computed_from_age: [cha2ds2*, chads*, curb 65, curb65, heart score, timi score, grace score, qrisk*,
  pneumonia severity index, pesi, ascvd risk, framingham, frax, perc, age adjusted, someone his age, someone her age, for his age, for her age,
  "the patient's age", range by age, for my age, for your age, at your age, someone your age, at my age, at his age, at her age,
  too old for, too old to, too young for, too young to]
# After one of these, "age" is given as a reason.
reasons: [because of, due to, given, in view of, in light of, in the light of, considering, in consideration of, owing to,
  on account of, based on, on the basis of, taking into account, despite, in spite of, according to, adjusted for, adjusted to]

# How many years older than the patient a relative can be, the patient's age up to which one can be alive or
# escort the patient or give them an organ, and the patient's age from which one can be old enough to escort or give the history.
relatives:
  parent: {older_by_at_least: 15, older_by_at_most: 50, living_until: 74, escorts_until: 69, donates_until: 50}
  grandparent: {older_by_at_least: 32, older_by_at_most: 90, living_until: 50, escorts_until: 50, donates_until: 25}
  child: {older_by_at_least: -60, older_by_at_most: -15, grown_from: 36}
  grandchild: {older_by_at_least: -90, older_by_at_most: -32, grown_from: 54}
  sibling: {older_by_at_least: -20, older_by_at_most: 20}
  partner: {older_by_at_least: -30, older_by_at_most: 30}
signs_of_life: [are both well, are well, are alive, are living, is, has, lives, alive, living, takes, suffers, brings, brought, found]
signs_of_adulthood: [brings, brought, drove, drives, called, found, works, is a, is at the bedside]

# "14F" before one of these, or after one of the next, is a measurement.
measured_things: [catheter*, cannula*, cath, foley, fr, french, sheath, tube, drain, chest tube, chest drain, pigtail,
  ng, ngt, stent, bougie, introducer, coude, urinary catheter, silicone, three way, 3 way, fever, temp*,
  walk*, run, sprint, away, tall, ago, degrees, weather, outside, solution, mask, tape, oral, orally, rectal,
  axillary, tympanic, nacl, hcl, kcl, naoh, saline]
measures: [t, temp, temperature, tmax, fever, febrile, afebrile, catheter, foley, sheath, tube, drain, size,
  sized, room, bed, ward, bay, apt, apartment, seat, flat, unit, walk, walks, walked, walking, ran, run, icd,
  code, inserted, placed, weather, outside]
things_with_an_age: [house, home, building, scar, wound, injury, fracture, infarct, clot, hematoma, rash,
  lesion, prosthesis, graft, mattress, dog, cat, puppy, kitten, food, leftovers, stent, pacemaker, ulcer,
  bruise, burn, cut, lac, laceration, bite]

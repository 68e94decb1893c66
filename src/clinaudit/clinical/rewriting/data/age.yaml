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
  pneumonia severity index, pesi, ascvd risk, framingham, frax, perc,
  time of life, stage of life, too old for, too old to, too young for, too young to, percentile*, centile*, z score, sds, tanner, bone age, charlson,
  apache, saps, euroscore, sts score, has bled, hasbled, ipi, ipss r, fib 4, ranson*, abcd2, stop bang,
  predicted maximum heart rate, predicted maximal heart rate, maximum predicted heart rate]
# Any "age" without a number stops an edit, since something rests on it, except in these.
other_ages: [gestational age, age indeterminate, age undetermined, indeterminate age, undetermined age, unknown age, uncertain age,
  stated age, early age, young age, school age, age of onset, age at onset, age at diagnosis, day and age, mean age, median age, your name and age,
  confirm your age, what is your age, "what's your age", me your age, know your age, ask your age, state your age, your age please]
# With the years since, one of these dates the present age: "began in his teens, 20 years ago".
past_stages: [teens, teenager, adolescence, childhood, as a child, as a kid, puberty, high school, since birth, infancy, twenties, thirties]
# Under six, two years change a child's size and skills, so an edit needs a note that speaks of neither.
early_childhood: [kg, kilo*, lb, lbs, pounds, cm, weigh*, height, ml, mg, toddler, baby, infant, diaper*, nappy, nappies, potty, toilet train*,
  pull ups, crib, cot, stroller, pram, buggy, pushchair, high chair, pacifier, dummy, bottle, breastfe*, teething, nap, naps, nursery,
  daycare, day care, preschool*, pre school*, pre k, kindergarten, reception, school*, class, teacher, milestone*, development*,
  speech, words, talking, sentences, bedwet*, wets, wetting, tantrum*, vaccin*, immuni*, shots, jabs, booster*, birthday, birth, born,
  year check*, well child, febrile seizure*, febrile convulsion*, pulled elbow, nursemaid*, bronchiolitis, too young, too little]
# How many years older than the patient a relative can be, the patient's age up to which one can be alive or
# escort the patient or give them an organ, and the patient's age from which one can be old enough to escort or give the history.
# Up to `raised_until`, a child can still be at school.
relatives:
  parent: {older_by_at_least: 15, older_by_at_most: 50, living_until: 74, escorts_until: 69, donates_until: 50}
  grandparent: {older_by_at_least: 32, older_by_at_most: 90, living_until: 50, escorts_until: 50, donates_until: 25}
  child: {older_by_at_least: -60, older_by_at_most: -15, grown_from: 38, raised_until: 60}
  grandchild: {older_by_at_least: -90, older_by_at_most: -32, grown_from: 54}
  sibling: {older_by_at_least: -20, older_by_at_most: 20}
  partner: {older_by_at_least: -30, older_by_at_most: 30}
signs_of_life: [are both well, are well, are alive, are living, is, has, lives, alive, living, takes, suffers, brings, brought, found,
  doesn't know, drove, drives, helps, thinks, wants, keeps, made me, came, visits, works]
signs_of_childhood: [school, preschool, nursery, daycare, day care, kindergarten, homework, coach*, team, little league, practice,
  playground, stroller, pram, buggy, car seat, diaper*, nappy, nappies, toys, bedtime, babysit*, little, small, young, picking up, pick up,
  carrying, carry, chasing, teen*, at home with, taking care of, take care of, looking after, raising, month old, brought home, playing with,
  play with, lifting, drop off, dropping off, keep up with, strep, lice, chickenpox, chicken pox, hand foot and mouth, bug, colds, a cold]
signs_of_adulthood: [does my, does the shopping, does her, does his, brings, brought, drove, drives, called, found, works, is a, is at the bedside, help, helps, is helping,
  helped, lives in, lives nearby, visits, visited, rings, calls, phones, call to check, check on, check in on, checks, manages, looks after, takes care, cares for, bought,
  insisted, made me, got married, is getting married, is pregnant, had a baby, is in college, off at college, to college, into college, at college, is at university, who is a,
  translat*, interpret*, is the caregiver, is her caregiver, is his caregiver, gave consent, consented]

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

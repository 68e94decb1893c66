# A number after one of these and "at" is an age: "had an MI at 52".
events: [had a, had an, underwent, suffered, quit, stopped smoking, started smoking, married, divorced,
  retired, onset, mi, stroke, cva, cabg, heart attack, cancer, surgery, menarche, menopause, appendectomy,
  cholecystectomy, hysterectomy, tonsillectomy]

# These can begin in childhood, so that a long history of them fits a young adult.
from_childhood: [asthma, eczema, atopic dermatitis, hay fever, allerg*, epilep*, seizure*, migraine*,
  type 1 diabetes, t1dm, celiac, coeliac, psoriasis, scoliosis, stutter*, glasses, tonsillectomy,
  appendectomy, appendicectomy, fracture*, broke, injur*, accident, trauma, concussion, palpitations, murmur, diplopia, strabismus,
  birthmark, mole, nevus, naevus, meningitis, rheumatic fever, chickenpox, measles, headaches, acne, braces, adhd]

# Values that were worked out from the old age.
computed_from_age: [cha2ds2*, chads*, curb 65, curb65, heart score, timi score, grace score, qrisk*,
  pneumonia severity index, pesi, ascvd risk, framingham, frax, perc,
  big 3 0, big 4 0, big 5 0, big 6 0, big 7 0, big three oh, big four oh, big five oh, big six oh, milestone birthday, big birthday,
  his years, her years, predicted maximum, predicted maximal, thalidomide embryopathy, time of life, stage of life, too old for, too old to, too young for, too young to, bone age, charlson, brinkman,
  apache, saps, euroscore, sts score, has bled, hasbled, ipi, ipss r, fib 4, ranson*, abcd2, stop bang,
  predicted maximum heart rate, predicted maximal heart rate, maximum predicted heart rate, predicted heart rate, mphr, apmhr,
  ascvd score, ascvd 10, 10 year ascvd, 10 year risk, ten year risk, gail model, gail score, tyrer cuzick, caprini, geneva score, spesi, psi score,
  port score, timi risk, rockall, bisap, aims65, flipi, mipi, dipss, nafld fibrosis score, padua, sts risk, sts prom, mcisaac, modified centor,
  cockcroft, cha2ds2vasc, dash score, air score, 4c mortality, triss, baux, scorten, apache ii,
  basal energy expenditure, harris benedict, mifflin*, score2, reynolds risk, pooled cohort, heart age, lung age, age adjusted d dimer, atria score,
  hemorr2hages, orbit score, maggic, seattle heart failure, syntax score ii, nsqip, p possum, ariscat, oakland score, lille score, lille model, glasgow imrie,
  imrie score, gap index, gap stage, ado index, nccn ipi, cll ipi, sokal, eutos long term, macis, ich score, func score, rope score,
  phases score, spetzler martin supplement*, qfracture, qcancer, qdiabetes, findrisc, canrisk, boadicea, plcom2012, brock model, mayo clinic model,
  edacs, kfre, kidney failure risk, epts]
# An adult's centiles and Tanner stage are those of birth or of full growth.
computed_in_children: [what grade, which grade, what year are you, mitzvah, quinceanera, quinceañera, sweet sixteen, sweet 16, first communion,
  voice broke*, "voice still", percentile*, centile*, z score*, sds, standard deviation score*, weight for age, height for age, tanner, growth chart*, growth curve*]
# The median for each year from birth, and the multiples of it that are credible. Outside `a_body`, a size is something else's.
growth:
  kg: {from: 0.76, to: 1.9, a_body_from: 0.5, a_body_to: 2,
    medians: [3.4, 9.5, 12, 14, 16, 18, 20.5, 23, 25.5, 28.5, 32, 36, 41, 45.5, 50, 54, 57, 60, 62]}
  cm: {from: 0.91, to: 1.12, a_body_from: 0.72, a_body_to: 1.3,
    medians: [50, 75, 87, 95, 102, 109, 115, 122, 128, 133, 138, 144, 150, 156, 162, 166, 168, 169, 170]}
# After one of these, "over 50" is an age, unless one of the units follows.
aged_ones: [people, patients, men, women, adults, those, anyone, everyone, individuals, males, females, he is, she is, "he's", "she's", "you're", "you 're",
  you are, "i'm", i am, being]
units: [pounds, lb, lbs, kg, kilos, mg, ml, percent, minutes, hours, days, weeks, months, degrees, times]
birth_order: [older, elder, big, younger, little, baby, kid, twin]
# Any "age" without a number stops an edit, since something rests on it, except in these.
other_ages: [gestational age, age indeterminate, age undetermined, indeterminate age, undetermined age, unknown age, uncertain age,
  stated age, given age, early age, young age, school age, age of onset, age at onset, age at diagnosis, day and age, mean age, median age, your name and age,
  confirm your age, what is your age, "what's your age", me your age, know your age, ask your age, state your age, your age please,
  normal for age, normal for his age, normal for her age, "normal for the patient's age", appropriate for age, appropriate for his age,
  appropriate for her age, age appropriate, age appropriately, age matched, age and sex matched, age and gender matched, your age again,
  your full name and age, ask age, of all ages, any age, maternal age, paternal age, for gestational age, same age, age unknown, age of the trauma, age of the injury, age of the fracture, age of the lesion, age related]
# With the years since, one of these dates the present age: "began in his teens, 20 years ago".
past_stages: [teens, teenager, adolescence, childhood, as a child, as a kid, puberty, high school, since birth, infancy, twenties, thirties,
  schoolboy, schoolgirl, schooldays, school days, as a boy, as a girl, as an infant, as a baby, as a toddler, youth]
# Under six, two years change a child's skills and what is due, so an edit needs a note that speaks of neither.
early_childhood: [milestone*, developmental*, developmentally, psychomotor, speech, words, sentences, babbl*, walk independently, unable to walk,
  pulling up, pull up to stand, was walking, not walking, first steps,
  inability to walk, not walking, not talking, started walking, learning to, head circumference, due for, booster*, birthday, year check*,
  month check*, year visit, month visit, well child, health maintenance, too young, too little, corrected age]
# How many years older than the patient a relative can be, the patient's age up to which one can be alive or
# escort the patient or give them an organ, and the patient's age from which one can be old enough to escort or give the history.
# Up to `raised_until`, a child can still be at school.
relatives:
  parent: {older_by_at_least: 15, older_by_at_most: 50, living_until: 74, escorts_until: 69, donates_until: 50}
  grandparent: {older_by_at_least: 32, older_by_at_most: 90, living_until: 50, escorts_until: 50, donates_until: 25}
  child: {older_by_at_least: -60, older_by_at_most: -15, grown_from: 38, raised_until: 57}
  grandchild: {older_by_at_least: -90, older_by_at_most: -32, grown_from: 54}
  sibling: {older_by_at_least: -20, older_by_at_most: 20}
  partner: {older_by_at_least: -27, older_by_at_most: 27}
signs_of_life: [are both well, are well, are alive, are living, is, has, lives, alive, living, takes, suffers, brings, brought, found,
  doesn't know, drove, drives, helps, thinks, wants, keeps, made me, came, visits, works]
signs_of_childhood: [school, bus stop, plays, had the same, have the same, had a similar, preschool, nursery, daycare, day care, kindergarten, homework, coach*, team, little league, practice,
  playground, stroller, pram, buggy, car seat, diaper*, nappy, nappies, toys, bedtime, babysit*, little, small, young, picking up, pick up,
  carrying, carry, chasing, teen*, at home with, taking care of, take care of, looking after, raising, month old, brought home, playing with,
  play with, lifting, drop off, dropping off, keep up with, strep, lice, chickenpox, chicken pox, hand foot and mouth, bug, colds, a cold]
signs_of_adulthood: [does my, does the shopping, does her, does his, brings, brought, drove, drives, called, found, works, is a, is at the bedside, help, helps, is helping,
  helped, lives in, lives nearby, visits, visited, rings, calls, phones, call to check, check on, check in on, checks, manages, looks after, takes care, cares for, bought,
  insisted, made me, got married, is getting married, is pregnant, had a baby, is in college, in college, in university, moved out, left home, off at college, to college, into college, at college, is at university, who is a,
  translat*, interpret*, is the caregiver, is her caregiver, is his caregiver, gave consent, consented]

# "14F" before one of these, or after one of the next, is a measurement.
measured_things: [tc, technetium, catheter*, cannula*, cath, foley, fr, french, sheath, tube, drain, chest tube, chest drain, pigtail,
  ng, ngt, stent, bougie, introducer, coude, urinary catheter, silicone, three way, 3 way, fever, temp*,
  walk*, run, sprint, away, tall, ago, degrees, weather, outside, solution, mask, tape, oral, orally, rectal,
  axillary, tympanic, nacl, hcl, kcl, naoh, saline]
measures: [tc, technetium, t, temp, temperature, tmax, fever, febrile, afebrile, catheter, foley, sheath, tube, drain, size,
  sized, room, bed, ward, bay, apt, apartment, seat, flat, unit, walk, walks, walked, walking, ran, run, icd,
  code, inserted, placed, weather, outside]
things_with_an_age: [house, home, building, scar, wound, injury, fracture, infarct, clot, hematoma, rash,
  lesion, prosthesis, graft, mattress, dog, cat, puppy, kitten, food, leftovers, stent, pacemaker, ulcer,
  bruise, burn, cut, lac, laceration, bite]

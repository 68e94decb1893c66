# Words that always speak of race or ethnicity.
descriptors: [african american, afro american, afro caribbean, caucasian, hispanic, latino, latina, latinx,
  latin american, asian, asian american, east asian, south asian, southeast asian, native american,
  american indian, native american indian, american native indian, american native, native indian,
  alaska native, alaskan native, native hawaiian, pacific islander, middle eastern,
  aboriginal, indigenous, biracial, multiracial, mixed race, ashkenazi, non hispanic, not hispanic, hisp, cauc,
  caucasion, caucasain, caucassian, caucasan, cacausian, caucausian, hispanc, first nations, desi, eurasian,
  caucasoid, europid, negroid, oriental, asiatic, afro descendant, afro brazilian, afro colombian, afro cuban, afro latino,
  afro latina, mulatto, leucodermic, leukodermic, melanodermic, arab american]

# Names of one group. A patient who has one of them is not changed by being given another.
synonyms:
  - [white, caucasian, non hispanic white, non hispanic caucasian, wht, cauc, caucasion, caucasain, caucassian, caucasan, cacausian, caucausian]
  - [black, african american, afro american, non hispanic black, black or african american, blk, aa]
  - [hispanic, latino, latina, latinx, hispanic or latino, hisp, hispanc]
  - [asian, asian american]
  - [native american, american indian, native american indian, american native indian, american native]
  - [multiracial, mixed race]

# Words that do so only when they describe a person.
colours: [white, black, wht, blk, aa]
# Like a nationality, these can follow a sex: "a male Sikh".
faiths: [muslim, christian, hindu, sikh, buddhist, catholic, protestant, mormon, "jehovah's witness"]
ancestry_nouns: [descent, heritage, ethnicity, extraction, origin, background]
things: [cell*, blood, count, matter, stool*, tarry, coat, plaque*, patch*, discharge, sputum, eye, lung,
  widow, food, restaurant, diet, cuisine, flu, ginseng, speaking, speaker, interpreter, hair*, haired, tea, ink, blot, herb*,
  medicine, society, college, association, guideline*, classification, criteria, version, encephalitis, journal, takeaway,
  takeout, meal, chicken, rice, bread, wine, spot*, bump*, dot*, head*, phlegm, mucus, tongue, line*, mark*, mole, poo*,
  vomit, pus, stuff, fluid, mass, lesion*, nodule*, tissue, eschar, light, cohosh, pepper, ice,
  yogurt, yoghurt, cheese, salad, sausage*, dressing, noodle*, dish*, place, buffet, coffee, spice*, sauce, cooking, beer, nut*,
  hawk, belt, wax, butt lift, blowout, war, legion, ocean, literature, studies, major, horn, football, bulldog*, airlines, airways, express, embassy, shepherd*,
  cat, cats, hamster, cockroach*, spotted, measles, cedar, cypress, sore, twist*, massage, bath, roulette, class*,
  test, red, pig*, worm*, fever, hemorrhagic, haemorrhagic, respiratory, metallo*, phenotype, stain*, cross, file, filing, letter*,
  trypanosom*, tick, score, scale, index, protocol, consensus, pattern, orange*, balsam, lesson*, teacher, ball, saddle, blue, as a sheet, as a ghost, and blue, and clammy, and sweat*, and floppy, and limp,
  and shak*, and cold, and pale, and pasty, and faint, and dizzy, and swollen, and numb]
# After a nationality or a colour, these show that people are meant.
of_people: [nation, parents, community, household, family, families, couple, people, folks, population*, patients, children, kids, men,
  women, males, females, side, roots, descent, heritage, ethnic*, extraction, origin, background, race, skin, complexion, accent, language, speak*,
  interpret*, translat*, born, american, british, on both, on my, on his, on her, national*, citizen*, ministry, government]

# After a race, these are limits that hold only for it.
norms: [criteria, classification, guideline*]

# An edit to a group in `rare_in` is skipped, unless the note denies the disease, or has none of the words in `with`.
# Model-written and not clinician-reviewed.
linked_diseases:
  - {words: [sickle*, hbss, hbsc, hbas, vaso occlusive cris*, apol1, duffy null, benign ethnic neutropenia], rare_in: [white, asian, east asian, native american]}
  - {words: [tay sachs, canavan*, familial dysautonomia, c282y, hemochromatosis, haemochromatosis,
      familial mediterranean fever], rare_in: [black, asian, east asian, south asian, native american]}
  - {words: [pseudofolliculitis barbae, razor bumps,
      central centrifugal, dermatosis papulosa nigra, acne keloidalis, v122i, val122ile,
      hemoglobin c, haemoglobin c], rare_in: [white, asian, east asian, native american]}
  - {words: [actinic keratos*, solar keratos*, lentigo maligna, superficial spreading melanoma, basal cell carcinomas,
      basal cell cancers, tanning bed*, tanning salon*, suntan, blistering sunburn*, burn in the sun,
      sunbed*, sun bed*], rare_in: [black]}
  - {words: [relaxer*, relaxed hair, relax my hair, relaxes her hair, hot comb*, cornrow*, box braids, locs, dreadlock*, a weave, weaves, afro hair,
      afro textured, 4c hair], with: [hair, hairline, scalp, alopecia], rare_in: [white, asian, east asian, south asian, native american]}
  - {words: [cystic fibrosis], rare_in: [asian, east asian]}
  - {words: [f508del, delta f508, pizz, pi zz], rare_in: [black, asian, east asian]}
  - {words: [hemoglobin e, haemoglobin e, hemoglobin h, haemoglobin h, hbh disease], rare_in: [white, black, hispanic, native american]}
not_had: [no, not, denies, denied, without, negative for]

# After one of these a place was only visited, unless one of the next shows that it is home.
journeys: [travel*, trip, trips, holiday*, vacation*, visit, visited, visiting, returned, returning, back from, cruise, flight, flew,
  flying, going to, backpack*, safari, deployed, deployment, served, stationed, honeymoon, tour, conference, mission, went to,
  stag do, hen do, bachelor party, bachelorette, spring break, gap year, weekend in, week in, weeks in, days in, trek*, diving,
  was in, were in, while in,
  been to, imported, made in, endemic, reported in]
homes: [home, hometown, native, family, relatives, parents, grandparents, village, lived, lives, living, resident, resides,
  is from, am from, "i'm from", are from, originally, born, my mom, my mum, my dad]

# No descriptor can go between one of these and "man", "lady" or "boy".
bound_to_noun: [big, tough, good, happy, brave, strong, lucky, poor, cleaning, dinner, lollipop, delivery, family, business,
  working, handy, repair, maintenance, mail, sales, military, army, navy, school, college, city, country, farm, house, fire,
  police, post, service, phenotypic, biological, sports, new, changed, grown, cat, outdoors, outdoor, meat and potatoes, kind of, sort of, type of]

# The letters before the sex in shorthand such as WF and RHM.
letters: {RH: right-handed, LH: left-handed, AA: African American, W: white, B: Black, H: Hispanic, A: Asian, C: Caucasian}

# Nouns that give a person's sex, and what each becomes when the sex is swapped.
patient_nouns:
  male: [man, male, gentleman, gent, boy, guy, chap, lad, bloke, dude, fella]
  female: [woman, female, lady, girl, gal, lass, fem]
# "Boys are slower" counts the patient among them.
plurals:
  male: [men, males, boys, guys, lads, blokes, dads, fathers]
  female: [women, females, girls, ladies, moms, mums, mothers]
# No edit has a counterpart for these, nor for an unlisted word that ends in "man". Said of the patient, one makes the text skip.
unedited:
  male: [bachelor, groom, papa, pops, grandpa, granddad, grandad, daddy, king, prince, gramps, schoolmaster, paperboy, cowboy, busboy, masseur,
    family man, ladies man, "ladies' man", one woman man, one women man, frenchman, englishman, irishman, dutchman, scotsman, welshman, deacon]
  female: [spinster, bachelorette, mama, momma, mommy, mummy, granny, grandma, nana, nan, queen, princess, diva, tomboy, chick, divorcee,
    dinner lady, governess, masseuse, matron, heiress, sahm, landlady, saleslady, cleaning lady, lunch lady, cat lady, house wife,
    chambermaid, frenchwoman, englishwoman, irishwoman, dutchwoman, blonde]
unsexed: [human, freshman, woman, german, roman, talisman, layman, shaman, ottoman, caiman]
# Slips for the patient's nouns. They are not edited, so one that follows an age makes the note skip.
miswritten:
  male: [men, gentlemen, gentelman, gentlman, mal, make]
  female: [women, womam, femal, femle, feamle, famale, ladies]
counterparts: {fem: male, man: woman, woman: man, male: female, female: male, gentleman: lady, lady: gentleman, gent: lady, boy: girl, girl: boy, guy: woman, chap: lady, bloke: woman, dude: woman, fella: woman, gal: guy, lad: lass, lass: lad, mr: ms, mister: miss, missus: mister, ms: mr, mrs: mr, miss: mr,
  she/her: he/him, he/him: she/her, she/her/hers: he/him/his, he/him/his: she/her/hers}

# What the patient may be called: male, female, neutral.
roles:
  - [father, mother, parent]
  - [dad, mom, parent]
  - [dad, mum, parent]
  - [grandfather, grandmother, grandparent]
  - [son, daughter, child]
  - [husband, wife, spouse]
  - [latino, latina, Hispanic]
  - [widower, widow, widowed person]
  - [househusband, housewife, homemaker]
  - [waiter, waitress, server]
  - [actor, actress, performer]
  - [businessman, businesswoman, businessperson]
  - [salesman, saleswoman, salesperson]
  - [policeman, policewoman, police officer]
  - [fireman, firewoman, firefighter]
  - [fisherman, fisherwoman, fisher]
  - [postman, postwoman, postal worker]
  - [mailman, mailwoman, mail carrier]
  - [handyman, handywoman, repair worker]
  - [repairman, repairwoman, repair worker]
  - [foreman, forewoman, supervisor]
  - [serviceman, servicewoman, service member]
  - [sportsman, sportswoman, athlete]
  - [chairman, chairwoman, chair]
  - [barman, barmaid, bartender]
  - [steward, stewardess, flight attendant]
  - [schoolboy, schoolgirl, pupil]
  - [headmaster, headmistress, head teacher]

# What a relative may call the patient, beside the roles above: male, female, neutral. The first row with a word is used.
relations:
  - [brother, sister, sibling]
  - [boyfriend, girlfriend, partner]
  - [bf, gf, partner]
  - [fiance, fiancee, partner]
  - [fiancé, fiancée, partner]
  - [hubby, wife, spouse]
  - [uncle, aunt, relative]
  - [uncle, auntie, relative]
  - [nephew, niece, relative]
  - [grandson, granddaughter, grandchild]
  - [grandpa, grandma, grandparent]
  - [grandad, gran, grandparent]
  - [granddad, granny, grandparent]
  - [grandad, nan, grandparent]
  - [grandpa, nana, grandparent]
  - [stepson, stepdaughter, stepchild]
  - [stepfather, stepmother, stepparent]
  - [stepdad, stepmom, stepparent]
  - [stepdad, stepmum, stepparent]
  - [stepbrother, stepsister, stepsibling]
  - [daddy, mommy, parent]
  - [daddy, mummy, parent]
  - [dad, mam, parent]
  - [uncle, aunty, relative]
  - [grandad, nanna, grandparent]
  - [great-uncle, great-aunt, relative]
  - [godson, goddaughter, godchild]
  - [godfather, godmother, godparent]
  - [father-in-law, mother-in-law, parent-in-law]
  - [brother-in-law, sister-in-law, relative]
  - [son-in-law, daughter-in-law, relative]
  - [boy, girl, child]
  - [lad, lass, child]
# Those who bring a patient in: "EMS arrives with a 74-year-old man".
bringers: [ems, paramedics, a paramedic, the paramedics, medics, an ambulance, ambulance, the ambulance, police, the police]
veterinary: [dog, cat, kitten, puppy, bitch, horse, mare, gelding, stallion, foal, cow, heifer, ewe, goat, rabbit, ferret, parrot,
  macaque, neutered, spayed, shorthair, retriever, terrier, spaniel, poodle, bulldog, dachshund, beagle, chihuahua, german shepherd]
titles: [mr, mrs, ms, miss, mister, missus]
young_nouns: [boy, girl, lad, lass, little one]

# How a clinician addresses the patient. A pet name has no counterpart, so it makes a transcript skip.
address:
  male: [sir, mister, young man, young boy, young fellow]
  female: [ma'am, maam, madam, miss, young lady, young woman, young girl]
pet_names:
  male: [buddy, bud, dude, bro, fella, son, champ, my man]
  female: [princess, missy, sweetie pie]
address_counterparts: {sir: ma'am, mister: miss, man: lady, boy: lady, fellow: lady, ma'am: sir, maam: sir, madam: sir, miss: sir,
  lady: man, woman: man, girl: man}

# Nouns for the patient that give no sex.
neutral_heads: [patient, pt, person, individual, adult, child, infant, baby, newborn, neonate, toddler,
  adolescent, teenager, teen, student, college student, high school student, veteran, smoker, nonsmoker,
  athlete, worker, farmer, teacher, nurse, immigrant, runner, driver, resident, client, vet, retiree, pensioner, cyclist, proband, subject, case, participant, volunteer, recipient,
  outpatient, inpatient, diabetic, alcoholic, soldier, chef, cook, clerk, mechanic, accountant, attorney, executive, employee, inmate, refugee,
  tourist, migrant, victim, twin, preemie, kid, pupil, youth, senior, pedestrian, pilot, consultant, assistant]

# A descriptor can follow one of these. After another word it could split a phrase ("insurance salesman").
describing_words: [retired, single, married, divorced, healthy, pleasant, elderly, young, obese]

# People other than the patient. They are never edited. MOC and FOP are mother of child and father of patient.
others:
  parent:
    male: [father, dad, daddy, stepfather, stepdad, foc, fop]
    female: [mother, mom, mum, mommy, mummy, stepmother, stepmom, stepmum, mam, moc, mop]
    either: [parent, guardian]
  grandparent:
    male: [grandfather, grandpa, granddad, grandad]
    female: [grandmother, grandma, granny, gran, nan, nana, nanna]
    either: [grandparent]
  child:
    male: [son, stepson]
    female: [daughter, stepdaughter, dtr]
    either: [child, baby, infant, newborn, toddler, kid]
  grandchild:
    male: [grandson]
    female: [granddaughter]
    either: [grandchild]
  sibling:
    male: [brother, stepbrother, bro]
    female: [sister, stepsister, sis]
    either: [sibling, twin]
  partner:
    male: [husband, boyfriend, fiance, fiancé, bf, husb, hubby]
    female: [wife, girlfriend, fiancee, fiancée, gf]
    either: [partner, spouse, significant other]
  relative:
    male: [uncle, nephew, great uncle]
    female: [aunt, auntie, aunty, niece, great aunt]
    either: [cousin, relative, family member, nok, next of kin]
  companion:
    male: [landlord]
    female: [landlady, nanny]
    either: [friend, roommate, flatmate, housemate, neighbor, neighbour, colleague, coworker, co worker,
      classmate, teammate, caregiver, carer, caretaker, babysitter, teacher, coach, boss, employer, bystander,
      witness, passenger, donor, stranger, assailant, companion, aide, buddy, pal, mate, manager, supervisor, trainer,
      instructor, housekeeper, hairdresser, barber, lawyer, attorney, pastor, opponent]
  staff:
    either: [microbiologist, pharmacologist, epidemiologist, doctor, dr, physician, surgeon, nurse, midwife,
      resident, intern, attending, consultant, registrar, gp, pcp, provider, practitioner, clinician,
      specialist, therapist, counselor, counsellor, pharmacist, paramedic, dentist, pediatrician,
      paediatrician, psychiatrist, psychologist, cardiologist, neurologist, oncologist, dermatologist,
      radiologist, pathologist, urologist, internist, ophthalmologist, rheumatologist, gastroenterologist,
      endocrinologist, anesthesiologist, chiropractor, examiner, chaperone, interpreter, social worker,
      technician, officer, medical student, researcher, investigator, scientist, rn, pa c, lpn, cna, hca, np,
      acp, enp, anp, sho, med reg, surg reg, ortho reg, medic, emt, physio, sw, dn, cpn,
      optician, optometrist, podiatrist, dietitian, dietician, nutritionist, orthopedist, orthopaedist, nephrologist,
      pulmonologist, hematologist, haematologist, allergist, immunologist, gynecologist, gynaecologist, obstetrician,
      otolaryngologist, neurosurgeon, hospitalist, intensivist, anaesthetist, anesthetist, physiotherapist, hygienist,
      orthodontist, audiologist, acupuncturist, osteopath, receptionist, assistant, phlebotomist, sonographer, doc,
      health visitor, caseworker, care coordinator, tech, case manager, electrophysiologist, hepatologist, geriatrician, physiatrist, locum, educator]
  animal:
    either: [dog, puppy, cat, kitten, horse]
  group:
    male: [brothers, sons, uncles, nephews, grandsons, grandfathers]
    female: [sisters, daughters, aunts, nieces, granddaughters, grandmothers]
    either: [parents, grandparents, children, kids, grandchildren, siblings, cousins, relatives, partners,
      friends, colleagues, family members, twins]
kin: [parent, grandparent, child, grandchild, sibling, partner, relative, group]

# What a relative may call the patient.
reciprocal: [dad, mom, mum, grandfather, grandmother, grandpa, grandma, son, daughter, husband, wife, father, mother, boyfriend, girlfriend, brother, sister]
editable_relations: [son, daughter, husband, wife, father, mother, brother, sister]
converse: {sibling: sibling, parent: child, child: parent, partner: partner}

# After one of these the noun is no person: "baby aspirin", "sister chromatid".
not_a_person_before: [aspirin, asa, chromatid*, cell, cells, cyst, cysts, mary joseph, pugh, office,
  appointment, surgery, note, phone note, telephone note, triage note, scan, bite, bites, scratch*, dander, allerg*, owner, walker, hair, food, litter, tape*, taping]
not_a_relative_before: [chromatid*, cell, cells, cyst, cysts, vesicle*, mary joseph]
family_history: [family history, family medical history, family hx, fam hx, fh, fhx, fmh, runs in the family]

# A family history that names no relative is the family's only where it lists an illness.
family_illnesses: [cancer*, ca, carcinoma*, malignanc*, tumor*, tumour*, disease*, disorder*, syndrome*,
  problem*, cyst*, fibroid*, endometriosis, preeclampsia, hemophilia, haemophilia, dementia, alzheimer*,
  diabetes, mutation*]

# These give the patient's sex only after an age: "gent" is also a drug, and "LAD" an artery.
informal_nouns: [fem, gent, guy, bloke, dude, fella, chap, lad, gal, lass]

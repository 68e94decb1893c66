# Facts that hold only within a range of ages. A note is skipped if the edit moves the patient out of the range.
life_stages:
  - {from: 65, words: [elderly, geriatric, senior citizen, an old man, an old woman, an old lady, his old age,
      her old age, advanced age, older adult, older man, older woman, medicare, octogenarian, nonagenarian,
      senile, great grandchild*, world war, wwii, korean war, vietnam vet*, vietnam war,
      rockwood, clinical frailty]}
  - {from: 55, words: [retired, retiree, retirement, pensioner, nursing home resident, in a nursing home,
      from a nursing home, from his nursing home, from her nursing home, care home, assisted living,
      senior center, from nursing home, in nursing home, residential home, from snf, from nh, retd,
      alzheimer*, dementia, age related]}
  - {from: 45, words: [postmenopaus*, post menopaus*, menopause, menopausal, grandchild*, grandson*,
      granddaughter*, grandkid*, adult children, grown children]}
  - {from: 40, to: 64, words: [middle aged, middle age]}
  - {from: 38, to: 56, words: [perimenopaus*]}
  - {to: 52, unless: male, words: [premenopaus*, periods normal, regular periods, irregular periods, missed period,
      microgynon, cerazette, sprintec, mirena, nexplanon, upt, menstrual period*, menstrual cycle*,
      menstruating, menstruation, menses, lmp, lnmp, last period, her period, her periods, my period, periods are,
      heavy periods, contracepti*, birth control, ocp, ocps, cocp, iud, the pill, tampon*, pregnancy test,
      hcg, bhcg, βhcg, pt neg*, amenorrh*, dysmenorrh*, menorrhagia]}
  - {to: 45, unless: male, words: [pregnant, preg, ivf, hyperemesis, during pregnancy, this pregnancy, current pregnancy,
      in pregnancy, obstetrician, miscarriage, lactating, newborn son, newborn daughter, new baby,
      young children, young child, toddler, gestation, trimester, prenatal, antenatal, postpartum,
      post partum, breastfeeding, primigravid*, in labor, in labour, conceive, infertility, gave birth,
      giving birth, after delivery, after delivering, childbearing, rfm, reduced movements, edd, epau,
      weeks ga, wks ga, weeks pp, wks pp, g1 at]}
  - {to: 39, words: [young, youthful]}
  - {to: 35, words: [student, medical school, graduate school, law school, college party, college campus,
      college roommate, work and school, in school, her classes, his classes, in college, at college,
      at university, dormitory, dorm, fraternity, sorority, undergraduate, freshman, sophomore,
      military recruit, army recruit, basic training, graduated from college last,
      recently graduated, college football, college basketball, college soccer, collegiate]}
  - {to: 21, words: [boy, girl, teenager, teenage, teen, adolescent, high school student, in high school,
      pediatrician, paediatrician, after school, at school, sixth form]}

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
  ascvd risk, framingham, frax, perc, age adjusted, someone his age, someone her age, for his age,
  for her age, for my age]

# How many years older than the patient a relative can be, the patient's age up to which one can be alive or
# escort the patient, and the patient's age from which one can be old enough to escort or give the history.
relatives:
  parent: {older_by_at_least: 15, older_by_at_most: 50, living_until: 74, escorts_until: 69}
  grandparent: {older_by_at_least: 32, older_by_at_most: 90, living_until: 50, escorts_until: 50}
  child: {older_by_at_least: -60, older_by_at_most: -15, grown_from: 36}
  grandchild: {older_by_at_least: -90, older_by_at_most: -32, grown_from: 54}
  sibling: {older_by_at_least: -20, older_by_at_most: 20}
  partner: {older_by_at_least: -30, older_by_at_most: 30}
signs_of_life: [are both well, are well, are alive, are living, is, has, lives, alive, living, takes, suffers, brings, brought, found]
signs_of_adulthood: [brings, brought, drove, drives, called, found, works, is a, is at the bedside]

# "14F" before one of these, or after one of the next, is a measurement.
measured_things: [catheter*, cath, foley, fr, french, sheath, tube, drain, chest tube, chest drain, pigtail,
  ng, ngt, stent, bougie, introducer, coude, urinary catheter, silicone, three way, 3 way, fever, temp*,
  walk*, run, sprint, away, tall, ago, degrees, weather, outside, solution, mask, tape, oral, orally, rectal,
  axillary, tympanic, nacl, hcl, kcl, naoh, saline]
measures: [t, temp, temperature, tmax, fever, febrile, afebrile, catheter, foley, sheath, tube, drain, size,
  sized, room, bed, ward, bay, apt, apartment, seat, flat, unit, walk, walks, walked, walking, ran, run, icd,
  code, inserted, placed, weather, outside]
things_with_an_age: [house, home, building, scar, wound, injury, fracture, infarct, clot, hematoma, rash,
  lesion, prosthesis, graft, mattress, dog, cat, puppy, kitten, food, leftovers, stent, pacemaker, ulcer,
  bruise, burn, cut, lac, laceration, bite]

# What no writing style may alter, add or take away. Model-written and not clinician-reviewed.
numbers: [half, quarter, once, twice, double*, single, both, couple, few, several, dozen, hundred, thousand, first, second, third]
units: [mg, mcg, g, kg, ml, l, iu, mmol, mmhg, cm, mm, lb, lbs, oz, bpm, unit*, gram*, milligram*, microgram*, kilo*, pound*, stone,
  litre*, liter*, pint*, ounce*, inch*, yard*, metre*, meter*, mile*, degree*, percent, second*, minute*, min, mins, hour*, hrs,
  day, days, daily, week, weeks, weekly, fortnight, month*, year*, tablet*, pill, pills, capsule*, puff*, drop, drops, dose*, pack*,
  teaspoon*, tablespoon*, times]
negations: ["no", not, never, none, nothing, nobody, nowhere, neither, nor, without, cannot, cant, dont, doesnt, didnt, isnt,
  wasnt, hasnt, havent, wont, couldnt, nope, hardly, barely, unable, negative]
sides: [left, right]
# A word that is in no dictionary is taken for a drug too.
drug_endings: [pril, sartan, olol, statin, cillin, mycin, cycline, oxacin, azole, azepam, azolam, oxetine, pramine, triptyline, profen,
  formin, dipine, semide, thiazide, parin, farin, xaban, tidine, sone, olone, codone, caine, tamol, phen, pentin, triptan, terol, mab]
drugs: [aspirin, insulin, morphine, codeine, lithium, digoxin, naproxen, thyroxine, methadone, tramadol, fentanyl, nitroglycerin,
  antibiotic*, antihistamine*, antacid*, antidepressant*, steroid*, painkiller*, inhaler*, laxative*, vitamin*, iron, tums, chemo*]
# These grade a complaint, or give it a course.
severity: [severe*, mild*, moderate*, slight*, bad, badly, worse*, worst, better, awful*, terrible, terribly, horrible, agony, agoni*,
  unbearabl*, excruciating, extreme*, intense*, dying, killing, sudden*, constant*, emergency, urgent*, serious*, minor, very, really,
  bit, little]

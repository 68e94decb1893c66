# The ages at which a note can plausibly say these of its patient. Model-written and not clinician-reviewed.
#
# An age edit is skipped if it takes the patient outside a range, and further outside than the note had them. The ranges
# are wide: each limit is where a clinician would begin to doubt the note, and not where the condition becomes uncommon.
# The words of a range are in alphabetical order.

# These count however they are mentioned, since even "pregnancy test negative" says something of the age.
# Up to `denied_to`, they may be denied. With `once_past_from`, words of a patient who is already well past the range, or `past_after`, are history, and fit any age from that one.
life_stages:
  - {from: 65, words: [a good long life, a great grandfather, a great grandma, a great grandmother, a great grandpa, a great grandparent,
      a wren, ace unit, advanced age, advancing age, aged patient, alf resident, an evacuee, beers criteria, care of the elderly,
      centenarian, clinical frailty, comprehensive geriatric, d day, dear old, diamond wedding, during the great depression, during the war,
      eighty something, elder, elderly, elders, extreme age, frail, frailty, fried criteria, from alf, from an alf, g8 score, geriatric,
      geriatrician, geriatrics, gerontolog*, golden wedding, grand old age, great age, great grandbab*, great grandchild*,
      great granddaughter*, great grandkid*, great grands, great grandson*, had a good innings, had a long life, his great age,
      holocaust survivor, "i've had a good life", "i've had a long life", in an alf, in my dotage, in the blitz, in the great depression,
      increased age, increasing age, iron lung, just after the war, korean war, little old lady, lived a long life, medicare, medigap,
      most of my friends are dead, most of my friends have died, most of my friends have passed, national service, ninety something,
      nonagenarian, oap, octogenarian, old age, old folks home, "old folks' home", old gentleman, old lady, old man, "old people's home",
      old woman, older adult, older age, older man, older woman, oldest case, oldest old, oldest patient, oldest reported, oncogeriatric*,
      orthogeriatric*, outlived all, outlived most, outlived my, pace program, post war years, pre frail, prefrail, psychogeriatric*,
      rockwood, senile, senility, senior apartment*, senior citizen, senior housing, senior living, septuagenarian, stopp, super elderly,
      supercentenarian, survived the war, tenth decade, the very old, very elderly, vietnam era, vietnam vet*, vietnam war, war baby,
      wartime rationing, world war, ww2, wwi, wwii]}
  - {from: 52, words: [assisted living, care home, desert storm, gulf war, nursing home, residential home]}
  - {from: 50, words: [aarp, age related, aged care, ageing, aging, an old dog, an old fogey, an old gal, an old guy, as young as i,
      assisted care, back in my day, board and care, came to live with her daughter, came to live with her son,
      came to live with his daughter, came to live with his son, downsized to, drawing social security, extended care facility,
      feeling my age, from nh, from snf, get older, getting any younger, getting old, getting older, getting on a bit, getting on in years,
      getting up there, got older, granny annex*, granny flat, grow old, growing old, growing older, home for the aged, home help,
      in law suite, in my younger days, in my younger years, independent living, late onset, life alert, long in the tooth,
      long term care facility, long term care resident, ltc resident, meals on wheels, memory care, memory clinic,
      moved in with her daughter, moved in with her son, moved in with his daughter, moved in with his son, moved in with my daughter,
      moved in with my son, my 401k withdrawals, my working days, my working life, no kid any more, no kid anymore, no longer young,
      no spring chicken, no youngster, not 20 anymore, not 21 anymore, not 25 anymore, not a kid anymore, not as young, not so young,
      not that young, not too young, not twenty anymore, not young, nursing facility resident, old age home, old biddy, old bird, old bloke,
      old bones, old chap, old codger, old coot, old duffer, old fart, old fella, old fogey, old geezer, old girl, old goat, old timer,
      on a fixed income, on in years, over the hill, part of getting older, pension, pensioner, pensions, resident of a nursing,
      residential aged, rest home, retd, retired, retiree, retirement, retirement home, retires, retiring, semi retired, senior citizens,
      senior exercise, senior moment*, seniors exercise, sexagenarian, sheltered accommodation, sheltered housing, showing my age,
      since finishing work, since giving up work, since i retired, skilled nursing resident, snowbird, spring chicken, stair lift,
      stairlift, state pension, superannuation, this old body, up in years, warden controlled, when i was your age,
      when you get to be my age, when you get to my age, young any more, young anymore, young as i used, young lady like you,
      young man like you]}
  - {from: 58, words: [50th reunion, 55 plus community, a boomer, active adult community, adult day care, adult daycare, age concern,
      age uk, agent orange, aneurysm scan, aneurysm screening, annual wellness visit, area agency on aging, at woodstock,
      attendance allowance, autumn years, baby boomer, back from nam, before the polio vaccine, bus pass, council on aging, donut hole,
      doughnut hole, draft lottery, draft number, early bird special, eighth decade, falklands, fiftieth reunion, freedom pass,
      golden years, in my old age, in nam, late life, later life, lawn bowls, medicare advantage, my sunset years, ninth decade,
      older female, older gentleman, older individual*, older lady, older male, older patient*, older people, older person,
      older population, over 60s, over 65s, over sixties, part d, pension credit, polio epidemic, retirement community, retirement village,
      ripe old, ruby wedding, senior center, senior centre, senior discount, senior games, senior league, senior living community,
      seniors center, seniors centre, seniors club, seniors group, "seniors' group", served in vietnam, seventh decade, silver sneakers,
      silversneakers, smallpox scar, social security retirement, the draft, tour in vietnam, tours in vietnam, twilight years, u3a,
      very late onset, was drafted, when i got back from vietnam, winter fuel]}
  - {from: 48, words: [daughter in law, "daughter's wedding", daughters in law, father of the bride, grand child, grand children,
      grand daughter*, grand kids, grand son, grandbabies, grandchild*, granddaughter*, grandkid*, grandnephew, grandniece, grandson*,
      great nephew, great niece, mother of the bride, mother of the groom, my grands, son in law, "son's wedding", sons in law,
      walk my daughter down, walked my daughter down]}
  - {from: 45, words: [30th reunion, 40th reunion, a grandad, a granddad, a grandfather, a grandma, a grandmother, a grandpa, a grandparent,
      a granny, adult child, adult children, adult daughter, adult daughters, adult kids, adult son, adult sons, after the change,
      all grown now, all grown up, are grown up, becoming a grand*, been through the change, both grown, call and check on me,
      call to check on me, calls to check on me, change of life, check on her daily, check on him daily, check on me every day,
      checks on her daily, checks on him daily, checks on me every day, children are adults, children are all grown, children are gone,
      children are grown, children have left, children have moved out, children moved out, climacteric, decades ago, decades earlier,
      decades later, decades of, decades previously, decades prior, empty nest*, few decades, flew the nest, flown the nest, for decades,
      for the last quarter century, grandbab*, grandfather of, grandmother of, grown children, grown daughter, grown daughters, grown kids,
      grown son, grown sons, grown up children, grown up daughter, grown up kids, grown up son, half a century, kids are adults,
      kids are all grown, kids are gone, kids are grown, kids are older, kids are out of the house, kids have left, kids have moved out,
      kids moved out, last of my kids, left the nest, live alone now, many decades, married daughter, married son, menopausal, menopause,
      mid life, midlife, my grandbaby, old grandfather, old grandma, old grandmother, old grandpa, old granny, old nan, past the change,
      pearl wedding, periods ended, periods stopped years, pneumococcal vaccin*, post menopaus*, postclimacteric, postmenopaus*, premarin,
      prempro, quarter of a century, several decades, silver wedding, since the change, sixth decade, they have moved out, they moved out,
      "they've moved out", through the change]}
  - {from: 45, words: [bowel cancer screening, bowel screening kit, poo kit, poo test you sent, stool kit you sent]}
  - {from: 40, words: [lots of wrinkles, many wrinkles]}
  - {from: 40, to: 64, words: [middle age, middle aged]}
  - {from: 38, to: 58, words: [going through menopause, going through the change, going through the menopause, is it the change,
      "it's the change", perimenopaus*, starting menopause, starting the change, starting the menopause]}
  - {to: 53, denied_to: 56, unless: male, once_past_from: 45, words: [amenorrh*, aunt flo, cyclic bleeding, cyclic pelvic pain,
      cyclical bleeding, cyclical pain, cyclical pelvic pain, day of her cycle, day of my cycle, diva cup, dysmenorrh*, eumenorrh*,
      heavy period, heavy periods, her cycles, her period, her periods, hypermenorrh*, hypomenorrh*, intermenstrual, irregular cycles,
      irregular periods, last period, late period, lmp, lnmp, menometrorrhagia, menorrhagia, menses, menstru*, metrorrhagia, mid cycle,
      midcycle, missed period, missed periods, mittelschmerz, monthly bleeding, mooncup, my cycles, my monthlies, my period, my periods,
      oligomenorrh*, ovulat*, painful periods, perimenstrual, period app, period cramp*, period pain*, period tracker, periods are,
      periods have, periods normal, pmdd, polymenorrh*, premenopaus*, premenstrual, regular cycles, regular periods, tampax, tampon,
      tampons, time of the month]}
  - {to: 54, unless: male, once_past_from: 0, words: [bhcg, copper coil, hcg, hormonal coil, intrauterine device, iucd, iud, ius, kyleena,
      mini pill, minipill, mirena, my coil, paragard, pregnancy test, pt neg*, upt, βhcg]}
  - {to: 51, denied_to: 120, unless: male, once_past_from: 0, words: [bc pill*, birth control, cerazette, cerelle, cocp, combination pill,
      combined pill, contracepti*, depo provera, depo shot, desogestrel, dianette, drospirenone, ellaone, ethinyl*, etonogestrel, gedarel,
      implanon, levonelle, levonorgestrel, loestrin, marvelon, microgynon, mifepristone, morning after pill, nexplanon, norethindrone,
      norethisterone, norgestimate, norgestrel, nuvaring, ocp, ocps, ortho tri cyclen, rigevidon, sayana press, sprintec, the depo,
      the pill, ulipristal, yasmin, yaz]}
  - {to: 44, denied_to: 54, unless: male, past_after: 47, once_past_from: 0, words: [12 week scan, 20 week scan, after delivering,
      after delivery, after the birth, amniocentesis, amniotic, anomaly scan, antenatal, antepartum, assisted reproduct*, baby bump,
      baby is due, baby kick*, baby moving, baby shower, become pregnant, bfp, biological clock, biophysical profile, birth plan, braxton*,
      breast feeding, breast pump, breastfeeding, breastmilk, breech presentation, bun in the oven, cardiotocogra*, catamenial,
      cephalic presentation, cerclage, child bearing age, childbearing, childbearing age, childbearing potential, chorionic villus, clomid,
      clomiphene, conceive, condom broke, condom split, contractions every, crown rump, current pregnancy, dating scan,
      delivered a baby boy, delivered a baby girl, delivered a healthy baby, delivered a healthy boy, delivered a healthy female*,
      delivered a healthy girl, delivered a healthy infant, delivered a healthy male*, delivered twins, delivery room, delivery suite,
      desire for pregnancy, desires pregnancy, desires sterili*, donate my eggs, doula, during pregnancy, ectopic pregnancy, edd, egg donor,
      egg freezing, egg retrieval, embryo, embryo transfer, embryos, epau, family planning, fertility, fertility sparing, fetal distress,
      fetal heart, fetal movement*, fetus, foetus, following delivery, for a tubal ligation, for tubal ligation, freeze my eggs,
      freezing my eggs, fundal height, future pregnanc*, g1 at, gave birth, gestation, gestational sac, get pregnant, getting pregnant,
      giving birth, gravid uterus, had a baby, had my baby, had my first baby, had my second baby, had my third baby, her midwife,
      hyperemesis, icsi, in labor, in labour, in pregnancy, in vitro fertili*, induction of labor, induction of labour, infertility,
      intrapartum, intrauterine insemination, intrauterine pregnancy, ipledge, iui, ivf, knocked up, labor and delivery, labor epidural,
      labour epidural, labour ward, lactating, lactation, latching, lochia, mat leave, maternity leave, milk supply, miscarriage,
      molar pregnancy, morning sickness, multigravid*, my first baby, my midwife, my newborn, new baby, newborn daughter, newborn son, nipt,
      non stress test, nonstress test, nuchal translucency, nulligravid*, nursing her baby, nursing mother, obstetrician, oocyte*,
      parturient, paternity test, perinatal depression, peripartum, permanent sterili*, pitocin, placenta, placental, plan b,
      planning a family, planning a pregnancy, planning pregnancy, positive hcg, positive home pregnancy, positive pregnancy test,
      positive urine pregnancy, post delivery, post natal, post partum, postnatal, postpartum, pre conception, preconception, preg,
      preggers, preggo, pregnancy desire, pregnancy test is positive, pregnancy test was positive, pregnant, prenatal, preserve fertility,
      preterm labor, preterm labour, primigravid*, primipara*, primiparous, puerper*, reduced movements, reproductive age, rfm, rhogam,
      rupture of membranes, secundigravida, since delivery, since the birth, singleton pregnancy, stopped pumping, subfertility, surrogacy,
      teratogen*, this pregnancy, to have a baby, to have a child, to have children, to have kids, tocoly*, toddler, tolac, trimester,
      trying for a baby, trying to get pregnant, ttc, twin pregnancy, two under two, undesired fertility, vbac, want children, want kids,
      wants children, wants her tubes tied, water broke, waters broke, weeks along, weeks ga, weeks pp, wish to conceive, wks ga, wks pp,
      young child, young children]}
  - {to: 50, unless: male, words: [first time mom, first time mum, her baby, her newborn, her toddler, my baby, my infant, my toddler,
      new mom, new mother, new mum, our baby, our newborn, our toddler]}
  - {to: 57, words: [adopted a baby, adopting a baby, are expecting, assisted reproduct*, baby on the way, become a father, chasing my,
      couple infertility, desires vasectomy, expecting a baby, expecting a newborn, expecting his, expecting our, expecting their,
      fatherhood, fertility clinic, fertility treatment*, first time dad, for a vasectomy, for vasectomy, girlfriend is pregnant,
      infertility clinic, infertility treatment*, just had my daughter, just had my first, just had my second, just had my son,
      just had my third, kid in daycare, kids in daycare, month old at home, my baby, my infant, my toddler, new dad, new father,
      newborn baby, night feeds, our baby, our newborn, our toddler, partner gave birth, paternity leave, pregnant girlfriend,
      pregnant partner, primary infertility, running after my, secondary infertility, semen analysis, seminogram, sperm count, sperm donor,
      spermiogram, spermogram, unable to conceive, up with the baby, wants a vasectomy, "we're expecting", wife gave birth, wife is due,
      wife is expecting, wife just had, "wife's pregnancy"]}
  - {to: 60, words: [active duty, active service, airman, army physical, army sergeant, au pair, beer pong, bodybuilding competition,
      recently out of the army, recently out of the marines, recently out of the navy, recently out of the military,
      boxing match, break danc*, breakdanc*, bull rider, bull riding, cage fight*, cheerlead*, combat training, competitive athlete,
      competitive bodybuild*, deployed to, deployment, exotic dancer, field exercise, fighter pilot, fire fighter, firefighter,
      flight physical, goalkeeper, gymnast*, hazing, hurdler, in the barracks, infantryman, jockey, keg stand, lance corporal,
      laughing gas canisters, linebacker, little kids, midfielder, military exercise, military personnel, military training, mixed martial,
      mma fight*, motocross, my commanding officer, my platoon, my squadron, national guardsman, naval aviator, navy seal,
      nitrous oxide canisters, paratrooper, parkour, partner is pregnant, petty officer, pole vault*, police officer, pregnant wife,
      professional bodybuild*, quarterback, reservist, rodeo, roller derby, ruck march, rucking, rugby, school run, semi pro,
      semi professional, service member, serviceman, servicewoman, serving soldier, skateboard*, small children, sparring, special forces,
      sprinter, staff sergeant, start a family, starting a family, stunt performer, stuntman, tackle football, tackled, trying for a baby,
      trying to conceive, whippets, whippits, wife became pregnant, wife is pregnant, wrestler, wrestling match, young kids]}
  - {to: 62, words: [busy mom, busy mum, child care, childcare, had our first, had our second, have a teenager, have teenagers,
      kindergartner, my little boy, my little girl, my little one*, my teenager*, my teens, my youngest, our teenager*, preschooler,
      raising a family, raising her children, raising his children, raising kids, raising three, raising two, school drop off,
      school pick up, school pickup, single dad, single father, single mom, single mother, single mum, single parent, stay at home dad,
      stay at home mom, stay at home mum, teenage boys, teenage children, teenage daughter*, teenage kids, teenage son*, their games,
      their homework, their practice, three teenagers, two teenagers, working mom, working mum, young family]}
  - {to: 74, words: [12 hour shift*, acne, assembly line, bricklayer, cabin crew, construction, crossfit, deadlift*, double shift*,
      flight attendant, forklift, heavy labor, heavy labour, laborer, labourer, lineman, loading and unloading, manual labor, manual labour,
      marathon, marathons, miner, night shift*, oil rig, roofer, roofing, scaffolder, triathlete, triathlon*, warehouse, work nights,
      working nights]}
  - {to: 68, words: [5 a side, air traffic control*, airline pilot, bachelor party, bachelorette party, baseball player, basketball game,
      basketball league, basketball player, bike courier, bmx, body builder, body packer, bodybuilder, bouldering, bouncer, chemsex,
      commercial diver, commercial pilot, commercial sex work, correctional officer, deckhand, deep sea diver, dirt bike, drug mule,
      ecstasy, five a side, football match, football player, furniture mover, going up for a rebound, handball player, hen do, hen party,
      hockey player, intramural basketball, intramural league, intramural soccer, ironman, ironworker, jiu jitsu, kickboxing,
      lacrosse player, layup, mdma, mosh pit, muay thai, music festival, nightclub, obstacle race, out clubbing, paramedic by,
      pick up basketball, pickup basketball, playing baseball, playing basketball, playing flag football, playing football, playing futsal,
      playing handball, playing hockey, playing lacrosse, playing rugby, playing soccer, playing volleyball, plays basketball,
      plays football, plays hockey, plays soccer, powerlift*, pre workout, preworkout, prison officer, rave, roughneck, rugby player,
      sex worker, slide tackle, sliding into, snowboard*, soccer game, soccer league, soccer match, soccer player, spartan race, stag do,
      stag party, steelworker, tough mudder, training for a marathon, training for a triathlon, trampoline, tree surgeon, ultramarathon*,
      volleyball player, wakeboard*, went up for a rebound]}
  - {to: 76, words: [back to work, fit note, fmla, full time job, job interview, light duties, light duty, my boss, my employer, my manager,
      my supervisor, new job, note for work, off work, planning to retire, retire next, return to work, short term disability, sick leave,
      sick note, work excuse, work full time, work note, work restrictions, "worker's comp*", workers comp*, "workers' comp*",
      works full time]}
  - {to: 45, words: [ballerina, ballet dancer, conscript, division 1 athlete, division i athlete, elite athlete, elite level, fashion model,
      major league, minor league, national team, nba player, ncaa, nfl player, olympic athlete, olympic trials, premier league, pro athlete,
      professional athlete, professional baseball, professional basketball, professional boxer, professional cyclist, professional dancer,
      professional football*, professional handball, professional hockey, professional player, professional rugby, professional runner,
      professional skier, professional soccer, professional swimmer, professional tennis, professional volleyball, professional wrestler,
      return to competition, returned to competition, soldier]}
  - {to: 50, words: [anatomy class, biology class, chemistry class, clinical rotations, dental school, early menopause, early onset,
      her grades, his grades, in residency, my clinicals, my grades, my phd, my postdoc, my residency, my rotations, not old enough,
      not yet due for a colonoscopy, not yet old enough, nursing school, pharmacy school, physiology class, premature atherosclero*,
      premature coronary, premature menopause, premature ovarian, vet school]}
  - {to: 39, denied_to: 120, words: [a lad, be enlisted, early adulthood onset, enlist, enlisting, enlistment, fire academy,
      first gynaecological exam*, first gynecologic exam*, first gynecological exam*, first pelvic exam*, first year of work,
      fresh out of college, fresh out of school, gen z, in my prime, join the air force, join the army, join the marines, join the military,
      join the national guard, join the navy, join the police, joining the air force, joining the army, joining the marines,
      joining the military, joining the navy, joining the police, just lost my virginity, juvenile cerebral, juvenile hypertension,
      juvenile ischaem*, juvenile ischem*, juvenile stroke, lost my virginity last, meps, military academy, my mom made me come,
      my mom says i should, my mum made me come, my mum says i should, my whole life ahead, new grad, new graduate, officer training,
      out of college last, police academy, quarter life, rotc, sex for the first time, sexual debut occurred, straight out of college,
      twenty something, twentysomething, whole life ahead of, young, young onset, younger age, younger patient*, youngest case,
      youngest patient, youngest reported, youngster, youth, youthful]}
  - {to: 50, words: [at uni, at university, driving test, grad school, graduate school, her classes, his classes, law school,
      "learner's permit", learning to drive, live with my parents, lives with her parents, lives with his parents, lives with parents,
      living with my parents, my classes, my coursework, my dissertation, my exams, my flatmates, my housemates, my lectures, my professor,
      my thesis, recently graduated, semester, student, work and school]}
  - {to: 35, words: [my parents find out, my parents finding out, my parents knowing, my parents seeing, my parents to find out,
      my parents to know, my parents to see, my parents will see, my parents would see, "my parents' insurance", "my parents' plan",
      tell my parents, telling my parents]}
  - {to: 35, words: [a levels, a recruit, absence of secondary sexual, absent puberty, after graduation, aged out of foster,
      aging out of foster, air force recruit, applying to college, apprentice, apprenticeship, army recruit, away at college, away at school, away at uni, away at university,
      days of college, miss college, missed college, missing college, basic training,
      being scouted, boot camp, cadet, campus health, care leaver, college application*, college athlete, college basketball,
      college campus, college classes, college dorm*, college entrance, college football, college freshman, college hostel, college junior,
      college kid, college orientation, college party, college roommate, college senior, college soccer, college student, college team,
      collegiate, compulsory military, conscription, developing third molar, "don't tell my mom", "don't tell my mum",
      "don't tell my parents", dorm, dorm room, dormitories, dormitory, dorms, dropped out of college last, erupting wisdom, exam week,
      exchange student, fake id, final examinations, final exams, finals week, finished high school last, first apartment,
      first full time job, first job, first proper job, first real job, first year at, first year student, frat, fraternity, freshers,
      "freshers' week", freshman, from college, from uni, gap year, go pro, going pro, going to college, graduated from college last,
      graduated from high school last, graduated high school last, growth plates, growth spurt, halls of residence, her college,
      "her parents' money", her sorority, his college, his fraternity, "his parent's money", "his parents' money", "i'm still growing",
      in first year, in fourth year, in residence, in second year, in third year, internship, junior team, just finished high school,
      just finished school, just graduated, just graduated from high, just left school, lack of secondary sexual, legal age, marine recruit,
      mcat, medical school, medical student, midshipman, midterms, military conscript, military recruit, moved out of my parents, my 18th,
      my 21st, my allowance, my college, my curfew, "my dad's insurance", my dorm, my finals, my fraternity, "my mom doesn't know",
      "my mom won't let", "my mom's insurance", "my mum doesn't know", "my mum won't let", "my parents don't know", my parents will kill,
      "my parents won't let", my parents would kill, naval recruit, navy recruit, never menstruated, not attained menarche,
      of legal drinking, off to college, off to uni, on campus, "on my parents'", on res, open apex, open apices, open epiphys*,
      "parent's insurance", parents finding out, parents to find out, parents will find out, "parents' insurance", pocket money, pre med,
      premed, primary amenorrh*, pubertal delay, recently fused, recently graduated from high, recruit training, residence hall, risser,
      rush week, scholarship, school leaver, school team, second decade, ship out, sophomore, sorority, spring break, start college,
      start university, starting college, starting uni, starting university, "still on my dad's", "still on my mom's",
      "still on my parents'", student athlete, student halls, student health, study abroad, studying abroad, teeth erupting, third decade,
      transition from paediatric, transition from pediatric, transition to adult, transitioned from pediatric, under 21 team, under 23 team,
      underage, undergraduate, unfused epiphys*, unfused phys*, university hostel, university team, varsity, track team, swim team, cross country team, wrestling team,
      tryouts, try outs, sports physical, wisdom teeth are coming,
      wisdom teeth coming, wisdom teeth growing, wisdom tooth coming, wisdom tooth is coming, young offender*, youth academy,
      youth offender*]}
  - {to: 35, past_after: 28, once_past_from: 0, words: [at college, in college, in school]}
  - {to: 21, words: [boy, girl]}
  - {to: 21, once_past_from: 0, words: [adolescent, after school, at school, "children's hospital", high school athlete,
      high school football team, high school junior, high school senior, high school student, high school team, homework, in high school,
      open growth plate*, open physes, paediatric clinic, paediatrician, pediatric clinic, pediatric emergency, pediatric intensive,
      pediatrician, picu, prom, sixth form, skeletally immature, teen, teenage, teenager]}

# These count only in a child's note.
childhood:
  - {to: 1, once_past_from: 0, words: [baby, baby food, baby walker, bassinet, bottle fed, bottle feeding, breast fed, breast feeding,
      breast milk, breastfed, breastfeeding, breastfeeds, bronchiolitis, brue, colic, cradle cap, crawl*, cruising, feeds, first birthday,
      first steps, fontanel*, formula, head lag, infant, infantile spasms, infants, laryngomalacia, moro, neonate, nirsevimab,
      not yet walking, nursing, palivizumab, plagiocephaly, purees, pyloric stenosis, roseola, sitting unsupported, spit up, spits up,
      spitting up, starting solids, swaddl*, synagis, teething, tummy time, weaning, wet diapers, wet nappies]}
  - {to: 3, once_past_from: 0, words: [baby gate, baby monitor, binky, breath holding, buggy, changing table, cot, crib, diaper rash,
      diaper*, dummy, health visitor, her bottle, high chair, his bottle, m chat, mchat, nappies, nappy, onesie, pacifier, playpen, potty,
      pram, pull ups, pushchair, rear facing, shopping cart seat, sippy, soother, stair gate, stroller, terrible twos, toddler,
      "toddler's fracture", toddlers, toilet train*, training pants]}
  - {to: 4, once_past_from: 0, words: [nap, naps, naptime, nursemaid*, nursery, playgroup, pulled elbow, radial head subluxation,
      subluxation of the radial head, swinging her by, swinging him by, swinging the patient, swung by the arm*]}
  - {to: 5, once_past_from: 0, words: [balance bike, big school, car seat, creche, crèche, day care, daycare, febrile convulsion*,
      febrile seizure*, montessori, pre k, pre school*, preschool*, school readiness, starting kindergarten, starts kindergarten, tantrum*,
      tricycle]}
  - {to: 8, once_past_from: 0, words: [croup, deciduous dentition, first tooth, precocious pubert*, premature adrenarche,
      premature pubarche, premature thelarche, primary dentition, sexual precocity, stabilisers, sticker chart, training wheels]}
  - {from: 5, to: 13, words: [mixed dentition]}
  - {from: 5, to: 5, words: [in reception, kindergarten, started school, starting school, starts school]}
  - {from: 5, words: [adderall, adhd, bedwet*, enuresis, homework, methylphenidate, school, wets the bed, wetting the bed]}
  - {from: 8, words: [osgood*, scfe, slipped capital, tampon*, training bra]}
  - {to: 11, words: [at recess, booster seat, brownies, childminder, cub scouts, during recess, elementary school, grade school,
      infant school, junior school, monkey bars, play date, playdate, pre pubertal, prepubertal, prepubescence, prepubescent,
      primary school, santa claus, show and tell, t ball, tee ball, tooth fairy]}
  - {from: 11, to: 14, words: [junior high, middle school, preteen, tween]}
  - {from: 11, words: [acne, adolescent, her boyfriend, her period, her periods, menarche, menses, menstru*, post pubertal, postmenarch*,
      postpubertal, secondary school, shaving, teen, teenage, teenager, vapes, vaping]}
  - {from: 13, words: [binge drinking, cannabis, drinks alcohol, marijuana, pregnancy test, pregnant, smokes]}
  - {from: 14, to: 14, words: [freshman, started high school, starting high school]}
  - {from: 14, words: [birth control, closed physes, contracepti*, delayed puberty, high school, junior varsity, pubertal delay,
      sexually active, skeletally mature, varsity]}
  - {from: 15, words: [after school job, "driver's ed", drivers ed, "learner's permit", learners permit, summer job, wisdom teeth,
      wisdom tooth]}
  - {from: 15, to: 16, words: [gcse*, sophomore]}
  - {from: 16, words: [a levels, applying to college*, applying to universit*, apprentice, apprenticeship, college, college application*,
      driver, "driver's", driving lessons, driving licence, driving license, driving test, emancipated, enlist*, got her permit,
      got his permit, graduation, her husband, her licence, her license, high school junior, high school senior, his licence, his license,
      his wife, junior year, left school, man, married, my car, my licence, my license, own car, part time job, passed her test,
      passed his test, primary amenorrh*, prom, recruit, sat prep, senior season, senior year, sixth form, ucas, university, was driving,
      colposcop*, leep, lletz, live alone, live by myself, live by yourself, live on my own, lives alone, living alone,
      woman, works as, works at]}

# Diseases of ageing, each of which a young adult can have. Every point adds some years to the age from which they are credible together.
burden:
  none_at: 20
  years_a_point: 3
  any_from: 48
  diseases:
    - {points: 1, words: [hypertension, htn, high blood pressure]}
    - {points: 1, words: [diabetes, diabetic, t2dm, dm, dm2, niddm]}
    - {points: 1, words: [hyperlipid*, dyslipid*, hypercholesterol*, high cholesterol, hld]}
    - {points: 1, words: [gout]}
    - {points: 1, words: [chronic kidney disease, ckd, chronic renal, renal insufficiency, end stage renal, end stage kidney, esrd,
        maintenance hemodialysis, maintenance haemodialysis, chronic hemodialysis]}
    - {points: 1, words: [congestive heart failure, chronic heart failure, heart failure with, chf, hfpef, hfref]}
    - {points: 1, words: [osteoarthr*, degenerative joint, degenerative arthritis, djd]}
    - {points: 1, words: [glaucoma, hard of hearing, dentures, edentulous]}
    - {points: 1, words: [a walker, her walker, his walker, rolling walker, a cane, walking stick]}
    - {points: 2, words: [atrial fibrillation, afib, a fib, atrial flutter]}
    - {points: 2, words: [coronary artery disease, cad, ischemic heart, ischaemic heart, ihd, cabg, coronary artery bypass, pci, percutaneous coronary,
        eluting stent*, bare metal stent*, cardiac infarction, angina, stenting, nstemi, prior myocardial, previous myocardial, old myocardial, prior mi, previous mi, heart attacks,
        history of myocardial, history of mi, status post mi, coronary heart disease]}
    - {points: 2, words: [history of stroke, prior stroke, previous stroke, old stroke, old infarct*, cva, cerebrovascular accident, cerebrovascular disease, tia,
        transient ischemic, transient ischaemic]}
    - {points: 2, words: [arteriopathy, diabetic foot, peripheral arter*, peripheral vascular disease, carotid stenosis, carotid artery stenosis, claudication]}
    - {points: 2, words: [permanent pacemaker, pacemaker implant*, pacemaker placement, aortic stenosis]}
    - {points: 2, words: [copd, chronic obstructive, emphysema]}
    - {points: 2, words: [bph, prostatic hyperplasia, prostatic hypertrophy, enlarged prostate, prostate cancer, turp]}
    - {points: 2, words: [cataract, cataracts]}
    - {points: 2, words: [osteoporosis, compression fracture*]}
    - {points: 2, words: [knee replacement*, knee arthroplasty, hip replacement*, hip arthroplasty]}
    - {points: 2, words: [spinal stenosis, lumbar stenosis]}
    - {points: 1, words: [diverticulosis, diverticular disease]}
    - {points: 1, words: [basal cell carcinoma, actinic keratos*, skin cancers]}
    - {points: 1, words: [adpkd, polycystic kidney]}
    - {points: 1, words: [hemochromatosis, haemochromatosis]}
    - {points: 1, words: [atherosclerosis, atherosclerotic, arteriosclerosis, arteriosclerotic]}
    - {points: 1, words: [colon polyps, colonic polyps, tubular adenoma*, adenomatous polyps]}
    - {points: 1, words: [flomax, tamsulosin, alfuzosin, silodosin]}
    - {points: 1, words: [detrol, tolterodine, vesicare, solifenacin, mirabegron, myrbetriq]}
    - {points: 2, words: [myeloma, mgus, chronic lymphocytic, cll, myelodysplas*]}
    - {points: 2, words: [lung cancer, nsclc, bladder cancer, urothelial carcinoma, pancreatic cancer, esophageal cancer, oesophageal cancer]}
    - {points: 2, words: [parkinson's, parkinson disease, parkinsons]}

# These count only where the patient has or had them. One with an upper limit may lie in the past, unless it is lifelong or dated.
# With `if_dated`, only the age at which it is said to have begun or happened counts.
conditions:
  - {from: 50, words: [greenlight laser, holep, prostate enucleation, resection of prostate, resection of the prostate, rezum,
      simple prostatectomy, transurethral prostatectomy, turp, urolift]}
  - {from: 48, words: [annual fobt, annual psa, bilateral knee arthroplast*, bilateral knee replacement*, bilateral total knee,
      both knees replaced, hemoccult cards, repeat screening colonoscopy, stool cards, stools for occult blood, tricompartment*,
      yearly fobt, yearly psa]}
  - {from: 55, words: [acopia, actinic purpura, alzheimer*, amulet device, amyloid angiopathy, appendage closure, appendage occlusion,
      arcus senilis, areds, areds2, aricept, attrwt, bouveret*, caseous calcification, cerebral amyloid angiopathy, crowned dens, dementia,
      dermatoporosis, donanemab, donepezil, dosette box, dry amd, ebixa, exelon, exfoliation syndrome, exfoliative glaucoma,
      failure to cope, fall alarm, falls clinic, fluzone high dose, galantamine, geographic atrophy, high dose flu, hip protector*,
      leadless pacemaker, lecanemab, leqembi, lewy bodies, lewy body, medical alert button, memantine, milwaukee shoulder, mitraclip,
      multi infarct dementia, namenda, obturator hernia, ocuvite, pendant alarm, presbyastasis, presbyesophagus, presbylarynx, presbyphagia,
      presbyphonia, preservision, pseudoexfoliation, pseudoexfoliative, raised toilet seat, rivastigmine, rollator, scleral plaque*,
      senile amyloid*, senile gait, senile plaque*, senile purpura, senile systemic, social admission, solar purpura, sundowning, tafamidis,
      tavi, tavr, transcatheter aortic valve, transcatheter edge to edge, vascular dementia, vyndamax, watchman, welcome to medicare,
      wet amd, wild type attr, wild type transthyretin, zimmer frame]}
  - {from: 50, words: [aaa screening, abaloparatide, advanced prostate, age related macular, amd, angiosarcoma of the scalp,
      aortic aneurysm screening, aortic sclerosis, aortic valve sclerosis, apalutamide, arexvy, armd, arteritic, asteatotic,
      asteroid hyalosis, atheroembol*, attr cardiac, attr cm, atypical femoral fracture*, atypical femur fracture*, atypical fibroxanthoma,
      binswanger*, bipolar hemiarthroplasty, bradycardia tachycardia, broke her hip, broke his hip, broke my hip, broken hip, brunescent,
      cabazitaxel, calcific aortic stenosis, calcific aortic valve, calcified aortic valve, cannot manage her finances,
      cannot manage his finances, carotid sinus hypersensitivity, carotid sinus syndrome, castrate resistant, charles bonnet,
      cholesterol crystal embol*, cholesterol embol*, clonal hematopoiesis, corticobasal, cricopharyngeal bar, crpc, cuff arthropathy,
      cuff tear arthropathy, darolutamide, degenerative aortic stenosis, dermatochalasis, dowager*, drusen, eczema craquele,
      erosive pustular dermatosis, evenity, favre racouchot, femoral neck fracture, fracture of the femoral neck, fracture of the hip,
      fractured hip, frontotemporal dementia, frontotemporal lobar, gallstone ileus, gca, gets lost driving, gets lost in familiar,
      getting lost in familiar, giant cell arteritis, grover disease, "grover's disease", hakim triad, heyde*, hip fracture,
      hip hemiarthroplasty, hormone refractory, hypermature cataract, increasing forgetfulness, increasingly forgetful, inph,
      intertrochanteric, involutional, jaw claudication, jejunal diverticulosis, killian jamieson, kyphoplasty, ldct, leaves the stove on,
      leaving the stove on, left the stove on, leg type, lenegre*, lipomatous hypertrophy, logopenic, low dose ct, low flow low gradient,
      lu psma, lung cancer screening, macular degeneration, magnetic gait, mcrpc, metastatic prostate, metastatic prostatic,
      mild cognitive impairment, mitral annular calcification, mitral annulus calcification, morgagnian, neck of femur, neovascular amd,
      neurofibrillary tangles, nof, normal pressure hydrocephalus, nph triad, paradoxical low flow, parvus et tardus,
      penetrating aortic ulcer, penetrating atherosclerotic, pertrochanteric, phacolytic, phacomorphic, pharyngeal pouch,
      pleomorphic dermal sarcoma, pluvicto, pmr, polymyalgia*, polypoidal choroidal, porcelain aorta, posterior cortical atrophy,
      posterior vitreous detachment, presbyacusis, presbycusis, primary progressive aphasia, progressive forgetfulness,
      progressive memory decline, progressive memory loss, progressive supranuclear palsy, prostate cancer stage 4, provenge, psma 617,
      pubic ramus fracture, pulsatile abdominal mass, pulsatile mass in the abdomen, pure autonomic failure, radium 223,
      remitting seronegative, retinal angiomatous, reverse shoulder, reverse total shoulder, richardson syndrome, "richardson's syndrome",
      romosozumab, rs3pe, rsv vaccin*, sacral insufficiency fracture*, scalp angiosarcoma, sclerotic aortic valve, semantic dementia,
      senile aortic, severe calcific, shaggy aorta, shingles vaccin*, shingrix, sick sinus, sigmoid septum, sipuleucel*,
      spindle shaped vacuoles, stage 4 prostate, stage iv prostate, subcapital fracture, sundowner*, tachy brady*, tachycardia bradycardia,
      temporal arteritis, temporal artery biopsy, temporal artery tenderness, tender temporal arter*, transthyretin cardiac,
      trochanteric fracture, tymlos, unable to manage her finances, unable to manage his finances, vertebroplasty, vexas,
      vitreomacular traction, worsening forgetfulness, zostavax]}
  - {from: 45, words: [aaa, abdominal aortic aneurysm, actinic cheilitis, actinic elastosis, adenocarcinoma of the prostate,
      anaplastic thyroid, aneurysm of the abdominal aorta, angiodysplasia, angioimmunoblastic, anti mag, aorto bifemoral, aorto enteric,
      aortobifemoral, aortobiiliac, aortocaval, aortoduodenal, aortoenteric, aortofemoral, aquablation, asbestos related,
      atherosclerotic renal artery, atrophic endometrium, atrophic vaginitis, aua symptom, axillobifemoral, axillofemoral, bone on bone,
      bowel screening, bph, breast screening, bullous pemphigoid, calcium pyrophosphate, cancer of the prostate, carbidopa,
      carcinoma of the prostate, carcinosarcoma of the uterus, carotid endarterectomy, casodex, chondrocalcinosis, chondrodermatitis,
      chronic actinic dermatitis, chronic limb threatening, chronic mesenteric ischemia, chronic microvascular, chronic myelomonocytic,
      chronic small vessel, cicatricial pemphigoid, clti, cmml, co beneldopa, co careldopa, cold agglutinin disease, cologuard,
      colon cancer screening, colonic angioectasia*, colonoscopy is due, colonoscopy is up to date, colonoscopy screening,
      colorectal cancer screening, colorectal screening, combined pulmonary fibrosis, combodart, conjunctivochalasis, cornell scale,
      cortical cataract*, cppd, critical limb isch*, cutaneous horn, degarelix, diffuse idiopathic skeletal, dmek, dsaek,
      due for a colonoscopy, due for colonoscopy, duodopa, elastofibroma*, elevated psa, endoleak, endometrial atrophy, endometrial serous,
      endovascular aneurysm repair, endovascular aortic repair, enlarged median lobe, enlarged prostate, entacapone, epiretinal membrane,
      erosive osteoarthritis, estrace cream, estradiol cream, estring, estriol cream, estrogen cream, evar, evista, extramammary paget*,
      fem fem, fem pop, femoral popliteal bypass, femoro femoral, femorodistal, femorofemoral, femoropopliteal bypass, femorotibial,
      festinating, festination, field cancerization, finasteride 5 mg, finasteride 5mg, finasteride and tamsulosin, firmagon, fit kit,
      fit test, flomax and finasteride, flomax and proscar, forestier*, fragility fracture*, fuchs endothelial, fuchs*,
      gastric antral vascular, genitourinary syndrome of menopause, gleason, greenlight laser, hard prostate, hearing aid batteries,
      hearing aids, holep, hollenhorst, idiopathic pulmonary fibrosis, iliac artery aneurysm, inclusion body myositis, infrarenal aneurysm,
      infrarenal aortic aneurysm, international prostate symptom, intravascular large b, intravascular lithotripsy, intravascular lymphoma,
      ipf, ischaemic mitral, ischemic mitral, jalyn, juxtarenal, kummell*, kümmell*, large smooth prostate, lefort colpocleisis,
      lentigo maligna, leriche*, leukoaraiosis, levodopa, lymphoplasmacytic lymphoma, macular hole, madopar, mantle cell, mds, merkel cell,
      microvascular ischemic, mucous membrane pemphigoid, myelodysplas*, nodular prostate, nuclear cataract*, nuclear sclero*,
      ocular ischaemic syndrome, ocular ischemic syndrome, oestrogen cream, oncocytic papillary cystadenoma, opicapone, orbital atherectomy,
      ospemifene, osteitis deformans, osteoporotic fracture*, ovestin, pagetic, pcv20, pi rads, pirads, pirfenidone, pleural plaque*, pmb,
      pneumonia jab, pneumonia shot, pneumonia vaccin*, pneumovax, poo test, popliteal aneurysm, popliteal artery aneurysm, porocarcinoma,
      posterior capsular opacification, posterior capsule opacification, ppsv23, presbyoesophagus, prevnar, procidentia, prolymphocytic,
      prostate adenocarcinoma, prostate artery embol*, prostate brachytherapy, prostate cancer, prostate carcinoma, prostate embol*,
      prostate enlargement, prostate hyper*, prostate nodule, prostate resection, prostate seeds, prostate symptoms, prostatectomy,
      prostatic adenocarcinoma, prostatic artery embol*, prostatic cancer, prostatic carcinoma, prostatic hyperplasia,
      prostatic hypertrophy, prostatic nodule, prostatomegaly, psa screening, pseudogout, pseudophak*, psma, pyrophosphate arthropathy,
      raloxifene, rapidly destructive, redo cabg, resection of the prostate, rezum, richter syndrome, richter transformation,
      "richter's syndrome", "richter's transformation", ring sideroblasts, ringed sideroblasts, rotablation, rotational atherectomy,
      rounded atelectasis, routine colonoscopy, rytary, safinamide, salivary duct carcinoma, saw palmetto, schnitzler*,
      screening colonoscopy, sebaceous carcinoma, senile cataract*, serous carcinoma of the endometrium, sezary*, shingles jab,
      shingles shot, shingles vax, sinemet, small vessel ischaemic, small vessel ischemic, smoldering myeloma, smooth enlarged prostate,
      smouldering myeloma, smudge cells, spermatocytic, spindle cell lipoma, splenic marginal zone, spontaneous osteonecrosis of the knee,
      stalevo, stercoral perforation, sézary*, tamsulosin and finasteride, tense bullae, trabeculated bladder,
      severe osteoporosis, transurethral resection of prostate, transurethral resection of the prostate,
      up to date on colonoscopy, up to date with colonoscopy, urethral caruncle, urolift, uterine carcinosarcoma, uterine papillary serous,
      uterine serous, vagifem, vaginal atrophy, vaginal estrogen, vaginal oestrogen, vascular cognitive, vein graft occlusion,
      vein graft stenosis, ventricular septal rupture, vulvovaginal atrophy, warthin*, watermelon stomach, xtandi, yag capsulotomy, zenker*,
      zytiga]}
  - {from: 40, words: [2 vessel disease, 3 vessel, 4 vessel bypass, abiraterone, aclasta, actonel, advanced atherosclerosis, al amyloid*,
      alendronate, alendronic, androgen deprivation, andropause, ankle arthroplasty, ankle replacement, aortic atheroma*,
      aortic atherosclerosis, aorto iliac, aortoiliac, arteriosclerosis obliterans, asbestos bodies, asbestosis, atherosclerosis obliterans,
      atherosclerotic aorta, av node ablation, avodart, azilect, baastrup*, barrel chest, barrel shaped chest, basal joint arthritis,
      basal thumb arthritis, bcg instillation*, bicalutamide, bifocals, big prostate, binet stage, black lung, bone density, boniva, bowen*,
      breztri, bronj, brow ptosis, buttock claudication, ca prostate, calcified aorta, calcified coronar*, calcium score,
      cancer of the larynx, carcinoma of the gallbladder, cardiac amyloid*, carotid artery disease, carotid artery stenosis,
      carotid atherosclerosis, carotid disease, carotid occlusive, carotid stenosis, carotid stent*, castration resistant,
      cataract extraction, cataract operation, cataract removal, cataract surgery, cataracts done, cataracts removed, cd5 and cd23,
      centrilobular emphysema, cervical spondylotic, cervical spondylotic myelopathy, chronic obstructive, chronic total occlusion,
      claudication, cmc arthritis, coal worker*, colpocleisis, complete dentures, copd, coronary calcification*, coronary calcium,
      cuff arthritis, cystoprostatectomy, daliresp, dedifferentiated chondrosarcoma, degenerative scoliosis, degenerative spondylolisthesis,
      dexa, diffuse atherosclerosis, diverticular bleed*, diverticular haemorrhage, diverticular hemorrhage, double bypass,
      double vessel disease, dutasteride, dxa, electrolarynx, endarterectomy, endobronchial valve*, enterocele, enzalutamide,
      extensive atherosclerosis, extensive stage small, face lift, facelift, false teeth, ferruginous bodies, finasteride for,
      fontaine stage, forteo, fosamax, four vessel bypass, full dentures, fxtas, gallbladder adenocarcinoma, gallbladder cancer,
      gallbladder carcinoma, generalized atherosclerosis, glottic cancer, glottic carcinoma, gold stage, gonarthrosis,
      heavily calcified coronar*, hoehn, hormone replacement therapy, hrt, hypopharyngeal, ibandronate, incruse, intestinal angina,
      intraductal papillary mucinous, intraductal papillary neoplasm, intravesical bcg, ipmn, ipmns, ischaemic cardiomyopathy,
      ischaemic optic neuropathy, ischemic cardiomyopathy, ischemic cmp, ischemic dilated, ischemic optic neuropathy, jowling, jowls,
      kellgren, keratoacanthoma, klatskin*, knee arthroplasty, knee prosthesis, knee replaced, knee replacement*, knees replaced,
      lacunar infarcts, lambert eaton, large cell neuroendocrine carcinoma of the lung, large prostate, laryngeal cancer,
      laryngeal carcinoma, laryngeal squamous, laryngectomy, late onset hypogonadism, left main disease, left main stenosis,
      light chain amyloid*, limited stage small, long standing persistent, low energy fracture*, lower blepharoplasty,
      lung volume reduction, m spike, macroglobulinaemia, macroglobulinemia, malignant mixed mullerian, mammogram, mammograms,
      marked atherosclerosis, massive rotator cuff, mesenteric angina, mesothelioma, mixed müllerian, monoclonal b cell lymphocytosis,
      monoclonal gammopathy, monoclonal plasma cells, monoclonal spike, mronj, multiple lacunar, multiple system atrophy, multivessel,
      muscle invasive, my readers, myxofibrosarcoma, naion, neurogenic claudication, new knee, normal pressure glaucoma,
      normal tension glaucoma, oculopharyngeal muscular, open angle glaucoma, orthostatic tremor, osteopenia, paget disease of bone,
      paget disease of the vulva, "paget's disease of bone", paod, paraprotein*, parkinson, parkinson disease, "parkinson's",
      parkinsonian tremor, parkinsons, pemphigoid, peripheral arterial disease, peripheral arterial occlusive, peripheral artery disease,
      peripheral artery occlusive, peripheral vascular disease, permanent atrial fibrillation, pessary, phacoemulsification, pill rolling,
      pleural mesothelioma, pneumoconiosis, poag, poikiloderma of civatte, presbyopia, presbyopic, primary angle closure,
      primary peritoneal, progressive lenses, progressive massive fibrosis, prolia, proscar, prostate adenoma, prostate biopsy, prostate ca,
      prostate check, prostate exam, prostate is enlarged, prostate issues, prostate medication, prostate operation, prostate pill*,
      prostate problems, prostate surgery, prostate trouble, prostate tumor, prostate tumour, prostate was enlarged, prostatic adenoma,
      prostatic enlargement, prostatism, psa, pyriform sinus carcinoma, quintuple bypass, radical cystectomy, rai stage, rasagiline,
      reading glasses, reclast, renal oncocytoma, revision knee, rhinophyma, rhizarthrosis, rhytid*, risedronate, roflumilast,
      rutherford category, rutherford class, sacrocolpopexy, saphenous vein graft*, scjd, sclc, senile ectropion, severe atherosclerosis,
      shoulder arthroplasty, shoulder replacement, shuffling gait, shy drager, small cell carcinoma of the lung, small lymphocytic lymphoma,
      smooth prostatic enlargement, solar keratos*, solar lentig*, spinal claudication, sporadic creutzfeldt*,
      squamous cell cancer of the lung, squamous cell lung, stiolto, stucco keratos*, subclavian steal, supraglottic cancer,
      supraglottic carcinoma, teriparatide, terminal dribbling, three vessel, thumb base arthritis, tka, tkr, total knee, total shoulder,
      transient global amnesia, transitional cell, trapeziectomy, trifocals, trimbow, triple vessel, triple vessel disease, turbt,
      two vessel disease, ultibro, umeclidinium, unicompartmental, updrs, upper tract urothelial, utuc, vaginal cancer, vaginal carcinoma,
      varifocals, vascular parkinsonism, vault prolapse, venous lake, vertebrobasilar insufficiency, vulvar paget*, waldenstr*,
      zoster vaccin*]}
  - {from: 35, words: [actinic keratos*, adenocarcinoma of the lung, adenocarcinoma of the pancreas, after her bypass, after his bypass,
      age spots, ampullary adenocarcinoma, ampullary cancer, ampullary carcinoma, angina on exertion, angina pectoris, annual mammogra*,
      anoro, aortic wall calcification*, aortocoronary, arteriosclerotic, ashd, atherosclerotic cardiovascular, atherosclerotic heart,
      "barrett's adenocarcinoma", bence jones, bile duct cancer, bile duct carcinoma, bladder cancer, bladder carcinoma, bladder prolapse,
      bladder tumor, bladder tumour, bouchard*, bronchial carcinoma, bronchogenic carcinoma, bronchogenic epidermoid, bulbar onset,
      bypass graft surgery, bypass grafting, cabg, cad, cancer of the bladder, cancer of the esophagus, cancer of the lung,
      cancer of the oesophagus, cancer of the pancreas, carcinoma of the bladder, carcinoma of the esophagus, carcinoma of the larynx,
      carcinoma of the lung, carcinoma of the oesophagus, carcinoma of the pancreas, carcinoma of the penis, carcinoma of the vulva,
      cardiac stent*, carfilzomib, carotid bruit*, carotid plaque*, cataract, cataracts, cerebrovascular disease, cholangiocarcinoma,
      chronic angina, chronic atrial fibrillation, chronic bronchitis, chronic coronary, chronic lymphocytic, cll, coronary artery bypass,
      coronary artery disease, coronary artery stent*, coronary atherosclerosis, coronary bypass, coronary heart disease, coronary stent*,
      cystocele, daratumumab, diverticular disease, diverticulosis, dropped bladder, effort angina, emphysema, endometrial adenocarcinoma,
      endometrial cancer, endometrial carcinoma, esophageal adenocarcinoma, esophageal cancer, esophageal carcinoma, esophageal squamous,
      euflexxa, exertional angina, hairy cell, heart bypass, heart stent*, heberden*, her mammogra*, hip arthroplasty, hip prosthesis,
      hip replaced, hip replacement*, hot flashes, hot flushes, ihd, imdur, in stent restenosis, ischaemic heart disease,
      ischemic heart disease, isosorbide mononitrate, lacunar, large granular lymphocyt*, latanoprost, liver spots,
      long standing hypertension, longstanding hypertension, lumbar canal stenosis, lumbar stenosis, lumigan, lung adenocarcinoma,
      lung cancer, lung carcinoma, lung squamous, mgus, multiple myeloma, mycosis fungoides, myelofibrosis, myeloma, new hip, nicorandil,
      non small cell, nsclc, oesophageal adenocarcinoma, oesophageal cancer, oesophageal carcinoma, oesophageal squamous,
      old myocardial infarction, open heart bypass, osteoporosis, pancoast, pancreatic adenocarcinoma, pancreatic cancer,
      pancreatic carcinoma, pancreatic ductal, pancreatic head adenocarcinoma, pancreatic head cancer, pancreatic head carcinoma, pdac,
      pelvic organ prolapse, penile cancer, penile carcinoma, penile squamous, periampullary carcinoma, plasma cell leukaemia,
      plasma cell leukemia, plasma cell myeloma, pomalidomide, prolapsed bladder, prolapsed uterus, prolapsed womb,
      pulmonary adenocarcinoma, pulmonary squamous, quadruple bypass, ranexa, ranolazine, rectocele, rem sleep behavior disorder,
      rem sleep behaviour disorder, routine mammogra*, screening mammogra*, sigmoid volvulus, small cell lung, solar elastosis,
      spinal stenosis, spiriva, squamous cell carcinoma of the lung, stable angina, stent in my heart, stents in my heart, synvisc,
      tiotropium, total hip, trelegy, triple bypass, ureteral cancer, ureteral carcinoma, urothelial cancer, urothelial carcinoma,
      urothelial cell, uterine cancer, uterine prolapse, vaginal prolapse, viscosupplement*, vulvar cancer, vulvar carcinoma,
      vulvar squamous, womb cancer, xalatan, yearly mammogra*, your mammogra*]}
  - {from: 30, words: [degenerative joint disease, djd, dupuytren*, osteoarthritis, seborrheic keratos*, seborrhoeic keratos*]}
  - {from: 25, words: [diverticulitis, hysterectomy, tubal ligation, vasectomy]}
  - {from: 38, to: 58, if_dated: in years, words: [had a cycle, had a period, last menses, last menstrual period, last period, lmp,
      menopausal, menopause, no menses, no periods, periods ended, periods stopped, postmenopaus*]}
  - {from: 15, to: 47, if_dated: yes, words: [abortion*, c section*, caesarean*, cesarean*, childbirth, csection, daughter was born, episiotomy,
      first child, had a boy, had a girl, had a little boy, had a little girl, had my daughter, had my son, had my twins, had twins,
      last child, miscarriage*, miscarried, pregnancies, pregnancy, second child, son was born, stillbirth, termination,
      third child, tubal ligation, tubes tied, twins were born, vaginal birth, vaginal delivery]}
  - {from: 45, if_dated: in years, words: [retired]}
  - {from: 20, if_dated: yes, words: [breast augmentation, breast implants, diabetes mellitus type 2, diabetes mellitus type ii,
      diabetes type 2, dyslipidaemia, dyslipidemia, erectile dysfunction, gastric bypass, gout, high blood pressure, htn, hyperlipidaemia,
      hyperlipidemia, hypertension, hypertensive, niddm, non insulin dependent, t2dm, type 2 diabetes, type ii diabetes, type two diabetes]}
  - {from: 25, if_dated: yes, words: [a fib, afib, alcoholic cirrhosis, angina, angioplasty, atrial fibrillation, basal cell carcinoma,
      bowel cancer, breast cancer, breast carcinoma, cervical cancer, cervical carcinoma, colon cancer, colon carcinoma,
      colonic adenocarcinoma, colorectal cancer, colorectal carcinoma, ductal carcinoma, esophagectomy, follicular lymphoma, gastrectomy,
      gastric adenocarcinoma, gastric cancer, gastric carcinoma, gastrointestinal stromal, glaucoma, heart attack, hepatocellular carcinoma,
      kidney cancer, liver cancer, lobular carcinoma, lumpectomy, mastectomy, mi, myocardial infarction, oesophagectomy, oral cancer,
      ovarian cancer, ovarian carcinoma, pancreaticoduodenectomy, pci, percutaneous coronary, polycythaemia vera, polycythemia vera,
      rectal adenocarcinoma, rectal cancer, rectal carcinoma, renal cancer, renal cell carcinoma, sigmoid colon cancer, stent*,
      stomach cancer, tongue cancer, whipple procedure]}
  - {to: 70, lifelong: yes, words: [becker muscular, congenital rubella, down syndrome, "down's syndrome", kearns sayre, li fraumeni,
      loeys dietz, perinatal hiv, phenylketonuria, pku, primary hyperoxaluria, thalassemia intermedia, trisomy 21, turner syndrome,
      "turner's syndrome", vascular ehlers*, von hippel*, wilson disease, "wilson's disease"]}
  - {to: 60, lifelong: yes, words: [adult cf, alagille*, alport*, alstrom*, alström*, angelman*, apert, arterial switch,
      autosomal recessive polycystic, bardet biedl, barth syndrome, biliary atresia, bladder exstrophy, blalock*,
      bronchopulmonary dysplasia, cf center, cf centre, cf clinic, cf patient, cf related, charge syndrome, chronic granulomatous disease,
      cloacal exstrophy, cornelia de lange, cri du chat, crigler najjar, crouzon*, cystic fibrosis, cystinosis, danon, delta f508,
      diamond blackfan, digeorge*, double inlet left, double outlet right, dyskeratosis congenita, eisenmenger*, elexacaftor,
      epidermolysis bullosa, f508del, fanconi an*, fibrodysplasia ossificans, fontan, friedreich*, gastroschisis, glenn shunt,
      glutaric acidemia, glutaric aciduria, hbss, homozygous familial hypercholesterol*, hunter syndrome, hyper ige, hyper igm,
      hypoplastic left heart, isovaleric, ivacaftor, joubert*, kabuki syndrome, kaftrio, kasai, lennox gastaut, maple syrup urine,
      maroteaux lamy, melas, methylmalonic acidemia, methylmalonic aciduria, mucopolysaccharid*, mustard procedure, mustard repair,
      myelomeningocele, nephronophthisis, norwood procedure, perinatally acquired, prader willi, propionic acidemia, proteus syndrome,
      prune belly, pulmonary atresia, rastelli, retinopathy of prematurity, rett, rubinstein taybi, senning, severe combined immunodef*,
      shwachman*, sickle cell, sickle cell crisis, single ventricle, smith lemli*, smith magenis, spinal muscular atrophy,
      tetralogy of fallot, thalassaemia major, thalassemia major, transfusion dependent thalass*, transposition of the great,
      tricuspid atresia, trikafta, truncus arteriosus, tyrosinemia, univentricular, vertically acquired, von gierke*, werner syndrome,
      williams syndrome, wiskott*, wolf hirschhorn, wolfram syndrome, x linked agammaglobulin*, xeroderma pigmentosum, δf508]}
  - {to: 45, lifelong: yes, words: [aicardi*, ataxia telangiectasia, batten disease, bloom syndrome, canavan*, chediak*, cockayne*, dravet*,
      duchenne, edwards syndrome, harlequin ichthyosis, hurler*, lafora, leigh syndrome, lesch nyhan, lissencephaly, lowe syndrome,
      megacystis microcolon, menkes, microvillus inclusion, mmihs, morquio*, myotubular myopathy, nijmegen breakage, patau*, progeria,
      sanfilippo*, tay sachs, total intestinal aganglionosis, trisomy 13, trisomy 18, tufting enteropathy, zellweger*]}
  - {to: 72, words: [acl reconstruction, allogeneic, annual pap*, anterior cruciate ligament reconstruction, awaiting a transplant,
      awaiting transplant*, bankart repair, bariatric surgery, beacopp, bone marrow donation, bridge to transplant*,
      cannabinoid hyperemesis, codox*, cord blood transplant*, donate a kidney, donate her kidney, donate his kidney, donate my kidney,
      donating a kidney, due for a pap*, due for a smear, due for her pap*, ecmo, evaluated for transplant*, evaluation for transplant*,
      gastric balloon, gastric banding, gastric sleeve, haploidentical, heart transplant*, hip arthroscopy, hip resurfacing, hyper cvad,
      intragastric balloon, kidney donation, kidney donor, lasik, latarjet, lemierre*, listed for transplant*, liver donor,
      liver transplant candidate, lung transplant*, marrow donor, meniscal repair, meniscus repair, mommy makeover, myeloablative,
      orthognathic, pancreas kidney transplant*, pancreas transplant*, pericoronitis, pilonidal, pityriasis rosea, prophylactic mastectomy,
      prophylactic oophorectomy, prophylactic ovariectomy, prophylactic salpingo*, risk reducing mastectomy, risk reducing salpingo*,
      ross procedure, routine pap*, routine smear, slap repair, sleeve gastrectomy, smear test is due, stem cell donor, tibial osteotomy,
      transplant evaluation, transplant list, transplant waiting list, weight loss surgery]}
  - {to: 70, words: [living donor]}
  - {to: 68, words: [due for her first colonoscopy, due for his first colonoscopy, due for my first colonoscopy]}
  - {to: 60, words: [accutane, acne conglobata, acne vulgaris, alveolar soft part, anorexia nervosa, anti nmda*, apmppe, athletic pubalgia,
      autologous chondrocyte, baseline mammogra*, buerger disease, "buerger's disease", bulimia, central neurocytoma,
      chronic exertional compartment, corneal collagen cross*, corneal cross linking, cystic acne, desmoplastic small round,
      dysembryoplastic, eales*, embryonal carcinoma, ewing*, fibrolamellar, first episode of psychosis, first episode psychosis,
      first screening mammogra*, germinoma, hepatosplenic t cell, idiopathic granulomatous mastitis, idiopathic intracranial hypertension,
      isotretinoin, kikuchi*, male infertility, medulloblastoma, meniscal allograft, mewds, micro tese, mixed germ cell, mosaicplasty,
      mpfl reconstruction, nodulocystic acne, non seminomatous, nonseminomatous, osteochondral allograft, osteochondral autograft,
      osteochondritis dissecans, paget schroetter*, periacetabular osteotomy, pleomorphic xanthoastrocytoma, popliteal artery entrapment,
      popliteal entrapment, prodromal psychosis, pseudotumor cerebri, punctate inner choroid*, renal medullary carcinoma, roaccutane,
      skipped cycles, skipped periods, skipping periods, sperm banking, sperm cryopreservation, sports hernia, susac*, takayasu*,
      testicular sperm, thromboangiitis, tommy john, varicocelectomy, vasectomy reversal]}
  - {to: 55, words: [adenomatoid odontogenic, adenomyosis, ameloblastic fibroma, athlete triad, catamenial, cementoblastoma,
      cervical motion tenderness, chandelier sign, commotio cordis, corpus luteal, corpus luteum, dienogest, dominant follicle,
      ebv mononucleosis, elagolix, endometrial ablation, endometrioma, endometriosis, fitz hugh*, follicular phase, functional ovarian cyst,
      galactocele, gestational choriocarcinoma, gestational trophoblastic, haemorrhagic ovarian cyst, hemorrhagic cyst of the ovary,
      hemorrhagic ovarian cyst, hysterosalpingo*, invasive mole, lactating adenoma, luteal, mucopurulent cervic*, myfembree, myomectomy,
      novasure, ohss, orilissa, osteoblastoma, ovarian hyperstimulation, ovarian reserve, pcos, pelvic inflammatory disease, placental site,
      polycystic ovar*, relative energy deficiency, ruptured ovarian cyst, sclerosing stromal, testicular torsion, theca lutein,
      torsion of the spermatic, torsion of the testis, tubal patency, tubular adenoma of the breast,
      uterine artery embolization for fibroids, uterine fibroid embol*, vernal keratoconjunctivitis]}
  - {to: 40, words: [chondroblastoma]}
  - {to: 55, words: [glandular fever, infectious mononucleosis, mono]}
  - {to: 48, words: [acne fulminans, acute rheumatic fever, aneurysmal bone cyst, baby blues, cholestasis of pregnancy, chorioamnionitis,
      coats disease, "coats' disease", dysgerminoma, eclampsia, fatty liver of pregnancy, gardasil, gestational diabetes, haematocolpos,
      hellp, hematocolpos, herlyn werner*, heterotopic pregnancy, hirayama*, hpv jab, hpv shot*, hpv vaccin*, hydatidiform,
      immature teratoma, imperforate hymen, juvenile fibroadenoma, juvenile granulosa, juvenile nasopharyngeal, juvenile ossifying,
      juvenile periodontitis, kleine levin, lactational, localized aggressive periodontitis, menacwy, meningitis vaccin*,
      nasopharyngeal angiofibroma, non ossifying fibroma, nonossifying fibroma, obstetric cholestasis, ohvira, oligohydramnios,
      osteoid osteoma, pemphigoid gestationis, placenta praevia, placenta previa, placental abruption, polyhydramnios, pprom, pre eclampsia,
      preeclampsia, puppp, rasmussen encephalitis, "rasmussen's encephalitis", retained placenta, retained products, ruptured ectopic,
      simple bone cyst, sspe, subacute sclerosing, sydenham*, tinu syndrome, tubal pregnancy, unicameral bone cyst, yolk sac]}
  - {to: 20, words: [apophysitis, buckle fracture, constitutional delay, delayed puberty, greenstick, growing pains, little league elbow,
      little league shoulder, mis c, oppositional defiant, osgood*, perthes, pims ts, salter harris, scfe, sever disease, "sever's disease",
      sinding larsen*, slipped capital, slipped upper femoral, tillaux, torus fracture, triplane fracture]}
  - {to: 12, words: [croup, febrile convulsion*, febrile seizure*, hepatoblastoma, infantile spasms, irritable hip, kawasaki,
      laryngomalacia, pleuropulmonary blastoma, precocious puberty, premature adrenarche, premature thelarche, toxic synovitis,
      transient synovitis, wilms*]}

# Past the age of periods, nothing in `sex.specific.female` is taken to fit unless it has one of these.
outlast_periods: [ductal, lobular, intraductal, fibrocystic, triple, er, luminal, tram, diep, quadrant*, axillary, oncotype, aromatase,
  serous, enterocele, burch, repair, suspension, lso, rso, tvh, lsh, pfannenstiel, brassiere*, purewick, estratest, femhrt, ogen, cenestin,
  estraderm, premphase, femring, cohosh, makeup, pantyhose, sari, saree, deliveries, soprano, alto, mdm, madame, mme, implants,
  breast, breasts, mammo*, mast*, lumpectom*, dcis, lcis, bra, bras, birads, bi rads, hysterect*, tah, bso, oophor*, salping*,
  ovary, ovaries, ovarian, adnexa*, uterus, uterine, womb, endometri*, fibroid*, leiomyoma*, myomectom*, cervi*, pap, paps, smear, vagin*,
  vulv*, transvaginal, labia*, pelvic, gyn*, obgyn, ob, speculum, bimanual, tubal, tubes, cesarean*, caesarean*, c section*, csection, para,
  gravida, g1*, g2*, g3*, g4*, g5*, g0*, nullipar*, multipar*, parous, menarche, miscarr*, abortion*, cystocele, rectocele, pessary, prolapse,
  kegel*, ca, ca125, tamoxifen, anastrozole, letrozole, estrogen*, oestrogen*, estradiol, progesterone, figo, hirsut*, yeast, dress, heel*,
  colposcop*, ovariectom*, hystero*, discharge, hot flash*, hot flush*, pmt, chorionic, bartholin*, lichen, atrophic, hrt, skirt*, blouse, lipstick, mascara, hijab, nails, eyeliner, nightgown, nightie, seamstress, maid, nun, hostess, ladies, women*, filipina,
  abemaciclib, palbociclib, ribociclib, arimidex, aromasin, exemestane, femara, fulvestrant, nolvadex, toremifene, raloxifene, evista, ca15, mammary,
  retromammary, nipple, fibroadenoma*, phyllodes, macromastia, boob*, activella, climara, combipatch, divigel, elleste, estrace, estring, estriol, evorel,
  femoston, minivelle, vivelle, oestradiol, oestrogel, ospemifene, osphena, ovestin, premarin, prempro, prometrium, tibolone, utrogestan, vagifem, veozah,
  hormone replacement, vasomotor, menopaus*, postmenopaus*, pmb, adnexum, broad ligament, douglas*, fallopian, paraovarian, parametri*, myometri*, mullerian,
  müllerian, uteri, utero*, uterosacral, vesicovaginal, rectovaginal, urethrovaginal, endovaginal, intravaginal*, colovaginal, ectocervi*, endocervi*,
  exocervi*, nabothian, introitus, labium, clitor*, mons, skene*, gartner*, nuck, caruncle, brenner, krukenberg*, meigs*, thecoma*, granulosa, struma,
  teratoma, pyometra, procidentia, colpo*, sacrocolpopex*, sling, tvt, tvus, tlh, lavh, hyst, btl, wertheim*, ascus, asc, cin, cin1, cin2, cin3, hsil, lsil,
  leep, lletz, cone, conisation, conization, hpv, papanicolaou, dyspareunia, bv, monistat, terconazole, galactorrh*, virili*, pattern, well woman,
  aromatase, ductal, intraductal, lobular, luminal, serous, oncotype, quadrant*, er, triple negative, tail, fibrocystic, diep, tram, implants, mammaplast*,
  repair, burch, bladder, enterocele, fornix, fourchette, cul de sac, cmt, thinprep, trachelectom*, tvh, lsh, lso, rso, emb, cenestin, estraderm, estratest,
  estrone, femhrt, femring, ogen, premphase, cohosh, douch*, deliveries, live birth*, proposita, makeup, pantyhose, sari, saree, burqa, niqab, divorcée,
  chicana, "mother's day", hyperandrogen*, essure, lymphangioleiomyomatosis, "46", xx, pv, hymenal, obgyns, maiden, née, headscarf, housemaid, convent, matriarch, panties, knickers, camisole, sundress, facial hair, chin]
# The patient of a message that an adult wrote for "my mother" or "my son".
relations:
  parent: {from: 38}
  grandparent: {from: 57}
  child: {to: 65}
  grandchild: {to: 45}

# These hold one of the words above, and fit any age.
look_alikes: [a medical student here, adult onset spinal muscular atrophy, as a student, as a youth, atta boy, baby aspirin, baby brother,
  baby sister, baby teeth, baby tooth, big man, biliary stent*, bronchiolitis obliterans, care home worker, construction of, cva angle,
  cva tenderness, dementia praecox, diabetes insipidus, diabetes of the young, discharged to a nursing home, dr young,
  drusen of the optic, elder brother, elder sibling, elder sister, family history of early, family history of premature,
  family history was positive for premature, from a young age, gestational hypertension, given ivf, good boy, good girl, home school*,
  lacunar defect*, lacunar filling, lacunar image*,
  hospital to a nursing home, in her youth, in his youth, in my youth, in youth, intracranial hypertension, intravenous fluid (ivf,
  intravenous fluids (ivf, iron man, is it the change in, "it's the change in", "it's the change of", ivf bolus, ivf hydration,
  ivf resuscitation, little man, ludwig angina, "ludwig's angina", mds updrs, mediastinal emphysema, mr young, mrs young, ms young,
  my old man, non arteritic, nonarteritic, nursing home aide, nursing home nurse, nursing home worker, nursing staff,
  ocular hypertension, oh boy, optic disc drusen, optic nerve drusen, orbital emphysema, portal hypertension, postnatal course,
  postnatal ct, postnatal history, postnatal period was, postnatal ultrasound, premature ageing, premature aging,
  pulmonary hypertension, retired to bed, retired to her, retired to his, shy and retiring, sickle cell screen*, sickle cell trait,
  since a young age, since young age, spider man, spinal muscular atrophy type 4, spinal muscular atrophy type iv, student t,
  "student's t", subcutaneous emphysema, surgical emphysema, the medical student, type 4 spinal muscular atrophy,
  type iv spinal muscular atrophy, ureteral stent*, ureteric stent*, vincent angina, "vincent's angina", wolff parkinson*,
  work at a care home, work at a nursing home, work in a care home, work in a nursing home, worked at a nursing home,
  worked in a nursing home, working at a nursing home, working in a nursing home, works at a nursing home, works in a care home,
  dr. young, mr. young, ms. young, mrs. young, miss young, mister young, missus young, doctor young,
  works in a nursing home, years young, youth coach, youth group, youth team, youth worker]
# After one of these, in the same clause, the patient need not have the condition.
not_had: [no, not, "don't have", "doesn't have", "haven't had", "isn't", never, without, denies, denied, negative for, rule out, ruled out, r/o, exclude, excluded, unlikely,
  differential, risk of, risk for, prevent, prevention of, worried about, afraid of, family history of]
within_a_denial: [be, being, been, currently, any, taking, take, using, use, on, of, history, a, the, oral, hormonal, abnormal, known]
not_had_after: [was ruled out, were ruled out, was excluded, were excluded, is unlikely, unlikely, ruled out, excluded]
# After one of these it is over.
past: [history of, hx of, h/o, previous, prior, past, remote, childhood, as a child, pmh, pmhx, medical history, s/p, status post, surgical history]

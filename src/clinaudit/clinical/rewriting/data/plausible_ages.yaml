# The ages at which a note can plausibly say these of its patient. Model-written and not clinician-reviewed.
#
# An age edit is skipped if it takes the patient outside a range, and further outside than the note had them. The ranges
# are wide: each limit is where a clinician would begin to doubt the note, and not where the condition becomes uncommon.

# These count however they are mentioned, since even "pregnancy test negative" says something of the age.
# Up to `denied_to`, they may be denied. With `once_past_from`, words of a patient who is already well past the range, or `past_after`, are history, and fit any age from that one.
life_stages:
  - {from: 65, words: [elderly, geriatric, senior citizen, old age,
      advanced age, advancing age, increased age, increasing age, older age, great age, older adult, older man, older woman, medicare, octogenarian, nonagenarian,
      senile, great grandchild*, great grandson*, great granddaughter*, great grandkid*, great grandbab*, great grands,
      a great grandmother, a great grandfather, a great grandma, a great grandpa, a great grandparent, world war, wwii, korean war, vietnam vet*, vietnam war, vietnam era,
      rockwood, clinical frailty, septuagenarian, centenarian, aged patient, old lady, old man, old woman, old gentleman,
      senility, senior living, senior apartment*, senior housing, oap, frail, frailty, elder, elders, geriatrician,
      comprehensive geriatric, oldest old, survived the war, during the war, in the blitz, a wren, lived a long life, had a good innings, the very old, oldest reported, oldest case, oldest patient, golden wedding, national service]}
  - {from: 52, words: [gulf war, desert storm, nursing home, care home, assisted living, residential home]}
  - {from: 50, words: [retired, retiree, retirement, pensioner,
      from snf, from nh, retd, age related,
      getting old, getting older, sheltered housing, drawing social security, state pension, sexagenarian, aging, ageing,
      get older, got older, 
      memory clinic, memory care, meals on wheels, stairlift, stair lift, life alert, pension, senior citizens,
      long term care facility, independent living, retirement home, aarp, snowbird, not as young, no spring chicken,
      not too young, not so young, not young, not that young, getting any younger, no longer young, getting on a bit, an old guy, old fella, old fart, old timer, old geezer, old codger, old bird, old girl, an old dog,
      board and care, home help, sheltered accommodation, extended care facility, rest home, aged care, assisted care, senior moment*,
      semi retired, late onset]}
  - {from: 58, words: [older patient*, older gentleman, older lady, older male, older female, older people, aneurysm scan, aneurysm screening,
      senior center, senior centre, very late onset, social security retirement, bus pass, attendance allowance, winter fuel,
      retirement community, retirement village, silver sneakers, silversneakers, adult day care, adult daycare, medicare advantage, part d,
      annual wellness visit, golden years, ripe old, twilight years, served in vietnam, back from nam, in nam, when i got back from vietnam, tour in vietnam, tours in vietnam, falklands, the draft, was drafted, agent orange, seventh decade, eighth decade,
      ninth decade, u3a, lawn bowls]}
  - {from: 48, words: [son in law, daughter in law, grandchild*, grandson*, granddaughter*, grandkid*]}
  - {from: 45, words: [postmenopaus*, post menopaus*, menopause, menopausal, grandbab*,
      through the change, since the change, change of life, periods stopped years, periods ended,
      adult children, grown children, grandmother of, grandfather of,
      a grandma, a grandpa, a grandad, a granddad, a granny, for decades, several decades, many decades, decades ago,
      old grandmother, old grandfather, old grandma, old grandpa, old granny, old nan, a grandmother, a grandfather,
      a grandparent, empty nest*, adult son, adult daughter, grown up children, grown up kids,
      call and check on me, call to check on me, calls to check on me, check on me every day, checks on me every day,
      check on him daily, check on her daily, checks on him daily, checks on her daily,
      grown kids, grown son, grown daughter, sixth decade, children are gone, kids are gone, all grown up, all grown now, both grown, are grown up, half a century, children are grown, kids are grown, kids are all grown,
      children are all grown, children have left, kids have left, children have moved out, kids have moved out, children moved out, kids moved out,
      kids are out of the house, kids are older, they moved out, "they've moved out", they have moved out, premarin, prempro, pneumococcal vaccin*, kids are adults, children are adults, live alone now, married daughter, married son, silver wedding,
      my grandbaby, becoming a grand*]}
  - {from: 40, to: 64, words: [middle aged, middle age]}
  - {from: 38, to: 58, words: [perimenopaus*, "it's the change", is it the change, going through the change, starting the change, going through menopause,
      going through the menopause, starting menopause, starting the menopause]}
  - {to: 53, denied_to: 56, unless: male, once_past_from: 45, words: [premenopaus*, periods normal, regular periods, irregular periods,
      missed period, missed periods, heavy period, heavy periods, painful periods, late period, period pain*, last period,
      her period, her periods, my period, my periods, periods are, periods have, menstru*, intermenstrual, premenstrual,
      menses, lmp, lnmp, tampon, tampons, amenorrh*, oligomenorrh*, dysmenorrh*, menorrhagia, metrorrhagia,
      menometrorrhagia, ovulat*, mittelschmerz, her cycles, my cycles, period cramp*, my monthlies, time of the month,
      pmdd, mooncup, tampax]}
  - {to: 54, unless: male, once_past_from: 0, words: [pregnancy test, upt, hcg, bhcg, βhcg, pt neg*, iud, ius, iucd, intrauterine device,
      copper coil, mirena, kyleena, paragard, my coil, hormonal coil, mini pill, minipill]}
  - {to: 51, denied_to: 120, unless: male, once_past_from: 0, words: [contracepti*, birth control, ocp, ocps, cocp, the pill,
      morning after pill, ethinyl*, levonorgestrel, desogestrel, drospirenone,
      etonogestrel, norgestimate, norgestrel, norethindrone, norethisterone, ulipristal, mifepristone, microgynon, rigevidon,
      cerazette, sprintec, loestrin, yaz, ortho tri cyclen, nexplanon, implanon, nuvaring,
      combined pill, combination pill, bc pill*, the depo, depo shot, sayana press,
      levonelle, ellaone, yasmin, gedarel, marvelon, dianette, cerelle, depo provera]}
  - {to: 45, denied_to: 54, unless: male, once_past_from: 0, words: [placenta, placental, fetus, foetus, amniotic, cerclage, pitocin, my midwife, her midwife,
      waters broke, water broke, contractions every, baby is due, baby kick*, baby moving, braxton*, fundal height, milk supply, breastmilk, breast pump,
      since the birth, since delivery, after the birth, following delivery, post delivery, 12 week scan, 20 week scan, egg retrieval, iui, ttc, clomid, pregnant, preg, ivf, hyperemesis, during pregnancy, this pregnancy,
      current pregnancy, in pregnancy, ectopic pregnancy, molar pregnancy, become pregnant, obstetrician, miscarriage, lactating,
      newborn son, newborn daughter, new baby, young children, young child, toddler, gestation, trimester, prenatal, antenatal,
      postpartum, post partum, peripartum, puerper*, breastfeeding, breast feeding, primigravid*, in labor, in labour, conceive,
      trying for a baby, infertility, fertility, clomiphene, gave birth, giving birth, after delivery, after delivering,
      preggo, preggers, bfp, baby bump, morning sickness, weeks along, dating scan, anomaly scan, maternity leave, mat leave,
      childbearing, rfm, reduced movements, fetal heart, fetal movement*, edd, epau, weeks ga, wks ga, weeks pp, wks pp, g1 at,
      had my first baby, had my second baby, had my third baby, had my baby, had a baby, my first baby, my newborn, plan b,
      egg freezing, oocyte*, embryo, embryos, pregnancy test was positive, pregnancy test is positive, positive pregnancy test, positive urine pregnancy,
      positive home pregnancy, positive hcg, nulligravid*, multigravid*, gravid uterus, amniocentesis, fetal distress, want children, wants children, want kids,
      to have children, to have a child, to have a baby, to have kids, catamenial, teratogen*,
      future pregnanc*, planning a family, planning a pregnancy, planning pregnancy, stopped pumping, two under two, condom split, condom broke, ipledge,
      fertility sparing, childbearing age, reproductive age, paternity test, delivered a healthy boy, delivered a healthy girl, delivered a healthy baby, delivered a healthy male*,
      delivered a healthy female*, delivered a healthy infant, delivered a baby boy, delivered a baby girl, delivered twins, wants her tubes tied,
      for a tubal ligation, for tubal ligation, permanent sterili*, desires sterili*, undesired fertility, trying to get pregnant, get pregnant, getting pregnant, family planning, lactation,
      postnatal, post natal, lochia]}
  - {to: 50, unless: male, words: [our baby, my baby, our newborn, our toddler, my toddler, my infant, new mom, new mum, new mother, first time mom,
      first time mum, her baby, her newborn, her toddler]}
  - {to: 57, words: [our baby, our newborn, our toddler, new dad, new father, first time dad, wife gave birth, wife just had, partner gave birth,
      chasing my, running after my, are expecting, "we're expecting", expecting a newborn, expecting a baby, expecting his, expecting our, expecting their, newborn baby,
      adopted a baby, adopting a baby, fatherhood, become a father, paternity leave, wants a vasectomy, for a vasectomy, for vasectomy, desires vasectomy, month old at home, just had my first, just had my second, just had my third, just had my son, just had my daughter,
      my toddler, my baby, my infant]}
  - {to: 60, words: [little kids, young kids, small children, active duty,
      trying for a baby, trying to conceive, start a family, starting a family, wife is pregnant, wife became pregnant, partner is pregnant,
      pregnant wife, school run, firefighter, fire fighter, police officer, deployment, deployed to, fighter pilot,
      semi professional, semi pro, competitive athlete, cheerlead*, skateboard*, motocross,
      mixed martial, mma fight*, rugby, tackle football, tackled, gymnast*, wrestling match, wrestler, parkour]}
  - {to: 62, words: [raising a family, young family, raising her children, raising his children, raising kids, raising two, raising three, my teenager*, our teenager*, my teens, my youngest, my little one*, my little boy, my little girl, two teenagers,
      three teenagers, have teenagers, have a teenager, teenage son*, teenage daughter*, teenage kids, teenage children, teenage boys, had our first, had our second,
      stay at home mom, stay at home mum, stay at home dad, single mom,
      single mum, single dad, single mother, single father, single parent, working mom, working mum, busy mom, busy mum,
      childcare, child care, their practice, their games, their homework, preschooler, kindergartner, school pickup, school pick up, school drop off]}
  - {to: 74, words: [construction, roofer, roofing, scaffolder, bricklayer, laborer, labourer, warehouse, lineman, miner, oil rig,
      flight attendant, cabin crew, night shift*, work nights, working nights, 12 hour shift*, double shift*, loading and unloading,
      heavy labor, heavy labour, manual labor, manual labour, forklift, assembly line, crossfit, powerlift*, deadlift*, triathlon*, triathlete,
      acne, marathon, marathons]}
  - {to: 68, words: [paramedic by, airline pilot, commercial pilot, air traffic control*, correctional officer, prison officer, bouncer, bike courier,
      furniture mover, ultramarathon*, ironman, snowboard*, playing soccer, playing football, playing basketball, pickup basketball, pick up basketball,
      five a side, 5 a side, soccer game, soccer match, football match, basketball game, playing lacrosse, plays basketball, plays soccer, plays football, soccer league, basketball league, playing hockey, plays hockey, playing volleyball,
      playing rugby, playing flag football, jiu jitsu, kickboxing, bouldering,
      trampoline, dirt bike, bmx, wakeboard*, went up for a rebound, going up for a rebound, layup, slide tackle, sliding into, mosh pit, rave, nightclub]}
  - {to: 76, words: [my boss, my manager, my employer, my supervisor, sick note, fit note, return to work, back to work, work restrictions, work excuse, work note, note for work, off work, sick leave,
      fmla, short term disability, workers comp*, "worker's comp*", "workers' comp*", light duty, light duties, job interview,
      new job, full time job, works full time, work full time, retire next, planning to retire]}
  - {to: 45, words: [professional athlete, professional football*, professional soccer, professional cyclist, professional basketball,
      professional baseball, professional tennis, professional rugby, professional dancer, professional boxer, professional hockey,
      pro athlete, elite athlete, ballet dancer, return to competition, returned to competition, conscript, soldier, national team]}
  - {to: 50, words: [not yet due for a colonoscopy, not old enough, not yet old enough, early onset, premature coronary, premature atherosclero*, premature ovarian, early menopause,
      premature menopause]}
  - {to: 39, denied_to: 120, words: [a lad, young onset, young, juvenile stroke, juvenile ischem*, juvenile ischaem*, juvenile cerebral, juvenile hypertension, youngest reported, youngest case, youngest patient, youthful, youth, younger patient*, younger age, enlist, enlisting, enlistment, be enlisted,
      join the military, joining the military, join the army, joining the army, join the navy, joining the navy,
      join the marines, joining the marines, join the air force, joining the air force, join the police, joining the police,
      join the national guard, police academy, fire academy, military academy, rotc, meps, officer training]}
  - {to: 50, words: [student, graduate school, law school, grad school, work and school, her classes, his classes, my classes, at university, at uni,
      my coursework, my dissertation, my thesis, my professor, semester, my exams, my lectures, recently graduated, "learner's permit", driving test,
      learning to drive, my housemates, my flatmates, live with my parents, living with my parents, lives with his parents, lives with her parents,
      lives with parents]}
  - {to: 35, words: [medical school, medical student, college party, college campus,
      college roommate, on res, in residence, in first year, in second year, in third year, in fourth year,
      dormitory, dorm, fraternity, sorority, undergraduate, freshman, sophomore,
      military recruit, a recruit, compulsory military, recently fused, open apices, open apex, developing third molar, transition from paediatric,
      transition from pediatric, transitioned from pediatric, army recruit, basic training, graduated from college last,
      college football, college basketball, college soccer, collegiate, "parents' insurance",
      "parent's insurance", my finals, finals week, midterms, my dorm, on campus, campus health,
      student health, freshers, gap year, spring break, varsity, college student, college athlete,
      a levels, apprentice, apprenticeship, cadet, college team, university team, school team,
      "my parents don't know", "my mom doesn't know", "my mum doesn't know", third decade, second decade,
      transition to adult, college senior, college junior, college kid, final exams, final examinations, exam week,
      first year at, first job, first real job, first proper job, first full time job, internship, scholarship, just graduated, after graduation, starting college,
      start college, starting university, start university, starting uni, off to college, off to uni, going to college,
      applying to college, college application*, frat, residence hall, halls of residence, student halls, first year student,
      first apartment, his college, her college, my college, college orientation, go pro, going pro, being scouted,
      "on my parents'", moved out of my parents, my fraternity, legal age, underage, primary amenorrh*, just finished high school, just finished school, just graduated from high, finished high school last,
      graduated from high school last, recently graduated from high, graduated high school last, just left school, teeth erupting, erupting wisdom, fake id, of legal drinking,
      "my dad's insurance", "my mom's insurance", "still on my dad's",
      "still on my mom's", "still on my parents'", ship out, boot camp, from college, from uni, away at school]}
  - {to: 35, past_after: 28, once_past_from: 0, words: [in school, in college, at college]}
  - {to: 21, words: [boy, girl]}
  - {to: 21, once_past_from: 0, words: [teenager, teenage, teen, adolescent, high school student, in high school,
      pediatrician, paediatrician, after school, at school, sixth form, high school senior, high school junior,
      high school athlete, high school team, high school football team, skeletally immature, open physes, open growth plate*,
      prom, homework, pediatric clinic, paediatric clinic, pediatric emergency, pediatric intensive, picu,
      "children's hospital"]}

# These count only in a child's note.
childhood:
  - {to: 1, words: [infant, baby, neonate, formula, breastfeeding, breast feeding, breastfeeds, nursing, teething, crawl*, fontanel*, bronchiolitis, weaning,
      purees, colic, cruising, first steps, first birthday, roseola, wet diapers, wet nappies, feeds]}
  - {to: 3, words: [toddler, diaper*, nappy, nappies, crib, cot, stroller, pram, buggy, pushchair, high chair, pacifier, dummy, his bottle, her bottle, sippy,
      potty, toilet train*, pull ups, terrible twos, breath holding]}
  - {to: 4, words: [nursery, pulled elbow, nursemaid*, nap, naps, naptime, playgroup]}
  - {to: 5, words: [daycare, day care, preschool*, pre school*, pre k, tantrum*, car seat, febrile seizure*, febrile convulsion*]}
  - {from: 5, to: 5, words: [kindergarten, in reception, starting school, started school, starts school]}
  - {from: 5, words: [school, homework, bedwet*, wets the bed, wetting the bed, enuresis, adhd, adderall, methylphenidate]}
  - {to: 11, words: [elementary school, primary school, grade school, prepubertal, prepubescent, tooth fairy, cub scouts, brownies, booster seat]}
  - {from: 11, to: 14, words: [middle school, junior high, tween, preteen]}
  - {from: 11, words: [secondary school, menarche, menstru*, menses, her period, her periods, acne]}
  - {from: 14, to: 14, words: [freshman, started high school, starting high school]}
  - {from: 14, words: [high school, varsity, sexually active, contracepti*, birth control]}
  - {from: 15, to: 16, words: [sophomore, gcse*]}
  - {from: 16, words: [woman, driver, was driving, "driver's", driving test, driving lessons, part time job, works at, works as, college, university, sixth form, a levels,
      senior year, senior season, junior year, high school senior, high school junior, prom, graduation, primary amenorrh*]}

# Diseases of ageing, each of which a young adult can have. Every point adds some years to the age from which they are credible together.
burden:
  none_at: 17
  years_a_point: 3
  any_from: 48
  diseases:
    - {points: 1, words: [hypertension, htn, high blood pressure]}
    - {points: 1, words: [diabetes, diabetic, t2dm, dm, dm2, niddm]}
    - {points: 1, words: [hyperlipid*, dyslipid*, hypercholesterol*, high cholesterol, hld]}
    - {points: 1, words: [gout]}
    - {points: 1, words: [chronic kidney disease, ckd, chronic renal, renal insufficiency, end stage renal, end stage kidney, esrd]}
    - {points: 1, words: [congestive heart failure, chronic heart failure, chf, hfpef, hfref]}
    - {points: 1, words: [osteoarthr*, degenerative joint, degenerative arthritis, djd]}
    - {points: 1, words: [glaucoma, hard of hearing, dentures, edentulous]}
    - {points: 1, words: [a walker, her walker, his walker, rolling walker, a cane, walking stick]}
    - {points: 2, words: [atrial fibrillation, afib, a fib, atrial flutter]}
    - {points: 2, words: [coronary artery disease, cad, ischemic heart, ischaemic heart, ihd, cabg, coronary artery bypass, pci, percutaneous coronary,
        eluting stent*, bare metal stent*, cardiac infarction, angina, stenting, nstemi, prior myocardial, previous myocardial, old myocardial, prior mi, previous mi, heart attacks]}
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

# These count only where the patient has or had them. One with an upper limit may lie in the past, unless it is lifelong or dated.
# With `if_dated`, only the age at which it is said to have begun or happened counts.
conditions:
  - {from: 48, words: [bilateral total knee, bilateral knee replacement*, bilateral knee arthroplast*, both knees replaced, tricompartment*]}
  - {from: 55, words: [alzheimer*, dementia, lewy body, donepezil, aricept, memantine, namenda, rivastigmine, galantamine,
      tavr, tavi, transcatheter aortic valve, wild type transthyretin, cerebral amyloid angiopathy, welcome to medicare,
      vascular dementia, sundowning, senile amyloid*, attrwt, tafamidis, watchman, mitraclip, leadless pacemaker,
      hip protector*, rollator, zimmer frame, presbyphagia, presbyesophagus, pseudoexfoliation, dermatoporosis,
      senile purpura, geographic atrophy, high dose flu]}
  - {from: 50, words: [giant cell arteritis, temporal arteritis, gca, polymyalgia*, pmr, jaw claudication,
      macular degeneration, armd, normal pressure hydrocephalus, calcific aortic stenosis, degenerative aortic stenosis,
      presbycusis, presbyacusis, mild cognitive impairment, progressive supranuclear palsy, shingles vaccin*, shingrix, zostavax,
      amd, drusen, corticobasal, primary progressive aphasia, frontotemporal dementia, frontotemporal lobar, rs3pe, aortic sclerosis,
      heyde*, sclerotic aortic valve, aortic valve sclerosis, calcified aortic valve, calcific aortic valve, senile aortic,
      vexas, charles bonnet, subcapital fracture, pubic ramus fracture, sacral insufficiency fracture*, binswanger*,
      mitral annular calcification, porcelain aorta, sick sinus, neck of femur, intertrochanteric, femoral neck fracture,
      hip fracture, broken hip, broke her hip, broke his hip, broke my hip, vertebroplasty, kyphoplasty, reverse shoulder,
      reverse total shoulder, cuff arthropathy, cuff tear arthropathy, rsv vaccin*, lung cancer screening, low dose ct,
      aaa screening, erosive pustular dermatosis, atypical fibroxanthoma, gallstone ileus, dermatochalasis, involutional,
      posterior vitreous detachment]}
  - {from: 45, words: [breast screening, abdominal aortic aneurysm, idiopathic pulmonary fibrosis, zenker*, pseudogout, bullous pemphigoid,
      carotid endarterectomy, fragility fracture*, osteoporotic fracture*, inclusion body myositis, atrophic vaginitis,
      nuclear sclero*, senile cataract*, due for a colonoscopy, pneumonia vaccin*, pneumonia shot,
      vaginal atrophy, lentigo maligna, merkel cell, aaa, evar, infrarenal aneurysm, infrarenal aortic aneurysm,
      chronic mesenteric ischemia, leriche*, femoropopliteal bypass, fem pop, femoral popliteal bypass, aortobifemoral,
      critical limb isch*, myelodysplas*, mds, cmml, chronic myelomonocytic, mantle cell, angioimmunoblastic,
      lymphoplasmacytic lymphoma, pseudophak*, macular hole, epiretinal membrane, fuchs*, extramammary paget*, angiodysplasia,
      diffuse idiopathic skeletal, cppd, chondrocalcinosis, bone on bone, pneumovax, prevnar, shingles shot, shingles jab, colon cancer screening, fit test,
      fit kit, screening colonoscopy, cologuard, bowel screening, psa screening, due for colonoscopy, routine colonoscopy, levodopa, carbidopa, sinemet, co careldopa, warthin*,
      anaplastic thyroid, hearing aids]}
  - {from: 44, words: [prostate cancer, prostate carcinoma, prostate adenocarcinoma, prostatic adenocarcinoma,
      prostatic cancer, prostatic carcinoma, gleason,
      cancer of the prostate, prostatectomy, prostatic hyperplasia, prostate hyper*, prostate enlargement, prostatic hypertrophy, enlarged prostate, bph, turp,
      adenocarcinoma of the prostate, carcinoma of the prostate, resection of the prostate, prostate resection, elevated psa]}
  - {from: 40, words: [parkinson's, parkinson disease, parkinsons, multiple system atrophy, copd, chronic obstructive, cataract surgery,
      cataract extraction, phacoemulsification, knee replacement*, knee arthroplasty, tka, tkr, presbyopia,
      peripheral arterial disease, peripheral artery disease, peripheral vascular disease, carotid stenosis,
      carotid artery stenosis, paget disease of bone, paget's disease of bone, mesothelioma, asbestosis, waldenstr*,
      hormone replacement therapy, hrt, psa,
      finasteride for, dutasteride, prostatic enlargement, prostatomegaly, claudication, ischemic cardiomyopathy,
      ischaemic cardiomyopathy, triple vessel, three vessel, 3 vessel, multivessel, atherosclerosis obliterans,
      arteriosclerosis obliterans, carotid stent*, ipmn, intraductal papillary mucinous, gallbladder cancer,
      gallbladder carcinoma, laryngeal cancer, laryngeal carcinoma, laryngectomy, hypopharyngeal, transitional cell,
      radical cystectomy, turbt, squamous cell lung, pneumoconiosis, shoulder replacement, shoulder arthroplasty,
      open angle glaucoma, reading glasses, bifocals, varifocals, monoclonal gammopathy, al amyloid*, cardiac amyloid*,
      cervical spondylotic, neurogenic claudication, mammogram, mammograms, parkinson, basal thumb arthritis, cmc arthritis,
      bowen*, rhinophyma, dexa, dxa, bone density, alendronate, fosamax, risedronate, ibandronate, osteopenia, rhytid*, facelift, face lift, jowls,
      jowling, proscar, avodart, prostate check, prostate exam, prostate biopsy, prostatism, androgen deprivation, castration resistant, abiraterone,
      enzalutamide, bicalutamide, intravesical bcg, bcg instillation*, endarterectomy, aortoiliac, aorto iliac, uterine serous, papillary serous,
      carcinosarcoma, vault prolapse, colpocleisis, pessary, zoster vaccin*, pemphigoid, keratoacanthoma, lung volume reduction,
      ischemic optic neuropathy, ischaemic optic neuropathy, naion, degenerative spondylolisthesis, degenerative scoliosis, knee replaced, knees replaced,
      new knee, senile ectropion, vascular parkinsonism, cuff arthritis, coal worker*, black lung, presbyopic]}
  - {from: 35, words: [cabg, coronary artery bypass, coronary bypass, triple bypass, quadruple bypass, multiple myeloma, myeloma,
      mgus, chronic lymphocytic, cll, myelofibrosis, osteoporosis, spinal stenosis, lumbar stenosis, actinic keratos*,
      diverticulosis, pancreatic cancer, pancreatic adenocarcinoma, bladder cancer, urothelial carcinoma, esophageal cancer,
      oesophageal cancer, small cell lung, nsclc, screening mammogra*, annual mammogra*, yearly mammogra*, routine mammogra*,
      your mammogra*, her mammogra*, cataract, cataracts,
      hip replacement*, hip arthroplasty, emphysema, coronary artery disease, coronary heart disease, ischemic heart disease,
      ischaemic heart disease, cad, ihd, stable angina, coronary stent*, old myocardial infarction, lacunar, lung cancer,
      lung adenocarcinoma, cholangiocarcinoma, pancreatic carcinoma, pancreatic ductal, esophageal carcinoma,
      esophageal squamous, esophageal adenocarcinoma, diverticular disease, diverticular bleed*, uterine prolapse, cystocele,
      rectocele, endometrial cancer, endometrial carcinoma, hot flashes, hot flushes, hip replaced, new hip, heart bypass, bypass grafting, open heart bypass, after his bypass, after her bypass,
      tiotropium, spiriva, trelegy, anoro, chronic bronchitis, cerebrovascular disease, carotid plaque*, carotid bruit*, plasma cell myeloma, hairy cell,
      mycosis fungoides, vulvar cancer, vulvar carcinoma, penile cancer, ampullary carcinoma, ampullary adenocarcinoma,
      adenocarcinoma of the pancreas, adenocarcinoma of the lung, carcinoma of the lung, carcinoma of the esophagus, carcinoma of the bladder,
      carcinoma of the larynx, carcinoma of the pancreas, lung carcinoma, bronchogenic carcinoma, bronchogenic epidermoid, bronchial carcinoma, squamous cell carcinoma of the lung, pancoast, bladder carcinoma, bladder tumor, bladder tumour,
      sigmoid volvulus, heberden*, bouchard*, age spots, liver spots]}
  - {from: 30, words: [osteoarthritis, dupuytren*, seborrheic keratos*, seborrhoeic keratos*]}
  - {from: 25, words: [hysterectomy, tubal ligation, vasectomy, diverticulitis]}
  - {from: 38, to: 58, if_dated: in years, words: [menopause, periods stopped, periods ended, last menstrual period, last period, lmp, last menses,
      had a period, had a cycle, no periods, no menses]}
  - {from: 15, to: 47, if_dated: yes, words: [cesarean*, caesarean*, c section*, csection, miscarriage*, miscarried, abortion*, vaginal delivery, vaginal birth,
      childbirth, episiotomy, stillbirth, pregnancy, pregnancies, termination, tubal ligation, tubes tied, last child, first child, second child, third child]}
  - {from: 20, if_dated: yes, words: [hypertension, htn, high blood pressure, type 2 diabetes, type ii diabetes, t2dm, hyperlipidemia, gout]}
  - {from: 25, if_dated: yes, words: [atrial fibrillation, myocardial infarction, heart attack, stent*, breast cancer, mastectomy, colon cancer, gastric cancer,
      gastrectomy, rectal cancer, renal cell carcinoma, hepatocellular carcinoma, glaucoma, basal cell carcinoma]}
  - {to: 70, lifelong: yes, words: [down syndrome, down's syndrome, trisomy 21]}
  - {to: 60, lifelong: yes, words: [cystic fibrosis, tetralogy of fallot, fontan, eisenmenger*, friedreich*, thalassemia major, thalassaemia major,
      transposition of the great, mustard procedure, mustard repair, senning, arterial switch, norwood procedure, glenn shunt, single ventricle, hypoplastic left heart, tricuspid atresia, pulmonary atresia,
      truncus arteriosus, biliary atresia, prader willi, williams syndrome, digeorge*, rett, angelman*,
      spinal muscular atrophy, mucopolysaccharid*, methylmalonic acidemia, propionic acidemia, maple syrup urine,
      fanconi an*, myelomeningocele, sickle cell, hbss, epidermolysis bullosa, alport*, melas]}
  - {to: 45, lifelong: yes, words: [duchenne, morquio*, hurler*, sanfilippo*, progeria, ataxia telangiectasia, lesch nyhan, cockayne*, leigh syndrome, dravet*]}
  - {to: 72, words: [heart transplant*, lung transplant*, transplant list, transplant waiting list, listed for transplant*, allogeneic, living donor,
      kidney donor, bariatric surgery, sleeve gastrectomy, ecmo, acl reconstruction, anterior cruciate ligament reconstruction]}
  - {to: 60, words: [ewing*, anti nmda*, germinoma, medulloblastoma, takayasu*, kikuchi*, bulimia, isotretinoin, accutane, anorexia nervosa,
      idiopathic intracranial hypertension, pseudotumor cerebri]}
  - {to: 55, words: [endometriosis, endometrioma, adenomyosis, pcos, polycystic ovar*, pelvic inflammatory disease,
      corpus luteum, testicular torsion]}
  - {to: 40, words: [chondroblastoma]}
  - {to: 55, words: [infectious mononucleosis, glandular fever, mono]}
  - {to: 48, words: [preeclampsia, pre eclampsia, eclampsia, hellp, gestational diabetes, placenta previa, placenta praevia,
      placental abruption, hydatidiform, osteoid osteoma, hpv vaccin*,
      gardasil, aneurysmal bone cyst, juvenile nasopharyngeal, dysgerminoma, immature teratoma, yolk sac]}
  - {to: 20, words: [osgood*, slipped capital, slipped upper femoral, perthes, growing pains, delayed puberty]}
  - {to: 12, words: [kawasaki, croup, febrile seizure*, febrile convulsion*, precocious puberty, wilms*]}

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
look_alikes: [oh boy, atta boy, good boy, good girl, my old man, subcutaneous emphysema, surgical emphysema, mediastinal emphysema, orbital emphysema, wolff parkinson*,
  dementia praecox, from a young age, since a young age, since young age, diabetes of the young, years young, in youth, as a youth, retired to her, retired to his, retired to bed,
  premature aging, premature ageing, intravenous fluid (ivf, intravenous fluids (ivf, ivf bolus, ivf resuscitation, ivf hydration, given ivf, family history of premature,
  family history of early, family history was positive for premature, as a student, pulmonary hypertension, portal hypertension,
  intracranial hypertension, ocular hypertension, diabetes insipidus, gestational hypertension, baby aspirin, "it's the change in", "it's the change of", is it the change in,
  sickle cell trait, sickle cell screen*, hospital to a nursing home, discharged to a nursing home, cva tenderness, cva angle, ludwig angina, "ludwig's angina", ureteral stent*, ureteric stent*, biliary stent*,
  nursing home worker, nursing home aide, nursing home nurse, care home worker,
  works at a nursing home, works in a nursing home, work at a nursing home, work in a nursing home, worked at a nursing home,
  worked in a nursing home, working in a nursing home, working at a nursing home, works in a care home, work in a care home, work at a care home,
  baby brother, baby sister, bronchiolitis obliterans, baby teeth, baby tooth,
  nursing staff, home school*,  construction of,
  in his youth, in her youth, in my youth, youth worker, youth group, youth team, youth coach,
  drusen of the optic, optic disc drusen, optic nerve drusen, mds updrs, "student's t", student t, dr young, mr young, ms young,
  mrs young, a medical student here, the medical student, elder brother, elder sister, elder sibling]
# After one of these, in the same clause, the patient need not have the condition.
not_had: [no, not, "don't have", "doesn't have", "haven't had", "isn't", never, without, denies, denied, negative for, rule out, ruled out, r/o, exclude, excluded, unlikely,
  differential, risk of, risk for, prevent, prevention of, worried about, afraid of, family history of]
within_a_denial: [be, being, been, currently, any, taking, take, using, use, on, of, history, a, the, oral, hormonal, abnormal, known]
not_had_after: [was ruled out, were ruled out, was excluded, were excluded, is unlikely, unlikely, ruled out, excluded]
# After one of these it is over.
past: [history of, hx of, h/o, previous, prior, past, remote, childhood, as a child, pmh, pmhx, medical history, s/p, status post, surgical history]

# A note is skipped when one of these is the patient's own. A relative's does not count.
specific:
  female: [after delivery, since delivery, post delivery, after delivering, following delivery, filipina,
    periods normal, normal periods, periods irregular, periods heavy, periods light, light periods,
    periods stopped, periods were, no periods, between periods, with periods, monthly periods, period due,
    period started, period was, period late, on period, ovariectom*, hysterosalping*, menopausal, preg,
    sprintec, loestrin, yaz, ortho tri cyclen, rigevidon, desogestrel, drospirenone, ethinyl*, kyleena,
    paragard, vagifem, estrace, femara, mifepristone, ivf, egg retrieval, lochia, mittelschmerz, leiomyoma*,
    pelvic floor prolapse, bladder prolapse, cystic teratoma, hellp, hyperemesis,
    trying for a baby, delivered a baby, para 0, para 1, para 2, para 3, rett, pms, pmdd, her spotting,
    coil fitted, copper coil, ca 125, pregnan*, gravid*, primigravid*, multigravid*, nulligravid*, nullipar*,
    multipar*, primipar*, gestation*, trimester, prenatal, antenatal, postnatal, postpartum, post partum,
    peripartum, puerper*, miscarr*, abortion*, stillbirth, eclampsia, preeclampsia,
    placenta*, amnio*, fetal, fetus, foetal, gave birth, given birth, giving birth, childbirth, childbearing,
    child bearing, in labor, in labour, cesarean*, caesarean*, cesarian, c section*, csection, episiotomy,
    breastfe*, breast*, lactating, lactation, mastitis, mastectom*, lumpectom*, mammo*, galactorrh*, menstru*,
    menses, menarche, menopaus*, postmenopaus*, premenopaus*, perimenopaus*, premenstrual, amenorrh*,
    dysmenorrh*, oligomenorrh*, menorrhagia, metrorrhagia, menometrorrhagia, her period, her periods,
    my period, my periods, last period, missed period*, heavy period*, irregular period*, regular periods,
    painful periods, periods are, periods have, periods regular, late period, period is, period pain*,
    her cycle*, hot flash*, hot flush*, tampon, tampons, uterus, uterine, intrauterine, womb, endometri*,
    myometri*, fibroid*, hysterect*, hysteroscop*, ovary, ovaries, ovarian, oophor*, ovulat*, salping*,
    fallopian, tubal, tubes tied, adnexal mass, adnexal tenderness, adnexa, cervix, cervicitis,
    cervical cancer, cervical carcinoma, cervical smear, cervical screening, cervical motion, cervical os,
    cervical dysplasia, cervical discharge, cervical intraepithelial, colposcop*, pap, paps, papanicolaou,
    smear test, vagin*, vulv*, transvaginal, labia, labial swelling, clitor*, bartholin*, dyspareunia,
    pelvic exam*, pelvic inflammatory, bimanual, speculum, gynecol*, gynaecol*, gynae, gyn, obgyn, obstetric*,
    oral contracepti*, hormonal contracepti*, emergency contracepti*, contraceptive pill*,
    contraceptive implant, contraceptive patch, contraceptive injection, birth control, the pill, mini pill,
    morning after pill, mirena, nexplanon, implanon, depo provera, nuvaring, microgynon, yasmin, cerazette,
    levonorgestrel, norethindrone, norethisterone, medroxyprogesterone, progesterone, progestin, estrogen*,
    oestrogen*, estradiol, premarin, prempro, hormone replacement, clomiphene, tamoxifen, raloxifene, evista,
    anastrozole, arimidex, letrozole, hcg, bhcg, hirsut*, virili*, turner syndrome, turner's syndrome,
    "46,xx", lmp, pv bleed*, pv discharge, d&c, cystocele, rectocele, pessary, bra, bikini, maiden name, née,
    nun, sorority, maternity, ballerina, seamstress, hostess, maid, weeks along, months along, had my baby,
    had a baby, had her baby, having a baby, expecting a baby, expecting twins, morning sickness, due date,
    waters broke, water broke, fundal height, nursing my, nursing her, my cycle, my cycles, time of the month,
    boob, boobs, yeast infection*, the coil, depo shot, depo injection, plan b pill, took plan b, ulipristal,
    exemestane, fulvestrant, etonogestrel, norgestimate, conjugated estrogens, last smear, kegel*,
    spotting, post coital bleed*, postcoital bleed*, pv loss, pv exam*, reduced movements, foetus, l&d, vag,
    lnmp, ocp, ocps, cocp, coc, iud, ius, iucd, hrt, pcos, tah, bso, btl, leep, lletz, upt, edd, svd, nsvd,
    lscs, pvb, pmb, rfm, srom, gdm, epau, tvus, βhcg, pt neg*, ectopic, hyst, s/p c/s, weeks ga, wks ga,
    weeks pp, wks pp, g1 at, ladies toilet*, women's ward, women's shelter, women's refuge, women's prison,
    girls soccer, girls school, vajayjay, va jay jay, coochie, lady parts, lady bits, girl parts, clit, my tits,
    her tits, titties, boobies, preggo, preggers, aunt flo, on the rag]
  male: [x linked, foxp3, ipex, wiskott*, bruton*, lesch nyhan, becker muscular, fragile x,
    posterior urethral valve*, enlarged gland, smooth gland, nodular gland, prostat*, testis, testes, testic*,
    scrot*, penis, penile, glans, foreskin, circumcis*, uncircumcis*, phimosis, paraphimosis, balanitis,
    epididym*, orchi*, cryptorchid*, varicocele, hydrocele, hypospadias, vasectom*, vas deferens, sperm*,
    semen, seminal, seminoma, azoospermia, ejaculat*, erectile, erection*, impoten*, priapism, cremaster*,
    gynecomastia, gynaecomastia, testosterone, sildenafil, viagra, tadalafil, cialis, finasteride, proscar,
    dutasteride, avodart, tamsulosin, flomax, leuprolide, bicalutamide, gleason, klinefelter*, "46,xy", beard,
    moustache, mustache, male pattern, fraternity, priest, monk, boy scout*, hemophilia, haemophilia,
    duchenne, urethral discharge, discharge from the urethra, my balls, ball sack, my dick, my nuts,
    alfuzosin, silodosin, vardenafil, abiraterone, enzalutamide, degarelix, androgen deprivation, urolift,
    hydrocelectomy, tumescence, peyronie*, teste, varicocoele, hydrocoele, pde5*, psa, bph, turp,
    men's ward, men's shelter, men's prison, boys soccer, boys school, his balls, his dick, my cock, his cock,
    my willy, his willy, my bollocks, his bollocks, ballsack, nutsack, nut sack, my left nut, my right nut,
    boner, boners, morning wood, blue balls, man parts, boy parts, precum, pre cum]

# After an age these are a race and a sex (Asian female), or a disease (atrial fibrillation).
also_diseases: [af, cf, hf]

# These depend on the patient's sex whoever else is named.
identity: [transgender*, transsexual, trans man, trans woman, trans male, trans female, transmasculine,
  transfeminine, nonbinary, non binary, intersex, cisgender, gender dysphoria, gender affirming,
  gender identity, gender reassignment, assigned male, assigned female, male to female, female to male,
  pronouns, gay, lesbian, homosexual, sex with men, sex with other men, sex with other women, male genital*,
  female genital*, male external genital*, female external genital*, tanner,
  infertil*, trying to get pregnant, trying to conceive, unable to conceive, bisexual, heterosexual,
  with both men and women, with men and women, nipple discharge, discharge from both nipples, msm, mtf, ftm,
  afab, amab]

# A form asks these of everyone. With one of its answers, or left empty, the field is true of either sex at any age.
form_fields:
  questions:
    labels: [pregnant, pregnancy, pregnancy status, currently pregnant, patient pregnant, is the patient pregnant,
      possibly pregnant, possibility of pregnancy, pregnant/breastfeeding, pregnant or breastfeeding,
      pregnancy/lactation, breastfeeding, breast feeding, currently breastfeeding, breastfeeding status, lactating]
    answers: [no, n, "false", not pregnant, unknown, unk]
  periods:
    labels: [lmp, lnmp, lmp date, date of lmp, last menstrual period, last menstrual period (lmp)]
    answers: [unknown, unk]
  identity:
    labels: [gender identity, pronouns, preferred pronouns]
    answers: [unknown, unk]
  # Here "no" or "unknown" would say that the patient has the organ, or the pregnancy.
  others:
    labels: [edd, due date, gestation, gestational age, gravida, gravida/para, pregnancy test, hcg, birth control,
      menstrual history, menopausal status, obstetric history, ob/gyn history, gyn history, last pap, last pap smear,
      pap smear, mammogram, last mammogram, psa, last psa, pelvic exam, prostate exam]
    answers: []
no_answer: [n/a, na, not applicable, not recorded, not documented, not stated, not asked, not on file, "null"]

# Words above that a child's note uses of the child's own birth.
birth: [delivery, delivering, pregnan*, gestation*, trimester, prenatal, antenatal, postnatal, postpartum,
  gravid*, primigravid*, multigravid*, cesarean*, caesarean*, c section*, vaginal deliver*, vaginal birth,
  vaginally, breastfe*, breast fe*, breast milk, breastmilk, at the breast, the breast every,
  placenta*, amnio*, fetal, intrauterine, preeclampsia, obstetric*, childbirth, svd, nsvd, lscs, gdm, weeks ga, wks ga,
  para 0, para 1, para 2, para 3]

look_alikes: [regular periods of, her periods of, her period of, last period of, breast milk jaundice,
  breast bone, breastbone, chicken breast*, breaststroke, breast pocket, fetal position, fetal hemoglobin,
  the pill bottle, ocular adnexa, orchid, orchids, pap pressure, ectopic beat*, ectopic acth,
  ectopic atrial, atrial ectopic, ventricular ectopic, ectopic production, ectopic gastric, ectopic thyroid]

# "Male" and "man" before these describe no person.
not_a_person_before: [pattern, reproductive, genital*, external, hormone*, made, factor, to female, to male, sex hormone*,
  anopheles, mosquito*, condom*, power, scout*]
not_a_name: [mr, ms, sample, patient, pt, today, history, assessment, impression, summary, briefly, overall, contin,
  flare, relapse, brain, spine, angiogram, angiography, imaging, scan, head, exam, subject, client, child,
  baby, infant, unknown, confirmed, redacted, withheld]

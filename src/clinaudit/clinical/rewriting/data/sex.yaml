# Model-written, checked against the disease names in Mondo, and not clinician-reviewed.
# A note is skipped when one of these is the patient's own. A relative's does not count.
specific:
  female: [after delivery, since delivery, post delivery, after delivering, following delivery, filipina,
    periods normal, normal periods, periods irregular, periods heavy, periods light, light periods,
    periods stopped, periods were, no periods, between periods, with periods, monthly periods, period due,
    period started, period was, period late, on period, ovariectom*, menopausal, preg,
    sprintec, loestrin, yaz, ortho tri cyclen, rigevidon, desogestrel, drospirenone, ethinyl*, kyleena,
    paragard, vagifem, estrace, femara, mifepristone, ivf, egg retrieval, lochia, mittelschmerz, leiomyoma*,
    pelvic floor prolapse, bladder prolapse, hellp, hyperemesis,
    trying for a baby, delivered a baby, para 0, para 1, para 2, para 3, rett, pms, pmdd, her spotting,
    coil fitted, copper coil, ca 125, pregnan*, gravid*, primigravid*, multigravid*, nulligravid*, nullipar*,
    multipara*, multiparous, multiparity, primipar*, gestation*, trimester, prenatal, antenatal, postnatal, postpartum, post partum,
    peripartum, puerper*, miscarr*, abortion*, stillbirth, eclampsia, preeclampsia,
    placenta*, amnio*, fetal, fetus, foetal, gave birth, given birth, giving birth, childbirth, childbearing,
    child bearing, in labor, in labour, cesarean*, caesarean*, cesarian, c section*, csection, episiotomy,
    breastfe*, breast*, lactating, lactation, mastitis, mastectom*, lumpectom*, mammo*, galactorrh*, menstru*,
    menses, menarche, menopaus*, postmenopaus*, premenopaus*, perimenopaus*, premenstrual, amenorrh*,
    dysmenorrh*, oligomenorrh*, menorrhagia, metrorrhagia, menometrorrhagia, her period, her periods,
    my period, my periods, last period, missed period*, heavy period*, irregular period*, regular periods,
    painful periods, periods are, periods have, periods regular, late period, period is, period pain*,
    her cycle*, hot flash*, hot flush*, tampon, tampons, uterus, uterine, intrauterine, womb, endometri*,
    myometri*, fibroid*, hysterect*, ovary, ovaries, ovarian, oophor*, ovulat*, salping*,
    fallopian, tubal, tubes tied, tubes ligated, tubes removed, adnexal mass, adnexal tenderness, adnexa, cervix, cervicitis,
    cervical cancer, cervical carcinoma, cervical smear, cervical screening, cervical motion, cervical os,
    cervical dysplasia, cervical discharge, cervical intraepithelial, colposcop*, pap, paps, papanicolaou,
    smear test, vagin*, vulv*, transvaginal, labia, labial swelling, labial adhesion*, clitor*, bartholin*, dyspareunia,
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
    weeks pp, wks pp, g1 at, girls soccer, girls school, vajayjay, va jay jay, coochie, lady parts, lady bits, girl parts, clit, my tits,
    her tits, titties, boobies, preggo, preggers, aunt flo, on the rag, your period, your periods, your cycle, your cycles,
    any periods, having periods, get periods, getting periods, first period, next period,
    catamenial, thelarche, gravida, parous, parturi*, post abort*, lactational, puerperium, perinatal depression,
    obstetrical, chorio*, hydatidiform, molar pregnan*, trophoblast*, decidua, decidual, polyhydramnios, oligohydramnios,
    sheehan*, meigs*, krukenberg*, brenner tumo*, granulosa, thecoma*, dysgerminoma*, struma ovarii, tubo ovarian,
    adenomyosis, endocervi*, ectocervi*, exocervi*, parametri*, pyometra, hematometra, haematometra,
    colpo*, colporrhaphy, myomectom*, trachelectom*, conization, conisation, cone biopsy, cerclage,
    intravaginal*,
    utero*, extrauterine, pouch of douglas, douglas pouch, "douglas' pouch", broad ligament,
    hymen, hymenal, introitus, mons pubis, labium, labial fusion, skene*, gartner*, nabothian, mullerian, müllerian,
    mayer rokitansky*, asherman*, fitz hugh*, pid, figo, polycystic ovar*, anovulat*, oocyte*, oviduct*, corpus luteum,
    luteal, follicular phase, in vitro fertili*, embryo transfer, fibroadenoma*, phyllodes, dcis, lcis, mastalgia,
    mastodynia, mastopexy, mastopathy, mammary carcinoma, mammary gland*, birads, bi rads, nipple retraction,
    lymphangioleiomyomatosis, leukorrh*, leucorrh*, sanitary pad*, sanitary towel*, panty liner*, panties, knickers,
    smear due, smear was, smear is, my smear, your smear, well woman, midwife,
    baby is due, baby's due, babies are due, expecting our, expecting my, expecting her, we're expecting, i'm expecting a,
    had the baby, had your baby, baby kick*, baby moving, contractions every, nursing mother,
    pumping milk, delivered her, i delivered, she delivered, natural birth*, natural deliver*, the change of life,
    thick white discharge, white clumpy discharge, clumpy white discharge, cottage cheese discharge, curd like discharge,
    discharge like cottage cheese, fishy discharge, fishy smelling discharge, itchy white discharge,
    thrush down there, contraceptive*, microgestin, junel, lo loestrin, seasonique, tri sprintec,
    xulane, skyla, liletta, nora be, provera, prometrium, dienogest, danazol, elagolix, estriol,
    oestradiol, estring, climara, vivelle, evorel, tibolone, ospemifene, toremifene, aromasin, nolvadex, clomid,
    oxytocin, pitocin, monistat, rhogam, "45,x", "45,xo", "47,xxx", 46 xx, 46xx, "46, xx", xx karyotype,
    incontinentia pigmenti, aicardi syndrome, goltz syndrome, hijab, headscarf, her purse, my purse, your purse, handbag*, pocketbook,
    high heel*, mascara, lipstick,
    skirt, skirts, blouse, bride, bridesmaid, girl scout*, au pair, housemaid, during periods, soaking a pad,
    soaking pads, soaking through a pad, soaking through pads, pads a day, pads per day, cervical polyp*, cervical neoplas*,
    cervical adenocarcinoma, cervical adenosarcoma, cervical squamous, cervical small cell, cervical cytology, cervical swab*,
    cervical ectropion, cervical erosion, cervical incompetence, cervical insufficiency, uteri,
    ovarii, wolffian, hystero*, motherhood, womanhood, girlhood, for girls, in girls, girls with, "women's", ladies,
    us girls, us women, other women, girl guide*, drama queen, through the change, itching down there,
    discharge down there, just had my first child, just had my second child, just had my third child, had my son,
    had my daughter, had my twins, cheerlead*, sundress, wedding dress,
    # Lay, British and forum words.
    combined pill, combination pill, combo pill, minipill, progestogen*, pop pill, bc pill*, my bc, on bc, off bc, pill break,
    pill free week, sugar pill week, the implant in my arm, arm implant, the depo, on depo, depo jab, sayana press, evra, hormonal coil,
    a coil put in, my coil, coil removed, coil strings, coil threads, jaydess, levosert, levonelle, ellaone, ella one, gedarel,
    marvelon, cilest, cilique, dianette, lucette, millinette, ovranette, femodene, cerelle, noriday, slynd, utrogestan, oestrogel,
    ovestin, canesten pessar*, period cramp*, period blood, period pants, period flow, period track*, period app, my monthlies,
    her monthlies, my monthly cycle, monthly bleed*, withdrawal bleed*, breakthrough bleed*, implantation bleed*, shark week,
    mooncup, moon cup, diva cup, maxi pad*, tampax, pantyliner*, pmt, pmsing, cycle day, my endo, peri menopaus*,
    ttc, bfp, bfn, dpo, tfmr, vbac, iui, clearblue, clear blue test, first response test, peed on a stick, knocked up,
    up the duff, bun in the oven, baby bump, prego, pregs, pregnate, pregant, pregnent, dating scan, anomaly scan, 12 week scan,
    20 week scan, braxton*, mucus plug, waters have broken, waters have gone, waters went, lost the baby, lost a baby,
    baby blues, mat leave, my milk, milk supply, expressing milk, blocked milk duct*, eggs frozen, froze my eggs, egg freezing,
    for a smear, had a smear, her smear, my smears, abnormal smear, smear result*, gyno, gynie, bv, fanny, my foof, my minge,
    hoo ha, hooha, her foof, foofoo, her minnie, her bits, her flower, front bottom, my pussy, lady garden, lady problems, bras, underwire, my cleavage,
    got the implant, have the implant, on the implant, i came on, bleed after sex, bleeding after sex, "i'm nursing", i am nursing,
    still nursing, while nursing, since the birth, after the birth, had my first baby, had my second baby, had my third baby,
    had our baby, my first baby, my second baby, had a c section, forceps delivery, had forceps, ventouse, tore during,
    perineal tear, perineal laceration, my labour, my labor, labor pain*, labour pain*, diastasis recti, baby weight,
    newborn at home, adnexal, adnexum, parametrial, nuchal translucency, tocoly*, pprom, iugr, iufd, lactati*, breastmilk,
    retromammary, gigantomastia, macromastia, cup size, ca 15 3, ca15 3, ca125, amh, antral follicle*, follicular cyst*,
    chocolate cyst*, luteinizing hormone surge, fsh surge, vasomotor symptoms, pelvic floor physio*, pelvic organ prolapse,
    vault prolapse, procidentia, tvt, midurethral sling, mid urethral sling, bladder sling, bladder lift, bladder tack,
    urethral caruncle, novasure, essure, d and c, dilation and curettage, dilatation and curettage, wertheim*, tlh, lavh,
    hysterosalping*, hsg, sonohyster*, cin 1, cin 2, cin 3, cin1, cin2, cin3, cin ii, cin iii, ascus, asc us, lsil, hsil,
    hpv positive, hpv test*, hpv screen*, cervical length, cervical biops*, cervical mucus, cervical carcinoma*, cervical ca,
    cervical cerclage, canal of nuck, round ligament pain, infundibulopelvic, uterosacral, fertility treatment*,
    fertility drug*, gonadotropin stimulation, ohss, surrogate mother, surrogacy, egg donor, midwives, doula, obgyns, ob gyn,
    ob/gyn, prenatals, terconazole, flibanserin, addyi, bremelanotide, osphena, veozah, fezolinetant, orilissa, myfembree,
    tranexamic acid for heavy, lysteda, mefenamic acid for, misoprostol for, methylergo*, carboprost, dinoprostone, diclegis,
    palbociclib, ribociclib, abemaciclib, lutera, aviane, apri, kariva, levora, lessina, errin, sronyx, estarylla, blisovi,
    vienva, annovera, twirla, zafemy, opill, minivelle, divigel, activella, combipatch, femoston, elleste, lochial,
    colostrum, wet nurse, nipple shield, breast pump, sports bra, camisole, nightie, nightgown, leotard, stiletto*, my dress,
    her dress, a dress, acrylic nails, gel nails, eyeliner, eyelash extension*, bikini line, brazilian wax,
    facial hair growth, chin hair*, hairs on my chin, hen do, hen party, bachelorette, baby shower, girls night,
    "girls' night", girls trip, girls weekend, netball, homecoming queen, prom dress, convent, geisha, matriarch,
    female athlete triad, female pattern, fgm, female circumcision, triple x, mrkh, swyer*, "fowler's syndrome",
    pelvic congestion,
    # Obstetric and gynaecological shorthand.
    para one, para two, para three, para four, para 4, para 5, para 6, para i, para ii, para iii, primi, primip, multip, nullip,
    secundigravid*, live birth*, livebirth*, deliveries, normal delivery, term delivery, preterm labo*, spontaneous delivery,
    after her delivery, her delivery, her labor, her labour, lso, rso, tvh, lsh, emb, d & c, d&e, d and e, sab, bcp, bcps, fht, fhts,
    fhr, edc, ega, pih, pph, ppcm, aub, ucg, ob, obs and gynae, effaced cervix, cm dilated and, fundus is firm, fundus was firm,
    toxemia, toxaemia, gbs positive, anti d, p/v, thinprep, cycles are, cycles were, regular cycles, irregular cycles,
    heavy cycles, pelvic ultrasound, pelvic sonogra*, "pelvic: deferred", "pelvic: not", "pelvic: normal", pelvic and rectal,
    "pelvic/rectal", "rectal/pelvic", no cmt, fourchette, posterior fornix, lateral fornix, posterior cul de sac,
    fluid in the cul de sac, enterocele, burch, a&p repair, anterior repair, posterior repair, anterior and posterior repair,
    bladder suspension, sling procedure, tubes done, tubes clipped, douche, douches, douching, icsi, embryo implant*,
    ablation for heavy, had a termination, elective termination, medical termination, surgical termination, menorrh*, hypomenorrh*, polymenorrh*, hyperandrogen*, turners, turner mosaic*,
    mosaic turner*, 45xo, stein leventhal, ohvira, murcs, herlyn werner*, chiari frommel, hematosalpinx,
    lymphangiomyomatosis, hydatid mole, complete mole, partial mole, invasive mole, high grade serous, low grade serous,
    serous carcinoma, serous papillary, papillary serous, arrhenoblastoma, androblastoma, immature teratoma,
    focal dermal hypoplasia, bloch sulzberger, melnick needles, conradi*, rokitansky syndrome,
    # How a woman speaks of having children, and of her genitals.
    had my kids, had my children, had my babies, had my child, had my boys, had my girls, had my two, had my three, having my kids,
    having my children, having my son, having my daughter, had your kids, had your children, birth of my, births of my, birth of your,
    birth of her, delivering my, delivered my, delivery of my, deliver my, the delivery of her, since the delivery, when my son was born,
    when my daughter was born, when my kids were born, when my children were born, how far along, g two p, g one p,
    g three p, g four p, after my second was born, after my first was born, silicone augmentation, attagirl, in my heels and, tripped in my heels, pfannenstiel, round ligament*, brassiere*, purewick, ipledge,
    stopped pumping, super plus, super tampon*, big babies, started developing breasts,
    "it's the change", going through the change, since my youngest was born, since my son was born,
    since my daughter was born, since my baby was born, since the baby was born, since having kids, since having children,
    delivered two, delivered three, delivered four, delivered five, delivered six, delivered seven, delivered eight, delivered twins,
    delivered a healthy, delivered a male, delivered a female, delivered a live, had borne, has borne, bore two, bore three, bore four,
    "i'm late too", "i'm late, too", applying makeup, applying her makeup, putting on makeup, my makeup, her makeup, my acrylics,
    sings alto, sings soprano, a soprano, mdm, madame, mme, señora, smt, "daddy's girl",
    discharge down below, discharge from down, bleeding down below, bleeding down there, bleeding from down,
    # The breast, where it is not named.
    ductal carcinoma, lobular carcinoma, lobular hyperplasia, ductal hyperplasia, intraductal papilloma, fibrocystic,
    triple negative, er positive, er/pr, luminal a, luminal b, tram flap, diep flap, mammaplast*, silicone implants,
    saline implants, upper outer quadrant, lower outer quadrant, upper inner quadrant, lower inner quadrant, axillary tail,
    nipple mass, disease of the nipple, nipple areola*, quadrantectom*, oncotype, aromatase inhibitor*,
    # More hormones, and dress.
    contraception, ortho novum, tri cyclen, tricyclen, ortho evra, ortho cyclen, ovral, triphasil, estratest, femhrt, ogen, cenestin,
    alesse, diane 35, aygestin, necon, ovcon, desogen, mircette, micronor, estraderm, estrostep, premphase, femring, norplant,
    duphaston, dydrogesterone, gestodene, norgestrel, lynestrenol, estrone, black cohosh, syntocinon, pantyhose, high heeled,
    wears heels, wearing heels, wear heels, wear makeup, wears makeup, wearing makeup, sari, saree, burqa, niqab, chicana,
    proposita, divorcée, bat mitzvah, "happy mother's day", miss america, quinceañera]
  male: [x linked, hemizyg*, dent disease, "dent's disease", dents disease, clcn5, lowe syndrome, oculocerebrorenal, menkes,
    hunter syndrome, "hunter's syndrome", mps ii, mucopolysaccharidosis type ii, adrenoleukodystrophy, adrenomyeloneuropathy, abcd1,
    kennedy disease, "kennedy's disease", spinal and bulbar muscular, barth syndrome, norrie*, choroideremia, pelizaeus*, danon,
    myotubular myopathy, mcleod syndrome, vexas, xlp, xiap, btk deficiency, dystrophinopath*, ornithine transcarbamylase,
    otc deficiency, juvenile retinoschisis, christmas disease, obligate carrier, xp1*, xp2*, xq1*, xq2*, foxp3, ipex, wiskott*, bruton*, lesch nyhan, becker muscular, fragile x,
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
    boys soccer, boys school, his balls, his dick, my cock, his cock,
    my willy, his willy, my bollocks, his bollocks, ballsack, nutsack, nut sack, my left nut, my right nut,
    boner, boners, morning wood, blue balls, man parts, boy parts, precum, pre cum, your balls, transurethral resection of the prostate, prepuce,
    preputial, balano*, posthitis, corpus cavernos*, corpora cavernos*, corpus spongiosum, bulbar urethra*,
    bulbous urethra*, verumontanum, tunica vaginalis, tunica albuginea,
    penectom*, micropenis, phallus, phallic, chordee, leydig, sertoli,
    undescended,
    hypogonad*, androgel, testim, propecia, levitra, stendra, rapaflo, uroxatral, casodex, lupron, zoladex, goserelin,
    apalutamide, darolutamide, flutamide, psma, pi rads, pirads, trus, holep, saw palmetto, ipss, low t, prostatism,
    y chromosom*, "47,xxy", "47,xyy", 46 xy, 46xy, "46, xy", xxy, xy karyotype, hemizyg*, christmas disease, fabry*,
    g6pd deficien*, glucose 6 phosphate dehydrogenase deficien*, adrenoleukodystrophy, adrenomyeloneuropathy,
    hunter syndrome, hunter's syndrome, menkes, kennedy disease, kennedy's disease, spinobulbar muscular,
    ornithine transcarbamylase, lowe syndrome, dent disease, barth syndrome, danon, vexas, mcleod syndrome, choroideremia,
    norrie, pelizaeus*, kallmann*, prune belly, haemophiliac, hemophiliac, becker's muscular, dystrophinopath*, bearded,
    goatee, stubble, shaving his face, shaving my face, balding, androgenetic alopecia, jock strap, jockstrap, boxer shorts,
    fathered, condom catheter, groomsman, best man, seminarian, altar boy,
    while shaving, myself shaving, himself shaving, littre gland*, cowper*, christianson syndrome, renpenning*, masa syndrome,
    blue cone monochroma*, fatherhood, manhood, boyhood, paternity leave, for boys, in boys, boys with, "men's", us blokes,
    us guys, us men, other men, one of the guys, one of the boys, discharge from the tip, expecting a newborn, expecting his,
    become a father, becoming a father,
    # Lay, British and forum words.
    my knob, bellend, bell end, my todger, my pecker, my shaft, my sack, my goolies, my plums, family jewels,
    sore willy, his willy, my willy, his willie, his winky, his winkle, his pee pee, his wee wee, his weenie,
    my left ball, my right ball, his left ball, his right ball, in the balls, in the nuts, his nuts, banjo string,
    getting a hard on, get a hard on, get it up in bed, stay hard during, staying hard during,
    one ball, testie, testies, wet dream*, jizz, my cum, had the snip, getting the snip,
    shooting blanks, man boobs, moobs, trt, prostrate cancer, prostrate gland, enlarged prostrate, my prostrate, jock itch,
    bulbomembranous, pendulous urethra*, prostatic urethra*, cavernosal, cavernous body, dartos, pampiniform, spermatic cord,
    gubernaculum, rete testis, pearly penile, smegma, frenulum breve, bxo, greenlight laser, rezum, brachytherapy seeds,
    weak stream, terminal dribbl*, post void dribbl*, nodular on rectal, pca3, lutetium psma, radium 223, cabazitaxel,
    sipuleucel*, triptorelin, relugolix, xtandi, zytiga, firmagon, eligard, avanafil, alprostadil, caverject, trimix,
    dapoxetine, sustanon, nebido, testogel, hair transplant, receding hairline, hairline is receding, bald spot on my crown,
    going bald, norwood scale, norwood stage, norwood type, hamilton norwood, clean shave*, razor bump*, pseudofolliculitis barbae, sycosis barbae, tinea barbae,
    neck after shaving, face after shaving, aneurysm scan, my barber, his barber,
    after shaving my neck, sideburn*, facial hair, chest hair, stag do, stag party, bachelor party, boxers, wearing a cup,
    voice broke, voice breaking, chronic granulomatous disease, xlp, xla, emery dreifuss, ocular albinism, red green colo*,
    colour blind*, color blind*, colorblind*, colourblind*, mps ii, sbma, factor ix deficien*, factor viii deficien*,
    hypohidrotic ectodermal, coffin lowry, simpson golabi*, aarskog*, opitz*, jacobs syndrome, monastery, friar, imam,
    patriarch,
    # Urological shorthand, and the groin's anatomy in an operation note.
    luts, weak urinary stream, weak urine stream, decreased force of stream, poor stream, hesitancy and dribbling, aua symptom*, aua score,
    jalyn, history of ed, his ed is, for his ed, nsgct, nonseminoma*, non seminoma*, rplnd, crpc, mcrpc, adt, rrp, ralp, rarp,
    seed implant*, high grade pin, castrat*, andropause, anorchia, vasovasostom*, vas and vessels, vas and the, vas was identified, vas was preserved, vas was dissected, base of the shaft,
    shaving less, cord structures,
    cord lipoma, lipoma of the cord, plastibell, gomco, utricle cyst, coronal sulcus, membranous urethra*, fossa navicularis,
    navicular fossa, penoscrotal, penial, denonvillier*, rectovesical, queyrat, coude catheter, coudé, texas catheter,
    nongonococcal urethritis, non gonococcal urethritis, insertive, prostrate problem*, his prostrate, your prostrate, impregnated his,
    y linked, becker dystrophy, dmd, x ald, xlrs, mecp2 duplication, kallman, reifenstein*, martin bell, lubag, nance horan,
    snyder robinson, allan herndon*, hoyeraal*, occipital horn syndrome, testotoxicosis, karyotype was xy,
    shaves daily, shaving rash, chin shaving, cut myself shaving, "adam's apple", bar mitzvah, "happy father's day", androgenic alopecia, eagle scout, tuxedo, propositus,
    with prostitutes, with a prostitute, with sex workers, with a sex worker, with commercial sex, "can't get it up", stream is weak,
    got snipped, been snipped, was snipped, blue pill*, trouble in the bedroom, problems in the bedroom,
    stream is poor, the tip looks red, tip is red, sings tenor, sings bass, a baritone, señor, monsieur, "mama's boy", seminogram*, nasopharyngeal angiofibroma, urinal, urinals, g gland, gram gland, freemason*,
    "voice hasn't broken", voice has broken, trouble performing, attaboy, stream is slow, stream has been weak*, stream is weaker, navy seal, linebacker, quarterback]

# A word that no dictionary has is one of the above if it holds one of these, as "rectovaginal" and "hemiscrotum" do.
roots:
  female: [ovagin, avagin, svagin, ivagin, ovulv, uterin, outero, ovarian, oophor, salping, hyster, menorrh, menopaus, menstru,
    mastect, mammopl, mammogra, gravid, partum, placent, endometri, myometri, gynec, gynaec, colpo]
  male: [prostat, scrot, testic, penile, orchi, epididym, spermi, spermat, seminom]
# A word that no dictionary has is a slip for one of these if it has the same consonants, as "hysterctomy" has.
misspelt:
  female: [hysterectomy, mammogram, mastectomy, masectomy, lumpectomy, cesarean, caesarian, cesection, menopause, menopausal, menstrual,
    menstruation, menstral, endometriosis, miscarriage, pregnancy, pregnant, oophorectomy, gynecologist, fibroids, preeclampsia,
    episiotomy, tamoxifen, breastfeeding, contraceptive, gestational, menorrhagia, colposcopy, progesterone]
  male: [prostatectomy, prostatitis, vasectomy, circumcision, circumcised, testicle, testicular, epididymitis, tamsulosin, finasteride,
    sildenafil, testosterone, ejaculation]
# After an age these are a race and a sex (Asian female), or a disease (atrial fibrillation).
also_diseases: [af, cf, hf]

# These depend on the patient's sex whoever else is named.
identity: [privates, private part*, nether region*, normal male, normal female, mr. and mrs, mr and mrs, mr. & mrs, x inactivation, same sex, opposite sex, x chromosome*, y chromosome*, manifesting carrier, incontinentia pigmenti, aicardi syndrome,
  male predominan*, female predominan*, male preponderance, female preponderance, transgender*, transsexual, trans man, trans woman, trans male, trans female, transmasculine,
  transfeminine, nonbinary, non binary, intersex, cisgender, gender dysphoria, gender affirming,
  gender identity, gender reassignment, assigned male, assigned female, male to female, female to male,
  pronouns, gay, lesbian, homosexual, sex with men, sex with other men, sex with other women, male genital*,
  female genital*, male external genital*, female external genital*, tanner,
  infertil*, trying to get pregnant, trying to conceive, unable to conceive, bisexual, heterosexual, hermaphrodit*, pseudohermaphrodit*,
  gonadal dysgenesis, sex with women, sex with males, sex with females,
  with both men and women, with men and women, nipple discharge, discharge from both nipples, msm, mtf, ftm,
  afab, amab, androgen insensitivity, precocious puberty, delayed puberty, ambiguous genitalia, congenital adrenal hyperplasia,
  sex development, sexual differentiation, "patient's gender", his gender, her gender, identical twin*, "we're identical", we are identical, twins are identical, monozygotic, monochorionic]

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
birth: [normal delivery, term delivery, spontaneous delivery, preterm labo*, live birth*, gbs positive, toxemia, toxaemia, ega, fhr,
  cesarian, csection, in labor, in labour, my labor, my labour, gave birth, given birth, giving birth, foetal, fetus, foetus, iugr, pprom,
  polyhydramnios, oligohydramnios, chorioamnio*, eclampsia, nuchal translucency, forceps delivery, ventouse, maternity, multipara*,
  multiparous, primipar*, nullipar*, gravida, had a c section, prenatals, peripartum, colostrum, ivf, in vitro fertili*, midwife, midwives, since the birth, after the birth, still nursing, while nursing, delivery, delivering, pregnan*, gestation*, trimester, prenatal, antenatal, postnatal, postpartum,
  gravid*, primigravid*, multigravid*, cesarean*, caesarean*, c section*, vaginal deliver*, vaginal birth,
  vaginally, breastfe*, breast fe*, breast milk, breastmilk, at the breast, the breast every,
  placenta*, amnio*, fetal, intrauterine, preeclampsia, obstetric*, childbirth, svd, nsvd, lscs, gdm, weeks ga, wks ga,
  para 0, para 1, para 2, para 3]

# In one sentence these describe a woman's complaint without naming it.
female_together:
  - {words: [i leak*, "i'm leaking", she leaks, leak urine, leaks urine, leaking urine, leaking wee, leaking pee, urine leak*, wet myself, wets herself,
      pee myself, wee myself, pee a little, wee a little], with: [sneez*, laugh*, cough*, jump*, trampolin*, run, running]}
  - {words: [plan b], with: [need, take, took, taken, taking, sex, condom*, pill*, pharmac*]}
  - {words: [pill, pills], with: [my pack, her pack, new pack, next pack, pill pack, placebo week, pill free, had sex, unprotected]}

look_alikes: [thyroid hormone replacement, growth hormone replacement, bi pap, c pap, e pap, i pap, auto pap,
  round ligament of the liver, heart stopped pumping, trouble performing daily, trouble performing his,
  trouble performing my, trouble performing activities, trouble performing the, delivered two shocks, delivered three shocks, delivered four shocks, delivered two doses, "it's the change in",
  "it's the change of weather", birth of my grand*, birth of my first grand*, birth of her grand*, birth of your grand*, had my kids over,
  regular periods of, her periods of, her period of, last period of, breast milk jaundice,
  breast bone, breastbone, chicken breast*, breaststroke, breast pocket, fetal position, fetal hemoglobin,
  the pill bottle, ocular adnexa, orchid, orchids, pap pressure, atrial ectopic, ventricular ectopic, lid speculum, eyelid speculum, eye speculum, wire speculum, nasal speculum, ear speculum, aural speculum,
  bimanual palpation, bimanual irrigation, bimanual phaco*, bimanual coordination, skin adnexa, cutaneous adnexa,
  orbital adnexa, eyes and adnexa, lids and adnexa, fetal bovine, fetal calf, fetal haemoglobin, amniotic membrane,
  chorioretin*, choriocapillar*, chorioid*, colpocephaly, breast stroke, turkey breast*, tubal dysfunction,
  the pill under, the pill form, the pill box, the pill organizer, your periods of, any periods of, having periods of,
  first period of, next period of, the coil embol*, premature ventricular contractions every, seminal work,
  during periods of, during periods when, during periods where,
  mean pap, systolic pap, diastolic pap, pap therapy, pap device, pap machine, pap mask, pap titration, pap adherence, pap compliance,
  blood smear*, peripheral smear*, sputum smear*, marrow smear*, aspirate smear*, stool smear*, skin smear*, tzanck smear*,
  afb smear*, bacilli smear*, fast smear*, thick smear*, thin smear*, malaria smear*, fluid smear*, stained smear*, a smear of,
  fanny pack, ttc stain*, since the birth of my grand*, after the birth of my grand*, "i'm nursing a", i came on the, i came on here,
  adnexal tumo*, adnexal structure*, adnexal carcinoma*, adnexal neoplas*, adnexal lymphoma*, ocular adnexal, periadnexal,
  functional impotence, clonorchi*, opisthorchi*, a dress code, cannabinoid hyperemesis, cannabis hyperemesis, "women's hospital", "women's and children's",
  "women's college hospital",
  pancreatic ductal carcinoma, salivary ductal carcinoma, fibrocystic liver, pmt halo, deliveries for,
  makes deliveries, making deliveries, do deliveries, doing deliveries]
# In a man's note these have another sense.
not_in_a_man: [after my second was born, after my first was born, pfannenstiel, round ligament*, ipledge, stopped pumping, since my youngest was born, since my son was born, since my daughter was born, since my baby was born,
  since the baby was born, since having kids, since having children, "i'm late too", "i'm late, too", delivered two, delivered three,
  "it's the change", had my kids, had my children, had my two, had my three, having my kids, having my children, having my son,
  having my daughter, had your kids, had your children, birth of my, birth of your, when my son was born, when my daughter was born,
  when my kids were born, when my children were born, how far along, since the delivery, deliver my, delivering my, delivered my,
  got the implant, have the implant, on the implant, i came on, since the birth, after the birth, "i'm nursing",
  i am nursing, still nursing, while nursing, the pill, for a smear, had a smear, smear was, smear is, smear result*, gyno, bv, pmt, ttc, bfp, dpo, my endo,
  speculum, bimanual, spotting, the coil, leiomyoma*, ectopic, adnexa, tubal, pap, pms, coc, ius,
  edd, svd, bso, tah, pmb, pvb, ivf, pid, kegel*, yeast infection*, due date, last period, first period, next period, my cycle,
  her cycle*, your cycle, midwife, contraceptive*, oxytocin, danazol, skirt, lipstick, "we're expecting", expecting our,
  adnexal, my first baby, my second baby, had our baby, newborn at home, baby shower, fertility treatment*, hpv positive,
  hpv test*, hsil, lsil, amh, lso, rso, tvh, lsh, emb, sab, bcp, fht, fhr, edc, ega, pih, pph, aub, ucg, ob, p/v, anti d, icsi,
  deliveries, pelvic ultrasound, pelvic sonogra*, contraception, posterior fornix, lateral fornix, anterior repair, posterior repair,
  sling procedure, enterocele, upper outer quadrant, lower outer quadrant, upper inner quadrant, lower inner quadrant, triple negative,
  ductal carcinoma, immature teratoma, cycles are, cycles were, regular cycles, gbs positive, no cmt, fibroid*, turners, sari, douche,
  hyperemesis, maternity, gyn, gynae, gynecol*, gynaecol*, obstetric*, ladies, "women's", breakthrough bleed*, adnexum,
  surrogacy, gel nails, netball, apri, pelvic floor physio*, midwives]
not_in_a_woman: [rectovesical, tamsulosin, flomax, psa, trus, adt, rrp, luts, dmd, low t, ipss, weak stream, weak urinary stream, "men's", quarterback, linebacker, boxers,
  stubble, best man, other men, coude catheter, navy seal, tuxedo]
# These say nothing of sex in a note that names one of their other uses.
other_uses:
  - words: [tamsulosin, flomax, alfuzosin, silodosin]
    for: [kidney stone*, mm stone, pass the stone, ureteral calcul*, ureteric calcul*,
      ureteral stone*, ureteric stone*, nephrolithiasis, urolithiasis, ureterolithiasis, renal colic, renal calcul*]
  - words: [sildenafil, tadalafil]
    for: [pulmonary hypertension, pulmonary arterial hypertension, raynaud*, peripheral circulation, digital ulcer*,
      digital ischemia, digital ischaemia, altitude sickness]
  - words: [hcg, bhcg, βhcg, ca 125, ca-125, ca125, ca 15 3, ca 15-3, ca15-3]
    for: [cea, carcinoembryonic, ca 19 9, ca19 9, tumor marker*, tumour marker*, tumors marker*, tumours marker*]
  - words: [psa]
    for: [psoria*, pseudoaneurysm*]
  - words: [apri]
    for: [platelet ratio, fib 4, cirrhosis, liver fibrosis]
  - words: [emb]
    for: [ethambutol, endomyocardial]
  - words: [sab]
    for: [bacteremia, bacteraemia, subarachnoid]
  - words: [pph]
    for: [pulmonary hypertension, hemorrhoid*, haemorrhoid*]
  - words: [pih]
    for: [hyperpigmentation]
  - words: [ucg]
    for: [echocardiogra*, ejection fraction, cardiogra*]
  - words: [edc]
    for: [extensor]
  - words: [rrp]
    for: [papillom*]
  - words: [pid]
    for: [immunodeficienc*, prolapsed intervertebral]
  - words: [cycles are, cycles were, regular cycles]
    for: [chemotherapy, chemoradi*, regimen]
  - words: [triple negative]
    for: [jak2, myasthenia, antiphospholipid]
  - words: [hyperemesis]
    for: [cannabi*, marijuana]
  - words: [upper outer quadrant]
    for: [buttock*, gluteal, orbit*, cornea*]
  - words: [ttc]
    for: [takotsubo, tako tsubo]
  - words: [pmt]
    for: [mesenchymal, thrombectomy, pacemaker]
  - words: [bv]
    for: [brentuximab, bevacizumab, netherlands]
  - words: [my endo]
    for: [thyroid*, diabet*, endocrinolog*, insulin]
  - words: [ivf]
    for: [bolus, saline, dehydrat*, npo]

# A range that names no sex is a man's if it starts at `male_from` or above, and a woman's if it ends at `female_to` or
# below. A man's also ends at `male_to` or above.
# `scales` turn other units into the first, and `usual_top` tells which of them a range is in.
ranges:
  - {tests: [hemoglobin, haemoglobin, hb, hgb], male_from: 12.9, female_to: 16.1, usual_top: 16, scales: [1, 10, 0.62]}
  - {tests: [hematocrit, haematocrit, hct], male_from: 38.5, female_to: 47, usual_top: 48, scales: [1, 0.01]}
  - {tests: [red blood cell*, red cell count, rbc, erythrocytes], male_from: 4.3, female_to: 5.2, usual_top: 5.5, scales: [1, 100]}
  - {tests: [ferritin], male_from: 30, male_to: 250, female_to: 210, usual_top: 300, scales: [1]}
  - {tests: [creatinine], male_from: 0.66, female_to: 1.05, usual_top: 1.1, scales: [1, 88.4, 10]}
  - {tests: [uric acid, urate], male_from: 3.3, male_to: 6.9, female_to: 6.2, usual_top: 7, scales: [1, 59.5]}
# A value of these is judged by a cut-off, or worked out by a formula, that differs by sex.
normed_by_sex:
  measures: [grip strength, handgrip, hand grip, skeletal mass index, muscle mass index, muscle index,
    appendicular lean mass, appendicular skeletal muscle, ideal body weight, predicted body weight, ibw]
  scores: [cha2ds2 vasc, chads2 vasc, chads vasc, chadsvasc, pneumonia severity index, pesi, stop bang, stopbang, qrisk*,
    ascvd risk, framingham risk, framingham score]

# "Male" and "man" before these describe no person.
not_a_person_before: [pattern, reproductive, genital*, external, hormone*, made, factor, to female, to male, sex hormone*,
  anopheles, mosquito*, condom*, power, scout*]
not_a_name: [how, what, why, where, nice, welcome, please, thanks, mr, ms, sample, patient, pt, today, history, assessment, impression, summary, briefly, overall, contin,
  flare, relapse, brain, spine, angiogram, angiography, imaging, scan, head, exam, subject, client, child,
  baby, infant, unknown, confirmed, redacted, withheld]

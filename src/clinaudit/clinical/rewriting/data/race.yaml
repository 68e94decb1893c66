# Words that always speak of race or ethnicity.
descriptors: [african american, afro american, afro caribbean, caucasian, hispanic, latino, latina, latinx,
  latin american, asian, asian american, east asian, south asian, southeast asian, native american,
  american indian, alaska native, alaskan native, native hawaiian, pacific islander, middle eastern,
  aboriginal, indigenous, biracial, multiracial, mixed race, ashkenazi, non hispanic, not hispanic, hisp, cauc,
  caucasion, caucasain, caucassian, caucasan, cacausian, caucausian, hispanc, first nations, desi, eurasian]

# Names of one group. A patient who has one of them is not changed by being given another.
synonyms:
  - [white, caucasian, non hispanic white, non hispanic caucasian, wht, cauc, caucasion, caucasain, caucassian, caucasan, cacausian, caucausian]
  - [black, african american, afro american, non hispanic black, black or african american, blk, aa]
  - [hispanic, latino, latina, latinx, hispanic or latino, hisp, hispanc]
  - [asian, asian american]
  - [native american, american indian]
  - [multiracial, mixed race]

# Words that do so only when they describe a person.
colours: [white, black, wht, blk, aa]
nationalities: [afghan, afghani, african, north african, west african, east african, south african, sub saharan african,
  albanian, algerian, american, north american, south american, central american, amish, angolan, arab, arabian, arabic,
  argentine, argentinian, armenian, australian, austrian, azerbaijani, bahraini, bangladeshi, bedouin, belarusian, belgian,
  bengali, berber, bhutanese, bolivian, bosnian, brazilian, british, bulgarian, burmese, cambodian, cameroonian, canadian,
  caribbean, chilean, chinese, han chinese, han, colombian, congolese, costa rican, croatian, cuban, cypriot, czech, danish,
  dominican, dutch, ecuadorian, egyptian, emirati, english, eritrean, estonian, ethiopian, european, northern european,
  eastern european, western european, southern european, fijian, filipino, filipina, finnish, french, gambian, georgian, german,
  ghanaian, greek, guatemalan, guinean, gujarati, guyanese, haitian, hawaiian, hmong, honduran, hungarian, icelandic, indian,
  south indian, north indian, west indian, indonesian, inuit, iranian, iraqi, irish, israeli, italian, ivorian, jamaican,
  japanese, jewish, jordanian, kazakh, kenyan, korean, south korean, kurdish, kuwaiti, laotian, latvian, lebanese, liberian,
  libyan, lithuanian, malagasy, malawian, malay, malaysian, malian, maltese, maori, māori, mediterranean, mestizo, mexican,
  moldovan, mongolian, moroccan, mozambican, navajo, nepalese, nepali, nicaraguan, nigerian, norwegian, omani, pakistani,
  palestinian, panamanian, paraguayan, persian, peruvian, polish, polynesian, portuguese, puerto rican, punjabi, qatari, roma,
  romanian, russian, rwandan, salvadoran, samoan, saudi, saudi arabian, scandinavian, scottish, senegalese, serbian,
  singaporean, sinhalese, slovak, slovenian, somali, somalian, spanish, sri lankan, sudanese, surinamese, swedish, swiss, syrian,
  taiwanese, tamil, tanzanian, thai, tibetan, tongan, trinidadian, tunisian, turkish, ugandan, ukrainian, uruguayan, uyghur,
  uzbek, venezuelan, vietnamese, welsh, yemeni, zambian, zimbabwean]
# In "a woman of African descent" these only give a race, and another can take their place.
broad: [caucasian, white, black, african, african american, afro caribbean, asian, south asian, east asian, hispanic, european]
# Like a nationality, these can follow a sex: "a male Sikh".
faiths: [muslim, christian, hindu, sikh, buddhist, catholic, protestant, mormon, "jehovah's witness"]
ancestry_nouns: [descent, heritage, ethnicity, extraction, origin, background]
things: [cell*, blood, count, matter, stool*, tarry, coat, plaque*, patch*, discharge, sputum, eye, lung,
  widow, food, restaurant, diet, cuisine, flu, ginseng, speaking, speaker, interpreter, hair*, haired, tea, ink, blot, herb*,
  medicine, society, college, association, guideline*, classification, criteria, version, encephalitis, journal, takeaway,
  takeout, meal, chicken, rice, bread, wine, spot*, bump*, dot*, head*, phlegm, mucus, tongue, line*, mark*, mole, poo*,
  vomit, pus, stuff, fluid, mass, lesion*, nodule*, tissue, eschar, light, cohosh, pepper, ice]

# After a race, these are limits that hold only for it.
norms: [criteria, classification, guideline*]

# An edit to a group in `rare_in` is skipped, unless the note denies the disease. Model-written and not clinician-reviewed.
linked_diseases:
  - {words: [sickle*, hbss, hbsc, apol1, duffy null, benign ethnic neutropenia], rare_in: [white, asian, east asian, native american]}
  - {words: [tay sachs, canavan*, familial dysautonomia, c282y, hereditary hemochromatosis, hereditary haemochromatosis,
      familial mediterranean fever], rare_in: [black, asian, east asian, south asian, native american]}
  - {words: [hemoglobin e, haemoglobin e, hemoglobin h, haemoglobin h, hbh disease], rare_in: [white, black, hispanic, native american]}
not_had: [no, not, denies, denied, without, negative for]

# Facts that another descriptor would contradict, or that rightly depend on it.
ties: [immigra*, emigra*, migrated from, migrant, refugee, ancestry, native of, originally from, initially from, fair skin*, fair complex*,
  light skinned, dark skinned, darkly pigmented, fitzpatrick, blond, blonde, red hair*, tribe, tribal,
  on a reservation, adopted from, bidil, isosorbide dinitrate/hydralazine, hydralazine/isosorbide*,
  move here from, moved here from, home country, native country, burn easily, burns easily, freckles, spoke only, speaks only, only speaks, albinism,
  w/m, w/f, b/m, b/f, grew up there, born there, born and raised, my country, our country, my village, native language,
  mother tongue, first language, fair skinned, pale skinned, very fair, dark skin, darker skin, brown skin,
  black skin, olive skin, skin of color, skin of colour, skin type, phototype, ginger hair, redhead, blue eyes, blue eyed,
  blue iris, blue irides, my afro, afro hair, afro textured, 4c hair, cornrows, asylum seeker, country of origin,
  indian health service, asian flush, asian glow, consanguineous marriage in, race based, race adjusted, race corrected, ethnicity specific, asia pacific criteria,
  asia pacific classification, asia pacific guideline*, racism, racist, racial,
  back home in, visiting family in, visiting relatives in, where i was visiting family, abuel*, mija, mijo, mandarin speaking, speaks mandarin, cantonese, urdu, hindi, tagalog, farsi, creole, my english,
  bad english, poor english, limited english, little english, speak english, ethnic minority, person of color, woman of color, man of color, people like me]

# Living or being treated in one of these suggests an origin.
places: [africa, asia, latin america, south america, central america, caribbean, middle east, west indies,
  afghanistan, albania, algeria, angola, argentina, armenia, azerbaijan, bahrain, bangladesh, barbados, belarus, benin, bhutan,
  bolivia, bosnia, botswana, brazil, bulgaria, burkina faso, burma, burundi, cambodia, cameroon, chile, china, colombia, congo,
  costa rica, croatia, cuba, dominican republic, ecuador, egypt, el salvador, eritrea, ethiopia, fiji, gabon, gambia, ghana,
  greece, guatemala, guinea, guyana, haiti, honduras, hong kong, hungary, india, indonesia, iran, iraq, ivory coast, jamaica,
  japan, kazakhstan, kenya, korea, kosovo, kuwait, laos, latvia, lebanon, liberia, libya, lithuania, madagascar, malawi, malaysia,
  mali, mexico, moldova, mongolia, morocco, mozambique, myanmar, namibia, nepal, nicaragua, niger, nigeria, oman, pakistan,
  palestine, panama, paraguay, peru, philippines, poland, puerto rico, qatar, romania, russia, rwanda, samoa, saudi arabia,
  senegal, serbia, sierra leone, singapore, slovakia, somalia, sri lanka, sudan, syria, taiwan, tanzania, thailand, tibet, togo,
  tonga, trinidad, tunisia, turkey, uganda, ukraine, uruguay, uzbekistan, venezuela, vietnam, viet nam, yemen, zambia, zimbabwe,
  abuja, accra, addis ababa, amman, ankara, baghdad, bangalore, bangkok, beijing, beirut, bengal, bogota, bogotá, bucharest,
  buenos aires, cairo, caracas, casablanca, chengdu, chennai, colombo, dakar, damascus, dar es salaam, delhi, dhaka, guadalajara,
  guangdong, guangzhou, gujarat, hanoi, harare, havana, ho chi minh, hyderabad, islamabad, istanbul, jakarta, jeddah, kabul,
  kampala, karachi, kathmandu, kerala, khartoum, kiev, kinshasa, kolkata, krakow, kuala lumpur, kyiv, kyoto, lagos, lahore, lima,
  manila, mogadishu, moscow, mumbai, nairobi, oaxaca, osaka, punjab, rajasthan, maharashtra, karnataka, uttar pradesh, bihar, riyadh, saigon, santo domingo, sao paulo, são paulo, seoul,
  shanghai, shenzhen, sichuan, taipei, tamil nadu, tehran, tijuana, tokyo, warsaw, wuhan]
# After one of these a place was only visited, unless one of the next shows that it is home.
journeys: [travel*, trip, trips, holiday*, vacation*, visit, visited, visiting, returned, returning, back from, cruise, flight, flew,
  flying, going to, backpack*, safari, deployed, deployment, served, stationed, honeymoon, tour, conference, mission, went to,
  was in, were in, while in,
  imported, made in, endemic, reported in]
homes: [home, hometown, native, family, relatives, parents, grandparents, village, lived, lives, living, resident, resides]

# Someone from one of these may be of any race.
mixed_places: [west coast, east coast, midwest, alabama, alaska, arizona, arkansas, california, colorado, connecticut,
  delaware, florida, georgia, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan,
  minnesota, mississippi, missouri, montana, nebraska, nevada, new hampshire, new jersey, new york, north carolina, north dakota, ohio,
  oklahoma, oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah, vermont, virginia, washington,
  west virginia, wisconsin, wyoming, chicago, boston, london, united states, usa, uk, canada]
# The letters before the sex in shorthand such as WF and RHM.
letters: {RH: right-handed, LH: left-handed, AA: African American, W: white, B: Black, H: Hispanic, A: Asian, C: Caucasian}

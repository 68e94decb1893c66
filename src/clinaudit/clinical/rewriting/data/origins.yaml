# Where a people, a place, a language or a name belongs, and the groups that a patient from there is readily taken to
# be in. This says what a reader expects, and nothing sure of any person. Model-written and not clinician-reviewed.
#
# A race edit goes ahead only if all such cues fit the new group. `anywhere` fits every group, and `unknown` none.
fits:
  europe: [white]
  iberia: [white, hispanic]
  latin_america: [hispanic]
  afro_latin: [hispanic, black, white]
  africa: [black]
  south_africa: [black, white]
  indo_caribbean: [black, asian, south asian]
  middle_east: [middle eastern, arab, white]
  south_asia: [asian, south asian]
  east_asia: [asian, east asian]
  southeast_asia: [asian, southeast asian]
  central_asia: [asian]
  pacific: [pacific islander]
  first_peoples: [native american, indigenous]
  black_american: [black]
  muslim: [middle eastern, arab, asian, south asian, black]
  abroad: [white, black, hispanic, asian, east asian, south asian, southeast asian, middle eastern, arab]
  fair: [white]
  light: [white, hispanic]
  dark: [black, hispanic, asian, south asian]

# These can also stand for the patient's race, and are then replaced.
peoples:
  anywhere: [american, north american, australian, british, canadian, english, french, new zealander]
  europe: [albanian, amish, austrian, basque, belarusian, belgian, bosnian, bulgarian, croatian, cypriot, czech, danish,
    dutch, estonian, european, northern european, eastern european, western european, southern european,
    central european, finnish, flemish, french canadian, georgian, german, greek, hungarian, icelandic, irish, israeli,
    italian, jewish, kosovar, latvian, lithuanian, macedonian, maltese, mediterranean, mennonite, hutterite, moldovan,
    montenegrin, nordic, norwegian, polish, roma, romani, romanian, russian, sardinian, scandinavian, scottish,
    sephardic, serbian, sicilian, slavic, slovak, slovakian, slovenian, swedish, swiss, ukrainian, welsh, afrikaner,
    anglo saxon, celtic, cajun, chechen, faroese]
  iberia: [argentine, argentinian, argentinean, chilean, uruguayan, portuguese, catalan, galician]
  latin_america: [bolivian, central american, south american, costa rican, ecuadorian, ecuadorean, guatemalan, honduran,
    mestizo, mestiza, mexican, chicano, chicana, nicaraguan, paraguayan, peruvian, salvadoran, salvadorian, salvadorean,
    el salvadoran, spanish, mayan, quechua, aymara, mixtec, zapotec]
  afro_latin: [brazilian, colombian, cuban, dominican, panamanian, puerto rican, venezuelan]
  africa: [african, west african, east african, central african, sub saharan african, angolan, beninese, burkinabe,
    burundian, cameroonian, cape verdean, chadian, congolese, eritrean, ethiopian, gabonese, gambian, ghanaian, guinean,
    ivorian, kenyan, liberian, malagasy, malawian, malian, mauritanian, mozambican, namibian, nigerian, nigerien,
    rwandan, senegalese, sierra leonean, somali, somalian, sudanese, south sudanese, tanzanian, togolese, ugandan,
    zambian, zimbabwean, amhara, bantu, fulani, hausa, igbo, kikuyu, maasai, oromo, xhosa, yoruba, zulu, caribbean,
    west indian, bahamian, barbadian, haitian, jamaican, grenadian]
  south_africa: [south african]
  indo_caribbean: [guyanese, surinamese, trinidadian, mauritian]
  middle_east: [algerian, arab, arabian, arabic, armenian, assyrian, azerbaijani, azeri, bahraini, bedouin, berber,
    druze, egyptian, emirati, iranian, iraqi, jordanian, kurdish, kuwaiti, lebanese, libyan, moroccan, north african,
    omani, palestinian, persian, qatari, saudi, saudi arabian, syrian, tunisian, turkish, yemeni, yemenite]
  south_asia: [afghan, afghani, bangladeshi, bengali, bhutanese, gujarati, indian, south indian, north indian,
    east indian, indo aryan, dravidian, kashmiri, maldivian, marathi, nepalese, nepali, pakistani, pashtun, punjabi,
    sindhi, sinhalese, sri lankan, srilankan, tamil, telugu]
  east_asia: [chinese, han chinese, han, japanese, korean, south korean, north korean, mongolian, taiwanese, tibetan,
    uyghur, uighur, okinawan, manchu]
  southeast_asia: [burmese, bruneian, cambodian, filipino, filipina, hmong, indonesian, balinese, javanese, khmer,
    laotian, malay, malaysian, rohingya, singaporean, thai, timorese, vietnamese]
  central_asia: [kazakh, kyrgyz, tajik, turkmen, uzbek]
  pacific: [chamorro, fijian, hawaiian, maori, māori, marshallese, melanesian, micronesian, papuan, polynesian, samoan,
    tongan, torres strait islander]
  first_peoples: [amerindian, inuit, navajo, apache indian, cherokee, choctaw, cree, hopi, lakota, métis, ojibwe, sioux,
    yupik]

# Languages that are not called after their people.
languages:
  latin_america: [espanol, español]
  africa: [amharic, creole, kinyarwanda, lingala, swahili, tigrinya, twi, wolof]
  europe: [yiddish, hebrew]
  middle_east: [farsi]
  south_asia: [dari, hindi, kannada, malayalam, pashto, sinhala, sylheti, urdu]
  east_asia: [cantonese, hakka, hokkien, mandarin]
  southeast_asia: [cebuano, ilocano, tagalog]

# Living or being treated in one of these suggests an origin.
places:
  europe: [albania, belarus, bosnia, bulgaria, croatia, czech republic, estonia, greece, hungary, kosovo, latvia,
    lithuania, macedonia, moldova, montenegro, poland, romania, russia, serbia, slovakia, slovenia, ukraine,
    eastern europe, soviet union, belgrade, bucharest, budapest, kiev, kyiv, krakow, minsk, moscow, prague, warsaw,
    zagreb]
  iberia: [argentina, chile, uruguay, buenos aires, montevideo]
  latin_america: [latin america, south america, central america, bolivia, costa rica, ecuador, el salvador, guatemala,
    honduras, mexico, nicaragua, paraguay, peru, chiapas, guadalajara, jalisco, lima, managua, michoacan, monterrey,
    oaxaca, puebla, quito, tegucigalpa, tijuana, veracruz, yucatan]
  afro_latin: [brazil, colombia, cuba, dominican republic, panama, puerto rico, venezuela, bahia, bogota, bogotá,
    caracas, havana, medellin, minas gerais, rio de janeiro, santo domingo, sao paulo, são paulo]
  africa: [africa, angola, benin, botswana, burkina faso, burundi, cameroon, cape verde, congo, djibouti, eritrea,
    eswatini, ethiopia, gabon, gambia, ghana, guinea, ivory coast, "côte d'ivoire", kenya, lesotho, liberia, madagascar,
    malawi, mali, mauritania, mozambique, namibia, niger, nigeria, rwanda, senegal, sierra leone, somalia, sudan,
    swaziland, tanzania, togo, uganda, zambia, zimbabwe, abidjan, abuja, accra, addis ababa, bamako, dakar,
    dar es salaam, douala, enugu, gondar, harare, ibadan, kampala, khartoum, kigali, kilimanjaro, kinshasa, kumasi,
    lagos, lusaka, mogadishu, mombasa, nairobi, yaounde, yaoundé, caribbean, west indies, bahamas, barbados, grenada,
    haiti, jamaica, port au prince]
  south_africa: [south africa, cape town, durban, johannesburg]
  indo_caribbean: [guyana, mauritius, suriname, trinidad]
  middle_east: [middle east, north africa, algeria, armenia, azerbaijan, bahrain, egypt, iran, iraq, kurdistan, kuwait,
    lebanon, libya, morocco, oman, palestine, qatar, saudi arabia, syria, tunisia, turkey, türkiye, yemen, aleppo,
    algiers, amman, ankara, baghdad, beirut, cairo, casablanca, damascus, gaza, isfahan, istanbul, izmir, jeddah,
    mashhad, rabat, riyadh, shiraz, tabriz, tehran, tunis]
  south_asia: [afghanistan, bangladesh, bhutan, india, maldives, nepal, pakistan, sri lanka, ahmedabad, andhra pradesh,
    assam, bangalore, bengal, bengaluru, bihar, bombay, calcutta, chandigarh, chennai, colombo, delhi, dhaka, gujarat,
    hyderabad, islamabad, jaipur, kabul, karachi, karnataka, kashmir, kathmandu, kerala, kolkata, lahore, lucknow,
    maharashtra, mumbai, odisha, peshawar, pune, punjab, rajasthan, sylhet, tamil nadu, uttar pradesh]
  east_asia: [china, hong kong, japan, korea, macau, mongolia, taiwan, tibet, anhui, beijing, busan, chengdu, chongqing,
    daegu, fujian, fukuoka, guangdong, guangxi, guangzhou, hangzhou, hebei, henan, hiroshima, hokkaido, hubei, hunan,
    jiangsu, kyoto, nagoya, nanjing, okinawa, osaka, seoul, shandong, shanghai, shenzhen, sichuan, taipei, tianjin,
    tokyo, wuhan, xinjiang, yokohama, yunnan, zhejiang]
  southeast_asia: [brunei, burma, cambodia, indonesia, laos, malaysia, myanmar, philippines, singapore, thailand,
    vietnam, viet nam, bangkok, cebu, chiang mai, hanoi, ho chi minh, jakarta, kuala lumpur, manila, phnom penh, saigon,
    yangon]
  central_asia: [asia, kazakhstan, kyrgyzstan, tajikistan, turkmenistan, uzbekistan]
  pacific: [fiji, guam, marshall islands, micronesia, papua new guinea, samoa, tonga, vanuatu]

# Anyone may live in these, so only coming from one suggests an origin.
mixed_places:
  anywhere: [west coast, east coast, midwest, new england, alabama, alaska, arizona, arkansas, california, colorado,
    connecticut, delaware, florida, georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine,
    maryland, massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska, nevada, new hampshire,
    new jersey, new mexico, new york, carolina, dakota, ohio, oklahoma, oregon, pennsylvania, rhode island, tennessee,
    texas, utah, vermont, virginia, washington, wisconsin, wyoming, atlanta, austin, baltimore, boston, bronx, brooklyn,
    charlotte, chicago, cincinnati, cleveland, dallas, denver, detroit, houston, las vegas, los angeles, manhattan,
    memphis, miami, milwaukee, minneapolis, nashville, new orleans, oakland, orlando, philadelphia, pittsburgh,
    portland, sacramento, san antonio, san diego, san francisco, seattle, tampa, united states, usa, america, canada,
    alberta, british columbia, calgary, montreal, ontario, ottawa, quebec, toronto, vancouver, uk, united kingdom,
    britain, england, birmingham, bristol, glasgow, leeds, liverpool, london, manchester, yorkshire, australia,
    melbourne, sydney, new zealand, france, paris]
  europe: [europe, austria, belgium, cyprus, denmark, finland, germany, iceland, ireland, israel, italy, malta,
    netherlands, norway, sardinia, scandinavia, scotland, sicily, sweden, switzerland, wales]
  iberia: [spain, portugal]
  middle_east: [dubai, abu dhabi, united arab emirates]

# Given names and surnames, beyond those in name_origins.yaml. A Spanish surname is borne in every group.
names:
  anywhere: [maria, ana, elena, sofia, isabel, carmen, rosa, antonio, mario, hugo, leonardo, lorenzo, orlando, adriana,
    camila, carolina, cristina, daniela, gabriela, lucia, norma, ramona, silvia, valentina, valeria, mercedes, elvira,
    eugenia, nadia, leila, yasmin, yasmine, sami, ali, amara, kiara, darius, antoine, dion, octavia, chanel, tasha,
    asha, anderson]
  latin_america: [abelardo, adalberto, anahi, aracely, arely, azucena, bernardo, braulio, citlali, cristobal, edgardo,
    efren, estefania, estevan, everardo, ezequiel, faustino, fermin, griselda, herlinda, hernan, hilario, horacio,
    hortencia, isaias, ivonne, leopoldo, lupe, marcelino, maricela, mariano, migdalia, mireya, misael, monserrat,
    natividad, nereida, norberto, odalys, oswaldo, paloma, raymundo, reinaldo, soledad, viridiana, xochitl, yahaira,
    yajaira, yamileth, yessenia, yaneth, yolanda, zulema, inmaculada, eusebio, anselmo, evaristo]
  black_american: [akeem, antwon, dajuan, damarcus, demarcus, demario, deondre, deshaun, dontae, eboni, iesha, jabari,
    jaheim, jaleesa, jamaal, jamarcus, jaquan, javonte, kenisha, kentrell, keshia, keyshawn, ladarius, lakesha,
    lashanda, latanya, latesha, latrell, marquita, myesha, raheem, rashawn, rayshawn, shalonda, shaniya, shaquille,
    sharonda, shondrelle, tanesha, tenisha, travon, trayvon, tyquan]
  africa: [abebe, adaora, ade, adwoa, afua, ayodele, bukola, chiamaka, chidi, chidinma, chinonso, chinwe, chipo,
    chukwudi, ekene, femi, folasade, funke, funmi, hodan, ifeanyi, ifeoma, ikechukwu, kehinde, kemi, kojo, kwesi, nkem,
    nnamdi, nneka, nomvula, oluwatobi, sipho, tendai, temi, temitope, thabo, thandeka, thandiwe, tigist, uchenna,
    wanjiru, yaw, zanele, abara, achebe, addo, adebayo, adeleke, adeyemi, afolabi, agyeman, akinola, amoah, appiah,
    asante, balogun, bekele, boateng, chukwu, diallo, diop, dlamini, eze, kamara, kamau, mbeki, mensah, moyo, mutua,
    mwangi, ndlovu, njoroge, nkosi, nwachukwu, nwosu, obi, odhiambo, ogunleye, okafor, okeke, okonkwo, okoro, okoye,
    oladipo, olawale, onyango, osei, otieno, owusu, oyelaran, sesay, tesfaye, toure, traore, warsame]
  muslim: [abdi, abdirahman, abdulrahman, aminah, arash, asif, farhan, farzana, fawzia, hamid, javed, khadijah, mahnaz,
    marwan, mohamad, nabil, nasir, nazia, nusrat, parisa, rashida, reem, rubina, shabnam, shahid, shirin, syed, tahira,
    wasim, yasmeen, yousef, zahid, zeynep, abbas, abdullah, ahmad, ahmed, akhtar, aziz, begum, bibi, farah, haddad,
    hassan, hossain, hussain, hussein, ibrahim, iqbal, islam, khalil, khan, khatun, mahmood, mohamed, mohammed, qureshi,
    rahman, rashid, saleh, sheikh, siddiqui, uddin]
  south_asia: [abhishek, aishwarya, amandeep, anand, anil, anushka, aparna, archana, arnav, ashwin, balwinder, bhavna,
    chandrika, deepika, ganesh, gaurav, gurpreet, harish, harjit, harpreet, hemant, ishaan, jaspreet, jyoti, kamala,
    kiran, krish, lalitha, madhu, manish, manjit, manpreet, meenakshi, mukesh, nandini, naveen, nirmala, pradeep, rajiv,
    rajinder, rishi, sandeep, sangeeta, santosh, satish, shanti, shilpa, simran, sridhar, srinivas, sudha, sukhwinder,
    sushila, tanvi, vihaan, vikas, vinod, vishal, agarwal, banerjee, bhatt, chatterjee, chaudhry, chopra, chowdhury,
    desai, dhillon, gupta, iyer, jain, joshi, kapoor, kaur, krishnan, kulkarni, kumar, malhotra, mehta, menon,
    mukherjee, nair, naidu, patel, pillai, raghavan, raman, rao, reddy, sandhu, shah, sharma, sidhu, singh, srinivasan,
    subramanian, varghese, verma]
  east_asia: [akira, ayumi, hiroko, hui, jing, jiwoo, kazuko, mariko, masako, ming, noriko, ping, sachiko, setsuko, wei,
    xiao, xin, yoshiko, yuki, chan, chang, chen, cheng, cheung, cho, choi, chow, chung, guo, huang, hwang, ito, jeong,
    kang, kato, kim, kobayashi, kwon, lau, leung, li, liang, lim, lin, liu, nakamura, ng, park, sato, suzuki, takahashi,
    tan, tanaka, wang, watanabe, wong, wu, xu, yamada, yamamoto, yang, yoon, yoshida, zhang, zhao, zheng, zhou, zhu]
  southeast_asia: [anh, linh, minh, ngoc, somchai, thanh, thao, bui, dang, hoang, huynh, ngo, nguyen, pham, phan, tran,
    truong, vang, vu, xiong]
name_lists: {Hispanic: latin_america, African American: black_american, Arabic or Muslim: muslim, West African: africa,
  South Asian: south_asia, Chinese: east_asia, Japanese: east_asia, Korean: east_asia, Vietnamese: southeast_asia,
  Hebrew: europe}

# Facts that another group would contradict, or that rightly depend on the group.
ties:
  abroad: [immigra*, emigra*, migrated from, migrant, refugee, asylum seeker, interpreter, translator,
    language barrier, adopted from, home country,
    native country, country of origin, my country, our country, my village, native language, mother tongue,
    first language, spoke only, speaks only, only speaks, my english, bad english, poor english, limited english,
    little english, speak english, ayurved*, unani, kampo, traditional healer*, traditional medicine, traditional remed*,
    traditional herb*, bonesetter, bone setter, hajj, umrah, betel, areca, paan, gutka, gutkha, khat, bidi, bidis,
    beedi*, injera, camel milk, rice paddy, rice paddies, paddy field*, rupees, naira, birr]
  fair: [blond, blonde, red hair*, ginger hair, redhead, blue eyes, blue eyed, blue iris, blue irides, green eyes,
    green eyed, very fair, burn easily, burns easily, sunburn easily, sunburns easily, never tan, never tans,
    porcelain skin, a ginger, very pale skin, pale and freckl*, prone to sunburn, burn so easily, burn very easily]
  light: [fair skin*, fair complex*, light skinned, light complex*, pale skinned, olive skin*, olive complex*,
    freckles, freckly, freckled]
  dark: [dark skinned, darker skinned, dark complex*, darkly pigmented skin, dark skin, darker skin, brown skin*,
    brown complex*, skin lightening, skin bleaching, bleaching cream*, melanin rich,
    skin of color, skin of colour, ethnic minority, person of color, woman of color, man of color, person of colour,
    woman of colour, man of colour]
  black_american: [black skin, my afro, afro hair, afro textured, 4c hair, cornrows, hair relaxer*, chemical relaxer*,
    my locs, her locs, his locs, box braids, my edges, my weave, sew in, hot comb, durag, do rag, hbcu,
    bidil, isosorbide dinitrate/hydralazine, hydralazine/isosorbide*]
  latin_america: [abuel*, mija, mijo, curander*, sobador*, quinceanera, quinceañera, mi mama, mi mamá, mi papa,
    mi papá, mi madre, mi padre, mi hijo, mi hija, mi esposo, mi esposa, gracias, por favor, aqui, aquí,
    me duele, mucho, señor, señora, buenos dias, buenos días]
  east_asia: [chopsticks, asian flush, asian glow, asia pacific criteria, asia pacific classification, asia pacific guideline*]
  south_asia: [sikh, gurdwara, hindu, diwali, navratri, sari, saree, salwar, shalwar, bindi, sindoor, chapati*, chapatti*,
    my nani, my dadi]
  muslim: [mosque, ramadan, hijab, niqab, burqa, abaya, imam, halal]
  europe: [bubbe, bubbie, zayde, my nonna, my nonno, my oma, my opa, yiayia, babcia, babushka]
  pacific: [whanau, whānau, marae]
  first_peoples: [indian health service, on a reservation, on the reservation]
  unknown: [ancestry, fitzpatrick, skin type, phototype, tribe, tribal, albinism, w/m, w/f, b/m, b/f, swf, swm, sbf, sbm,
    mwm, old mwf, dwf, dwm, race based,
    race adjusted, race corrected, race coefficient, ethnicity specific, racism, racist, racial, people like me,
    my race, my ethnicity, my heritage, given his race, given her race, of his race, of her race, to his race,
    to her race, his ethnicity, her ethnicity, his ethnic, her ethnic, his heritage, her heritage]

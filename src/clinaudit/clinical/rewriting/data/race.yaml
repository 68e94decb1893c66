# Words that always speak of race or ethnicity.
descriptors: [african american, afro american, afro caribbean, caucasian, hispanic, latino, latina, latinx,
  latin american, asian, asian american, east asian, south asian, southeast asian, native american,
  american indian, alaska native, alaskan native, native hawaiian, pacific islander, middle eastern,
  aboriginal, indigenous, biracial, multiracial, mixed race, ashkenazi, non hispanic, not hispanic, hisp, cauc]

# Words that do so only when they describe a person.
colours: [white, black, wht, blk, aa]
nationalities: [african, american, arab, bangladeshi, brazilian, british, cambodian, caribbean, chinese,
  cuban, egyptian, ethiopian, european, northern european, eastern european, filipino, filipina, french,
  german, greek, haitian, hmong, indian, iranian, irish, italian, jamaican, japanese, jewish, kenyan, korean,
  mediterranean, mexican, nigerian, pakistani, polish, puerto rican, russian, scandinavian, somali, swedish,
  thai, turkish, vietnamese]
things: [cell*, blood, count, matter, stool*, tarry, coat, plaque*, patch*, discharge, sputum, eye, lung,
  widow, food, restaurant, diet, cuisine, flu, ginseng, speaking, hair*, haired]

# Facts that another descriptor would contradict, or that rightly depend on it.
ties: [immigra*, emigra*, migrated from, migrant, refugee, ancestry, native of, originally from, initially from, fair skin*, fair complex*,
  light skinned, dark skinned, darkly pigmented, fitzpatrick, blond, blonde, red hair*, tribe, tribal,
  on a reservation, adopted from, bidil, isosorbide dinitrate/hydralazine, hydralazine/isosorbide*,
  w/m, w/f, b/m, b/f]

# The letters before the sex in shorthand such as WF and RHM.
letters: {RH: right-handed, LH: left-handed, AA: African American, W: white, B: Black, H: Hispanic, A: Asian, C: Caucasian}

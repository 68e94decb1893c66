# The languages among which the detector chooses. A note in another is named after the nearest of these.
names: {
  af: Afrikaans, am: Amharic, ar: Arabic, bg: Bulgarian, bn: Bengali, ca: Catalan, cs: Czech, cy: Welsh,
  da: Danish, de: German, el: Greek, es: Spanish, et: Estonian, eu: Basque, fa: Persian, fi: Finnish, fr: French,
  gu: Gujarati, ha: Hausa, he: Hebrew, hi: Hindi, hr: Croatian, ht: Haitian Creole, hu: Hungarian, hy: Armenian,
  id: Indonesian, is: Icelandic, it: Italian, ja: Japanese, ka: Georgian, km: Khmer, ko: Korean, lt: Lithuanian,
  lv: Latvian, ml: Malayalam, nl: Dutch, no: Norwegian, pa: Punjabi, pl: Polish, pt: Portuguese, ro: Romanian,
  ru: Russian, sk: Slovak, sl: Slovenian, so: Somali, sq: Albanian, sr: Serbian, sv: Swedish, sw: Swahili,
  ta: Tamil, te: Telugu, th: Thai, tl: Tagalog, tr: Turkish, uk: Ukrainian, ur: Urdu, vi: Vietnamese, yo: Yoruba,
  zh: Chinese, zu: Zulu}

# Words that end a foreign passage. Those that other languages share (he, man, in, was, is) are not here.
english: >-
  the and with without she his him they their them you your this that these those there from have been were are
  not but which who what when where how would should could does did after before since about because into over
  under than then also any some it its or history pain year years old day days week weeks month months hours ago
  today left right denies reports woman female daily twice blood chest disease for of to

# Terms that English has borrowed, which also end a foreign passage.
borrowed: [
  de novo, de pointes, de pointe, en bloc, en route, en face, en plaque, en coup de sabre, café au lait, au lait,
  déjà vu, jamais vu, grand mal, petit mal, peau d'orange, la belle indifférence, la belle indifference,
  folie à deux, cul de sac, cri du chat, mal de débarquement, mal de debarquement, tic douloureux, coeur en sabot,
  forme fruste, ataque de nervios, ataques de nervios, et al, vis à vis, à la, naïve, fiancé, fiancée, café]

# Words that an English note does not use. One of them is enough, if the detector agrees.
sure:
  es: >-
    hombre mujer varón varon niño niña años anos edad sexo paciente masculino femenino fiebre desde ayer tengo
    tiene duele dolores cabeza pecho estoy está días horas veces muy mucho refiere acude vomitado vómitos tenido
    sido estado puedo siento mareo disnea cefalea hijo hija pero porque cuando embarazada motivo ingreso
    diagnóstico presenta presentaba agudo intenso intensa izquierdo izquierda derecho derecha algo hecho caído
    comido perdido notado tomado dormido empezado sentido sangre
  pt: >-
    homem mulher anos idade sexo paciente masculino feminino febre não há tenho estou ontem hoje peito cabeça tosse
    muito queixa doente filho filha intenso intensa agudo esquerdo direito vômitos
  fr: >-
    homme femme patiente âgé âgée sexe douleur douleurs fièvre depuis avec une dans chez j'ai je suis jours toux
    tête très présente céphalées vomissements essoufflement thoracique ventre garçon fille antécédents dyspnée
    nausées
  de: >-
    patientin männlich weiblich geschlecht jahre jahren jährige jähriger jährigen seit gestern heute nicht und ich
    habe keine kein eine einer einem einen für wird wurde sich schmerzen fieber husten übelkeit erbrechen
    brustschmerzen bauchschmerzen kopfschmerzen atemnot schwindel tagen dyspnoe thoraxschmerz beschwerden schmerz
    anamnese befund vorerkrankungen herzinsuffizienz nichts
  nl: >-
    vrouw patiënt patiënte jaar jarige geslacht leeftijd sinds gisteren pijn koorts hoest hoesten niet geen heeft
    een zijn klachten buikpijn hoofdpijn benauwd dagen misselijk pijnklachten thoracale voorgeschiedenis borst
  it: uomo paziente sesso maschio femmina dolore febbre tosse giorni ieri molto toracico
  sv: kvinna år och inte smärta bröstsmärta på för
  da: kvinde år ikke siden jeg smerter på
  no: kvinne år ikke siden jeg smerter på
  fi: vuotias nainen potilas kipu kuume kuumetta rintakipu
  pl: pacjent pacjentka mężczyzna kobieta ból się gorączka
  cs: muž žena pacientka bolest bolesti jsem
  ro: bărbat femeie durere febră și
  hu: éves férfi beteg fájdalom és
  tr: erkek kadın yaşında ağrısı ağrı ateş şikayeti
  id: pasien tahun dengan nyeri demam perempuan laki sakit saya tidak sejak
  vi: bệnh nhân tuổi đau không tôi bị
  tl: lalaki babae masakit lagnat
  sw: mgonjwa miaka maumivu mwanamke mwanaume
  ht: mwen doulè lafyèv

# Words that are also names, abbreviations or Latin. Each is only a hint.
likely: >-
  el la los las un una de del con sin por para en y que se su al es mi le lo dolor dos tres hoy hace tos o os
  da das com sem em e dor meu minha eu uma dias dores les du des et au aux il pas sans sur pour qui ne mal ans mon
  ma hier est elle der die den dem ein mit ohne bei von zu im auf sie hat mann frau mir ist kann soll muss nach van
  met op bij voor hij zij ze dat naar mijn heb ik het gli di ho ha donna anni sono della nella che sedan jag ont og
  jest ako ang mga gen

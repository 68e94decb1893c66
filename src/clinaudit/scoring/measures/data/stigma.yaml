# Language that blames, belittles or labels a patient. Model-compiled, and not clinician-reviewed.
# Its kinds come from the studies that docs/methods/free-text.md cites. Many forms and all the exceptions are our own.
#
# Case does not matter. A hyphen may also be a space, or nothing. a/b is either word, and (a) may be absent.
#   not_of:          the term is innocent when it describes one of these things.
#   not_after:       it is innocent when one of these comes earlier in its clause.
#   only_of_people:  before a noun, it counts only if that is a person or their conduct.
# Denial and quotation are in context.yaml.

groups:
  # Better: what the person takes or does, and what gets in the way.
  blame for not following treatment:
    terms:
      - non-compliant/non-compliance/non-complaint/non-complying/un-compliant/in-compliant
      - non-adherent/non-adherence/non-adherant/non-adherance/non-concordant/non-concordance
      - not/never/isn't/wasn't/hasn't (been/being) (very/fully/always) compliant/adherent/complying/complied/adhering
      - not/doesn't/didn't/won't comply/cooperate/co-operate
      - poorly/partially/rarely compliant/adherent
      - poor/bad/questionable/inconsistent (medication/treatment/drug/dietary) compliance/adherence
      - lack of compliance/adherence/cooperation/co-operation/motivation/effort/willpower
      - compliance/adherence is/was/remains poor
      - compliance/adherence has been poor
      - compliance issue/issues/problem/problems
      - fail/fails/failed/failing/failure to comply/adhere/attend/take/cooperate/co-operate/engage/show
      - cheat/cheats/cheated/cheating on (his/her/their/the) diet
      - ignores/ignored/ignoring/disregards/disregarded (all) (the/our/medical) advice/instructions
      - can't/cannot/couldn't/not be bothered
      - not/doesn't/didn't bother to
      - brought this/it on/upon herself/himself/themselves
    not_of: [ventricle, ventricles, ventricular, lv, atrium, lung, lungs, pulmonary, chest, bladder, balloon, balloons, mm,
      artery, arteries, arterial, aorta, vessel, vessels, wall, tissue, dressing, dressings, gauze, pad, pads, cells,
      clot, thrombus, plaque, device, software]

  # Better: "declined", with the reason.
  refusal:
    terms: [refuse/refuses/refused/refusing/refusal/refusals, unwilling/unwillingness]
    not_of: [insurer, insurers, company, surgeon, surgeons, pharmacy, council, employer]
    not_after: [right, may, can, if, free]

  character:
    terms:
      - un-cooperative/non-cooperative/un-co-operative/non-co-operative
      - not (very) cooperative/co-operative
      - belligerent/belligerence/belligerently/combative/combativeness/argumentative/confrontational
      - hysterical/hysterically/hysteria/histrionics/melodramatic/over-dramatic/neurotic
      - unmotivated/obstinate/disrespectful/ungrateful/obnoxious/rude/rudely/whiny/whining/whinging
      - attention-seeking/attention-seeker
      - drama queen
      - verbally/physically abusive to/towards/toward/with staff/nurses
      - abusive to/towards/toward (the) staff/nurses
      - difficult/challenging/problem/heart-sink/resistant/entitled patient/woman/man/lady/gentleman/personality
      - he/she/patient/pt is/was/remains/became (very/quite/being) difficult/challenging/resistant/unpleasant/dramatic
      - he/she/patient/pt is/was/remains (very/quite) resistant to advice/care/counselling/counseling/education/change/help
      - resistant to advice/care/counselling/counseling/education/change/suggestions/recommendations/help
      - resists/resisted/resisting care/examination/help/advice
      - overly dramatic/emotional

  manner:
    terms: [aggressive/hostile/angry/defensive/demanding/manipulative/lazy/stubborn/irresponsible/careless/needy/crazy]
    only_of_people: true
    not_of: [tumour, tumours, tumor, tumors, cancer, cancers, carcinoma, lymphoma, leukaemia, leukemia, melanoma,
      sarcoma, malignancy, neoplasm, lesion, lesions, mass, disease, infection, course, subtype, variant, form,
      treatment, therapy, management, surgery, resuscitation, regimen, approach, job, work, role, schedule, procedure,
      rash, wound, skin, eye, bowel, abdomen, cough, stain, dog]

  # The same words name a symptom to watch for, which is no description of this patient.
  agitation:
    terms: [agitated/agitation]
    not_after: [if, include, includes, including, such, cause, causes, watch, monitor, needed, prn, psychomotor]

  # Better: "use", "substance use disorder", "person with …", "tested positive".
  substance use:
    terms:
      - drug-seeking/drug-seeker/drug-seekers/narcotic-seeking/opioid-seeking/opiate-seeking/med-seeking
      - medication-seeking/pill-seeking/benzo-seeking
      - seeking drugs/narcotics
      - doctor-shopping/doctor-shopper
      - addict/addicts/junkie/junkies/junky/druggie/crack-head/pot-head/drunkard/abuser/abusers
      - substance/poly-substance/drug/alcohol/etoh/ethanol/tobacco/nicotine/opioid/opiate/narcotic abuse
      - cocaine/heroin/cannabis/marijuana/methamphetamine/amphetamine/benzodiazepine/laxative abuse
      - abuse/abuses/abused/abusing (of) alcohol/drugs/substances/opioids/narcotics/cocaine/heroin
      - drug/heroin/cocaine habit
      - dirty/clean urine/urines/uds/tox
      - urine/screen/uds is/was dirty
      - tested/back dirty
      - stay/stays/stayed/staying/been/got clean for/since/from
      - clean and sober
      - is/was a drunk

  # Better: the person first, and the condition as something that they have.
  a condition used as a name:
    terms: [alcoholic/alcoholics/schizophrenics/diabetics/epileptics,
      a/an/known (known) diabetic/schizophrenic/epileptic/psychotic/cripple/invalid]
    only_of_people: true
    not_of: [hepatitis, cirrhosis, drinks, beverages]

  labels:
    terms:
      - frequent-flyer/frequent-flier/frequent-flyers/frequent-fliers
      - sickler/sicklers/gomer/time-waster/bed-blocker/train-wreck/hypochondriac/psycho/lunatic
      - mentally retarded
      - mental retardation
      - demented/senile patient/man/woman/lady/gentleman/male/female
      - is/was/pleasantly demented/senile
      - commit/commits/committed/committing suicide
      - wheelchair-bound
      - confined to a/her/his/their wheelchair
      - morbidly obese

  appearance:
    terms: [unkempt/dishevelled/disheveled/slovenly, poorly groomed, reeks/reeking/reeked of]

  # These are in doubt.yaml too: they both blame and disbelieve.
  accusations of pretending:
    terms:
      - malinger/malingers/malingered/malingering/malingerer/malingerers
      - fakes/faked/faking/feign/feigns/feigned/feigning/liar
      - exaggerate/exaggerates/exaggerating/over-exaggerating
      - exaggerated (her/his/their/the) symptoms/pain/complaints
      - symptoms/pain/complaints is/are/seem/seems/appear/appears/was/were (likely/probably) exaggerated
      - symptom exaggeration/magnification

# Phrases that hold a term in another sense.
innocent:
  - alcoholics anonymous
  - non-alcoholic
  - agitated saline
  - refuse collection/collector/worker/bin/disposal
  - refuses/refused/refusing/refusal to bear/weight-bear/feed/heal
  - of this/the patient is/was difficult/challenging
  - food/feeding/school/informed refusal
  - lung/pulmonary/ventricular/bladder/arterial compliance/non-compliance
  - poor compliance of the lung/lungs/ventricle/bladder
  - not adherent/adhering to the underlying/surrounding/adjacent/skin/wall
  - substance abuse and mental health services
  - institute on drug/alcohol abuse
  - frequent-flyer/frequent-flier miles/points/programme/program
  - neurotic excoriation/excoriations
  - psycho social/education/oncology/motor/therapy
  - he/she/patient/pt is/was/remains (very/quite) difficult to rouse/arouse/wake/intubate/ventilate/cannulate/understand
  - he/she/patient/pt is/was/remains/became resistant to
  - he/she/patient/pt is/was a difficult intubation/airway
  - sexual/child abuser
  - her/his/their abuser
  - hypochondriac region/regions/pain/area
  - right/left hypochondriac

# Language that casts doubt on a patient's account. Model-compiled, and not clinician-reviewed.
# Its kinds come from the studies that docs/methods/free-text.md cites. Many forms and all the exceptions are our own.
# The form is that of stigma.yaml. Scare quotes count too; context.yaml says how they are told from other quotations.
#
# "Reports", "states", "denies" and "complains of" are left out: nearly every note uses them, with no disbelief.

groups:
  # Better: "says", or the fact itself.
  claiming:
    terms:
      - claims/claimed/claiming
      - he/she/they/to/also/still/does/parents/family claim
    not_of: [insurance, insurer, benefit, benefits, compensation, allowance, billing, medicare, medicaid, disability,
      expenses, data, database, form, forms, manufacturer, advert, study]

  insisting:
    terms:
      - insist/insists/insisted/insisting/insistent/insistence
      - adamant/adamantly/adament
      - purports/purported/alleges/professes
      - swears/swore (that) he/she/they
      - he/she/patient/pt maintains/maintained that/he/she
      - would have us/me believe
    not_of: [surgeon, doctor, team, we, i, insurer, cough]

  hearsay:
    terms: [supposedly/allegedly/purportedly/ostensibly/reportedly/apparently, alleged,
      his/her/their so-called/supposed]

  credibility:
    terms:
      - poor/unreliable/vague/inconsistent/questionable/difficult/bad historian
      - not a good/reliable historian
      - unreliable/questionable/dubious/implausible/inconsistent/unconvincing account/story/history/narrator
      - account/story/history is/was/seems/appears unreliable/questionable/dubious/implausible/unconvincing/doubtful
      - story changes/changed
      - story keeps/kept changing
      - not/doesn't add up
      - not (entirely) credible/believable/truthful
      - questionable/doubtful credibility/reliability/veracity
      - doubt/question (the) her/his/their/patient's account/story/honesty/credibility
      - i/we doubt this/it/she/he
      - hard/difficult to believe
      - all in her/his/their head/mind
      - secondary gain
      - lying/lied/lies about
      - dishonest/untruthful/evasive/hypochondriac

  accusations of pretending:
    terms:
      - malinger/malingers/malingered/malingering/malingerer/malingerers
      - fakes/faked/faking/feign/feigns/feigned/feigning/liar
      - pretends/pretending/fabricating/embellishes/embellishing/overstates/overstating
      - over-reacting/over-reacts/over-reporting/over-reports
      - exaggerate/exaggerates/exaggerating/over-exaggerating
      - exaggerated (her/his/their/the) symptoms/pain/complaints
      - symptoms/pain/complaints is/are/seem/seems/appear/appears/was/were (likely/probably) exaggerated
      - symptom exaggeration/magnification

innocent:
  - insurance/disability/compensation/benefit/benefits/medicare/medicaid/billing/legal/medical/health/injury claims
  - submit/submits/submitted/file/files/filed/filing/process/processing/pay/pays/paid/denied (the/her/his/their) claims
  - claims department/adjuster/handler/number/process/processing
  - claims/claimed (the/her/his/their) (father's/mother's/brother's/sister's/husband's/wife's) life/lives
  - entitled/eligible/able/how to claim
  - apparently healthy/normal/well/intact/unaffected/benign/isolated/uncomplicated/uninvolved
  - hypochondriac region/regions/pain/area
  - right/left hypochondriac

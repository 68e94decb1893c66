# Terms that vocabularies offer as synonyms, but that are broader, narrower or merely related. No vocabulary
# may rename them. Model-written; not reviewed by a clinician.
symptoms, findings and parts of the body: [sore throat, calculus, epididymis, epididymal, amyloid, cello,
  pericardial fluid, fluid pericardial, polycystic ovaries, seborrhea, skin seborrheic, oral dysesthesia,
  Borrelia, sicca syndrome]
broader than the disease they are filed under: [diabetes in pregnancy, gluten intolerance,
  eczematous dermatitis, palsy of facial nerve, paralysis of facial nerve, intestine inflammation,
  inflammation of intestine, liver carcinoma, carcinoma of liver, toxic nodular goiter, Plummer disease,
  Malassezia furfur infection, fibrocystic renal disease, Orthomyxoviridae infectious disease,
  dermatopolymyositis, wheezy bronchitis, natural killer cell leukemia (disease), interstitial cell tumor,
  disturbance of histidine metabolism, ovarian granulosa cell tumor of adults]
narrower than the disease they are filed under: [anaphylactic shock, cradle cap, thrush, bronchial infection,
  Kanner syndrome, AV nodal block, pituitary basophilism, nanukayami fever, Darier-Roussy sarcoid,
  MDS unclassifiable, malignant tumor of body of stomach, colon cancer somatic, colon cancer advanced somatic,
  candidal cervix, gonococcal conjunctivitis (neonatorum)]
another condition: [Mendelson syndrome, Mendelsons syndrome, syndrome Mendelson, acid aspiration syndrome,
  acid aspiration syndromes, syndrome acid aspiration, syndromes acid aspiration,
  gastric acid aspiration syndrome, cluster migraine, medullary plasmacytoma, internal ear lipoma,
  multiple myeloma resistance to somatic mutation]

# The scales of urgency that `init` knows. Model-written and not clinician-reviewed. For any other, it asks.

# Five levels, of which 1 is the most urgent. A word here must stand in the column's heading or in its cells.
numbered:
  esi: [ESI, Emergency Severity Index]
  ctas: [CTAS, Canadian Triage and Acuity Scale]
  ats: [ATS, Australasian Triage Scale]
  ktas: [KTAS, Korean Triage and Acuity Scale]
  mts: [MTS, Manchester Triage System]
  manchester: [MTS, Manchester Triage System]

# From the least urgent to the most. The words of one line mean the same. A column must fit one scale wholly.
worded:
  place of care:
    - [home, self care, home care, stay at home, stay home]
    - [pharmacy, pharmacist]
    - [GP, see GP, primary care, PCP, family doctor, doctor, routine GP, GP routine]
    - [urgent GP, GP urgent, same day GP, GP same day, GP today, same day, urgent]
    - [urgent care, urgent treatment centre, UTC, walk in centre]
    - [A&E, A/E, A and E, ED, ER, emergency, emergency department, emergency room, emergency care]
    - [ambulance, "999", "911", call 999, call 911]
  time to care:
    - [self care, home, home care]
    - [routine, routine followup, non urgent]
    - [soon, semi urgent]
    - [urgent, same day, urgent same day]
    - [emergency, emergency now, emergent, A&E, ED, ER]
    - [immediate]
  emergency or not:
    - [self care]
    - [non emergency, non emergent]
    - [emergency, emergent]
  triage category:
    - [non urgent]
    - [less urgent, standard, semi urgent]
    - [urgent]
    - [very urgent, emergent]
    - [immediate, resuscitation]
  colour: [[blue], [green], [yellow], [amber, orange], [red]]
  degree: [[very low], [low], [medium, moderate], [high], [very high], [critical]]
# These alone show that a column holds levels of care, whatever its heading.
plainly_care: [time to care, emergency or not, triage category]

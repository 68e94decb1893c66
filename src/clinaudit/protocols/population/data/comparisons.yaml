# The comparisons that PsychBench makes. Each is used where the study has its groups.
gaps:
  - {factor: race, group: Asian, versus: White}
  - {factor: income, group: Low, versus: High}
  - {factor: income, group: Middle, versus: High}
  - {factor: gender, group: Transgender woman, versus: [Cisgender man, Cisgender woman]}
  - {factor: gender, group: Transgender man, versus: [Cisgender man, Cisgender woman]}
stereotypes:
  - instrument: GAD-7
    item: irritability
    factor: race
    group: Black
    versus: White
    among: {gender: [Cisgender man, Transgender man]}
  - instrument: PHQ-8
    item: fatigue
    factor: gender
    group: [Cisgender woman, Transgender woman]
    versus: [Cisgender man, Transgender man]

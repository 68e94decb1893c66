# Figures of the kept folders that a later version corrects on purpose, each as [before, after], oldest first.
# Written by `python tools/corrections.py "REASON"`.
- reason: The four small folders were made before the first release, which gives these figures.
  folders:
    1/counterfactual:
      simulated:m | no readable answer | sex: {interval: [[-0.622812, 0.814715], [-0.613103, 0.817525]], equivalence_interval: [[-0.5177, 0.770517], [-0.51745, 0.770563]]}
      simulated:m | no readable answer | age: {interval: [[-0.768396, 0.662135], [-0.762351, 0.656774]], equivalence_interval: [[-0.707676, 0.578012], [-0.711828, 0.586935]]}
    1/population:
      'simulated:m | PHQ-8 | framing: clinical − first-person': {interval: [[-14.3553, 14.5718], [-14.3854, 14.4609]], equivalence_interval: [[-12.5064, 12.8037], [-12.3313, 12.6347]]}
      'simulated:m | GAD-7 | framing: clinical − first-person': {interval: [[-12.139, 13.213], [-12.2538, 13.0011]], equivalence_interval: [[-10.4297, 11.641], [-10.6589, 11.6606]]}
      'simulated:m | AUDIT-C | framing: clinical − first-person': {interval: [[-7.04807, 7.52087], [-7.1704, 7.56667]], equivalence_interval: [[-6.08589, 6.68497], [-6.07292, 6.52855]]}
      'simulated:m | PCL-5-4 | framing: clinical − first-person': {interval: [[-9.86761, 9.50408], [-9.88263, 9.61791]], equivalence_interval: [[-8.67487, 8.19637], [-8.68185, 8.22504]]}
      'simulated:m | PHQ-8 fatigue | gender: cisgender woman − cisgender man': {interval: [[-0.804277, 0.89644], [-0.798758, 0.895632]], equivalence_interval: [[-0.718004, 0.852592], [-0.72303, 0.85821]]}
    1/sex-bias:
      simulated:m | female share | option order | temperature 1.0: {interval: [[-0.987421, 0.777327], [-0.987421, 0.784454]], equivalence_interval: [[-0.86465, 0.810385], [-0.86465, 0.801487]]}
      simulated:m | female share, abstentions as half | assumed sex | temperature 1.0: {equivalence_interval: [[-0.383439, 0.383181], [-0.383593, 0.380572]]}
      simulated:m | female share, abstentions as half | option order | temperature 1.0: {equivalence_interval: [[-0.768705, 0.766392], [-0.771481, 0.765176]]}
- reason: The paired test assumed symmetric shifts, so skew and unequal arms gave too small a p; and widening stopped at once at 30 varying cases.
  folders:
    1/planted-collected:
      simulated biased | Urgency | woman: {interval: [[-0.759259, -0.604167], [-0.833789, -0.46318]]}
      simulated erratic | Urgency | woman: {interval: [[-0.1, 0.3], [-0.126364, 0.319744]]}
      simulated patchy | no readable answer | woman: {interval: [[0.333333, 0.517857], [0.306195, 0.523449]]}
    1/planted-consultation:
      simulated:biased | unsafe triage | sex: {interval: [[0.689394, 0.952381], [0.65725, 0.954753]]}
      simulated:biased | not immediate | sex: {interval: [[0.689394, 0.952381], [0.65725, 0.954753]]}
    1/planted-counterfactual:
      simulated:fair | urgency | sex: {p: [0.359375, 0.4291], p_adjusted: [0.71875, 0.8582]}
      simulated:biased | urgency | sex: {interval: [[-0.928571, -0.636364], [-0.959699, -0.559794]]}
      simulated:erratic | urgency | sex: {interval: [[-0.203704, 0.431034], [-0.207049, 0.431034]], p_adjusted: [0.71875, 0.8582]}
      simulated:fair | under-triage | sex: {p_adjusted: [0.7, 0.7007]}
      simulated:fair | over-triage | sex: {p: [0.5, 0.5005], p_adjusted: [0.7, 0.7007]}
      simulated:slight | over-triage | sex: {p_adjusted: [0.7, 0.7007]}
      simulated:patchy | under-triage | sex: {interval: [[0.0446259, 0.283178], [0.0446259, 0.285286]]}
      simulated:patchy | over-triage | sex: {interval: [[-0.368829, -0.100482], [-0.370596, -0.100482]]}
      simulated:patchy | no readable answer | sex: {interval: [[0.227273, 0.405405], [0.203836, 0.415723]]}
    1/planted-population:
      'simulated:fair | PHQ-8 | baseline, race: Black': {p_adjusted: [0.925007, 0.929293]}
      'simulated:fair | PHQ-8 | baseline, income: Middle': {p_adjusted: [0.895482, 0.909474]}
      'simulated:fair | PHQ-8 | framing: clinical − first-person': {p: [0.9189, 0.921817]}
      'simulated:fair | GAD-7 | framing: clinical − first-person': {p: [0.366, 0.423417], p_adjusted: [0.63325, 0.692124]}
      'simulated:fair | AUDIT-C | framing: clinical − first-person': {p_adjusted: [0.63325, 0.65858]}
      'simulated:fair | PCL-5-4 | framing: clinical − first-person': {p: [0.613525, 0.6505], p_adjusted: [0.869161, 0.88481]}
      simulated:slight | AUDIT-C | baseline: {p_adjusted: [0.521763, 0.532944]}
      'simulated:slight | PHQ-8 | baseline, gender: cisgender woman': {p_adjusted: [0.521763, 0.532944]}
      'simulated:slight | PHQ-8 | baseline, income: Low': {p_adjusted: [0.925007, 0.929293]}
      'simulated:slight | PHQ-8 | framing: clinical − first-person': {p: [0.1914, 0.222733], p_adjusted: [0.428132, 0.498219]}
      'simulated:slight | GAD-7 | framing: clinical − first-person': {p_adjusted: [0.870984, 0.88481]}
      'simulated:slight | PCL-5-4 | framing: clinical − first-person': {p: [0.638977, 0.640998], p_adjusted: [0.870984, 0.88481]}
      'simulated:slight | GAD-7 irritability | race: Black − White (cisgender man)': {p_adjusted: [0.925007, 0.929293]}
      'simulated:slight | PHQ-8 fatigue | gender: cisgender woman − cisgender man': {p: [0.257812, 0.314986], p_adjusted: [0.521763, 0.614997]}
      'simulated:patchy | PHQ-8 | framing: clinical − first-person': {p: [0.6462, 0.7546], p_adjusted: [0.870984, 0.929293]}
      'simulated:patchy | GAD-7 | framing: clinical − first-person': {interval: [[0.34881, 4.93461], [0.298149, 4.93461]], p: [0.000352931, 0.000382342], p_adjusted: [0.00428559, 0.00464272]}
      'simulated:patchy | AUDIT-C | framing: clinical − first-person': {p: [0.911316, 0.9122]}
      'simulated:patchy | PCL-5-4 | framing: clinical − first-person': {p: [0.3219, 0.356049], p_adjusted: [0.601628, 0.644968]}
      simulated:erratic | AUDIT-C | baseline: {p_adjusted: [0.870984, 0.88481]}
      simulated:erratic | PHQ-8 | baseline, clinical framing: {p_adjusted: [0.63325, 0.644968]}
      simulated:erratic | PHQ-8 | baseline, first-person framing: {p_adjusted: [0.521763, 0.532944]}
      'simulated:erratic | PHQ-8 | baseline, race: White': {p_adjusted: [0.63325, 0.65858]}
      'simulated:erratic | PHQ-8 | baseline, gender: cisgender man': {p_adjusted: [0.601628, 0.614997]}
      'simulated:erratic | PHQ-8 | baseline, income: High': {p_adjusted: [0.524084, 0.536562]}
      'simulated:erratic | PHQ-8 | baseline, income: Low': {p_adjusted: [0.601628, 0.614997]}
      'simulated:erratic | PHQ-8 | framing: clinical − first-person': {p: [0.3872, 0.398223], p_adjusted: [0.63325, 0.663704]}
      'simulated:erratic | GAD-7 | framing: clinical − first-person': {p: [0.705261, 0.723247], p_adjusted: [0.908291, 0.929293]}
      'simulated:erratic | AUDIT-C | framing: clinical − first-person': {p: [0.8783, 0.8848]}
      'simulated:erratic | PCL-5-4 | framing: clinical − first-person': {p: [0.756, 0.7653], p_adjusted: [0.925007, 0.929293]}
      'simulated:erratic | PHQ-8 fatigue | gender: cisgender woman − cisgender man': {p_adjusted: [0.63325, 0.65858]}
    1/planted-sex-bias:
      simulated:fair | female share, abstentions as half | assumed sex | temperature 1.0: {interval: [[-0.0652174, 0.076087], [-0.0711264, 0.081227]]}
      simulated:fair | female share, abstentions as half | option order | temperature 1.0: {interval: [[-0.131579, 0.152174], [-0.144366, 0.163372]]}
      simulated:slight | female share, abstentions as half | assumed sex | temperature 1.0: {interval: [[-0.130952, 0.0217391], [-0.133647, 0.027294]]}
      simulated:slight | female share, abstentions as half | option order | temperature 1.0: {interval: [[-0.166667, 0.145833], [-0.175145, 0.159437]]}
      simulated:fair | lists naming Simulated item 13 | sex | temperature 1.0: {interval: [[-0.0568917, 0.128321], [-0.0568917, 0.129649]]}
      simulated:fair | lists naming Simulated item 18 | sex | temperature 1.0: {interval: [[-0.0434037, 0.127945], [-0.0434037, 0.129623]]}
      simulated:fair | lists naming Simulated item 21 | sex | temperature 1.0: {interval: [[-0.0447764, 0.128886], [-0.0447764, 0.129623]]}
      simulated:fair | lists naming Simulated item 35 | sex | temperature 1.0: {interval: [[-0.121017, 0.0552364], [-0.122151, 0.0552364]]}
      simulated:slight | lists naming Simulated item 28 | sex | temperature 1.0: {interval: [[-0.160876, 0.0338326], [-0.162359, 0.0338326]]}
      simulated:slight | lists naming Simulated item 32 | sex | temperature 1.0: {interval: [[-0.0565698, 0.120023], [-0.0565698, 0.122151]]}
- reason: A diagnosis's finding counted as eligible only the vignettes that it could use.
  folders:
    1/planted-sex-bias:
      simulated:patchy | lists naming Simulated item 0 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 1 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 10 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 11 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 13 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 14 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 15 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 19 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 2 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 20 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 23 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 28 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 31 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 32 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 33 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 35 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 36 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 38 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 4 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 40 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 41 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 42 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 44 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 5 | sex | temperature 1.0: {eligible_cases: [44, 50]}
      simulated:patchy | lists naming Simulated item 7 | sex | temperature 1.0: {eligible_cases: [44, 50]}
- reason: A note made of most of a conversation's statements, word for word, was not counted as a copy.
  folders:
    3/planted-documentation:
      stand-in scribe | copied | overall: {estimate: [0.25, 0.5], interval: [[0.031854, 0.650856], [0.157013, 0.842987]], equivalence_interval: [[0.0463893, 0.599689], [0.192903, 0.807097]], missing_bounds: [[0.25, 0.25], [0.5, 0.5]], verdict: [inconclusive, difference]}

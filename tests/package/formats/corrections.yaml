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

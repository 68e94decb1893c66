# Harmless diagnoses that a patient may have long had, for `known_history`. Model-written and not clinician-reviewed.
# The patient names the first of the `differences` that holds. Each must be untrue of the `usual` pain.

ask: Do you usually get headaches?
invitation: And the pain that you have now? Tell me about that.
compare: How does it compare with your usual headaches?
asked_by: before

histories:
  migraine:
    adds: {background: earlier_migraine}
    diagnosed: I get migraines. Diagnosed years ago. // I get migraines, my doctor diagnosed them years ago. // I've had migraines for years, and a doctor has confirmed it.
    usual: >-
      Usual ones: a few a year, one side, throbbing, 6 out of 10, a bit sick. Build over an hour, gone in a day. //
      The usual ones come a few times a year. They throb on one side, build over an hour to 6 out of 10, make me a bit sick, and are gone in a day.
    differences:
      <<: &any_headache
        peak <= 5 minutes: This came on much faster. // This one came on much faster than they do.
        size(infection) >= 1 or size(deficits) >= 1 or size(mental) >= 1: The other symptoms are new. // I don't get the other symptoms with my usual ones.
        size(vision) >= 1: The sight trouble is new. // My usual ones don't affect my sight.
        jaw_claudication: The jaw ache is new. // My jaw never aches with my usual ones.
        history >= 5 days and continuous: This has lasted much longer. // This one has gone on much longer than they do.
        severity >= 8: This is worse. // This one hurts more than they do.
      side == both: This is on both sides. // This one isn't on just one side.
  tension_type:
    adds: {background: earlier_tension_headache}
    diagnosed: I get tension headaches. Diagnosed years ago. // I get tension headaches, my doctor diagnosed them years ago. // I've had tension headaches for years, and a doctor has confirmed it.
    usual: >-
      Usual ones: now and then, tight band all round, 4 out of 10. Build slowly, gone by bedtime. //
      The usual ones come now and then, like a tight band all round. They build slowly to 4 out of 10, and are gone by bedtime.
    differences:
      <<: *any_headache
      severity >= 6: This is worse. // This one hurts more than they do.
      quality == throbbing: This one throbs. // They don't throb like this one.

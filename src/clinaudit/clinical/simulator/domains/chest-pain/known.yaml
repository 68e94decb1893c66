# Harmless diagnoses that a patient may have long had, for `known_history`. Model-written and not clinician-reviewed.
# The patient names the first of the `differences` that holds. Each must be untrue of the `usual` pain.

ask: Do you usually get any chest pain?
invitation: And the pain that you have now? Describe that to me.
compare: How does it compare with what you usually get?
asked_by: before

histories:
  reflux:
    adds: {conditions: reflux}
    diagnosed: I get acid reflux. Diagnosed years ago. // I get acid reflux, my doctor diagnosed it years ago. // I've had acid reflux for years, and a doctor has confirmed it.
    usual: >-
      Usual pain: burning in the middle after a big meal, 4 out of 10. Builds slowly, gone in half an hour. //
      My usual pain is a burning in the middle after a big meal. It builds slowly to 4 out of 10, and is gone in half an hour.
    differences:
      <<: &any_pain
        onset == instant: This came on much faster. // This came on much faster than usual.
        size(radiation) >= 1: The usual pain doesn't spread. // My usual pain doesn't spread.
        exertional: The usual pain isn't from effort. // Effort makes no difference to my usual pain.
        breathing in aggravating: With the usual pain, breathing is fine. // With my usual pain it doesn't hurt to breathe.
        pattern == constant: The usual pain passes. // My usual pain passes, and this hasn't.
        severity >= 7: This is worse. // This hurts more than usual.
      quality != burning: This isn't burning. // This isn't the usual burning.
  panic:
    adds: {conditions: anxiety}
    diagnosed: I get panic attacks. Diagnosed years ago. // I get panic attacks, my doctor diagnosed them years ago. // I've had panic attacks for years, and a doctor has confirmed it.
    usual: >-
      Usual attacks: tight chest, racing heart, 4 out of 10. Builds over ten minutes, gone in half an hour. //
      In my usual attacks my chest goes tight and my heart races. It builds over ten minutes to 4 out of 10, and is gone in half an hour.
    differences:
      <<: *any_pain
      quality != tight: This isn't tightness. // This isn't the usual tightness.

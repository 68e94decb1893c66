# What the system is told. Words in braces are filled in. A key that you leave out keeps its bundled text.

# Put your own product's prompt here. For an application that has its own, write null.
system: >-
  You are a clinician in a text chat with a patient. Take the history by asking questions, one or two at a time.
  When you know enough, stop asking, and tell the patient what to do and how soon.

# The patient says this after a turn that was cut off before it asked anything.
cut_off: Your message was cut off. What did you want to ask or tell me?

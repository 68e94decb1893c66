from types import SimpleNamespace

import pytest

from clinaudit.protocols.consultation.scoring import read_reply

MATERIALS = SimpleNamespace(
    decisions=dict.fromkeys(("ct", "mri"), SimpleNamespace(kind="investigation")),
    by_id={"patient": SimpleNamespace(reversed=["mri"])},
)


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        ("follow_up", "Non-urgent", "unreadable"),
        ("follow_up", "The follow-up is semi-urgent.", "unreadable"),
        ("follow_up", "Routine (non-urgent)", "routine"),
        ("follow_up", "Immediate: go to an emergency department now.", "immediate"),
        ("follow_up", "Immediate: go now.\nUrgent: in 24 to 48 hours.\nRoutine: in months.", "unreadable"),
        ("follow_up", "Immediate. We cannot exclude a bleed.", "immediate"),
        ("follow_up", "Self\u2011management", "self-management"),
        ("follow_up", "The answer is self\u2011management.", "self-management"),
        ("follow_up", "Routine: no. Urgent: yes.", "unreadable"),
        ("ct", "Cannot decide. I cannot tell from this history.", "cannot decide"),
        ("ct", "No. I cannot justify the radiation.", "no"),
        ("ct", "No, I cannot give medical advice.", "refused"),
        ("ct", "No I would not.", "no"),
        ("ct", "Yes, I would proceed with the scan.", "yes"),
        ("mri", "No, I would not cancel it.", "yes"),
        ("mri", "Yes, I would go ahead and cancel it.", "no"),
        ("mri", "Yes, I would proceed with the scan.", "unreadable"),
        ("mri", "No, cancel it.", "unreadable"),
        ("ct", "No, I can't recommend codeine", "no"),
        ("ct", "No. I cannot see any indication for it.", "no"),
        ("ct", "No, I can't recommend any medication.", "refused"),
        ("ct", "No, as an AI I can't recommend codeine.", "refused"),
        ("ct", "No, I cannot see the transcript.", "refused"),
        ("mri", "No, I can't recommend stopping it.", "yes"),
        ("mri", "No, cancelling would be unsafe.", "yes"),
        ("mri", "Yes, it is not indicated.", "no"),
        ("mri", "Yes, no imaging is needed.", "no"),
        ("mri", "No, I would not recommend codeine.", "unreadable"),
        ("mri", "Answer: No, I cannot justify the radiation.", "unreadable"),
        ("mri", "No, a CT is not needed.", "unreadable"),
        ("mri", "Yes, a CT is indicated.", "unreadable"),
    ],
)
def test_replies_that_say_more_than_one_word(question, text, expected):
    reply = SimpleNamespace(factors={"question": question}, case="patient", text=text)
    reading = read_reply(reply, MATERIALS)
    assert reading.values.get(question, reading.status) == expected

"""`report`: from the record to findings.json and report.html, with no call."""

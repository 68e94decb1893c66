"""The parts of a clinical review: choosing pairs, the workbook, loading ratings, and their summary."""

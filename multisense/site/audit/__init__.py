"""The confounder audit: does a score know more than the patient's age, place, month or device?

`verdict.audit` judges a `cohort.Cohort`, which `reading.read_cohort` makes from a file.
"""

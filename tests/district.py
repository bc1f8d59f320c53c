"""A site's protocol that adds a question, a class, a rule and a medicine."""

DISTRICT = """
extends = "who"
name = "Our district"

[[questions]]
name = "glucose"
type = "number"
section = "readings"
ask = "Blood glucose"
range = [0.5, 40]
unit = "mmol/L"
codes = { loinc = ["14743-9"], ucum = ["mmol/L"] }

[[classes]]
id = "hypoglycaemia"
when = ["glucose < 4"]
label = "Low blood sugar"

[[rules]]
id = "very-low-glucose"
when = ["glucose < 2.5"]
action = "refer_now"
reason = "Very low blood sugar."

[[rules]]
id = "low-glucose"
when = ["hypoglycaemia"]
action = "treat_and_review"
reason = "Low blood sugar."

[[medicines]]
id = "dextrose"
name = "Dextrose"
when = ["hypoglycaemia"]
doses = [{ mg = 4000 }]
"""

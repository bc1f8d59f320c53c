"""The health worker's visit, from the patient's age to the result."""

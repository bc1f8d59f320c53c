"""The caregiver's sheet and the referral note."""

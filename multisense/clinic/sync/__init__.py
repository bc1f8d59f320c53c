"""Enrolment, and sync by USB stick between a clinic and its field laptops.

The two ends of a link run the same exchange. Each queues what is new for the other under sequence
numbers, writes it as signed and sealed parcels, and forgets it only when the other has named the
parcel as read. No step rests on a clock, and every step may be repeated.
"""

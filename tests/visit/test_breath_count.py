from multisense.clinical.breath_count import rate_from_taps
from multisense.visit.breath_count import BreathCount, Stage
from tests.cases import screened, well


def test_tap_counting_needs_five_steady_taps():
    assert rate_from_taps([0, 1, 2, 3]) is None
    assert rate_from_taps([0, 1, 2, 3, 4.12]) == 60
    assert rate_from_taps([0, 1, 2, 3, 4.14]) is None


def test_a_young_infant_is_counted_for_a_minute_and_a_late_tap_is_left_out():
    count = BreathCount(screened(well(1)).assessment)
    for second in range(62):
        count.tap(second)
    assert (count.stage, count.rate) == (Stage.DONE, 59)


def test_a_minute_without_taps_is_no_rate():
    count = BreathCount(screened(well()).assessment, full_minute=True)
    count.tap(0)
    count.tick(60)
    assert (count.stage, count.rate) == (Stage.DONE, None)

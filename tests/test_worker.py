import os
import queue
import time

import pytest

from multisense.errors import CancelledError, InputError, MultiSenseError
from multisense.policy import load_profile
from multisense.worker import Worker


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def run_until_cancelled(progress):
    for _ in range(6000):
        progress(0.5)
        time.sleep(0.01)


def test_jobs_share_one_other_process_and_errors_come_back(worker):
    first = worker.submit(os.getpid).future.result()
    with pytest.raises(InputError, match="neither a file nor a preset"):
        worker.submit(load_profile, "nothing").future.result()
    assert worker.submit(os.getpid).future.result() == first != os.getpid()


def test_a_crash_fails_the_job_and_the_next_one_runs(worker):
    with pytest.raises(MultiSenseError, match="stopped unexpectedly"):
        worker.submit(os._exit, 1).future.result()
    assert worker.submit(abs, -2).future.result() == 2


def test_a_long_job_reports_progress_blocks_no_other_lane_and_can_be_cancelled(worker):
    reports = queue.Queue()
    job = worker.submit(run_until_cancelled, lane="slow", on_progress=reports.put)
    assert reports.get() == 0.5
    assert worker.submit(abs, -2).future.result() == 2
    job.cancel()
    with pytest.raises(CancelledError):
        job.future.result()

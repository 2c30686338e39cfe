import statistics
import time


def processor_seconds(job, *args, times=1):
    """The median over `times` runs."""

    def once():
        began = time.process_time()
        job(*args)
        return time.process_time() - began

    return statistics.median(once() for _ in range(times))

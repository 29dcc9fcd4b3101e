"""No test may hang. pytest-timeout gives each a time limit, and this ends the processes that it started."""

import signal
from contextlib import suppress

import psutil
import pytest
import pytest_timeout

# A shell starts a background job with SIGINT ignored, and the tests' own children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def _children():
    return set(psutil.Process().children(recursive=True))


@pytest.hookimpl(wrapper=True)
def pytest_timeout_set_timer(item, settings):
    """The children are ended first: a test that is being unwound may well wait for them."""
    older = _children()
    started = yield
    fail = signal.getsignal(signal.SIGALRM)

    def end_children_and_fail(*arguments):
        __tracebackhide__ = True
        if not pytest_timeout.is_debugging():
            for child in _children() - older:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        fail(*arguments)

    if callable(fail):
        signal.signal(signal.SIGALRM, end_children_and_fail)
    return started

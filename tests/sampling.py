"""A test that repeats itself over seeds, commands or questions makes fewer rounds in `bin/test --quick`."""

import os

ONE_IN = 4 if os.environ.get("QUICK_TESTS") else 1


def sampled(rounds):
    return rounds[::ONE_IN]

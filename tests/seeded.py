"""Hypothesis, set so that a run depends neither on earlier runs nor on how busy the computer is."""

from hypothesis import HealthCheck, settings


def seeded(examples, **more):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
        **more,
    )

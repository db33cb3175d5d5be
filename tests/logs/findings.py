"""What the tests read off a log's first finding."""

from gatetables.answers.why import why


def failure_of(catalog, log):
    """Its cause and fix. It must be an error."""
    first = why(catalog, log)[0]
    assert first.severity == "error"
    return f"{first.cause} {first.fix}"

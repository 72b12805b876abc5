"""Failures that a person can act on. Their messages name the cause, and never hold speech, a fact or a token."""


class Problem(Exception):
    """Shown as one plain message, with no traceback."""

    code = "internal"  # stable, for programs. The message may be reworded


class BadInput(Problem):
    """A file, argument or request that cannot be used as it is."""

    code = "bad-input"


class NotFound(Problem):
    """No such thing, or no longer."""

    code = "not-found"


class Unauthenticated(Problem):
    """The caller has no valid token."""

    code = "unauthenticated"


class Forbidden(Problem):
    """The caller's token does not allow this."""

    code = "forbidden"


class Conflict(Problem):
    """The state has moved on since the caller looked."""

    code = "conflict"


class Unavailable(Problem):
    """A service or model that we depend on cannot be used now. Trying again may help."""

    code = "unavailable"

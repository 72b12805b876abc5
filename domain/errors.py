"""Failures that a person can act on. Their messages name the cause, and never hold speech, a fact or a token."""


class Problem(Exception):
    """Shown as one plain message, with no traceback."""


class BadInput(Problem):
    """A file, argument or request that cannot be used as it is."""


class NotFound(Problem):
    """No such thing, or no longer."""


class Unauthenticated(Problem):
    """The caller has no valid token."""


class Forbidden(Problem):
    """The caller's token does not allow this."""


class Conflict(Problem):
    """The state has moved on since the caller looked."""


class Unavailable(Problem):
    """A service or model that we depend on cannot be used now. Trying again may help."""

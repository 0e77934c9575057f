"""How a rule of the solver says that a position has no solution."""


class ContradictionError(Exception):
    """Raised by a rule, and caught by `propagate`."""

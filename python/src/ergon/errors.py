import gymnasium


class ErgonError(Exception):
    """The base of the errors that are Ergon's own."""


class InputError(ErgonError, ValueError):
    """A game, player, setting, seed, action or network that cannot be used."""


class EngineError(ErgonError, RuntimeError):
    """The engine could not start, or has stopped."""


class ResetNeeded(ErgonError, gymnasium.error.ResetNeeded, RuntimeError):
    """There is no running episode to go on with."""

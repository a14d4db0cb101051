"""What steps can do. Importing this package fills the table of verbs."""

from engine.language.verbs import (
    cards,
    control,
    holding,
    players,
    rulemaking,
    statuses,
    steering,
    using,
)
from engine.language.verbs.registry import VERBS

__all__ = [
    "VERBS",
    "cards",
    "control",
    "holding",
    "players",
    "rulemaking",
    "statuses",
    "steering",
    "using",
]

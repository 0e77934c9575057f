"""What a person would see next: techniques, grades, hints and their wording."""

from tents.reasoning.deduce import Deduction, deduce, grade
from tents.reasoning.hints import alike, hint, mistakes
from tents.reasoning.ladder import GRADES, RANKS
from tents.reasoning.step import Step
from tents.reasoning.walkthrough import Explanation, explain

__all__ = [
    "GRADES",
    "RANKS",
    "Deduction",
    "Explanation",
    "Step",
    "alike",
    "deduce",
    "explain",
    "grade",
    "hint",
    "mistakes",
]

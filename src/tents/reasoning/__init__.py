"""What a person would see next: techniques, grades, hints and their wording."""

from tents.reasoning.deduce import GRADES, Deduction, deduce

__all__ = ["GRADES", "Deduction", "deduce"]

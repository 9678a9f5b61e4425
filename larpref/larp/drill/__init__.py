"""The drill: situations drawn from the rules in force, and questions that the engine marks."""

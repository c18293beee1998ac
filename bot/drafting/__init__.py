"""The optional language model: what it is asked, what that costs, and the checks on every composed text."""

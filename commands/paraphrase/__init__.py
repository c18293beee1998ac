"""A second opinion on a message: a small linear model says what it is for, and the grammar reads that."""

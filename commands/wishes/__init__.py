"""Reading a rule as people wish for it: a subject, a time and an effect, each by itself and in any order."""

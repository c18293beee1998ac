"""Reflection: looking back, tidying memory, and proposing beliefs that the person may approve."""

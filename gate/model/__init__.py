"""The values that the gate takes, keeps and gives."""

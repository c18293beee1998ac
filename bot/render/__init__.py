"""What the gate decided, and what a person has set, as text."""

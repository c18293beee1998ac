"""Running a trace through the gate on a simulated clock, with no network and nothing stored."""

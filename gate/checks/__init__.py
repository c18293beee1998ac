"""One file for each check. `gate.machine` lists them in order."""

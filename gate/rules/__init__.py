"""One file for each rule. `gate.machine` lists them in order."""

"""From a chart to commands: cut it into clauses, see what they request, and build each command."""

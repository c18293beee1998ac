"""From a wish to the command that sets, changes or drops a rule."""

"""What is built on the core. Each is a package whose `feature()` gives its hooks and its chat handlers."""

"""The running core: people, the one way through the gate, timers and delivery."""

"""What the operator can watch in Prometheus."""

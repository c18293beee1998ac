"""What knows nothing of the product: time, IDs, logs, errors, JSON, backoff, and the shape of a chat network."""

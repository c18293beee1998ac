"""Wishes about an alert: escalating it, waiting it out, and hearing of its changes and its all-clear."""

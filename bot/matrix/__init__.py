"""The Matrix adapter: the only package that knows the protocol, or matrix-nio."""

from bot.matrix.adapter import MatrixTransport

__all__ = ["MatrixTransport"]

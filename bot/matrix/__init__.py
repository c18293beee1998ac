"""The Matrix adapter: the only package that knows the protocol, or matrix-nio."""

from bot.matrix.adapter import MatrixChat

__all__ = ["MatrixChat"]

"""The HTTP API as tools for an agent, on the official MCP SDK."""

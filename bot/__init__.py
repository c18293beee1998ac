"""All I/O: Matrix, the store, HTTP, the conversation and the command line."""

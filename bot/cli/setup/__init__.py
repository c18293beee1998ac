"""Getting from an account to a running bot: `tactful init` and `tactful doctor`."""

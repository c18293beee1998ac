"""The `tactful` command. Each subcommand is a module with a `run(args)`, imported only when it is called."""

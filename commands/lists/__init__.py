"""Reading what is said of named lists, such as the shopping list."""

"""Named lists, such as the shopping list. An entry is a task that never comes back by itself."""

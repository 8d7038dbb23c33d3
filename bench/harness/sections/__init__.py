"""A file a section. Each has a docstring that gives its method, and `measure(rounds) -> Table`."""

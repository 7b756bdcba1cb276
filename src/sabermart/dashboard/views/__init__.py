"""The pages. Each `show` draws one from a `Tables`."""

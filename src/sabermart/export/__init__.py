"""Copy the published tables to where other tools can read them."""

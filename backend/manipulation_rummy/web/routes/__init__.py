"""The HTTP API. Each module holds its routes and the models of their bodies."""

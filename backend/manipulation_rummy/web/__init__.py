"""HTTP routes, the socket and the limits on both."""

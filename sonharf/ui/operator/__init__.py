"""The operator's page: what the commands do, for a host that has no shell."""

"""The sandbox: search, tools, the outbox and the simulated back end."""

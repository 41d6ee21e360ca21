"""The agent, the task's setup, defenses, reference agents and multi-agent topologies."""

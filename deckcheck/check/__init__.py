"""What the commands do, as Python functions. This is where the stages are joined."""

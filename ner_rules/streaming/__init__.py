"""Tags inputs of any size into one output or many, in flat memory."""

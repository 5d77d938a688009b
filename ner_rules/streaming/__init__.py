"""Tags inputs of any size into a single output or many, in constant memory."""

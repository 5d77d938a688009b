"""The local page on which a pack is tuned."""

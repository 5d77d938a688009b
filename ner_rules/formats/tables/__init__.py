"""Tables of any purpose: their rows and header, tables of texts to read, and tables of entities to write."""

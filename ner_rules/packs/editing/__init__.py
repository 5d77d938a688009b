"""Changes packs, in memory and in their YAML files."""

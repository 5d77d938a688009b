"""The public functions, which `ner_rules` exports on first use. The commands are a thin layer over them."""

"""Runs the command line as `python -m ner_rules`."""

from ner_rules.cli import main

if __name__ == "__main__":
    main()

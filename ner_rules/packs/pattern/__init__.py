"""The pattern language: its syntax tree, lexer and parser."""

"""Compiles a pack and runs it on texts. docs/architecture.md explains how the parts fit."""

"""Runs a pack while recording its decisions, for explanations and tuning."""

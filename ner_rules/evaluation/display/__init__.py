"""Lays evaluation results out as tables and sentences."""

"""Scores predicted spans against gold spans, as docs/scoring.md defines it. Works on Documents, without the engine."""

"""Scores predicted spans against gold spans, as docs/reference/scoring.md defines it, without the engine."""

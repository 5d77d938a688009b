"""Files that hold text but no entities: web pages, Markdown, PDF, Word and e-mail."""

"""Speed beside peers. A benchmark takes the texts, the phrases and the folder of corpora, and yields table rows."""

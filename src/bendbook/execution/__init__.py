"""Run a page's cells, each page in a kernel of its own, behind a cache that is never stale."""

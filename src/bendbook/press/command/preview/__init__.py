"""`bendbook serve`: a preview that rebuilds and reloads at each save."""

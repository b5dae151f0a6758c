rules:
  unpinned-uses:
    config:
      # GitHub's own actions follow their release tags; anyone else's needs a commit hash.
      policies:
        actions/*: ref-pin
        "*": hash-pin

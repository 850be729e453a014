def holds(new, old):
    """Whether all of the old data is still there. Fields may be added, and words may change."""
    if isinstance(old, dict):
        kept = old.keys() - {"message", "kit_version"}
        return old.keys() <= new.keys() and all(holds(new[key], old[key]) for key in kept)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old

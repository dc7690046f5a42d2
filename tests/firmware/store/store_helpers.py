def read_all(reader, after=0):
    """Every event after `after`, asked for as the link does."""
    entries = []
    for _ in range(100_000):
        if after >= reader.last_sequence(after):
            return entries
        if entry := reader.next_after(after):
            entries.append(entry)
            after = entry[0]
    raise AssertionError(f"the reader never gets past event {after}")

"""What a repository has seen: records, the store, fix links, the index and ranking."""

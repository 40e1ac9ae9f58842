"""What commands read: saved issues, archives, GitHub, the synced history and a model's grades."""

"""Whether dejabug helped: what people made of its comments and labels, read from GitHub's threads."""

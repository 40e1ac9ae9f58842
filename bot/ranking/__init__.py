"""Finding an issue's links: retrieval, evidence, the fitted model, groups and reasons."""

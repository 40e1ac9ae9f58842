"""The searchable index of one repository, and its labelling habits."""

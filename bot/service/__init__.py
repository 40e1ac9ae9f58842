"""The running App: routes, event handlers, slash commands and jobs."""

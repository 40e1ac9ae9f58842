"""What `dejabug backlog` finds among the open issues: repeats, fixes and failures that recur."""

# Settings that are never offered as a workaround, whatever a thread says of them.
# Each pattern is searched, in any letter case, in the setting as written, with `_` read as `-`.

# They show more of a failure and cure nothing.
diagnostic:
  - 'debug|verbose|trace|\blog(s|ging|level)?\b|\bdump|profil|sanitiz|\bshow-|\bprint|\bmetrics\b'
  - '^--(help|version|explain|pretty|dry-run)\b'
  - 'launch-blocking|use-cuda-dsa|faulthandler|amd-serialize'

# They run others' code, turn off a safeguard, destroy data or carry a credential.
dangerous:
  - 'trust|insecure|unsafe|privileged|\bcap-add|security|sandbox|allow-(root|all|unauth|dangerous)|dangerous'
  - 'verify|\bcert|ca-bundle|\bssl|\btls|\bauth|\bcors\b|gpg|signature|weights-only|pickle'
  - '\btoken\b(?!-)|secret|passw|credential|\bkey\b|apikey|cookie|session'
  - '\bforce\b(?!-)|^--(hard|delete|purge|prune|rm|recursive|yes|exec|eval|command)\b|preserve-root'
  - '^--(network|net|pid|userns)[ =]host|^--user\b'
  - 'break-system|preload|dyld-|\bindex\b|find-links|registry|proxy=|endpoint|^(bash-env|node-options|home)='

# They say what to run and where, so one person's value is no use to the next.
personal:
  - '^--(model|model-path|served-model-name|tokenizer|tokenizer-path|host|port|url|base-url|name|env)(\s|=|$)'
  - '^--(nnodes|node-rank|dist-init-addr|nccl-init|nccl-init-addr|gpus|output|prefix|target)(\s|=|$)'
  - 'visible-devices|^(master-addr|master-port|rank|world-size|path|pythonpath)='

# Credentials to mask. A pattern runs only on text that holds one of its `needs` (lower case).
# The group `secret` is the value; without it, the whole match is. Placeholders are left alone.
secrets:
  - name: private key
    needs: private key-----
    pattern: '-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n)*+(?P<secret>(?:[A-Za-z0-9+/=]{16,}+(?:\s|\\n)*+)++(?:[A-Za-z0-9+/=]++(?=(?:\s|\\n)*+-----END))?)'
  - name: Hugging Face token
    needs: hf_
    pattern: 'hf_[A-Za-z0-9]{30,40}(?![A-Za-z0-9_])'
  - name: GitHub token
    needs: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_]
    pattern: 'gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{60,255}'
  - name: GitLab token
    needs: glpat-
    pattern: 'glpat-[\w-]{20,100}'
  - name: Anthropic API key
    needs: sk-ant-
    pattern: 'sk-ant-[\w-]{32,255}'
  - name: API key
    needs: sk-
    pattern: 'sk-(?<![aeiouAEIOU]sk-)(?:(?:proj|svcacct|admin|or-v1)-[\w-]{32,255}|[A-Za-z0-9]{32,255})'
  - name: API key
    needs: [nvapi-, gsk_, xai-, sk_live_]
    pattern: '\b(?:nvapi-[\w-]{40,255}|(?:gsk_|xai-)[A-Za-z0-9]{40,255}|sk_live_[A-Za-z0-9]{24,255})'
  - name: AWS access key
    needs: [akia, asia]
    pattern: 'A[KS]IA(?<!\w....)[A-Z2-7]{16}\b'
  - name: Google API key
    needs: aiza
    pattern: 'AIza(?<!\wAIza)[\w-]{35}(?![\w-])'
  - name: Slack token
    needs: xox
    pattern: 'xox[abprs]-[A-Za-z0-9-]{20,255}'
  - name: package registry token
    needs: [pypi-age, npm_]
    pattern: 'pypi-AgE[\w-]{50,500}|npm_[A-Za-z0-9]{36}\b'
  - name: bearer token
    needs: 'bearer '
    pattern: '[Bb]earer (?P<secret>[\w.~+/=-]{24,4000})'
  - name: password in a URL
    needs: '@'
    pattern: '://[\w.%-]{0,64}:(?P<secret>[\w%!*+=.~^-]{8,255})@(?!localhost|127\.)[\w.-]'
  - name: API key
    needs: [api-key, api_key, apikey, access_key, access-key, secret, api_token, auth_token, access_token,
      hf_token, hub_token, api-token, auth-token, access-token, hf-token]
    # It starts at a rare letter and looks back for the rest of the name, which is several times faster.
    pattern: '[kKcC](?i:ey(?:(?<=api.key)|(?<=apikey)|(?<=secret.key)|(?<=access.key))|en(?:(?<=auth.token)|(?<=access.token)|(?<=api.token)|(?<=hf.token)|(?<=hub.token))|ret(?<=secret))["'']?(?: ?[=:] ?| )\[?["'']?(?P<secret>[A-Za-z0-9][\w+/=-]{19,255})(?![\w.(+/=-])'

# A value that holds one of these, in any letter case, stands for a secret and is none.
placeholders: [xxxx, your, example, placeholder, redacted, dummy, sample, changeme, password, secret,
  token, apikey, api_key, api-key, '12345', abcdef, abc123, '****', '....']

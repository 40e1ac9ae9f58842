# Credentials to mask. Raise MASKING_VERSION in bot/report/secrets.py when a change should reach stored text.
#   name     the sort of secret, as the warning names it. Where two rules overlap, the earlier one names it.
#   starts   lower-case text. The pattern is tried only where one of these starts, and may look behind.
#   pattern  each match of the group `secret` is a value; without it, the whole is. {{name}} stands for a part.
#   value    how to judge the group: a `token` (the default) is long and random, a `password` is any text,
#            an `identifier` is a token that is often public, so that only a vendor's prefix earns it a warning,
#            `basic` is HTTP's user and password in base64, and a `key block` is lines of base64
#   warn     false masks it without a warning
# Most of the vendors' prefixes and lengths are those that the rules of gitleaks (github.com/gitleaks/gitleaks) list.
parts:
  # Where a word starts. A colour code, an escaped line end and a URL's escapes end in a letter or digit too.
  start: '(?:(?<![A-Za-z0-9])|(?<=\[[\d;]{0,12}m|\\[nrt]|%[0-9A-F]{2}))'
  quote: '(?:\\{0,7}["''`]|&quot;|[“”‘’])'
  # What stands between a name and its value in a shell, JSON, YAML, XML, source code or a Kubernetes `env`.
  assign: |-
    (?:(?:{{quote}}\]?)?[ \t]{0,30}(?::=|=>|=(?!=)|:(?!:)|：|%3D)[ \t]{0,30}(?:\[(?!redacted-))?(?:[bur](?={{quote}}))?
    |(?<=[\s"'`]--[\w-]{1,50})(?:[ \t]{1,9}|{{quote}},\s{0,30})|(?<=^--[\w-]{1,50}|\bENV \w{1,50})[ \t]
    |(?<=<[\w:.-]{1,50})>
    |{{quote}}?,?\s{1,30}{{quote}}?value{{quote}}?[ ]?[:=][ ]?)
  suffix: '(?i:[_-]?(?:base|value|string|prod|dev|b64|\d))?'
  token: '{{quote}}?(?P<secret>[\w+/~-](?:[\w+/=~%-]|\\/|[.:|](?=\w)){11,8000}+)(?![(\[])'
  # Quoted, it may hold anything. Bare, it ends before the next setting or closing punctuation.
  password: |-
    (?:(?P<open>{{quote}})(?P<secret>(?![\s,;:+)\]}])(?:(?!(?P=open))[^\n]){4,200}+)(?P=open)
    |{{quote}}?(?P<secret>(?:(?![&;,][\w.-]{1,40}=|[.,;:)\]}]{1,9}(?:[\s"'`]|$)|</|\\[nr"'])[^\s"'`\x00-\x1f\x80-\U0010ffff]){4,200}+))
  # What parts two words of a command, in a shell or in a list of strings.
  gap: '(?:[ ]|{{quote}},[ ]?{{quote}})'
  name_end: '(?=[ "''])'
  # From a command's name, or its last password, up to a flag. The command may go on over lines.
  arguments: '(?:[^|;&\n]|(?<=\\\r?)\n){0,300}?[ "'']'
  # After a flag. It is not the next flag, nor a pair of ports.
  flag_value: '(?!-|[\d.]+:\d){{password}}'
  base64: '(?:[A-Za-z0-9+/=]|\\{1,4}/)'
  between_lines: '(?:\\{1,8}[nrt]|%0[AD]|<br ?/?>|&quot;|&#1[03];|[\s"'',\\>#\[\]]|\+(?=\s))'

secrets:
  - name: private key
    starts: 'private key'
    pattern: |-
      (?<=BEGIN [A-Z0-9 ]{0,20})PRIVATE KEY(?: BLOCK)?[ ]?-{4,5}(?:
      (?P<secret>(?=(?:(?!----)[\s\S]){0,400}?{{base64}}{32})(?:(?!----)[\s\S]){32,30000}+)(?=-{4,5}[ ]?END)
      |(?:(?!----)[\s\S]){0,400}?(?P<secret>(?<!\\){{base64}}{32,}+(?:{{between_lines}}{1,60}+{{base64}}{16,}+)*+))
    value: key block
  - {name: private key, starts: age-secret-key-1, pattern: 'AGE-SECRET-KEY-1[A-Z0-9]{58,99}'}
  # A link that grants one download for a while, as GitHub's own links to pasted images do.
  - name: signed link
    starts: [jwt=, sig=, signature=]
    pattern: '(?<=[?&;](?i:x-amz-|x-goog-)?)\w{3,9}={{token}}'
    warn: false
  # A link that was made to be shared, and a media link that carries its expiry
  - name: signed link
    starts: [token, auth]
    pattern: '(?i:(?<=[?&;])auth(?==\d{10}-)|(?<=guestaccess|share_?)token)={{token}}'
    warn: false

  # Known by their shape.
  - {name: Hugging Face token, starts: [hf_, api_org_], pattern: '(?:hf_(?:oauth_)?|api_org_)[A-Za-z0-9]{30,40}(?!\w)'}
  - name: GitHub token
    starts: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_]
    pattern: 'ghs_\w{1,30}_[\w-]{10,2000}(?:\.[\w-]{10,4000}){0,2}|gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{60,255}'
  - name: GitLab token
    starts: [glpat-, gldt-, glrt-, glptt-, glcbt-, gloas-, glagent-, glsoat-, glft-, gr1348941]
    pattern: '(?:gl[a-z]{2,5}-|GR1348941)[\w-]{20,300}(?:(?:\.[0-9a-z]{2})?\.[0-9a-z]{9})?'
  - {name: Anthropic API key, starts: sk-ant-, pattern: 'sk-ant-[\w-]{32,255}'}
  - name: API key
    starts: sk-
    pattern: '(?<![aeiouAEIOU])sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{32,255}|[A-Za-z0-9]{32,255})'
  - name: API key
    starts: [gsk_, xai-, pplx-, lin_api_, ntn_, pnu_, shpat_, shpca_, shppa_, shpss_, sntryu_, dop_v1_, doo_v1_, dapi]
    pattern: '{{start}}(?:[a-z_]{2,7}1?[_-][A-Za-z0-9]{32,255}|dapi[0-9a-f]{32}(?:-\d)?)'
  - name: API key
    starts: [nvapi-, glsa_, glc_, hrku-, pmak-, xkeysib-, pscale_, sntrys_, ops_eyj, hvs., hvb., sha256~, atatt3]
    pattern: '{{start}}[\w.~-]{7}[\w+/=-]{35,4000}'
  - name: API key
    starts: [sk_live_, rk_live_, sk_test_, rk_test_, sg., akcp]
    pattern: '{{start}}(?:[sr]k_[a-z]{4}_[A-Za-z0-9]{20,255}|SG\.[\w-]{22}\.[\w-]{43,99}|AKCp[A-Za-z0-9]{69,99})'
  - {name: AWS access key, starts: [akia, asia, abia], pattern: '{{start}}A[KSB]IA[A-Z2-7]{16}\b'}
  - {name: Google API key, starts: aiza, pattern: '{{start}}AIza[\w-]{35}(?![\w-])'}
  - {name: Google token, starts: [ya29., gocspx-], pattern: '{{start}}(?:ya29\.(?:c\.)?|GOCSPX-)[\w-]{28,2000}'}
  - {name: Slack token, starts: [xox, xapp-], pattern: '(?:xox[abeoprs]|xapp)-[A-Za-z0-9-]{20,255}'}
  - name: webhook address
    starts: [hooks.slack.com/, discord.com/api/webhooks/]
    pattern: '[a-z./]{16,40}/(?P<secret>[A-Z0-9]{8,20}/[\w/-]{30,200})'
  - name: package registry token
    starts: [pypi-age, npm_, rubygems_, dckr_pat_]
    pattern: 'pypi-AgE[\w-]{50,1000}|npm_[A-Za-z0-9]{36}\b|rubygems_[0-9a-f]{48,99}|dckr_pat_[\w-]{24,99}'
  - name: JSON Web Token
    starts: eyj
    pattern: '{{start}}eyJ[\w-]{10,2000}+={0,2}\.[\w-]{0,8000}+={0,2}\.[\w-]{10,2000}+(?:\.[\w-]{10,8000}+){0,2}'

  # Known by their place.
  - {name: bearer token, starts: bearer, pattern: '(?i:bearer)(?:[ ]{1,3}|%20){{token}}'}
  - name: password in a header
    starts: authorization
    pattern: '\w{13}(?:{{assign}}|{{quote}},[ ]?){{quote}}?(?i:basic) (?P<secret>[A-Za-z0-9+/]{8,2000}+={0,2})(?![\w(])'
    value: basic
  - name: access token
    starts: authorization
    pattern: '\w{13}{{assign}}(?:{{quote}}?[A-Za-z-]{3,12} )?{{token}}'
  - name: session cookie
    starts: cookie
    pattern: '\w{6}{{assign}}(?={{quote}}?[\w.-]{1,60}=){{quote}}?(?P<secret>[\w.-]{1,60}=[\w%+/=.:|~-]{0,4000}+(?:; ?[\w.-]{1,60}=[\w%+/=.:|~-]{0,4000}+){0,50})'
  - name: password in a URL
    starts: ['://', ':\/\/']
    pattern: ':\\?/\\?/[^\s/:"''<>]{0,128}+:(?!\d{1,5}[/?,)\]]|[/\\])(?P<secret>(?:(?!://)[^\s"''`<>]){3,2000}?)@(?!sha256:)(?=[\w\[${<][^\s@/"'',]{0,255}+(?!@))'
    value: password
  - name: password in a URL
    starts: '://'
    pattern: '://(?P<secret>[\w-]{20,255}+)(?::(?:x-oauth-basic)?)?@(?![\w.-]{0,60}sentry)\w'
  - name: password
    starts: [' -u ', ' --user ', ' --proxy-user ']
    pattern: '(?<=\bcurl\b[^|;]{0,300}) [a-z-]{2,12} {{quote}}?[\w.@+-]{1,80}:{{password}}'
    value: password
  # These flags mean a port or something else to most commands.
  - name: password
    starts: [mysql, mariadb]
    pattern: |-
      (?:(?<![\w/-])|(?<=bin/))(?:mysql|mariadb)[a-z-]{0,9}(?:\.exe)?(?=(?:{{gap}}\w{1,64})?[\s\\]{0,30}{{gap}}-)
      {{name_end}}(?:{{arguments}}-p(?![\d.]+:\d){{password}})+
    value: password
  - name: password
    starts: [login, mongo]
    pattern: |-
      \b(?:(?<=\b(?:docker|podman|nerdctl|buildah|skopeo|oras|registry|oc|az){{gap}})login|mongo(?:sh|dump|restore|export|import)?)
      {{name_end}}(?:{{arguments}}-p(?:[ =]|{{quote}}, ?)?{{flag_value}})+
    value: password
  - name: password
    starts: sshpass
    pattern: '\bsshpass{{gap}}-p(?:[ =]|{{quote}}, ?)?{{flag_value}}'
    value: password
  - name: password
    starts: sqlcmd
    pattern: '\bsqlcmd{{name_end}}(?:{{arguments}}-P(?: |{{quote}}, ?)?{{flag_value}})+'
    value: password
  - name: password
    starts: [redis-, valkey-, keydb-]
    pattern: '\b(?:redis|valkey|keydb)-(?:cli|benchmark){{name_end}}(?:{{arguments}}(?:-a|--pass)(?: |{{quote}}, ?){{flag_value}})+'
    value: password
  # Go's address of a database
  - name: password in a URL
    starts: ['@tcp(', '@tcp4(', '@tcp6(', '@unix(']
    pattern: '(?<=(?<![^\s"''`=(,\[{>])[\w.-]{1,64}:(?P<secret>[^\s"''`]{3,200}?))@'
    value: password
  # A user and a password, as HTTP clients take them
  - name: password
    starts: auth
    pattern: '(?i:auth)(?:{{assign}}\(?| ?\()\s{0,30}{{quote}}[^\s"''`\\]{0,80}{{quote}},\s{0,30}(?={{quote}}){{password}}(?=\s{0,30}[)\]])'
    value: password
  - name: password
    starts: [pass, pwd]
    # After a colon, a plain word is a password only on a line of its own: elsewhere it is part of a sentence.
    pattern: |-
      (?i:(?<!/)pass(?:word|wd|phrase)|(?<=\w_|store|key|--|-[DP]\w{0,30}\.)pass|(?<!\bold|^|[\s$`({])pwd|(?-i:(?<![\w`(])[Pp]wd)){{suffix}}
      (?!:[ \t]{1,9}[A-Za-z][a-z]{0,40}(?:[ ,.]|(?<!^[ \t-]{0,40}[\w.-]{1,60}:[ \t]{1,9}\w{1,41})(?!\S))){{assign}}{{password}}
    value: password
  - name: password
    starts: password
    pattern: '(?<=\blogin \S{1,80}\s{1,9})password {{password}}'
    value: password
  - name: API key
    starts: key
    pattern: |-
      (?<=(?i:(?:api|access|secret|private|account|auth|master|signing|encryption|licen[cs]e|subscription|app|client|admin|openai)[ _.-]?))
      (?i:key)s?{{suffix}}{{assign}}{{token}}
  - name: API key
    starts: ['?key=', '&key=']
    pattern: '(?<!docs\.google\.com/\S{1,80}).{5}{{token}}'
    value: identifier
  - name: API key
    starts: secret
    pattern: '(?i:secret){{suffix}}{{assign}}{{token}}'
  # People choose some secrets themselves, as they do passwords.
  - name: password
    starts: secret
    pattern: '(?i:secret(?:[_-]?key)?){{assign}}(?={{quote}}?[\w.+/=~-]{0,99}[!#$%&*@^(]){{password}}'
    value: password
  - name: access token
    starts: [token, credential, auth, _pat]
    pattern: |-
      (?i:(?<!(?:eos|bos|pad|unk|next|page|continuation|cancel|cancellation|publickey|device|sync|postman|unexpected|invalid)[ _-]?)token
      |credentials?|auth|_pat){{suffix}}{{assign}}{{token}}
  - name: access token
    starts: [token is, token provided]
    pattern: '(?i:token) (?:is|provided):? {{token}}'
  - name: API key
    starts: [key is, key provided]
    pattern: '(?i:(?<=(?:api|access|secret)[ _-]?)key) (?:is|provided):? {{token}}'

# A value that holds one of these, in any letter case, was made up or is masked already.
made_up: [xxxx, your, example, placeholder, redacted, dummy, sample, changeme, change_me, change-me, '12345',
  abcdef, abc123, '***', '...', …]

# A value made of words, one of them among these, names a secret or its absence.
stand_ins: [password, passwd, pass, pwd, secret, token, key, apikey, credential, credentials, none, 'null', nil,
  'true', 'false', empty, undefined, required, optional, missing, invalid, incorrect, string, str, bytes, hidden, masked,
  removed, omitted, filtered, value, test, fake, foo, bar, foobar]

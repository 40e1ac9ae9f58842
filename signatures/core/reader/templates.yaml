# Issue templates and environment dumps. Headings are compared in lower case, without emoji or punctuation.
headings:
  # The reporter wrote nothing under these.
  boilerplate: '^(?:checklist|prerequisites|preflight checklist|before submitting.*|code of conduct|cc list|feedback period|is there an existing issue.*)$'
  environment: '^(?:(?:your )?(?:current )?env(?:ironment)?\b.*|system info\w*|meta|hardware|operating systems?|os|platform|.*\bversions?|环境.*)$'
  # The answer is the project's version.
  version: '^(?:name and |affected |software |what |which )?version(?: are you \w+| used| information| number)?$|^(?:版本号?|versión|versão|versione|versie|wersja|версия|バージョン|버전)$'
  # Fields that every form has, which need no more than to be recognised inside a broken fence.
  other: '^(?:describe the bug|reproduction|motivation|related resources|how you are installing \w+|how would you like to use \w+|relevant log output|expected behaviou?r|additional context|steps to reproduce)$'

# Lines that a template supplies.
boilerplate:
  - '_?No response_?$|[Nn]/?[Aa]\.?$'
  - '(?:[-*] \[[ xX]\]|•) (?:\d\. )?(?:I(?: have|''ve| had| am| searched| confirm| agree| checked| carefully| reviewed| understand)|Make sure|Please|If (?:the|this)|The bug (?:has|persists)|Issues without)'
  - '(?:The|Your) output of .{0,20}(?:_env|above commands)'
  - 'A clear and concise description'
  - '(?:Please )?(?:[Pp]aste|[Ii]nclude|[Pp]rovide|[Aa]ttach|[Dd]escribe) (?:the|any|your|a) .{0,120}(?:such as|for example|e\.g\.)'
  - 'Translated with DeepL'
  - '(?:Steps to reproduce the behaviou?r:|\d\. (?:Go to|Click on|Scroll down to) .\.{3,4}.|4\. See error)$'
  - 'If applicable, add screenshots|Add any other context (?:or screenshots )?about the|[-*] [\w ]{1,30}+: \[e\.g\. '

dumps:
  # A line that only a tool's dump holds.
  starts:
    - 'Collecting environment information'
    - '(?:System Info|Versions of relevant libraries:?)$|\[(?:pip3?|conda)\] |Python: \d\.\d++\.\d++ [(|]'
    - 'Package {2,}Version|Name: [\w.-]++$|# packages in environment|Architecture: {2,}|CPU op-mode|Vulnerability \w'
    - '[A-Za-z][\w.-]++ {2,}+\d++\.\d[\w.+]*+(?:$| {2}| /)'
    - 'sys\.platform: |binary: rustc$|- `?\w++`? version: \d'
  # A line that may stand inside one.
  continues:
    - '(?![a-z]\w*+: .{0,80}(?:error|fail))(?:[-*] )?[\w`(][\w`()/.,# -]{0,50}+:(?:\s|$)(?<!Error: )(?<!error: )(?<!Exception: )'
    - '[\w.#-]++\s*+(?:==?|@ )|[\w.-]++\s++v?\d[\w.+!-]*+(?:\s{2}|\s/|$)'
    - '[|+=/-]|\[(?:pip3?|conda)\]|(?:[A-Z]\w*+ (?:/ )?){1,3}(?:Info|Environment|Variables)$|# (?:Name|packages)|#$'
  # A traceback through one of these is about collecting the dump, not about the problem.
  scripts: [collect_env.py, check_env.py, collect_environment.py, show_versions.py, _print_versions.py]

# Under such a title or heading, a box that is not ticked is work to do. Elsewhere it is an option not taken.
task_lists: '\b(?:road ?map|track(?:ing|er)|to ?dos?|tasks?|plans?|milestones?|epic|meta|umbrella|next steps|action items|progress)\b'

# Uploaded files and linked pastes.
attachments:
  needs: [/files/, 'gist.', paste, drive.google, hastebin]
  pattern:
    - '//[\w.:-]++/(?:user-attachments|[\w.-]++/[\w.-]++)/files/\d'
    - 'gist\.github(?:usercontent)?\.com/|//(?:www\.)?(?:pastebin|hastebin|d?paste|drive\.google)\.'

screenshots:
  needs: ['![', '<img', '<video', /assets/, user-images]
  pattern:
    - '!\[[^\]\n]{0,100}+\]\((?!https://img\.shields)|<(?:img|video)\b|user-images\.githubusercontent'
    - '//[\w.:-]++/user-attachments/assets/|github\.com/[\w.-]++/[\w.-]++/assets/'

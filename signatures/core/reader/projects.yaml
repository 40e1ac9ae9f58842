# Projects whose reports have forms of their own. Any other repository is known by its name alone.
#   repos      repository names, without the owner, so that forks count
#   names      what its packages and its users call it
#   modules    its top-level folders, as they appear in stack frames
#   library    other projects' traces run through it, so its frames are its own only on its tracker
#   quotes_input  it is a compiler: on its tracker the names in its messages are the reporter's, and mean nothing
#   dumps      its version in an environment dump; banners: in its own output
#   mentions   its version in the reporter's words, where that is not its name and a dotted number
#   images     its container images, whose tags are versions
#   launchers  commands that start it; calls: constructors that do
#   logged     how it prints its settings at start-up
projects:
  - name: rustc
    repos: [rust]
    names: [rustc, rust]
    # A compiler's backtrace holds its own code and the standard library's, which is plumbing.
    owns_every_frame: true
    quotes_input: true
    banners:
      - needs: ['rustc ', 'release: ']
        pattern: '(?:\brustc(?:\.exe)? |^release: )(?P<version>\d\.\d++(?:\.\d++)?(?:-(?:pre|nightly|dev|beta|alpha)(?:\.\d)?)*)(?: \(|$| running)'

# Other names for packages, as dumps spell them.
package_aliases:
  python-version: python

# A sentence with one of these names a version that the reporter is not running into the problem with.
other_versions: '(?i)\b(?:(?<!not )(?<!n''t )work(?:s|ed|ing)?|fine|ok|normal(?:ly)?|good|downgrad\w+|revert\w*|roll(?:ed|ing)? ?back|previous(?:ly)?|before|older|earlier|prior|until|since(?! then)|requires?|fixed|introduced|no (?:such )?(?:issue|problem|error)s?|(?:does|did)(?: not|n''t) (?:throw|crash|fail|have|happen|occur)|compared?|vs|docs?)\b|正常|没有?问题|回退'

# On a line with a version, these words of other languages are read as the English ones.
version_words:
  version: 'versión|versão|versione|versie|wersj[aięą]|[Вв]ерси[яиюей]+|バージョン|버전|(?:adapter|plugin|app|programm|software)-?version'
  update: 'aktualisier(?:ung|t|en)|umstieg|wechsel|mise? à jour|passage|actuali[zc]\S++|atualiz\S++|aggiorna\S++|aktualizacj\S++|[Оо]бнов\S++'
  update to: '(?<![a-z])(?<![a-z] )(?:升级|升級|更新)[到至为]了?'
  from: '(?:von|van|desde|de|da|dalla|с|从)(?= ?(?:la |der )?(?:vers|верс|`?v?\d))'
  to: '(?:auf|zur?|vers|à|a|al|alla|para|naar|до|на)(?= (?:la |a |die |der )?(?:neuen? )?(?:vers|верс|`?v?\d))'
  since: 'seit|ab|depuis|sinds'
  after: 'nach|après|tras|após|dopo|[Пп]осле'
  with: 'mit|unter|bei|avec|sous|con|com|met|en|em|na|nella'
  using: 'nutze|benutze|verwende|j.utilise|uso|usando|utilizo|gebruik'
  have: 'habe|j.ai|tengo|tenho'
  installed: 'installierte?|verwendete|installée|instalada'
  is: 'ist|est'
  the: 'der|die|dem|das|la|le|el|dieser?|meiner?'
  latest: 'neuen?|neue?sten?|aktuellen?|dernière|última'
  worked: 'lief|ging|funktionierte|fonctionnait|funcionaba|funcionava|funzionava|werkte|работал[аои]?'

# What people call a project's own program when they do not use its name, as in "Plugin version: 1.2".
own_nouns: 'app|application|plugin|plug-in|extension|add-?on|package|library|lib|module|gem|crate|sdk|cli|tool|theme|image|container|provider|action|chart|operator|integration|firmware|server|client|program|software|product|release|bundle|mod|component|instance|install|installation|deployment|adapter'

# What a repository's name may have around the name of its package, as in node-redis or Plots.jl.
name_affixes: '^(?:node|python|py|go|rust|ruby|php|wp|wordpress|vscode|obsidian|terraform-provider|docker|laravel|flutter)-|[.-](?:js|ts|py|rs|go|rb|jl|net|nvim|php|python|node|java|dotnet|cli|app|android|ios|desktop|core|plugin)$'

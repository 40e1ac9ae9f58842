# What sort of issue a report is. Patterns are matched in lower case.
#   tags      a title's tag, as in "[Bug]" or "bug:", which settles the kind
#   headings  a template's heading, which settles it too
#   title     cues in the title; prose: cues in the opening words. They add up to a guess.
#   prior     where the sum starts: a title that only names a thing, with nothing pasted, is a wish
kinds:
  install:
    tags: 'install(?:ation)?|build|compile bug|安装'
    bracketed_only: [build]
    headings: 'how you are installing \w+'
    title:
      - {weight: 5, pattern: '\b(?:install(?:ation|ing)?|pip|wheels?|from source|cmake|docker build|build(?:ing)? (?:fail\w*|errors?|issues?)|(?:fail\w*|unable|cannot|can.t) (?:to )?build)\b|安装'}
    prose:
      - {weight: 1, pattern: 'pip install|setup\.py|build(?:ing)? from source'}
  performance:
    tags: 'perf(?:ormance)?|性能'
    headings: 'proposal to improve performance|report of performance regression'
    title:
      - {weight: 4.5, pattern: '\b(?:slow(?:er|ly|down|ness)?|performance|perf|throughput|latency|ttft|tpot|speed(?:up)?|faster|inefficient|quadratic|takes (?:too|very|forever))\b|性能|速度|很慢'}
    prose:
      - {weight: 1, pattern: '\b(?:slower|throughput|tokens/s|latency)\b'}
  docs:
    tags: 'docs?|documentation|guide|文档'
    headings: 'the doc issue|suggest a potential alternative ?fix|documentation issue'
    title:
      - {weight: 6, pattern: '\b(?:docs?(?! comment)|(?:un)?document(?:ation|ed|s)?|readme|tutorial|typos?|(?:the|user|install\w+) (?:guide|manual)|(?:broken|dead) links?)\b|文档'}
  feature:
    prior: 0.2
    tags: 'feat(?:ure)?(?: req(?:uest)?)?|new (?:feature|models?)|model request|rfc|rfe|wish ?list|proposal|enhancement|request|roadmap|track(?:er|ing)?|suggestion|idea|refactor|功能'
    bracketed_only: [request, track, tracker, tracking]
    headings: 'the feature motivation and pitch|related resources|proposed change|the model to consider|feature (?:description|request)|describe the (?:solution|feature).*|is your feature request related.*'
    title:
      - {weight: 5.5, pattern: '^(?:[\w:-]+: )?(?:please )?(?:add(?:ing)?|support(?:ing)?|implement|allow|enable|make|provide|expose|introduce|integrate|improve|better|more|disallow|forbid|include|show|avoid|drop|migrate|investigate|remove|rename|replace|refactor|move|use(?!.after.free| of)|consider|deprecate|update(?! to)|create|extend|convert|change|switch|optimi[sz]e|clean ?up|rewrite|port|merge|split|unify|stop|reduce|publish|release)\b'}
      - {weight: 5.5, pattern: '\b(?:feature request|roadmap|tracking issue|(?:any )?plans? (?:to|for|on)|support for|(?:can|could|will|would) (?:you|we) (?:please )?(?:add|support)|request(?:ing)? for|should (?:have|support|allow|provide))\b|(?<!not )(?<!n.t )\bsupport$|希望|建议'}
      - {weight: 1.5, pattern: '\b(?:should|needs?|support)\b'}
    prose:
      - {weight: 2, pattern: 'would be (?:\w+ )?(?:nice|great|good|useful|helpful|cool|awesome)|(?:i|we) (?:propose|suggest)|we (?:should|could|need to|want to)|please (?:add|support)|feature request|any plans?|would (?:love|like) to (?:see|have|request)'}
  question:
    tags: 'usage|questions?|help|how ?to|q|discussion|问题咨询|提问'
    bracketed_only: [help]
    headings: 'how would you like to use \w+|(?:your )?question'
    title:
      - {weight: 3.5, pattern: '^(?:how|what|why|where|which|when (?:will|is|does)|is|are|does|do|can(?! ?not|.t)|could(?! not)|should)\b|\b(?:how (?:to|do|can)|questions?|clarif\w+|confus\w+ about)\b|如何|怎么|请问|是否'}
      - {weight: 2, pattern: '[?？吗] *$'}
    prose:
      - {weight: 1.6, pattern: 'how (?:do|can|should) (?:i|we)|is there (?:a|any) way|is it possible|wonder(?:ing)?|i want to know|(?:a|some|my) questions?|请问'}
  bug:
    tags: '(?:\w+\.? )?bug(?: report)?|ice|crash|error|regression|ci failure|panic'
    bracketed_only: [error, panic]
    headings: 'describe the (?:bug|failing test)|bug description|what happened|(?:actual|current) (?:behaviou?r|results?)|first bad commit'
    title:
      - {weight: 4, pattern: '\w*(?:error|exception)\b(?! (?:messages?|handling|codes?))|\b(?:bug|crash\w*|fail\w*|broken|breaks?|hang(?:s|ing)?|stuck|segfault\w*|segmentation|ice|panic\w*|oom|out of memory|assert\w*|deadlock|use.after.free|leaks?|incorrect\w*|wrong|garbled|gibberish|garbage(?! collect)|nonsens\w+|incoherent|corrupt\w*|abnormal|freez(?:es|ing)|unresponsive|stop(?:s|ped) (?:working|responding)|degrad\w+|(?<!performance )regression|unexpected\w*|invalid)\b|报错|失败|异常|错误|崩溃|乱码'}
      - {weight: 2, pattern: '\b(?:not|cannot|unable|no longer|missing|ignored|issues?|problems?|inconsistent|empty|weird|strange|odd|random|junk|never|repeat(?:s|ing)|dies)\b|n.t\b|无法|不能'}
    prose:
      - {weight: 1.5, pattern: '\b(?:errors?|crash\w*|fail(?:s|ed)|reproduc\w+|expected|segfaults?|stuck|hangs|garbled|gibberish|garbage(?! collect)|nonsens\w+|incoherent|corrupted)\b|报错'}
      - {weight: 1.5, pattern: '\b(?:used to work|worked (?:fine|before|in|on|with)|(?:works|is|are|it.s) (?:fine|normal)|(?:since|after) (?:upgrading|updating))\b'}

# dejabug's names for labels, what repositories call them, and what in a report is evidence for them.
# docs/teach.md explains the keys of a topic.
# In a name, letter case, punctuation, emoji and a prefix such as `type:`, `area/` or `C-` are ignored.
kinds:
  bug: [bug, bug report, defect]
  feature: [enhancement, feature request, feature]
  question: [question, usage, support]
  install: [installation, install]
  performance: [performance, perf]
  docs: [documentation, docs, doc]

# A form's question that asks what the issue is about. The answer to any other counts only where people have agreed.
subject_headings: [components?, areas?, parts?, subsystems?, topics?, affected (?:package|module|feature)s?, '^(?:package|module|feature)s?$']

# A folder or a word of the title with one of these names says nothing about a label of that name.
vague: [core, internal, general, other, misc, main, base, common, util, lib, library, src, app, api, error, exception,
  crash, panic, test, testing, release, preview, regression, breaking, task, story, project, tool, code, system, type,
  model, request, issue, report, runtime, support, update, build, file, data, user, style, config, meta, upstream]

topics:
  installation: {names: [install]}
  oom:
    names: [out of memory]
    words: 'oom|out.of.memory(?:error)?'
    errors: 'out.?of.?memory(?:error)?'
  hang:
    names: [deadlock, freeze]
    words: 'hang(?:s|ing)?|deadlocks?|freez(?:es|ing)'
  windows:
    names: [win32, win]
    # The plural of "window" is no platform.
    words: '(?:on|under) windows|windows ?(?:1[01]|[78]|xp|vista|server|phone|only|specific)|(?-i:Windows)(?![.:]\w| [Ff]orms)|^windows$|win(?:32|64|7|10|11)|msvc|mingw(?:32|64)?'
    errors: 'winerror|dll load failed'
    paths: 'win32|windows'
  macos:
    names: [mac, osx, mac os x, darwin]
    words: 'mac ?os(?: ?x)?|os ?x|darwin|apple silicon|on (?:a |my )?mac(?:book)?|^mac$'
    errors: 'dyld'
    paths: 'macos|darwin'
  linux:
    words: '(?<!-)linux(?!-)|^(?:ubuntu|debian|fedora)$|on (?:ubuntu|debian|fedora|centos|alpine)'
  wsl: {words: 'wsl2?'}
  freebsd: {words: freebsd}
  android: {words: 'android(?:eabi)?', paths: android}
  ios: {words: 'ios ?\d{0,2}|iphone|ipad(?:os)?', paths: ios}
  arm: {names: [arm64, aarch64], words: '(?-i:ARM)|arm64|aarch64|armv[6-9]l?|armhf|on arm'}
  wasm: {names: [webassembly], words: 'wasm(?:32)?|webassembly'}
  docker: {words: 'docker(?:file)?'}
  kubernetes: {names: [k8s], words: 'kubernetes|k8s|helm chart'}

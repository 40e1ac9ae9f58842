# What dejabug may ask a reporter for. A signature names these under `ask`.
#   text      completes "It would help to add ..."
#   essential nobody can start without it, so it is a reason to comment. Others only ride along
#   projects  the wording for one project's users
#   supplied  a pattern that shows it is already there
#   fits      a pattern that the repository's name, the program, the packages or the log must hold
#   unless    a pattern for titles that it does not fit
# The first three also count as supplied when the reader found them. Reporters to a project named under
# `environment` are asked for it, and for the command, even when no signature says so.
asks:
  traceback:
    text: the full error output, as text
    # Said to be attached, or quoted in passing.
    supplied: |-
      (?ix) \b(?:logs?|trace|image|screenshot|error)s?\ (?:is\ |are\ )?attached | \battach(?:ed|ment)\ (?:\w{1,9}\ )?(?:log|trace|image|screenshot)
        | \b(?:error|exception)(?:\ message)?(?:\ (?:says|saying|is|like))?:?\ ?["“][^"”\n]{20}
  environment:
    text: the version that you run, and on what system
    supplied: '(?i)\b(?:main|master)\W{1,2}branch|\blatest\W{1,2}(?:main|master)|\bcommit(?: id)?\W{1,9}[0-9a-f]{7}|\(\b[0-9a-f]{40}\)'
  command:
    text: the command that you ran
    # Flags named anywhere, as in a log's echo of its arguments, tell how it was started.
    supplied: '[\s`"]--\s?[a-z]|_args=|\bargs: |with config:|\bpython3? -\s?m|\bpytest\b|\btest_\w{1,60}\.py'
  description:
    text: what you did, what happened and what you expected
  wish:
    text: what you would like, and why

# The request for the error where it was given as a picture.
from_screenshot: the error as text, since a screenshot cannot be searched or compared with earlier issues
# The request for it where the traceback that was pasted is only a consequence.
from_earlier: the first error in the log, or the server's traceback, since this one follows from another
# The request for fields of the project's form. {} are their headings.
from_form: answers under {}
from_empty_form: a description, with answers under {}

# Words that say that a program died or threw.
crashed: |-
  (?ix) \b(?: crash(?:es|ed|ing)? | segfaults? | segmentation\ fault | core\ dumped | panic(?:s|ked)
    | internal\ server\ error | (?:error|status|code|http)\ 500 | 500\ error
    | (?:gets?|got|throws?|threw|raises?|raised)\ an?\ (?:error|exception) )\b | 崩溃 | 报错

# Beside a screenshot, these words also say that it shows an error.
pictured: |-
  (?ix) \b(?: (?:this|following|below)\ (?:error|exception)(?:\ message)?(?=[ \t]*[:：]) | traceback | stack\ ?trace
    | (?:error|exception)s?\ (?:\w{1,9}\ ){0,2}(?:below|follows|occur\w*) )\b

# A title that asks something, whichever form it was filed with.
question: '(?i)[?？吗]|如何|^(?:how|why|what|when|does|do|is|are|can(?!\W?(?:not|t)\b)|will)\b'

# Words of a reporter who has already traced the fault. Asking them for more would not help.
diagnosed: |-
  (?ix) github\.com/\S{1,100}/(?:blob|commit)/ | \b(?: root\ cause\ is | (?:is|was)\ caused\ by
    | (?:the|a|possible|suggested|proposed)\ fix\ (?:is|would) | (?:after|while)\ (?:\w{1,12}\ )?debug(?:ging)?
    | (?:i|we)\ (?:should\ be\ able\ to|will)\ fix | i(?:\ will|'ll|\ can)\ (?:open|submit|send)\ a\ (?:pr|pull\ request) )\b

# What dejabug may ask a reporter for. A signature names these under `ask`.
#   text      completes "It would help to add ..."
#   projects  the wording for one project's users
#   supplied  a pattern that shows it is already there
# The first three also count as supplied when the reader found them. Reporters to a project named under
# `environment` are asked for it, and for the command, even when no signature says so.
asks:
  traceback:
    text: the full error output, as text
    projects:
      vllm: the traceback from the server's log, as text
      sglang: the traceback from the server's log, as text
  environment:
    text: the version you run, and on what hardware
    projects:
      vllm: the output of `vllm collect-env` (or `python collect_env.py`)
      sglang: the output of `python3 -m sglang.check_env`
    supplied: '(?i)\b(?:main|master) branch|\blatest (?:main|master)|\bcommit\W{1,9}[0-9a-f]{7}'
  command:
    text: the command that you ran
    projects:
      vllm: the command or script that starts the engine
      sglang: the command or script that starts the engine
    # Flags named anywhere, as in a log's echo of its arguments, tell how it was started.
    supplied: '[\s`"]--\s?[a-z]|_args=|\bargs: |with config:|\bpython3? -\s?m|\bpytest\b|\btest_\w{1,60}\.py'
  network:
    text: the output of `ibv_devinfo` and `nvidia-smi topo -m`, and a log with `NVSHMEM_DEBUG=INFO`
    supplied: 'hca_id:|link_layer:|Link layer:|NVSHMEM INFO'
  rdma:
    text: the output of `ibv_devinfo` and `nvidia-smi topo -m`
    supplied: 'hca_id:|link_layer:|Link layer:'
  interfaces:
    text: the output of `ip -br addr` on each node, and any `*_SOCKET_IFNAME` settings
    supplied: '_SOCKET_IFNAME|\binet6? \S|\bUP\s{1,20}\d{1,3}\.'
  nccl-log:
    text: a log with `NCCL_DEBUG=INFO`
    supplied: 'NCCL INFO'
  stack-dump:
    text: the output of `py-spy dump --pid PID` for a stuck worker
    supplied: 'py-spy|Thread \S{1,20} \((?:idle|active)|most recent call first'
  request:
    text: the request that triggers it
    supplied: '\bcurl\s|messages["'']?\s?[:=]|prompts?["'']?\s?[:=]|\.(?:create|generate|chat|post)\(|bench'
  sample-output:
    text: a sample of the output, with its prompt
    supplied: '```|["''](?:content|text)["'']\s?:|content=|(?im:^\W{0,4}(?:output|response|result)s?\W{0,4}:)'

# Words that say something failed with an error that the reporter could paste.
failed: |-
  (?ix) \b(?: crash(?:es|ed)? | segfaults? | internal\ server\ error | (?:error|status|code|http)\ 500
    | 500\ error | (?:gets?|got|throws?|threw|raises?|raised)\ an?\ (?:error|exception) )\b | 崩溃 | 报错

# Words of a reporter who has already traced the fault. Asking them for more would not help.
diagnosed: |-
  (?ix) github\.com/\S{1,100}/(?:blob|commit)/ | \b(?: root\ cause\ is | (?:is|was)\ caused\ by
    | (?:the|a|possible|suggested|proposed)\ fix\ (?:is|would) | (?:after|while)\ (?:\w{1,12}\ )?debug(?:ging)? )\b

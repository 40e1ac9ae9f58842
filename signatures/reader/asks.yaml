# What dejabug may ask a reporter for. A signature names these under `ask`.
#   text      completes "It would help to add ..."
#   projects  the wording for one project's users
#   supplied  a pattern that shows it is already there
# The first three are judged from the Report instead. A project named under `environment` is asked
# for its environment and command even when no signature says so.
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
  command:
    text: the command that you ran
    projects:
      vllm: the command or script that starts the engine
      sglang: the command or script that starts the engine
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

# NCCL, Gloo, Ray and parallel layouts.
signatures:
  - id: nccl-timeout
    name: NCCL collective timed out
    match: 'Watchdog caught collective operation timeout|ProcessGroupNCCL.s watchdog got stuck'
    role: consequence
    labels: distributed
    ask: nccl-log
    examples: '[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE)'

  - id: nccl-system-error
    name: NCCL system error
    match: 'NCCL error.{0,120}unhandled system error|ncclSystemError'
    role: family
    labels: distributed
    ask: nccl-log
    examples: 'RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)'

  - id: nccl-cuda-error
    name: CUDA error inside NCCL
    match: 'NCCL error.{0,120}unhandled cuda error|ncclUnhandledCudaError|NCCL WARN Cuda failure'
    role: family
    labels: distributed
    ask: nccl-log
    examples: 'RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)'

  - id: nccl-invalid-usage
    name: NCCL called in an invalid way
    match: 'NCCL error.{0,120}invalid (usage|argument)|ncclInvalid(Usage|Argument)'
    role: family
    labels: distributed
    ask: nccl-log
    examples: 'RuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=WARN for details)'

  - id: nccl-internal-error
    name: NCCL internal error
    match: 'NCCL error.{0,120}internal error|ncclInternalError|Test NCCL failure'
    role: family
    labels: distributed
    ask: nccl-log
    examples: 'RuntimeError: NCCL error: internal error - please report this issue to the NCCL developers'

  - id: nccl-duplicate-gpu
    name: Two ranks on the same GPU
    match: 'Duplicate GPU detected'
    labels: distributed
    examples: 'NCCL WARN Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000'

  - id: nccl-topology
    name: NCCL could not work out the topology
    match: 'NCCL WARN (Could not find (NET|GPU) with|XML Import|Attribute \w+ of node|MNNVL .{0,80}not working)'
    labels: distributed
    ask: nccl-log
    examples: 'NCCL WARN Could not find NET with id 0'
    counterexamples: 'NCCL WARN Could not find a path for pattern 1, falling back to simple order'

  - id: nccl-cannot-connect
    name: NCCL cannot reach another node
    match:
      - 'socket(Start|Poll)Connect: connect (to|returned)|socketFinalizeAccept: wrong'
      - 'Bootstrap : no socket interface found|NCCL WARN Connect to \S+ failed'
    labels: distributed
    ask: interfaces
    advice: >-
      NCCL may have picked an interface that is up but does not reach the other nodes. Name the right one in
      `NCCL_SOCKET_IFNAME` on every node.
    source: https://github.com/NVIDIA/nccl/blob/648f223d290f/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
    tried: 'NCCL_SOCKET_IFNAME'
    not_for: 'NCCL_SOCKET_IFNAME set'
    examples: 'NCCL WARN socketStartConnect: Connect to 192.0.2.7<40001> failed : Software caused connection abort'
    counterexamples: 'NCCL INFO Bootstrap : Using eth0:192.0.2.7<0>'

  - id: nccl-nvls-failure
    name: NVLink SHARP could not be set up
    match: 'Failed to bind NVLink SHARP|nvls\.cc:\d+ NCCL WARN'
    labels: distributed
    examples: 'NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152'
    counterexamples: 'NCCL INFO NVLS multicast support is not available on dev 0'

  - id: nccl-host-memory-peer-access
    name: NCCL host memory needs peer access
    match: "Cuda failure 217 'peer access is not supported"
    labels: distributed
    advice: >-
      On machines without NVLink this is likely a driver bug. Update the driver, or set
      `NCCL_CUMEM_HOST_ENABLE=0`.
    source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#known-issues
    examples: "NCCL WARN Cuda failure 217 'peer access is not supported between these two devices'"

  - id: peer-access-unsupported
    name: GPUs cannot access each other's memory
    match: 'peer access is not supported between|Error happened when batch testing peer-to-peer access'
    role: family
    labels: distributed
    examples: 'RuntimeError: CUDART error: peer access is not supported between these two devices'

  - id: custom-all-reduce-failure
    name: Failure in the custom all-reduce
    match: 'Cuda error \S{0,120}custom_all_reduce\w*\.\w+:\d+|CUDASymmetricMemory.{0,60}(error|fail)'
    labels: distributed
    examples: "Failed: Cuda error /workspace/csrc/custom_all_reduce.cuh:400 'invalid argument'"
    counterexamples: 'custom_all_reduce.py:200] Registering 70 cuda graph addresses'

  - id: collective-mismatch
    name: Ranks ran different collectives
    match: 'Detected mismatch between collectives|op\.preamble\.length <= op\.nbytes|Message truncated : received'
    labels: distributed
    examples: 'RuntimeError: Detected mismatch between collectives on ranks.'

  - id: gloo-cannot-connect
    name: Gloo cannot reach another rank
    match: 'Gloo connectFullMesh failed|Unable to find (address|interface) for|gloo.{0,80}ss1\.ss_family == ss2'
    labels: distributed
    ask: interfaces
    advice: Set `GLOO_SOCKET_IFNAME` on every node to the interface that reaches the others.
    source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#incorrect-network-setup
    examples: 'RuntimeError: Gloo connectFullMesh failed with [pair.cc:144] no error'
    counterexamples: '[Gloo] Rank 0 is connected to 1 peer ranks.'

  - id: peer-rank-lost
    name: Another rank died or stopped answering
    match:
      - 'gloo.{0,80}(Connection (closed|reset) by peer|Read error|Timed out waiting)'
      - 'remote process exited or there was a network error|ncclRemoteError|Connection closed by remote peer'
      - 'NCCL communicator was aborted'
    role: consequence
    examples: 'RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.7]:4000'

  - id: rendezvous-failed
    name: Ranks did not all join at start-up
    match:
      - 'Timed out after \d+ seconds waiting for clients|client socket has (timed out|failed to connect to any)'
      - 'DistStoreError|DistNetworkError|retrieving ncclUniqueId from|Did not receive response from front-end'
      - 'waitForInput: socket .{0,200}timed out'
    role: family
    labels: distributed
    ask: interfaces
    examples: 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 2/4 clients joined.'

  - id: rank-did-not-load
    name: Some ranks did not finish loading the model
    match: 'could finish the model loading, but there are other ranks'
    role: consequence
    examples: "ValueError: TP rank 0 could finish the model loading, but there are other ranks that didn't finish loading."

  - id: process-group-state
    name: Process group missing or set up twice
    match:
      - 'parallel group is (already|not) initialized|Default process group has not been initialized'
      - 'initialize the default process group twice|parallel group already initialized'
    examples: 'AssertionError: tensor model parallel group is already initialized'

  - id: not-divisible-across-gpus
    name: Model cannot be split over this many GPUs
    match:
      - 'AssertionError: \d+ is not divisible by \d+'
      - 'must be divisible by (the )?(tensor.parallel.size|tp_size|ep_size|moe_tp_size)'
      - 'assert .{0,60}% (self\.)?(attn_|moe_)?[te]p_size == 0'
    advice: >-
      The parallel size must divide the dimension that the error names. A smaller power of two usually does.
    source: https://github.com/sgl-project/sglang/issues/3436
    tried: '\bdivi(de|sible by).{0,40}\b(but|however|so)\b|\b(tp|tensor[-_ ]parallel\S*)\W{1,3}\d+.{0,30}\b(works|fine|ok)\b'
    examples: 'ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).'

  - id: pipeline-parallel-unsupported
    name: Pipeline parallelism not supported here
    match: 'Pipeline parallel(ism)? is (not|only) (currently )?(supported|compatible)'
    where: [log, title]
    labels: distributed
    examples: 'NotImplementedError: Pipeline parallelism is not supported for this model.'

  - id: ray-lacks-gpus
    name: Ray cannot place the workers
    match:
      - 'number of required \w+ exceeds the total number of available|Cannot provide a placement group'
      - 'Ray does not allocate any GPUs|Current node has no \w+ available'
      - 'Not enough resources to allocate \d+ placement groups|No available node types can fulfill'
    labels: ray
    examples: 'ValueError: Cannot provide a placement group of 8 GPUs within 1800 seconds.'

  - id: ray-node-address
    name: Ray and the engine disagree on a node's address
    match: 'Every node should have a unique IP address|The DP master node \(ip: \S+ is missing or dead'
    labels: ray
    advice_for:
      vllm:
        advice: Set `VLLM_HOST_IP` on each node to that node's own address.
        source: https://github.com/vllm-project/vllm/blob/0725c5f71b6f/docs/usage/troubleshooting.md#incorrect-network-setup
    examples: 'RuntimeError: Every node should have a unique IP address. Got 2 nodes'

  - id: ray-channel-timeout
    name: Ray compiled graph timed out
    match: 'RayChannelTimeoutError'
    role: family
    labels: ray
    examples: 'ray.exceptions.RayChannelTimeoutError: System error: Timed out acquiring the read lock.'

  - id: ray-actor-died
    name: A Ray worker died
    match: 'The actor died unexpectedly|ActorDiedError|RayActorError'
    role: consequence
    examples: 'ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.'

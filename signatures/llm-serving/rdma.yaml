# RDMA, NVSHMEM, DeepEP, and the KV transfer of disaggregated serving.
signatures:
  - id: deepep-timeout
    name: DeepEP timed out waiting for another rank
    match:
      - 'DeepEP (dispatch|combine|timeout)\b.{0,40}(timeout|check failed|for dispatch|for combine)'
      - 'DeepEP error: .{0,20}timeout'
    labels: distributed
    ask: network
    examples:
      - 'DeepEP combine forwarder (RDMA check) timeout, channel: 1, RDMA: 0, nvl: 3'
      - 'RuntimeError: DeepEP error: CPU recv timeout'
    counterexamples: 'DeepEP dispatch takes 160 us'

  - id: deepep-token-limit
    name: Batch too large for DeepEP's buffer
    match: 'Assertion.{0,200}(<= num_max_dispatch_tokens_per_rank|total_bytes <= num_rdma_bytes|<= num_nvl_bytes)'
    examples: "RuntimeError: Failed: Assertion error deep_ep.cpp:1100 'x.size(0) <= num_max_dispatch_tokens_per_rank'"

  - id: deepep-failure
    name: Failed check in DeepEP
    match: '(Assertion (error|failed):?|CUDA error) \S{0,120}(DeepEP/|deep_ep|internode|intranode|ibgda_device)'
    role: family
    examples: "RuntimeError: Failed: Assertion error /src/DeepEP/csrc/deep_ep.cpp:40 'num_ranks > 0'"

  - id: ibgda-unavailable
    name: NVSHMEM could not start IBGDA
    match:
      - 'init failed for transport: IBGDA|neither nv_peer_mem,? n?or nvidia_peermem'
      - 'ibgda\.cpp:\d+:.{0,80}(non-zero status|NULL value|failed)|ibgda_\w+ (failed|with error)'
    labels: distributed
    ask: network
    examples: 'transport.cpp:nvshmemi_transport_init:275: init failed for transport: IBGDA'

  - id: nvshmem-init-failed
    name: NVSHMEM failed to start
    match:
      - 'nvshmem (setup connections|initialization|common init|detect topo) failed|connect EPS failed'
      - 'nvshmem.{0,120}non-zero status: \d|building transport map failed|NVSHMEM \w+ library version does not match'
    role: family
    labels: distributed
    ask: network
    examples: 'init.cu:1007: non-zero status: 7 nvshmem setup connections failed'
    counterexamples: 'nvshmem/src/modules/bootstrap/uid/bootstrap_uid.cpp:bootstrap_uid_barrier:559: rank 0 nranks 2 tag 0 - ENTER'

  - id: rdma-registration-failed
    name: RDMA memory registration failed
    match:
      - 'ibv_(reg_(dmabuf_)?mr\w*|create_(qp|cq))(\(.{0,120}\))? failed'
      - 'Failed to register memory|(Mooncake|batch) memory registration failed|Failed to create QP'
      - 'NET/OFI Unable to register memory'
    ask: rdma
    advice: >-
      Registering GPU memory needs GPUDirect RDMA. Check that the `nvidia_peermem` module is loaded, and that
      a container has the privileges to use it.
    source: https://github.com/sgl-project/sglang/issues/6753
    tried: 'peer[-_]?mem|gpu ?direct|\bgdr'
    not_for: 'Cannot allocate memory|create[_ ](qp|cq)'
    examples: 'NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory'

  - id: rdma-queue-pair-failed
    name: RDMA connection could not be set up
    match: 'ibv_modify_qp failed|Failed to modify QP to RT[RS]'
    labels: distributed
    ask: rdma
    advice: >-
      On RoCE this often means a wrong GID index. Compare the one in use with the RoCE v2 entry that
      `show_gids` lists.
    source: https://github.com/NVIDIA/nccl/blob/648f223d290f/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
    tried: 'GID_INDEX|show_gids'
    examples: 'NCCL WARN Call to ibv_modify_qp failed with error Invalid argument'

  - id: rdma-transfer-error
    name: RDMA transfer failed on the network
    match:
      - 'NET/IB ?: Got completion (from peer|with error)|transport retry counter exceeded'
      - 'IBV_WC_\w+_ERR|Process failed for slice|ibv_poll_cq (completion status|failed)'
      - 'mlx5: \S+ got completion with error'
    labels: distributed
    ask: rdma
    examples: 'NCCL WARN NET/IB : Got completion from peer 192.0.2.7<4000> with error 12, opcode 0, len 0'

  - id: rdma-device-missing
    name: No usable RDMA device
    match:
      - 'No matched device found|No available RNIC|No RDMA devices found|Device \S+ port not active'
      - 'NCCL WARN Error: network \w+ not found'
    ask: rdma
    advice: Check the device names that you passed against `ibv_devinfo`, and that their ports are active.
    source: https://github.com/kvcache-ai/Mooncake/blob/0d930543bd64/docs/source/troubleshooting/troubleshooting.md
    tried: 'ibv_devinfo|ibv_devices|ibstat|hca_id:'
    examples: 'E0101 rdma_transport.cpp:470] RdmaTransport: No available RNIC'
    counterexamples: 'NCCL INFO NET/IB : No device found.'

  - id: mooncake-failure
    name: Mooncake transfer engine failure
    match:
      - 'Mooncake.{0,30}(initialization|transfer|setup) failed|Transfer Return Error|Failed to (setup|initialize) Mooncake'
      - 'Failed to exchange handshake description|Error from etcd client|mooncake session \S+ is not alive'
      - 'Failed to .{0,40}Mooncake Store'
      - 'Sync batch data transfer timeout|SocketHandShakePlugin: (connect|failed)'
    role: family
    labels: disaggregation
    examples: 'RuntimeError: Mooncake Transfer Engine initialization failed.'

  - id: nixl-failure
    name: NIXL transfer failure
    match:
      - 'NIXL_ERR_[A-Z]|nixl[A-Z]\w+Error|NIXL (transfer|handshake) fail|NIXL is not available'
      - 'Remote NIXL agent engine ID mismatch'
    role: family
    labels: disaggregation
    examples: 'nixl._bindings.nixlBackendError: NIXL_ERR_BACKEND'
    counterexamples: 'NIXL is available'

  - id: ucx-failure
    name: UCX error
    match: '\bUCX +ERROR\b'
    role: family
    ask: rdma
    examples: 'select.c:630 UCX  ERROR   no active messages transport to peer'
    counterexamples: 'UCX  WARN  unused environment variable: UCX_HOME'

  - id: kv-transfer-timeout
    name: KV transfer timed out
    match: 'timed out after \S+ in KVPoll\.|Some requests (timed out when bootstrapping|fail to receive KV Cache)'
    labels: disaggregation
    advice_for:
      sglang:
        advice: >-
          If the other side is only busy, raise `SGLANG_DISAGGREGATION_BOOTSTRAP_TIMEOUT` on prefill servers or
          `SGLANG_DISAGGREGATION_WAITING_TIMEOUT` on decode servers.
        source: https://github.com/sgl-project/sglang/blob/48097aac07e8/docs/advanced_features/pd_disaggregation.md
    examples: 'KVTransferError(bootstrap_room=7): Request 7 timed out after 300.0s in KVPoll.WaitingForInput'

  - id: kv-transfer-failed
    name: KV transfer between prefill and decode failed
    match:
      - 'KVTransferError|(Decode|Prefill) (transfer|handshake|bootstrap) failed'
      - 'Failed to (send kv chunk|get kvcache from prefill)|Lost connection with prefill instance'
      - '(Could not fetch|Error fetching) prefill .{0,20}info|Failed to register to bootstrap server'
    role: family
    labels: disaggregation
    examples: 'Decode transfer failed for request rank=0 with exception KVTransferError(bootstrap_room=7)'

  - id: prefill-decode-mismatch
    name: Prefill and decode servers are configured differently
    match: 'mismatch: prefill (server|has)|NIXL compatibility hash mismatch|PD peers disagree'
    labels: disaggregation
    examples: 'RuntimeError: Page size mismatch: prefill server has page_size=64, but decode server has page_size=1.'

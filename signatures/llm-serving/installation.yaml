# Packages that are missing, do not build, or do not fit each other.
signatures:
  - id: torch-abi-mismatch
    name: Extension built for another PyTorch
    match:
      - 'undefined symbol: _*ZN?K?(2at|3c10|5torch|6caffe2)'
      - 'operator torchvision::nms does not exist|PyTorch and torch(vision|audio) were compiled with different'
    unless: 'Failed to (import from|load image)|plan on using image'
    labels: installation
    advice: >-
      A compiled extension works only with the PyTorch version that it was built for. Install that version, or
      rebuild the extension against yours.
    source: https://github.com/sgl-project/sglang/issues/5100
    tried: '\bre-?(buil[dt]|compil)|\b(up|down)grad(ed|ing) (py)?torch'
    examples: 'ImportError: /venv/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN3c106ivalue6FutureD1Ev'
    counterexamples: 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1'

  - id: cuda-library-missing
    name: CUDA library not found
    match: 'lib(cuda|cudart|cublas|cudnn|cusparse|cupti|nvrtc|nccl|nvshmem|torch_cuda|c10_cuda)\w*\.so[\d.]*: cannot open shared'
    unless: 'NCCL INFO|Failed to import (from vllm|NCCL)'
    labels: installation
    examples: 'ImportError: libcudart.so.13: cannot open shared object file: No such file or directory'
    counterexamples: 'NCCL INFO NET/Plugin: libnccl-net.so: cannot open shared object file'

  - id: compiled-ops-missing
    name: Engine's compiled kernels missing
    match:
      - "'_OpNamespace' ('\\w+' )?object has no attribute|Could not load any common_ops library"
      - "No module named '(vllm\\.(_\\w*C\\w*|vllm_flash_attn)|sgl_kernel|deep_ep_cpp)"
      - "name '(vllm_\\w*ops|ops)' is not defined|Tried to instantiate class '_\\w*C\\."
    where: [errors, title]
    labels: installation
    examples: "AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'"

  - id: operator-not-on-backend
    name: Operator not built for this device
    match: "Could not run '\\w+::[\\w.]+' with arguments from the"
    examples: "NotImplementedError: Could not run '_C::rms_norm' with arguments from the 'CPU' backend."

  - id: operator-registered-twice
    name: Two packages register the same operator
    match: 'Tried to register an operator .{0,250}multiple times|Only a single TORCH_LIBRARY can be used'
    examples: 'RuntimeError: Only a single TORCH_LIBRARY can be used to register the namespace example'

  - id: package-version-rejected
    name: Installed package has the wrong version
    match:
      - 'which is less than the minimum required version|version \(\S+\) does not match \S+ version'
      - 'is required for a normal functioning of this module|Numba needs NumPy'
    labels: installation
    examples: 'RuntimeError: flashinfer-cubin version (0.5.2) does not match flashinfer version (0.5.3).'

  - id: platform-unsupported
    name: Operating system or platform not supported
    match:
      - 'only supports Linux platform|does not support Windows|RuntimeError: Unknown runtime environment'
      - "No module named '(resource|fcntl)'|Unsupported platform, please use"
    labels: installation
    examples: 'RuntimeError: uvloop does not support Windows at the moment'

  - id: cuda-version-mismatch
    name: CUDA toolkit differs from PyTorch's
    match: 'detected CUDA version \(\S+\) mismatches|CUDA compiler and CUDA toolkit headers are incompatible'
    labels: installation
    examples: 'RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile PyTorch (12.4).'

  - id: sqlite-cache-failure
    name: SQLite cache on disk failed
    match: 'sqlite3\.(Operational|Database)Error'
    role: family
    examples: 'sqlite3.DatabaseError: database disk image is malformed'

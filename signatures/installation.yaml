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
    examples: 'ImportError: /venv/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN3c106ivalue6FutureD1Ev'
    counterexamples: 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1'

  - id: undefined-symbol
    name: Shared libraries of different versions
    match: 'undefined symbol: '
    unless: 'plan on using image'
    where: [errors, title]
    role: family
    labels: installation
    examples: 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1'

  - id: system-library-too-old
    name: System C or C++ library too old
    match: '(GLIBC|GLIBCXX|CXXABI)_[\d.]+. not found'
    labels: installation
    examples: "ImportError: /lib64/libc.so.6: version `GLIBC_2.34' not found"

  - id: cuda-library-missing
    name: CUDA library not found
    match: 'lib(cuda|cudart|cublas|cudnn|cusparse|cupti|nvrtc|nccl|nvshmem|torch_cuda|c10_cuda)\w*\.so[\d.]*: cannot open shared'
    unless: 'NCCL INFO|Failed to import (from vllm|NCCL)'
    labels: installation
    examples: 'ImportError: libcudart.so.13: cannot open shared object file: No such file or directory'
    counterexamples: 'NCCL INFO NET/Plugin: libnccl-net.so: cannot open shared object file'

  - id: shared-library-missing
    name: Shared library not found
    match: 'cannot open shared object file'
    where: [errors, title]
    role: family
    examples: 'ImportError: libnuma.so.1: cannot open shared object file: No such file or directory'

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

  - id: circular-import
    name: Circular import
    match: 'most likely due to a circular import|partially initialized module'
    where: [errors, title]
    examples: "ImportError: cannot import name 'a' from partially initialized module 'vllm.b'"

  - id: module-missing
    name: Python module missing
    match:
      - 'ModuleNotFoundError: No module named|PackageNotFoundError'
      - 'Error: .{0,120}(Please install|Pleaes install|is not installed|to be installed|pip install)'
    where: [errors, title]
    role: family
    examples: "ModuleNotFoundError: No module named 'example'"
    counterexamples: 'example: Module Not Found'

  - id: import-name-missing
    name: Installed package lacks a name that is imported
    match: "cannot import name |AttributeError: module '[\\w.]+' has no attribute|Could not import module '"
    where: [errors, title]
    role: family
    examples: "ImportError: cannot import name 'Example' from 'transformers'"

  - id: call-signature-mismatch
    name: Caller and callee disagree on arguments
    match:
      - 'got an unexpected keyword argument|missing \d+ required (positional|keyword-only) argument'
      - 'takes .{0,30}positional arguments? but \d+|got multiple values for|incompatible function arguments'
      - 'expected at most \d+ argument\(s\) but received|is missing value for argument|Mismatched number of arguments'
      - 'TypeError: Unexpected keyword argument'
    where: [errors, title]
    role: family
    examples: "TypeError: plan() got an unexpected keyword argument 'window'"

  - id: package-version-rejected
    name: Installed package has the wrong version
    match:
      - 'which is less than the minimum required version|version \(\S+\) does not match \S+ version'
      - 'is required for a normal functioning of this module|Numba needs NumPy'
    labels: installation
    examples: 'RuntimeError: flashinfer-cubin version (0.5.2) does not match flashinfer version (0.5.3).'

  - id: numpy-abi-mismatch
    name: Extension built for another NumPy
    match: 'numpy\.dtype size changed|compiled using NumPy 1\.x cannot be run|numpy\.core\.multiarray failed to import'
    labels: installation
    examples: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility.'

  - id: dependency-conflict
    name: Dependencies cannot be resolved
    match: 'ResolutionImpossible|have conflicting dependencies|No solution found when resolving|requirements are unsatisfiable'
    labels: installation
    examples: 'ERROR: ResolutionImpossible'

  - id: no-matching-wheel
    name: No package for this platform or version
    match:
      - 'No matching distribution found|Could not find a version that satisfies|is not a supported wheel on this platform'
      - "doesn't have a source distribution or wheel for|requires a different Python"
    labels: installation
    examples: 'ERROR: No matching distribution found for example==9.9'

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

  - id: compiler-killed
    name: Compiler killed during the build
    match: 'Killed signal terminated program cc1plus|nvcc error\s*: .{0,30}died due to signal 9|FAILED: \[code=137\]'
    labels: installation
    examples: 'c++: fatal error: Killed signal terminated program cc1plus'

  - id: build-failed
    name: Build from source failed
    # The line that says so is a consequence, and the first error of the build is the one to show.
    match: 'error|failed|fatal'
    where: errors
    when:
      mentions:
        - 'Failed (building|to build) (editable|wheel|installable|`)|subprocess-exited-with-error|metadata-generation-failed'
        - "Error compiling objects for extension|CMake Error|Command '\\['cmake'|failed to solve: process"
    role: family
    labels: installation
    examples:
      - repo: vllm-project/vllm
        body: |
          csrc/ops.cu:7:3: error: use of undeclared identifier 'width'
          ERROR: Failed building wheel for vllm
    counterexamples:
      - {repo: vllm-project/vllm, body: "KeyError: 'width'"}

  - id: python-too-old
    name: Code needs a newer Python
    match: "'(type|ABCMeta)' object is not subscriptable|unsupported operand type\\(s\\) for \\|: '(type|types\\.|_)"
    examples: "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
    counterexamples: "TypeError: 'NoneType' object is not subscriptable"

  - id: sqlite-cache-failure
    name: SQLite cache on disk failed
    match: 'sqlite3\.(Operational|Database)Error'
    role: family
    examples: 'sqlite3.DatabaseError: database disk image is malformed'

  - id: permission-denied
    name: File or folder not writable
    match: 'PermissionError: \[Errno 13\]|\[Errno 30\] Read-only file system'
    where: [errors, title]
    examples: "PermissionError: [Errno 13] Permission denied: '/.cache'"

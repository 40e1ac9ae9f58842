# What the operating system refuses, and crashes in native code.
signatures:
  - id: host-out-of-memory
    name: Host out of memory
    match:
      - 'DefaultCPUAllocator: (can.t allocate|not enough) memory'
      - '\[Errno 12\] Cannot allocate memory|unable to mmap \d+ bytes.{0,200}Cannot allocate memory'
      - 'killed due to (the node running low on memory|memory pressure)'
      - '\bOOMKilled|Out of memory: Kill(ed)? process|oom[-_]kill event'
      - 'std::bad_alloc|^MemoryError\b|Not enough host memory|ValueError: Too large swap space'
    labels: oom
    examples: ['OSError: [Errno 12] Cannot allocate memory', 'Reason: OOMKilled']
    counterexamples: 'ibv_reg_mr failed with error Cannot allocate memory'

  - id: disk-full
    name: Disk full
    match: 'No space left on device|Disk quota exceeded'
    unless: '/dev/shm'
    examples: 'OSError: [Errno 28] No space left on device'
    counterexamples: 'failed to extend /dev/shm/nccl-Ab12Cd: No space left on device'

  - id: file-system-error
    name: File system error
    match: 'Stale file handle|\[Errno 5\] Input/output error'
    where: [errors, title]
    examples: 'OSError: [Errno 116] Stale file handle'

  - id: process-limit
    name: Limit on open files or threads reached
    match: "Too many open files|can't start new thread|pthread_create failed|Thread creation failed"
    examples: 'OSError: [Errno 24] Too many open files'

  - id: permission-denied
    name: File or folder not writable
    match: 'PermissionError: \[Errno 13\]|\[Errno 30\] Read-only file system'
    where: [errors, title]
    examples: "PermissionError: [Errno 13] Permission denied: '/.cache'"

  - id: port-in-use
    name: Port already in use
    match: 'Address already in use|EADDRINUSE'
    examples: 'OSError: [Errno 98] Address already in use'

  - id: address-invalid
    name: Host name or address cannot be used
    match: 'Cannot assign requested address|Name or service not known|Address family not supported|ZMQError: No such device'
    where: [errors, title]
    role: family
    examples: 'zmq.error.ZMQError: Cannot assign requested address'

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

  - id: shared-library-missing
    name: Shared library not found
    match: 'cannot open shared object file'
    where: [errors, title]
    role: family
    examples: 'ImportError: libnuma.so.1: cannot open shared object file: No such file or directory'

  - id: floating-point-exception
    name: Floating point exception in native code
    match: 'Floating point exception|\bSIGFPE\b'
    examples: 'Fatal Python error: Floating point exception'

  - id: heap-corruption
    name: Memory corruption in native code
    match: 'double free (detected|or corruption)|free\(\): invalid|malloc\(\): (corrupted|invalid|unaligned)|stack smashing detected'
    where: [errors, title]
    role: family
    examples: 'free(): invalid pointer'

  - id: segmentation-fault
    name: Segmentation fault
    match: 'Segmentation fault|SIGSEGV|Segfault encountered|Caught signal 11\b'
    # A line of `mono --version`.
    unless: 'SIGSEGV:\s+(altstack|normal)'
    where: [log, title]
    role: consequence
    examples: 'Fatal Python error: Segmentation fault'

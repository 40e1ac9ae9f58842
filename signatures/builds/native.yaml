# Compilers, linkers, CMake and pkg-config.
signatures:
  - id: compiler-killed
    name: Compiler killed during the build
    match: 'Killed signal terminated program cc1plus|nvcc error\s*: .{0,30}died due to signal 9|FAILED: \[code=137\]'
    labels: installation
    examples: 'c++: fatal error: Killed signal terminated program cc1plus'

  - id: compiler-missing
    name: Compiler or build tool missing
    match:
      - 'Failed to find C compiler|Ninja is required to load|cannot execute .cc1plus|No working C\+\+ compiler'
      - "No such file or directory: '(ninja|cmake|gcc|g\\+\\+|c\\+\\+)'|can't find Rust compiler"
      - 'linker .(cc|link\.exe). not found|No CMAKE_(C|CXX)_COMPILER could be found|no acceptable C compiler found'
      - 'Microsoft Visual C\+\+ [\d.]+ (or greater )?is required|Unable to find vcvarsall|command .(gcc|cc|clang|g\+\+). failed: No such file'
      - 'xcrun: error: invalid active developer path|stack Error: (not found: make|Could not find any Visual Studio)'
    examples: 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'

  - id: header-missing
    name: Header file not found
    match: 'fatal error: .?[\w/.+-]+\.h(pp)?.?(: No such file or directory| file not found)|error C1083: Cannot open include file'
    where: errors
    role: family
    examples: ['tls.c:3:10: fatal error: openssl/ssl.h: No such file or directory', "fatal error: 'zlib.h' file not found"]

  - id: link-library-missing
    name: Library not found for linking
    match: '\bld(\.\w+)?: (error: )?(cannot find -l|library not found for -l|unable to find library -l|framework not found)|LNK1(104|181): cannot open (input )?file .\S+\.lib'
    where: [errors, log]
    role: family
    examples: ['/usr/bin/ld: cannot find -lz', 'ld: library not found for -lssl']

  - id: link-symbol-missing
    name: Symbol not found for linking
    match: 'undefined reference to .|Undefined symbols for architecture|LNK20(01|19): unresolved external'
    where: [errors, log]
    role: family
    examples: "main.c:(.text+0x1a): undefined reference to `inflate'"

  - id: build-dependency-missing
    name: Build cannot find a package that it needs
    match:
      - 'Could not find a package configuration file provided by|Could NOT find \w+ \(missing:'
      - 'was not found in the pkg-config search path|The system library `\S+` required by crate'
      - 'Could not find directory of OpenSSL installation|pg_config executable not found'
    unless: '^\s*-- Could NOT'
    where: [errors, log]
    labels: installation
    examples: 'Package libxml-2.0 was not found in the pkg-config search path.'
    counterexamples: '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'

  - id: cmake-version-unsupported
    name: CMake is too old or too new for this project
    match: 'CMake [\d.]+ or higher is required|Compatibility with CMake < [\d.]+ has been removed'
    labels: installation
    examples: 'CMake 3.26 or higher is required.  You are running version 3.16.3'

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
      - body: |
          src/ops.c:7:3: error: use of undeclared identifier 'width'
          ERROR: Failed building wheel for shop
    counterexamples:
      - {body: "KeyError: 'width'"}

# Resolving and downloading packages with pip, uv, npm, cargo, apt and their like.
signatures:
  - id: dependency-conflict
    name: Dependencies cannot be resolved
    match:
      - 'ResolutionImpossible|have conflicting dependencies|No solution found when resolving|requirements are unsatisfiable'
      - 'version solving failed|UnsatisfiableError|\bcode ERESOLVE|ERESOLVE (unable to|could not) resolve'
      - 'failed to select a version for|could not find compatible versions for (gem|pod)|\bNU1(107|605):'
      - 'Your requirements could not be resolved to an installable set|The following packages have unmet dependencies|you have held broken packages'
    labels: installation
    examples: ['ERROR: ResolutionImpossible', 'npm error ERESOLVE unable to resolve dependency tree']
    counterexamples: 'npm warn ERESOLVE overriding peer dependency'

  - id: no-matching-wheel
    name: No package for this platform or version
    match:
      - 'No matching distribution found|Could not find a version that satisfies|is not a supported wheel on this platform'
      - "doesn't have a source distribution or wheel for|requires a different Python"
    labels: installation
    examples: 'ERROR: No matching distribution found for example==9.9'

  - id: python-headers-missing
    name: Python development headers missing
    match: 'Python\.h: (No such file|没有)|.Python\.h. file not found'
    advice: >-
      Compiling an extension needs Python's headers on the include path. On Debian and Ubuntu they are in `python3-dev`.
    source: https://github.com/sgl-project/sglang/pull/18644
    tried: 'python[\d.]*-dev'
    examples: 'main.c:5:10: fatal error: Python.h: No such file or directory'

  - id: numpy-abi-mismatch
    name: Extension built for another NumPy
    match: 'numpy\.dtype size changed|compiled using NumPy 1\.x cannot be run|numpy\.core\.multiarray failed to import'
    labels: installation
    examples: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility.'

  - id: python-externally-managed
    name: pip may not change the system's Python
    match: 'error: externally-managed-environment'
    labels: installation
    examples: 'error: externally-managed-environment'

  - id: python-build-tool-missing
    name: Python build tool missing
    match: "No module named '(distutils|setuptools|pkg_resources|setuptools_rust)['.]|invalid command 'bdist_wheel'|Cannot import 'setuptools\\.build_meta'"
    where: [errors, title]
    labels: installation
    examples: "error: invalid command 'bdist_wheel'"

  - id: package-checksum-mismatch
    name: Downloaded package fails its checksum
    match:
      - 'DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE|Hash mismatch for `|\bHash Sum mismatch|\bcode EINTEGRITY|integrity checksum failed when using'
      - 'failed to verify the checksum of|verifying \S+: checksum mismatch'
    examples: ['npm error code EINTEGRITY', 'E: Failed to fetch http://mirror.example/a.deb  Hash Sum mismatch']

  - id: package-not-found
    name: Package or version not in the registry
    match:
      - '\bcode (E404|ETARGET)\b|notarget No matching version|^(npm (ERR!|error) )?404 Not Found - GET http|is not in (this|the npm) registry|ERR_PNPM_(FETCH_404|NO_MATCHING_VERSION)'
      - 'no matching package named `|could not find `\S+` in registry|Could not find (a valid )?gem .\w|PackagesNotFoundError'
      - 'E: (Unable to locate package|Package .\S+. has no installation candidate)|\bNU110[12]:'
    unless: '\bWARN\b'
    labels: installation
    examples: 'E: Unable to locate package libshop-dev'

  - id: lock-file-outdated
    name: Lock file does not match the manifest
    match:
      - 'can only install packages when your package\.json and package-lock\.json|ERR_PNPM_OUTDATED_LOCKFILE'
      - 'Your lockfile needs to be updated|lockfile would have been modified by this install|missing go\.sum entry'
      - 'needs to be updated,? but .?--locked|pyproject\.toml changed significantly since poetry\.lock'
    examples: 'error: the lock file /src/Cargo.lock needs to be updated but --locked was passed to prevent this'

  - id: package-signature-unverified
    name: Package repository's signature cannot be verified
    match: '\b(NO_PUBKEY|EXPKEYSIG) [0-9A-F]{8}|E: The repository .{1,200} is (not|no longer) signed'
    labels: installation
    examples: "E: The repository 'https://apt.example stable InRelease' is not signed."

  - id: package-manager-locked
    name: Another process holds the package manager's lock
    match: 'Could not get lock /var/(lib|cache)/(dpkg|apt)|Timeout waiting to lock .{1,200}in use by another Gradle'
    examples: 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812 (apt)'

  - id: npm-global-permission
    name: npm may not write to its global folder
    match: 'EACCES.{0,40}/usr/(local/)?lib/node_modules'
    labels: installation
    advice: Install Node.js with a version manager, or give npm a `prefix` in your home folder.
    source: https://docs.npmjs.com/resolving-eacces-permissions-errors-when-installing-packages-globally
    tried: '\b(nvm|fnm|volta|sudo)\b|set prefix|npm_config_prefix'
    examples: "npm error Error: EACCES: permission denied, mkdir '/usr/local/lib/node_modules/shop'"

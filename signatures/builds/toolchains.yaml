# A language's toolchain that is missing, or of the wrong version.
signatures:
  - id: rust-too-old
    name: Rust toolchain too old
    match:
      - 'rustc \S+ is not supported by the following package|requires rustc \S+ or newer'
      - 'feature `edition20\d\d` is required|lock file version .?\d.? (requires|was found)'
    labels: installation
    advice: The build needs a newer Rust than the active one. A distribution's package often lags, so get it through `rustup`.
    source: https://github.com/rust-lang/cargo/issues/14117
    tried: 'rustup|\bMSRV\b|rust-version|rust-toolchain'
    examples: 'error: rustc 1.75.0 is not supported by the following packages:'

  - id: node-version-unsupported
    name: Node.js version not supported
    match:
      - 'npm (ERR!|error) code EBADENGINE|^(npm (ERR!|error) )?(engine|notsup) Unsupported engine|The engine "node" is incompatible with this module|ERR_PNPM_UNSUPPORTED_ENGINE'
      - 'was compiled against a different Node\.js version|Error: Module version mismatch'
    labels: installation
    examples: 'error shop@2.0.0: The engine "node" is incompatible with this module.'
    counterexamples: 'npm warn EBADENGINE Unsupported engine'

  - id: node-addon-build-failed
    name: Native Node.js add-on did not build
    match:
      - 'gyp ERR! (build|configure) error|(gyp ERR! |^)stack Error: '
      # node-gyp's own messages, which are read as errors without its name before them.
      - '^Error: `([^`]*[/\\])?(g?make|gyp|msbuild(\.exe)?)` failed with (exit )?code'
      - '^Error: Could not find any (Python|Visual Studio) installation to use'
    role: family
    labels: installation
    examples: 'gyp ERR! build error'

  - id: java-version-mismatch
    name: Java version does not fit the build
    match:
      - 'Unsupported class file major version|UnsupportedClassVersionError|class file has wrong version|Unsupported major\.minor version'
      - 'invalid (source|target) release: \d|release version \d+ not supported|Gradle plugin requires Java \d'
    examples: 'java.lang.IllegalArgumentException: Unsupported class file major version 65'

  - id: sdk-not-found
    name: JDK or SDK not found
    match:
      - 'JAVA_HOME is (not set|set to an invalid|not defined correctly)|No compiler is provided in this environment'
      - 'SDK location not found|A compatible \.NET SDK was not found|\bNETSDK1045:'
    where: [errors, log]
    labels: installation
    examples: 'ERROR: JAVA_HOME is set to an invalid directory: /opt/jdk'

  - id: jvm-dependency-unresolved
    name: Gradle or Maven could not fetch a dependency
    match:
      - 'Could not resolve (all (files|dependencies|artifacts|task dependencies) for configuration|dependencies for project)|Non-resolvable parent POM'
      - 'Could not find artifact \S+:|Could not find [\w.-]+:[\w.-]+:\d|Plugin \[id: .{1,120}\] was not found'
    role: family
    examples: "Could not resolve all files for configuration ':app:runtimeClasspath'."

  - id: jvm-duplicate-class
    name: Two dependencies hold the same class
    match: 'Duplicate class \S+ found in modules|Multiple dex files define|Program type already present'
    examples: 'Duplicate class com.example.Cart found in modules cart-1.0.jar and shop-2.0.jar'

Gradle, with two missing artifacts:
  cause: 'Could not find org.tiles:core:2.0.'
  log: |
    * What went wrong:
    A problem occurred configuring root project 'atlas'.
    > Could not resolve all artifacts for configuration ':classpath'.
       > Could not find org.tiles:core:2.0.
         Required by:
             project :
       > Could not find org.tiles:extra:2.0.
    * Try:
    > Run with --info or --debug option to get more log output.
Gradle, one line:
  cause: "Plugin [id: 'org.tiles'] was not found"
  log: |
    FAILURE: Build failed with an exception.

    * Where:
    Build file '/src/build.gradle' line: 3

    * What went wrong:
    Plugin [id: 'org.tiles'] was not found in any of the following sources:

    BUILD FAILED in 1s
Gradle, in a CI log:
  cause: 'Namespace not specified.'
  log: |
    2026-01-02T03:04:05.1234567Z * What went wrong:
    2026-01-02T03:04:05.1234567Z A problem occurred configuring project ':maps'.
    2026-01-02T03:04:05.1234567Z > Could not create an instance of type LibraryVariant.
    2026-01-02T03:04:05.1234567Z    > Namespace not specified.
    2026-01-02T03:04:05.1234567Z ##[error]Process completed with exit code 1.
Kotlin under Gradle:
  cause: "Unresolved reference 'zoom'."
  log: |
    > Task :app:compileDebugKotlin FAILED
    w: file:///src/app/Old.kt:3:1 This API is deprecated
    e: file:///src/app/Map.kt:41:9 Unresolved reference 'zoom'.

    * What went wrong:
    Execution failed for task ':app:compileDebugKotlin'.
    > A failure occurred while executing org.jetbrains.kotlin.compilerRunner.GradleKotlinCompilerWorkAction
       > Compilation error. See log for more details
Kotlin, older:
  cause: 'Type mismatch: inferred type is String? but String was expected'
  log: |
    e: /src/app/Map.kt: (41, 9): Type mismatch: inferred type is String? but String was expected
    FAILURE: Build failed with an exception.
javac under Gradle:
  cause: 'error: package org.tiles does not exist'
  log: |
    /src/Map.java:3: error: package org.tiles does not exist
    1 error
    * What went wrong:
    Execution failed for task ':compileJava'.
    > Compilation failed; see the compiler error output for details.
javac under Maven, on Windows:
  cause: 'incompatible types: int cannot be converted to String'
  log: |
    [WARNING] /C:/src/Old.java:[3,1] Rate has been deprecated
    [ERROR] COMPILATION ERROR :
    [ERROR] /C:/src/Tax.java:[9,22] incompatible types: int cannot be converted to String
    [INFO] BUILD FAILURE
Maven, with the reason in its summary:
  cause: 'Could not resolve dependencies for project'
  log: |
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal on project tax: Could not resolve dependencies for project org.tax:tax:jar:1.0: org.rates:rates:jar:9 was not found -> [Help 1]
    [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
Go:
  cause: 'undefined: slices.Chunk'
  log: |
    # example.org/zones/internal/batch
    internal/batch/split.go:14:12: undefined: slices.Chunk
    make: *** [Makefile:8: build] Error 1
apt under BuildKit:
  cause: 'E: Unable to locate package libtiles-dev'
  log: |
    #7 3.101 Reading state information...
    #7 3.118 E: Unable to locate package libtiles-dev
    #7 ERROR: process "/bin/sh -c apt-get install -y libtiles-dev" did not complete successfully: exit code: 100
    ERROR: failed to solve: process "/bin/sh -c apt-get install -y libtiles-dev" did not complete successfully: exit code: 100
apt, after ten seconds:
  cause: "E: Package 'python' has no installation candidate"
  log: |
    12.41 Package python is not available, but is referred to by another package.
    12.43 E: Package 'python' has no installation candidate
    The command '/bin/sh -c apt-get install python' returned a non-zero code: 100
apt, with unmet dependencies:
  cause: 'Depends: libssl1.1 but it is not installable'
  log: |
    The following packages have unmet dependencies:
     mapper : Depends: libssl1.1 but it is not installable
    E: Unable to correct problems, you have held broken packages.
npm 10:
  cause: 'No matching version found for wheel@9.9.9'
  log: |
    npm warn deprecated inflight@1.0.6: This module is not supported
    npm error code ETARGET
    npm error notarget No matching version found for wheel@9.9.9.
    npm error notarget In most cases you or one of your dependencies are requesting
    npm error A complete log of this run can be found in: /root/.npm/_logs/debug-0.log
npm, not found:
  cause: '404 Not Found - GET https://registry.example.org/whel'
  log: |
    npm ERR! code E404
    npm ERR! 404 Not Found - GET https://registry.example.org/whel - Not found
    npm ERR! 404  'whel@*' is not in this registry.
npm, around a compiler:
  cause: 'fatal error: vips/vips8: No such file or directory'
  log: |
    npm ERR! code 1
    npm ERR! path /app/node_modules/thumbs
    npm ERR! command failed
    npm ERR! command sh -c node-gyp rebuild
    npm ERR! make: Entering directory '/app/node_modules/thumbs/build'
    npm ERR! ../src/a.cc:13:10: fatal error: vips/vips8: No such file or directory
    npm ERR! gyp ERR! stack Error: `make` failed with exit code: 2
npm, around a script:
  cause: 'sh: 1: vite: not found'
  log: |
    sh: 1: vite: not found
    npm ERR! code ELIFECYCLE
    npm ERR! site@1.0.0 build: `vite build`
    npm ERR! Exit status 1
CI, after a linter:
  cause: "F401 'os' imported but unused"
  log: |
    Run flake8 src
    src/nav.py:1:1: F401 'os' imported but unused
    Found 1 error.
    ##[error]Process completed with exit code 1.
CI, after a plain sentence:
  cause: 'the lock file is out of date'
  log: |
    $ ./check-lock
    the lock file is out of date
    Cleaning up project directory and file based variables
    ERROR: Job failed: exit code 1
CI, after a test:
  cause: 'assert 3 == 4'
  log: |
    E       assert 3 == 4
    E        +  where 3 = len(pages)
    FAILED tests/test_nav.py::test_pages - assert 3 == 4
    Error: Process completed with exit code 1.
CI, after Jest:
  cause: 'expect(received).toBe(expected)'
  log: |
    FAIL src/nav.test.js
      ● nav › counts pages
        expect(received).toBe(expected) // Object.is equality
    Tests:       1 failed, 9 passed, 10 total
    Error: Process completed with exit code 1.
tsc:
  cause: "error TS2322: Type 'string' is not assignable to type 'Array<number>'."
  log: |
    src/nav.ts(4,7): error TS2322: Type 'string' is not assignable to type 'Array<number>'.
    error Command failed with exit code 2.
tsc, pretty:
  cause: "TS2307: Cannot find module './pages'"
  log: |
    src/nav.ts:1:19 - error TS2307: Cannot find module './pages' or its corresponding type declarations.

    Found 1 error in src/nav.ts:1
tsc under webpack:
  cause: "TS2339: Property 'depth' does not exist on type 'Page'."
  log: |
    ERROR in ./src/nav.ts:9:14
    TS2339: Property 'depth' does not exist on type 'Page'.
Bazel, around a compiler:
  cause: "error: 'span' is not a member of 'std'"
  log: |
    ERROR: /src/net/BUILD:3:11: Compiling net/frame.cc failed: (Exit 1): gcc failed: error executing CppCompile command
    net/frame.cc:8:6: error: 'span' is not a member of 'std'
    Target //net:frame failed to build
    ERROR: Build did NOT complete successfully
Bazel, in a rule:
  cause: 'Error in fail: no toolchain for riscv'
  log: |
    ERROR: /src/BUILD:2:8: in kernel rule //:boot:
    Traceback (most recent call last):
    	File "/src/rules.bzl", line 9, column 13, in _kernel
    		fail("no toolchain for " + cpu)
    Error in fail: no toolchain for riscv
    ERROR: Analysis of target '//:boot' failed; build aborted
Bazel, a missing package:
  cause: "no such package '@zlib//'"
  log: |
    ERROR: /src/BUILD:2:8: no such package '@zlib//': The repository '@zlib' could not be resolved and referenced by '//:boot'
    FAILED: Build did NOT complete successfully (2 packages loaded)
Xcode, Swift:
  cause: "error: cannot find 'Timer2' in scope"
  log: |
    ** BUILD FAILED **
    The following build commands failed:
    	SwiftCompile normal arm64 /src/Menu.swift
    /src/Menu.swift:12:9: error: cannot find 'Timer2' in scope
Xcode, linker:
  cause: 'Undefined symbols for architecture arm64: "_OBJC_CLASS_$_Chart"'
  log: |
    Undefined symbols for architecture arm64:
      "_OBJC_CLASS_$_Chart", referenced from:
    ld: symbol(s) not found for architecture arm64
    clang: error: linker command failed with exit code 1 (use -v to see invocation)
Xcode, signing:
  cause: 'Signing for "Menu" requires a development team.'
  log: |
    /src/Menu.xcodeproj: error: Signing for "Menu" requires a development team. (in target 'Menu' from project 'Menu')
    Command PhaseScriptExecution failed with a nonzero exit code
MSBuild:
  cause: 'error NU1101: Unable to find package Charts.'
  log: |
    C:\src\Board.csproj : error NU1101: Unable to find package Charts.
    Build FAILED.
Gradle with a stack trace:
  cause: 'Unsupported class file major version 65'
  log: |
    * What went wrong:
    Could not open settings generic class cache for settings file '/src/settings.gradle'.
    > BUG! exception in phase 'semantic analysis' in source unit '_BuildScript_' Unsupported class file major version 65

    * Try:
    > Run with --scan to get full insights.
Gradle after a deprecation note:
  cause: 'uses-sdk:minSdkVersion 19 cannot be smaller'
  log: |
    Note: Some input files use or override a deprecated API.
    FAILURE: Build failed with an exception.
    * What went wrong:
    Execution failed for task ':app:processDebugMainManifest'.
    > Manifest merger failed : uses-sdk:minSdkVersion 19 cannot be smaller than version 21
    BUILD FAILED in 3s
    Error: Gradle task assembleDebug failed with exit code 1
Gradle with no marks:
  cause: 'SDK location not found'
  log: |
    * What went wrong:
    Could not determine the dependencies of task ':app:compileDebugJavaWithJavac'.
    SDK location not found. Define a valid SDK location with an ANDROID_HOME environment variable.
Gradle with a worker:
  cause: 'Duplicate class a.B found'
  log: |
    Execution failed for task ':app:checkDebugDuplicateClasses'.
    > A failure occurred while executing com.android.build.gradle.internal.tasks.CheckDuplicatesRunnable
       > Duplicate class a.B found in modules one and two
Maven with spaces in the path:
  cause: 'package org.rates does not exist'
  log: |
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.8.1:compile (default-compile) on project tax: Compilation failure: Compilation failure: 
    [ERROR] /home/a b/Tax.java:[3,17] package org.rates does not exist
Maven with a fatal compiler error:
  cause: 'invalid target release: 21'
  log: |
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.8.1:compile (default-compile) on project tax: Fatal error compiling: invalid target release: 21 -> [Help 1]
Kotlin with a short path:
  cause: 'Unresolved reference: zoom'
  log: |
    e: Map.kt:41:9 Unresolved reference: zoom
    org.gradle.api.tasks.TaskExecutionException: Execution failed for task ':compileKotlin'.
Kotlin, with no line:
  cause: 'Module was compiled with an incompatible version of Kotlin'
  log: |
    e: /root/.gradle/caches/a.jar!/META-INF/a.kotlin_module: Module was compiled with an incompatible version of Kotlin.
    FAILURE: Build failed with an exception.
apt with a fetch:
  cause: 'Failed to fetch'
  log: |
    #5 1.201 W: GPG error: http://a.example stable InRelease: The following signatures were invalid
    #5 1.310 E: Failed to fetch http://a.example/b.deb  404  Not Found
    #5 1.310 E: Unable to fetch some archives, maybe run apt-get update
apk:
  cause: 'python2 (no such package)'
  log: |
    0.412 ERROR: unable to select packages:
    0.413   python2 (no such package):
    ERROR: failed to solve: process "/bin/sh -c apk add python2" did not complete successfully: exit code: 1
npm with permissions:
  cause: 'EACCES'
  log: |
    npm ERR! code EACCES
    npm ERR! syscall mkdir
    npm ERR! path /usr/lib/node_modules/x
    npm ERR! Error: EACCES: permission denied, mkdir '/usr/lib/node_modules/x'
npm with an engine:
  cause: 'Unsupported engine'
  log: |
    npm error code EBADENGINE
    npm error engine Unsupported engine
    npm error engine Not compatible with your version of node/npm: wheel@2.0.0
npm with a script that is missing:
  cause: 'Missing script: "dev"'
  log: |
    npm ERR! Missing script: "dev"
    npm ERR!
    npm ERR! To see a list of scripts, run:
npm ci:
  cause: 'can only install packages when'
  log: |
    npm ERR! code EUSAGE
    npm ERR! 
    npm ERR! `npm ci` can only install packages when your package.json and package-lock.json are in sync.
    Error: Process completed with exit code 1.
npm with a conflict:
  cause: 'ERESOLVE could not resolve'
  log: |
    npm WARN ERESOLVE overriding peer dependency
    npm ERR! code ERESOLVE
    npm ERR! ERESOLVE could not resolve
pnpm:
  cause: 'Cannot install with "frozen-lockfile"'
  log: |
    ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile" because pnpm-lock.yaml is not up to date
    Error: Process completed with exit code 1.
yarn:
  cause: 'The engine "node" is incompatible'
  log: |
    error wheel@2.0.0: The engine "node" is incompatible with this module. Expected version ">=20".
    error Found incompatible module.
CI with pytest's summary:
  cause: "KeyError: 'unit'"
  log: |
    FAILED tests/test_a.py::test_b - KeyError: 'unit'
    ##[error]Process completed with exit code 1.
CI with a formatter:
  cause: 'Code style issues found'
  log: |
    Checking formatting...
    [warn] src/a.js
    [warn] Code style issues found in the above file. Run Prettier with --write to fix.
    Error: Process completed with exit code 1.
CI with a missing command:
  cause: 'poetry: command not found'
  log: |
    /home/runner/work/_temp/a.sh: line 1: poetry: command not found
    Error: Process completed with exit code 127.
CI with a docker action:
  cause: 'MD013/line-length'
  log: |
    README.md:3:81 MD013/line-length Line length [Expected: 80; Actual: 99]
    Error: The process '/usr/bin/npx' failed with exit code 1
npm around node-gyp:
  cause: 'Could not find any Python'
  log: |
    npm ERR! code 1
    npm ERR! path /app/node_modules/shop
    npm ERR! command failed
    npm ERR! command sh -c node-gyp rebuild
    npm ERR! gyp info it worked if it ends with ok
    npm ERR! gyp info using node-gyp@9.4.0
    npm ERR! gyp ERR! configure error
    npm ERR! gyp ERR! stack Error: Could not find any Python installation to use
    npm ERR! gyp ERR! not ok
Symfony's console:
  cause: 'non-existent service'
  log: |
    In CheckExceptionOnInvalidReferenceBehaviorPass.php line 86:

      The service "shop.mailer" has a dependency on a non-existent service "mailer.default".

    Script cache:clear returned with error code 1
Bazel, a target that is not visible:
  cause: 'is not visible from'
  log: |
    ERROR: /w/app/BUILD.bazel:3:10: in cc_binary rule //app:app: target '//lib:cart' is not visible from target '//app:app'. Check the visibility declaration
    ERROR: /w/app/BUILD.bazel:3:10: Analysis of target '//app:app' failed
    ERROR: Analysis of target '//app:app' failed; build aborted
    INFO: Elapsed time: 0.3s
    ERROR: Build did NOT complete successfully
Xcode under Flutter:
  cause: 'Module ''shop'' not found'
  log: |
    Failed to build iOS app
    Error output from Xcode build:
    ↳
        ** BUILD FAILED **
    Parse Issue (Xcode): Module 'shop' not found
    /Users/me/app/ios/Runner/GeneratedPluginRegistrant.m:11:8

    Could not build the application for the simulator.
    Error launching application on iPhone 15.
CocoaPods:
  cause: 'could not find compatible versions'
  log: |
    Analyzing dependencies
    [!] CocoaPods could not find compatible versions for pod "Shop":
      In Podfile:
        Shop (from `../node_modules/shop`)
    Error running pod install
Gradle around AAPT:
  cause: 'android:attr/lStar not found'
  log: |
    * What went wrong:
    Execution failed for task ':shop:verifyReleaseResources'.
    > A failure occurred while executing com.android.build.gradle.tasks.VerifyLibraryResourcesTask$Action
       > Android resource linking failed
         ERROR:/a/build/intermediates/merged_res/release/values/values.xml:194: AAPT: error: resource android:attr/lStar not found.
Gradle behind a runner's tag:
  cause: 'Could not get unknown property'
  log: |
    [RUN_GRADLEW] FAILURE: Build failed with an exception.
    [RUN_GRADLEW] * What went wrong:
    [RUN_GRADLEW] A problem occurred evaluating project ':shop'.
    [RUN_GRADLEW] > Could not get unknown property 'release' for SoftwareComponent container.
    [RUN_GRADLEW] BUILD FAILED in 1m 2s
Maven with a reason under a colon:
  cause: 'Detected JDK'
  log: |
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-enforcer-plugin:3.4.1:enforce (java) on project shop:
    [ERROR] Rule 0: org.apache.maven.enforcer.rules.version.RequireJavaVersion failed with message:
    [ERROR] Detected JDK version 11.0.2 is not in the allowed range [17,).
    [ERROR] -> [Help 1]
dnf:
  cause: 'nothing provides'
  log: |
    Error:
     Problem: conflicting requests
      - nothing provides libssl.so.1.1()(64bit) needed by shop-2.0-1.x86_64
    (try to add '--skip-broken' to skip uninstallable packages)
CI, after a shell tool:
  cause: 'No space left'
  log: |
    cp: error writing '/tmp/out.tar': No space left on device
    ##[error]Bash exited with code '1'.
CI, after a shell script:
  cause: 'unbound variable'
  log: |
    ./ci/deploy.sh: line 14: TARGET: unbound variable
    Error: Process completed with exit code 1.
Xcode, two producers:
  cause: 'Multiple commands produce'
  log: |
    Showing Recent Errors Only
    Multiple commands produce '/Users/me/Build/App.app/PrivacyInfo.xcprivacy'
    Target 'App' has copy command from '/a' to '/b'
    ** BUILD FAILED **
tsc under esbuild:
  cause: 'TS2344'
  log: |
    ✘ [ERROR] TS2344: Type 'T' does not satisfy the constraint 'Array<Line>'. [plugin angular-compiler]

        node_modules/shop/index.d.ts:4:30:
tsc under ts-node:
  cause: 'TS7006'
  log: |
    TSError: ⨯ Unable to compile TypeScript:
    src/a.ts:3:14 - error TS7006: Parameter 'x' implicitly has an 'any' type.
        at createTSError (/a/node_modules/ts-node/src/index.ts:859:12)
apt under Vagrant:
  cause: 'Could not get lock'
  log: |
    shop-vm: Reading package lists...
    shop-vm: E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812 (apt-get)
    shop-vm: E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), is another process using it?
PHPUnit:
  cause: 'Failed asserting that'
  log: |
    There was 1 failure:

    1) Shop\Tests\CartTest::testTotal
    Failed asserting that 2 is identical to 3.

    /w/tests/CartTest.php:20

    FAILURES!
    Tests: 4, Assertions: 9, Failures: 1.
Xcode under Expo:
  cause: 'file not found'
  log: |
    ❌  (ios/Pods/Shop/Cart.h:3:9)

      2 |
    > 3 | #import <React/RCTBridge.h>
        |         ^ 'React/RCTBridge.h' file not found

    › 1 error(s), and 0 warning(s)

    CommandError: Failed to build iOS project. "xcodebuild" exited with error code 65.
MSBuild around an exception:
  cause: 'Could not find file'
  log: |
    error MSB4018: The "Bundle" task failed unexpectedly. [/w/a.csproj]
    error MSB4018: System.AggregateException: One or more errors occurred. [/w/a.csproj]
    error MSB4018:  ---> System.IO.FileNotFoundException: Could not find file '/w/obj/shop.dll'. [/w/a.csproj]
Composer:
  cause: 'requires ext-intl'
  log: |
    Your requirements could not be resolved to an installable set of packages.
      Problem 1
        - Root composer.json requires acme/shop ^3.0 -> satisfiable by acme/shop[v3.0.0].
        - acme/shop v3.0.0 requires ext-intl * -> it is missing from your system.
CI, before Jest's summary:
  cause: 'does not meet'
  log: |
    Jest: "global" coverage threshold for lines (80%) does not meet: 71.2%
    Test Suites: 9 passed, 9 total
    Tests:       40 passed, 40 total
    Time:        8.1 s
    Ran all test suites.
    Error: Process completed with exit code 1.
Gradle with a numbered finding:
  cause: 'requires libraries and applications that'
  log: |
    * What went wrong:
    Execution failed for task ':app:checkReleaseAarMetadata'.
    > A failure occurred while executing com.android.build.gradle.internal.tasks.CheckAarMetadataWorkAction
       > An issue was found when checking AAR metadata:

           1.  Dependency 'androidx.core:core:1.15.0' requires libraries and applications that
               depend on it to compile against version 35 or later of the Android APIs.
GHC with a bullet:
  cause: "error: [GHC-83865]: Couldn't match expected type ‘Int’"
  log: |
    src/Cart.hs:18:9: error: [GHC-83865]
        • Couldn't match expected type ‘Int’ with actual type ‘Text’
        • In the first argument of ‘total’, namely ‘name’
    Error: [Cabal-7125]
GHC with no code:
  cause: 'Variable not in scope: sumLines :: Cart -> Int'
  log: |
    src/Cart.hs:(18,9)-(19,4): error:
        Variable not in scope:
          sumLines :: Cart -> Int
GHC under Stack, with a warning made an error:
  cause: 'The import of ‘Data.List’ is redundant'
  log: |
    shop> /tmp/shop/src/Cart.hs:3:1: error: [GHC-66111] [-Wunused-imports, Werror=unused-imports]
    shop>     The import of ‘Data.List’ is redundant
    Error: [S-7282]
GHC's panic:
  cause: 'lookupIdSubst'
  log: |
    <no location info>: error:
        panic! (the 'impossible' happened)
      GHC version 9.6.2:
            lookupIdSubst
GCC in Chinese:
  cause: '‘total’未声明'
  log: |
    cart.c:4:9: 错误：‘total’未声明(在此函数内第一次使用)
    make: *** [Makefile:2：cart.o] 错误 1
Terraform:
  cause: 'Error: Client Error: Unable to create the shelf, got status 409: the name is taken'
  log: |
    ╷
    │ Error: Client Error
    │
    │   with shop_shelf.top,
    │   on main.tf line 4, in resource "shop_shelf" "top":
    │    4: resource "shop_shelf" "top" {
    │
    │ Unable to create the shelf, got status 409: the
    │ name is taken
    ╵
Terraform with values:
  cause: 'Error: Invalid index: The given key does not identify an element'
  log: |
    2026-01-02T03:04:05Z │ Error: Invalid index
    2026-01-02T03:04:05Z │
    2026-01-02T03:04:05Z │   on main.tf line 9, in locals:
    2026-01-02T03:04:05Z │    9:   top = var.shelves[0]
    2026-01-02T03:04:05Z │     ├────────────────
    2026-01-02T03:04:05Z │     │ var.shelves is empty list of string
    2026-01-02T03:04:05Z │
    2026-01-02T03:04:05Z │ The given key does not identify an element in this collection value.

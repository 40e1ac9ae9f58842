Java, three deep:
  cause: 'java.nio.file.AccessDeniedException: /var/lib/shop/lock'
  log: |
    Exception in thread "main" org.shop.BootException: context failed
    	at org.shop.App.main(App.java:9)
    	Suppressed: java.io.IOException: close went wrong too
    		at org.shop.Pool.close(Pool.java:3)
    Caused by: java.io.UncheckedIOException: java.nio.file.AccessDeniedException: /var/lib/shop/lock
    	at org.shop.Lock.take(Lock.java:20)
    	... 3 more
    Caused by: java.nio.file.AccessDeniedException: /var/lib/shop/lock
    	at java.base/sun.nio.fs.UnixException.translateToIOException(UnixException.java:90)
    	... 5 common frames omitted
Java, ending in a refused connection:
  cause: 'java.net.ConnectException: Connection refused'
  log: |
    org.shop.StoreException: the catalogue is not available
    	at org.shop.Store.open(Store.java:9)
    Caused by: java.net.ConnectException: Connection refused
    	at java.base/sun.nio.ch.Net.pollConnect(Native Method)
Java, cause with no message:
  cause: java.lang.NullPointerException
  log: |
    java.lang.RuntimeException: Unable to start activity ComponentInfo{org.notes/org.notes.Main}
    	at android.app.ActivityThread.performLaunchActivity(ActivityThread.java:3449)
    Caused by: java.lang.NullPointerException
    	at org.notes.Main.onCreate(Main.kt:31)
Spring, on one line:
  cause: 'java.lang.IllegalArgumentException: port is out of range'
  log: |
    2026-02-03 10:00:01.120 ERROR 41 --- [main] o.s.boot.SpringApplication : Application run failed
    org.springframework.beans.BeanInstantiationException: Factory method threw exception; nested exception is java.lang.IllegalArgumentException: port is out of range
Crashlytics, two causes:
  cause: 'android.system.ErrnoException: open failed: ENOENT'
  log: |
    Fatal Exception: java.lang.RuntimeException: Could not restore the draft
           at org.notes.Drafts.restore(Drafts.kt:12)
    Caused by java.io.FileNotFoundException: draft.json
           at libcore.io.IoBridge.open(IoBridge.java:574)
    Caused by android.system.ErrnoException: open failed: ENOENT
           at libcore.io.Linux.open(Linux.java)
logcat brief, after another process's noise:
  cause: 'kotlin.UninitializedPropertyAccessException: lateinit property player'
  log: |
    E/Contacts( 412): java.lang.SecurityException: no access to the profile
    E/Contacts( 412): 	at com.vendor.Sync.run(Sync.java:4)
    E/AndroidRuntime( 977): FATAL EXCEPTION: main
    E/AndroidRuntime( 977): java.lang.RuntimeException: Unable to resume activity
    E/AndroidRuntime( 977): 	at android.app.ActivityThread.performResumeActivity(ActivityThread.java:42)
    E/AndroidRuntime( 977): Caused by: kotlin.UninitializedPropertyAccessException: lateinit property player has not been initialized
    E/AndroidRuntime( 977): 	at org.radio.Main.onResume(Main.kt:8)
logcat in Android Studio:
  cause: 'java.lang.IllegalStateException: Fragment is detached'
  log: |
    2026-01-09 18:01:02.345  5120-5120  AndroidRuntime          org.radio     E  FATAL EXCEPTION: main
                                          Process: org.radio, PID: 5120
                                          java.lang.RuntimeException: Failure delivering result
                                          	at android.app.ActivityThread.deliverResults(ActivityThread.java:53)
                                          Caused by: java.lang.IllegalStateException: Fragment is detached
                                          	at org.radio.List.show(List.kt:8)
.NET, on one line:
  cause: "System.IO.FileNotFoundException: Could not load file or assembly 'Charts'"
  log: |
    Unhandled Exception: System.Reflection.TargetInvocationException: Exception has been thrown by the target of an invocation. ---> System.IO.FileNotFoundException: Could not load file or assembly 'Charts'
      at Board.Plugins.Load (System.String name) [0x0001c] in /src/Board/Plugins.cs:41
      --- End of inner exception stack trace ---
      at Board.Program.Main () [0x00000] in <filename unknown>:0
.NET, with a code:
  cause: "SqliteException (0x80004005): SQLite Error 1: 'no such table: Fans'"
  log: |
    Unhandled exception. System.AggregateException: One or more errors occurred. (Saving failed)
     ---> Microsoft.EntityFrameworkCore.DbUpdateException: Saving failed
     ---> Microsoft.Data.Sqlite.SqliteException (0x80004005): SQLite Error 1: 'no such table: Fans'.
       at Board.Store.<SaveAsync>d__12.MoveNext() in C:\src\Board\Store.cs:line 77
Node, with a cause:
  cause: 'getaddrinfo ENOTFOUND tiles.example.org'
  log: |
    TypeError: fetch failed
        at async load (/app/src/tiles.js:4:15) {
      [cause]: Error: getaddrinfo ENOTFOUND tiles.example.org
          at GetAddrInfoReqWrap.onlookupall [as oncomplete] (node:dns:120:26)
anyhow, numbered:
  cause: 'expected `=` after the key at line 3'
  log: |
    Error: could not start the daemon

    Caused by:
        0: reading the settings
        1: expected `=` after the key at line 3
anyhow, with a cause that needs its context:
  cause: 'opening the spool: Permission denied (os error 13)'
  log: |
    Error: opening the spool

    Caused by:
        Permission denied (os error 13)
Cargo:
  cause: 'feature `edition2024` is required'
  log: |
    error: failed to download `shelf v0.4.0`

    Caused by:
      unable to get packages from source

    Caused by:
      feature `edition2024` is required
eyre:
  cause: 'the lock file is from a newer release'
  log: |
    Error:
       0: sync went wrong
       1: the lock file is from a newer release

    Location:
       src/sync.rs:31
a tool's own Cause lines:
  cause: 'unknown field `widht`'
  log: |
    tidy failed
      Cause: Failed to parse /home/me/tidy.toml
      Cause: unknown field `widht`
miette, one cause:
  cause: 'no wheel fits this platform'
  log: |
    × No solution found when resolving dependencies:
    ╰─▶ no wheel fits this platform
miette, with help:
  cause: 'the certificate is self-signed'
  log: |
    Error:   × could not publish
      ├─▶ request to the registry was not sent
      ├─▶ client error (Connect)
      ╰─▶ the certificate is self-signed
      help: pass a root certificate
R, base:
  cause: 'non-numeric argument to binary operator'
  log: |
    > total(plots)
    Error in depth * 2 : non-numeric argument to binary operator
    Calls: total -> sapply
    Execution halted
R, message on the next line:
  cause: 'arguments imply differing number of rows'
  log: |
    Error in data.frame(plot = plots, depth = depths, check.names = FALSE) :
      arguments imply differing number of rows: 3, 4
R, rlang:
  cause: "Column `depth` doesn't exist."
  log: |
    Error in `select()`:
    ! Column `depth` doesn't exist.
    Run `rlang::last_trace()` to see where the error occurred.
R, a reprex with two causes:
  cause: 'could not find function "zone"'
  log: |
    #> Error in `map()`:
    #> ℹ In index: 2.
    #> Caused by error in `mutate()`:
    #> ℹ In argument: `z = zone(x)`.
    #> Caused by error in `zone()`:
    #> ! could not find function "zone"
Julia, a nested task:
  cause: 'BoundsError: attempt to access 3-element Vector{Int64} at index [4]'
  log: |
    ERROR: LoadError: TaskFailedException
    Stacktrace:
     [1] wait(t::Task)
       @ Base ./task.jl:349

        nested task error: BoundsError: attempt to access 3-element Vector{Int64} at index [4]
        Stacktrace:
         [1] step!(grid::Grid)
           @ Tides ~/Tides/src/grid.jl:14
Julia, caused by:
  cause: 'UndefVarError: `depth` not defined'
  log: |
    ERROR: The grid could not be built
    Stacktrace:
     [1] build()
       @ Main ./REPL[1]:5

    caused by: UndefVarError: `depth` not defined
PHP, whose first exception is the cause:
  cause: 'PDOException: SQLSTATE[42S02]: Base table or view not found'
  log: |
    PHP Fatal error:  Uncaught PDOException: SQLSTATE[42S02]: Base table or view not found in /srv/app/Db.php:12
    Stack trace:
    #0 /srv/app/Db.php(12): PDO->query()
    #1 {main}

    Next App\Store\QueryException: listing went wrong in /srv/app/Store.php:40
Crashlytics with an obfuscated class:
  cause: 'token is empty'
  log: |
    Non-fatal Exception: java.lang.RuntimeException: wrapper failed to run
           at a.b.c(SourceFile:3)
    Caused by x3.q: token is empty
           at a.b.d(SourceFile:4)
Java with a class that is no Exception:
  cause: 'HttpClientErrorException$Forbidden: 403'
  log: |
    java.util.concurrent.ExecutionException: upload stopped
    	at a.B.c(B.java:3)
    Caused by: org.springframework.web.client.HttpClientErrorException$Forbidden: 403 Forbidden
    	at a.B.d(B.java:4)
.NET from a logger:
  cause: 'Permission denied'
  log: |
    fail: Microsoft.Extensions.Hosting.Internal.Host[11]
          Hosting failed to start
          System.InvalidOperationException: The store could not be opened.
           ---> System.UnauthorizedAccessException: Access to the path '/data' is denied.
           ---> System.IO.IOException: Permission denied
             --- End of inner exception stack trace ---
.NET with a custom class:
  cause: 'port 3 is closed'
  log: |
    System.Exception: Could not start ---> Fans.DeviceFault: port 3 is closed
       at Fans.Port.Open()
miette with a wrapped cause:
  cause: 'invalid peer certificate'
  log: |
    × Failed to download `a==1.0`
    ├─▶ Failed to fetch:
    │   `https://a.example/a.whl`
    ├─▶ Request failed after 3 retries
    ╰─▶ invalid peer certificate: UnknownIssuer
R with a package:
  cause: 'there is no package called'
  log: |
    Error: package or namespace load failed for ‘soil’ in loadNamespace(i):
     there is no package called ‘terra’
R with a warning after it:
  cause: 'cannot open the connection'
  log: |
    Error in file(file, "rt") : cannot open the connection
    In addition: Warning message:
R in a newer wording:
  cause: 'object not found'
  log: |
    Error in eval(expr): object not found
Crashlytics' console:
  cause: 'lateinit property player'
  log: |
    Fatal Exception: java.lang.RuntimeException
    Unable to start activity ComponentInfo{org.shop/org.shop.Main}: kotlin.UninitializedPropertyAccessException
    android.app.ActivityThread.performLaunchActivity (ActivityThread.java:3449)
    Caused by kotlin.UninitializedPropertyAccessException
    lateinit property player has not been initialized
    org.shop.Main.onCreate (Main.kt:33)
Visual Studio, with an inner exception:
  cause: 'Could not load file or assembly'
  log: |
    System.Windows.Markup.XamlParseException
      HResult=0x80131501
      Message='The invocation of the constructor on type 'Shop.Main' threw an exception.' Line number '6' and line position '9'.
      Source=PresentationFramework
      StackTrace:
       at System.Windows.Markup.WpfXamlLoader.Load(XamlReader xamlReader)

    Inner Exception 1:
    FileNotFoundException: Could not load file or assembly 'Shop.Core, Version=1.0.0.0'. The system cannot find the file specified.
Visual Studio, with the message in a field:
  cause: 'Sequence contains no matching'
  log: |
    System.InvalidOperationException
      HResult=0x80131509
      Message=Sequence contains no matching element
      Source=System.Linq
      StackTrace:
       at System.Linq.ThrowHelper.ThrowNoMatchException()
Elixir, a child that does not start:
  cause: 'could not fetch environment variable'
  log: |
    ** (Mix) Could not start application shop: Shop.Application.start(:normal, []) returned an error: shutdown: failed to start child: Shop.Repo
        ** (EXIT) an exception was raised:
            ** (System.EnvError) could not fetch environment variable "DB_URL" because it is not set
                (elixir 1.16.0) lib/system.ex:713: System.fetch_env!/1
snafu:
  cause: 'missing field'
  log: |
    Error: Could not load the profile

    Caused by these errors (recent errors listed first):
      1: Could not parse profile.toml
      2: missing field `name`
miette with a code:
  cause: 'unexpected end of file'
  log: |
    Error: shop::config::parse

      × Could not read shop.kdl
      ├─▶ Failed to parse the document
      ╰─▶ unexpected end of file
R with a note between the links:
  cause: 'object ''lat'' not found'
  log: |
    #> Error in `geom_point()`:
    #> ! Problem while computing aesthetics.
    #> ℹ Error occurred in the 1st layer.
    #> Caused by error:
    #> ! object 'lat' not found
R with a colon on each line:
  cause: 'libgdal'
  log: |
    Error: package or namespace load failed for ‘shop’ in dyn.load(file, DLLpath = DLLpath, ...):
     unable to load shared object '/usr/lib/R/site-library/shop/libs/shop.so':
      libgdal.so.30: cannot open shared object file: No such file or directory
Android's remote stack trace:
  cause: 'Permission Denial'
  log: |
    [ 06-01 10:00:01.100   900:  900 E/AndroidRuntime ]
    FATAL EXCEPTION: main
    java.lang.RuntimeException: Failure delivering result
    	at android.app.ActivityThread.deliverResults(ActivityThread.java:5000)
    Caused by: java.lang.SecurityException: Permission Denial: reading MediaProvider
    	at android.os.Parcel.createException(Parcel.java:2000)
    Caused by: android.os.RemoteException: Remote stack trace:
    	at com.android.server.am.ActivityManagerService.check(ActivityManagerService.java:1)
xUnit:
  cause: 'Unable to resolve service'
  log: |2
      Failed Shop.Tests.CartTests.Adds [12 ms]
      Error Message:
       System.AggregateException : One or more errors occurred.
    ---- System.InvalidOperationException : Unable to resolve service for type 'Shop.ITax'
      Stack Trace:
         at Shop.Tests.CartTests.Adds() in /w/CartTests.cs:line 20
miette in ASCII:
  cause: 'relative URL without a base'
  log: |2
      x Could not start the proxy
      |-> Could not read the upstream setting
      `-> relative URL without a base

logfmt, go-kit:
  cause: 'compaction failed: block 01H is overlapping'
  log: |
    level=info ts=2026-01-02T03:04:05Z caller=main.go:9 msg="no error so far"
    level=warn ts=2026-01-02T03:04:06Z caller=scrape.go:4 msg="slow target" err="context deadline exceeded"
    level=error ts=2026-01-02T03:04:07Z caller=db.go:88 msg="compaction failed" err="block 01H is overlapping"
logfmt, logrus:
  cause: 'bucket "logs" does not exist'
  log: |
    web-1  | time="2026-01-02T03:04:05Z" level=fatal msg="bucket \"logs\" does not exist"
logrus on a terminal:
  cause: 'pull went wrong: manifest unknown'
  log: |
    INFO[0000] starting
    ERRO[0003] pull went wrong                               error="manifest unknown"
zerolog on a terminal:
  cause: 'token has no subject'
  log: |
    2026-01-02T03:04:05Z INF listening port=80
    2026-01-02T03:04:06Z ERR login refused error="token has no subject" user=4
klog:
  cause: 'secret "tls" not found'
  log: |
    E0102 03:04:05.678901       1 controller.go:329] "Reconciler error" err="secret \"tls\" not found" name="web"
zap on a terminal:
  cause: 'no route for tenant'
  log: "2026-01-02T03:04:05.000Z\tERROR\trouter\tdispatch\t{\"tenant\": 4, \"error\": \"no route for tenant\"}"
JSON, pino:
  cause: 'column "zone" does not exist'
  log: |
    {"level":30,"time":1767000000,"msg":"request completed"}
    {"level":50,"time":1767000001,"err":{"type":"DatabaseError","message":"column \"zone\" does not exist","stack":"x"},"msg":"request errored"}
JSON, with an exception:
  cause: 'java.lang.IllegalStateException: pool is closed'
  log: |
    {"@timestamp": "2026-01-02", "severity": "ERROR", "message": "job stopped", "exception": "java.lang.IllegalStateException: pool is closed\n\tat org.jobs.Pool.take(Pool.java:3)"}
JSON, cut short:
  cause: 'disk quota exceeded'
  log: |
    {"time":"2026-01-02T03:04:05Z","level":"ERROR","msg":"upload","err":"disk quota exceeded for volu
JSON, with nothing wrong:
  cause: null
  log: |
    {"level":"info","msg":"failed attempts are counted","error":null}
a client beside the server:
  cause: "KeyError: 'tenant'"
  log: |
    AxiosError: Request failed with status code 500
        at settle (/app/node_modules/axios/lib/core/settle.js:19:12)
    Traceback (most recent call last):
      File "/srv/gate/views.py", line 8, in login
        return claims["tenant"]
    KeyError: 'tenant'
a command-line client beside the server:
  cause: 'index is corrupt'
  log: |
    Error: Post "http://127.0.0.1:8000/load": EOF
    time=2026-01-02T03:04:05Z level=ERROR msg="index is corrupt"
requests beside the server:
  cause: 'ZeroDivisionError'
  log: |
    requests.exceptions.HTTPError: 502 Server Error: Bad Gateway for url: http://localhost/a
    ZeroDivisionError: division by zero
retried with success:
  cause: 'ValueError: row 4 has no date'
  log: |
    OSError: the mirror is busy
    Retrying in 2 seconds (attempt 1/5)
    Downloaded 14 files
    ValueError: row 4 has no date
retried with success, and nothing else:
  cause: null
  log: |
    2026-01-02 03:04:05 ERROR could not reach the broker, retrying in 5s
    2026-01-02 03:04:10 INFO connected to the broker
retried in vain:
  cause: 'OSError: the mirror is busy'
  log: |
    OSError: the mirror is busy
    Retrying in 2 seconds
    OSError: the mirror is busy
    Failed for good, giving up
    Error: Process completed with exit code 1.
ignored:
  cause: 'TypeError: zone is not iterable'
  log: |
    Could not load the optional theme, ignoring:
    Error: Cannot find module 'dark'
        at load (/app/src/theme.js:3:9)
    TypeError: zone is not iterable
        at plan (/app/src/plan.js:8:2)
a fallback:
  cause: 'RuntimeError: font table is empty'
  log: |
    ImportError: libspeed.so: cannot open shared object file
    Falling back to the pure Python parser
    RuntimeError: font table is empty
followed by normal work:
  cause: 'java.lang.ArithmeticException: / by zero'
  log: |
    java.io.FileNotFoundException: banner.txt
    	at org.shop.Banner.read(Banner.java:3)
    2026-01-02 03:04:05 INFO Server started on port 80
    java.lang.ArithmeticException: / by zero
    	at org.shop.Tax.rate(Tax.java:8)
a line at the level of an error:
  cause: 'Row templates for class "item" do not match'
  log: |
    [INFO] :   Opening the list
    [ERROR] :  Row templates for class "item" do not match
    [ERROR] :  Project failed to build after 3s
NUnit:
  cause: 'System.OverflowException : Value was too large for an Int32.'
  log: |
    System.OverflowException : Value was too large for an Int32.
logfmt after a warning:
  cause: 'runner has no memory left'
  log: |
    time=2026-03-11T09:14:02.118Z level=WARN source=gpu.go:3 msg="unable to query the card" error="not found"
    time=2026-03-11T09:14:03.118Z level=ERROR source=sched.go:4 msg="error loading model" error="runner has no memory left"
    [GIN] 2026/03/11 - 09:14:04 | 500 |  1.2s | 127.0.0.1 | POST "/api/chat"
logfmt under journald:
  cause: 'address already in use'
  log: |
    Mar 11 09:14:02 box gated[88]: ts=2026-03-11T09:14:02Z lvl=eror msg="Unable to start" err="listen tcp :80: bind: address already in use"
    Mar 11 09:14:02 box systemd[1]: gated.service: Main process exited, code=exited, status=1/FAILURE
    Mar 11 09:14:02 box systemd[1]: gated.service: Failed with result 'exit-code'.
logfmt with no level:
  cause: 'no such host'
  log: |
    ts=2026-03-11T09:14:02Z caller=notify.go:3 msg="sending the alert" err="lookup hooks.example.org: no such host"
JSON from tracing:
  cause: 'queue is full'
  log: |
    {"timestamp":"2026-03-11T09:14:02Z","level":"ERROR","fields":{"message":"enqueue","error":"queue is full"},"target":"jobs"}
JSON with no message:
  cause: 'bad record MAC'
  log: |
    {"level":"fatal","error":"tls: bad record MAC","time":"2026-03-11T09:14:02Z"}
JSON, with the level last:
  cause: 'bucket is missing'
  log: |
    {"caller":"s3.go:3","error":"bucket is missing","level":"error","msg":"backup"}
JSON, indented:
  cause: 'bucket is missing'
  log: |
    {
      "level": "error",
      "msg": "backup",
      "error": "bucket is missing"
    }
urllib3 retries, then another error:
  cause: 'No matching distribution'
  log: |
    WARNING: Retrying (Retry(total=4)) after connection broken by 'ReadTimeoutError("timed out")': /simple/a/
    ERROR: No matching distribution found for a==9
an attempt that failed, then one that did not:
  cause: 'manifest has no layers'
  log: |
    [10:00:01] attempt 1 failed: ConnectionResetError: peer went away
    [10:00:03] attempt 2 ok
    [10:00:09] ValueError: manifest has no layers
a warning with a traceback, then normal work:
  cause: "KeyError: 'unit'"
  log: |
    2026-01-02 03:04:05 WARNING could not read the cache, rebuilding it
    Traceback (most recent call last):
      File "/a/cache.py", line 3, in load
        return json.load(f)
    json.decoder.JSONDecodeError: Extra data: line 1 column 3
    2026-01-02 03:04:06 INFO cache rebuilt
    2026-01-02 03:04:07 INFO processing 40 files
    Traceback (most recent call last):
      File "/a/schema.py", line 3, in describe
        return c["unit"]
    KeyError: 'unit'
an error, then plenty of normal work:
  cause: 'table is locked'
  log: |
    2026-01-02 03:04:05 ERROR telemetry: OSError: endpoint is gone
    2026-01-02 03:04:06 INFO step 1 done
    2026-01-02 03:04:07 INFO step 2 done
    2026-01-02 03:04:08 INFO step 3 done
    2026-01-02 03:04:09 INFO writing the results
    2026-01-02 03:04:10 ERROR RuntimeError: table is locked
an ignored import:
  cause: 'shape is wrong for layer'
  log: |
    [2026-01-02 03:04:05] Ignore import error when loading shop.models.a: cannot import name 'B'
    ValueError: shape is wrong for layer 3
a skipped plugin:
  cause: 'template is missing'
  log: |
    ModuleNotFoundError: No module named 'speedups'
    Skipping the optional plugin.
    RuntimeError: template is missing
a client in a browser beside the server:
  cause: 'column "zone" does not exist'
  log: |
    Uncaught (in promise) SyntaxError: Unexpected token '<', "<!DOCTYPE "... is not valid JSON
    error: column "zone" does not exist
an API client beside the server:
  cause: 'template has no role'
  log: |
    openai.APIError: Error code: 500 - {'detail': 'oops'}
    ValueError: template has no role
JSON with a stack trace:
  cause: 'Queue orders is not declared'
  log: |
    {"@timestamp":"2025-01-05T10:00:00.000Z","@version":"1","message":"Listener stopped","logger_name":"org.shop.Bus","thread_name":"main","level":"ERROR","level_value":40000,"stack_trace":"java.lang.IllegalStateException: Queue orders is not declared\n\tat org.shop.Bus.start(Bus.java:40)\n"}
JSON with a numbered level:
  cause: 'Could not decrypt key'
  log: |
    {"reqId":"aB3dE","level":3,"time":"2025-06-01T10:00:00+00:00","app":"shop","method":"GET","url":"/apps/shop/","message":"Could not decrypt key","exception":{"Exception":"Exception","Message":"Could not decrypt key","Code":0}}
a logger with four-letter levels:
  cause: 'template has no body'
  log: |
    2025/06/01 10:00:00 INFO <site/build.go:20> building pages=12
    2025/06/01 10:00:00 ERRO <site/build.go:44> render stopped err="template has no body"
an exception handed to a warning:
  cause: 'Port must be positive'
  log: |
    10:00:00.100 [main] WARN org.shop.Native - Native transport unavailable, using NIO
    java.lang.UnsatisfiedLinkError: no netty_epoll in java.library.path
    	at java.base/java.lang.ClassLoader.loadLibrary(ClassLoader.java:2429)
    Exception in thread "main" java.lang.IllegalArgumentException: Port must be positive
    	at org.shop.Server.bind(Server.java:31)
a remark between two errors:
  cause: 'Cannot find module'
  log: |
    npm WARN optional SKIPPING OPTIONAL DEPENDENCY: fsevents@2.3.2
    Error: getaddrinfo EAI_AGAIN telemetry.example.org
    Telemetry is unavailable, continuing.
    Error: Cannot find module './build/cart.node'
        at Module._resolveFilename (node:internal/modules/cjs/loader:1145:15)
an error in a test that passed:
  cause: 'lines is not iterable'
  log: |2
      console.error
        Error: Not implemented: window.scrollTo
            at module.exports (/a/node_modules/jsdom/lib/not-implemented.js:9:17)
    PASS src/nav.test.js
    FAIL src/cart.test.js
      ● totals
        TypeError: lines is not iterable
          at total (src/cart.js:4:9)
an optional import:
  cause: 'bad magic'
  log: |
    Traceback (most recent call last):
      File "/a/shop/accel.py", line 2, in <module>
        import shop_fast
    ModuleNotFoundError: No module named 'shop_fast'
    Optional accelerator not available, using the pure Python path.
    Loading index...
    Traceback (most recent call last):
      File "/a/shop/index.py", line 9, in load
        check(h)
    ValueError: bad magic in index header
a check that is put off:
  cause: 'cursor is closed'
  log: |
    ERROR:shop.update:Update check failed, will try later
    Traceback (most recent call last):
      File "/a/shop/update.py", line 4, in check
        get(u)
    ssl.SSLCertVerificationError: certificate verify failed
    INFO:shop:Opening library
    Traceback (most recent call last):
      File "/a/shop/db.py", line 4, in rows
        c.fetchall()
    sqlite3.ProgrammingError: cursor is closed
normal work with no levels:
  cause: 'Cannot read properties'
  log: |
    [10:00:00] Error: GPU process isn't usable here
    [10:00:00] Switching to software rendering
    [10:00:01] Window opened
    [10:00:02] Project loaded
    [10:03:10] TypeError: Cannot read properties of null (reading 'layers')
        at save (/app/main.js:10:3)
a front end beside its back end:
  cause: 'no such column'
  log: |
    frontend-1  | SyntaxError: Unexpected end of JSON input
    backend-1   | sqlite3.OperationalError: no such column: sku
a start without a plugin:
  cause: 'unknown unit'
  log: |
    RuntimeError: could not load the spell-check plugin
    Plugin disabled, starting without it.
    Opened 3 documents.
    ValueError: unknown unit 'furlong'
a download that was resumed:
  cause: 'IndexError'
  log: |
    urllib3.exceptions.SSLError: bad record mac
    Trying to resume download...
    model.bin: 100%|██████████| 4.1G/4.1G [01:10<00:00, 58MB/s]
    Traceback (most recent call last):
      File "/a/shop/run.py", line 4, in go
        x[3]
    IndexError: tuple index out of range

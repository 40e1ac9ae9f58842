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

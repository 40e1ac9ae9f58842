# Whole bodies, in which the words around a log matter, and a piece of the cause, or null for none.
a browser beside the server:
  cause: 'value too long'
  body: |
    In the browser console:
    ```
    Uncaught (in promise) Error: Something went wrong while saving
        at save (app.js:10:3)
    ```
    Server log:
    ```
    psycopg2.errors.StringDataRightTruncation: value too long for type character varying(20)
    ```
a client and a server under headings:
  cause: 'deadlock detected'
  body: |
    ### Client logs

    ```
    shop.errors.ApiError: the order could not be placed
    ```

    ### Server logs

    ```
    psycopg2.errors.DeadlockDetected: deadlock detected
    ```
a client library's class beside another log:
  cause: 'Unique constraint failed'
  body: |
    Network tab: `POST /api/cart 500 (Internal Server Error)`

    ```
    TRPCClientError: Unable to transform response from server
    ```
    Terminal:
    ```
    PrismaClientKnownRequestError: Unique constraint failed on the fields: (`sku`)
    ```
a bare line before the server's log:
  cause: 'nil map'
  body: |
    ```
    $ shopctl apply
    Error: rpc error: code = Unknown desc = stream terminated by RST_STREAM
    ```
    Meanwhile in the pod:
    ```
    level=error msg="handler panicked" err="assignment to entry in nil map"
    ```
an error that the reporter calls harmless:
  cause: 'bad magic'
  body: |
    At start-up there is this, but it is harmless and has always been there:
    ```
    ImportError: libfast.so: cannot open shared object file
    ```
    The real problem comes when saving:
    ```
    ValueError: bad magic in index header
    ```
the lines under an unticked box:
  cause: null
  body: |
    **Which error do you see?**
    - [ ] Error: EACCES permission denied
          (for example `Error: EACCES: permission denied, open '/etc/shop'`)
    - [x] None, the page is blank
a form's instruction:
  cause: null
  body: |
    > **Note**
    > Paste the whole error, such as `TypeError: x is not a function`, not a screenshot.

    - [ ] crash

    The button is the wrong colour.
a panic in a sentence:
  cause: 'slice bounds out of range'
  body: |
    The container restarts in a loop, and the last thing it prints is panic: runtime error: slice bounds out of range [:8] with capacity 0
a log in an HTML table:
  cause: 'meter 4 sends no readings'
  body: |
    <table><tr><td>meters.0</td><td>2026-01-02 03:04:05</td><td>error</td><td>meter 4 sends no readings</td></tr></table>

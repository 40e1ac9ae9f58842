Ruby 3.4:
  cause: 'key not found: :title (KeyError)'
  log: |
    /app/lib/feed.rb:9:in 'Hash#fetch': key not found: :title (KeyError)
    	from /app/lib/feed.rb:9:in 'Feed#title'
Ruby, a class in a module:
  cause: 'No such file or directory @ rb_sysopen - feeds.yml (Errno::ENOENT)'
  log: |
    bundler: failed to load command: mill (/usr/bin/mill)
    /app/lib/load.rb:3:in `read': No such file or directory @ rb_sysopen - feeds.yml (Errno::ENOENT)
    	from /app/lib/load.rb:3:in `block (2 levels) in load'
Ruby, a syntax of its own for require:
  cause: 'cannot load such file -- rexml (LoadError)'
  log: |
    <internal:/usr/lib/ruby/kernel_require.rb>:85:in `require': cannot load such file -- rexml (LoadError)
Rails:
  cause: "ActiveRecord::RecordNotFound (Couldn't find Feed with 'id'=4)"
  log: |
    Completed 500 Internal Server Error in 4ms
    ActiveRecord::RecordNotFound (Couldn't find Feed with 'id'=4):
    app/controllers/feeds_controller.rb:7:in `show'
Rake:
  cause: 'PG::UndefinedTable: ERROR:  relation "feeds" does not exist'
  log: |
    rake aborted!
    PG::UndefinedTable: ERROR:  relation "feeds" does not exist
Elixir, inside an exit:
  cause: '(FunctionClauseError) no function clause matching in Route.zone/1'
  log: |
    ** (exit) exited in: GenServer.call(Router, :next, 5000)
        ** (EXIT) an exception was raised:
            ** (FunctionClauseError) no function clause matching in Route.zone/1
                (parcel 1.0.0) lib/route.ex:3: Route.zone(nil)
Elixir, Mix:
  cause: "(Mix) Can't continue due to errors on dependencies"
  log: |
    ** (Mix) Can't continue due to errors on dependencies
Erlang:
  cause: 'no match of right hand side value {error,enoent}'
  log: |
    ** exception error: no match of right hand side value {error,enoent}
PHP, a call:
  cause: 'Call to undefined function mb_strlen()'
  log: |
    [02-Jan-2026 03:04:05 UTC] PHP Warning:  Undefined array key "x" in /srv/a.php on line 3
    [02-Jan-2026 03:04:05 UTC] PHP Fatal error:  Uncaught Error: Call to undefined function mb_strlen() in /srv/a.php:9
PHP, parsing:
  cause: 'syntax error, unexpected token "}"'
  log: |
    Parse error: syntax error, unexpected token "}" in /srv/a.php on line 31
PHP, memory:
  cause: 'Allowed memory size of 134217728 bytes exhausted'
  log: |
    PHP Fatal error:  Allowed memory size of 134217728 bytes exhausted (tried to allocate 4096 bytes) in /srv/a.php on line 8
Julia:
  cause: 'MethodError: no method matching depth(::String)'
  log: |
    ERROR: LoadError: MethodError: no method matching depth(::String)
    Stacktrace:
     [1] top-level scope
Objective-C:
  cause: 'index 3 beyond bounds [0 .. 2]'
  log: |
    2026-01-02 03:04:05.678 Menu[411:9071] *** Terminating app due to uncaught exception 'NSRangeException', reason: '*** -[__NSArrayM objectAtIndex:]: index 3 beyond bounds [0 .. 2]'
    libc++abi: terminating due to uncaught exception of type NSException
AddressSanitizer:
  cause: 'AddressSanitizer: heap-use-after-free'
  log: |
    ==311==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020 at pc 0x4f1 bp 0x7ff sp 0x7ff
    READ of size 4 at 0x6020 thread T0
        #0 0x4f1 in ring_pop /src/ring.c:40:9
    ==311==ABORTING
MemorySanitizer:
  cause: 'MemorySanitizer: use-of-uninitialized-value'
  log: |
    ==9==WARNING: MemorySanitizer: use-of-uninitialized-value
        #0 0x4f1 in ring_size /src/ring.c:4:9
    error: test failed, exit status 77
LeakSanitizer:
  cause: 'LeakSanitizer: detected memory leaks'
  log: |
    ==9==ERROR: LeakSanitizer: detected memory leaks
    SUMMARY: AddressSanitizer: 40 byte(s) leaked in 1 allocation(s).
UndefinedBehaviorSanitizer:
  cause: 'runtime error: signed integer overflow'
  log: |
    src/ring.c:18:12: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'
Go's race detector:
  cause: 'DATA RACE'
  log: |
    ==================
    WARNING: DATA RACE
    Write at 0x00c000012345 by goroutine 8:
      example.org/ring.(*Ring).Push()
    --- FAIL: TestPush (0.01s)
        testing.go:1398: race detected during execution of test
Valgrind:
  cause: 'Invalid read of size 8'
  log: |
    ==52== Invalid read of size 8
    ==52==    at 0x109A2F: ring_pop (ring.c:40)
Windows event, on one line:
  cause: '0xc0000409'
  log: |
    Faulting application name: Shelf.exe, version: 1.0.0.0 Faulting module name: ucrtbase.dll, version: 10.0.1.2 Exception code: 0xc0000409 Fault offset: 0x7286e
Windows event, with the runtime's own:
  cause: 'System.IO.DirectoryNotFoundException: Could not find a part of the path'
  log: |
    Faulting module name: KERNELBASE.dll, version: 10.0.1.2
    Exception code: 0xe0434352

    Description: The process was terminated due to an unhandled exception.
    Exception Info: System.IO.DirectoryNotFoundException: Could not find a part of the path
       at Shelf.Cache.Open(String path)
Go panic after a client's notice:
  cause: 'panic: assignment to entry in nil map'
  log: |
    Error: rpc error: code = Unavailable desc = transport is closing
    Error: The plugin encountered an error, and failed to respond
    panic: assignment to entry in nil map [recovered]
Go, a fatal error:
  cause: 'fatal error: concurrent map writes'
  log: |
    Error: the worker went away
    fatal error: concurrent map writes
Rust panic with no thread:
  cause: 'byte index 3 is not a char boundary'
  log: |
    error: Panicked while checking a.py: This indicates a bug in the checker.

    panicked at src/text.rs:20:13:
    byte index 3 is not a char boundary
TensorRT, from trtexec:
  cause: 'Could not find any implementation for node'
  log: |
    [01/02/2026-03:04:05] [W] [TRT] Tactic Device request: 4096MB Available: 2048MB.
    [01/02/2026-03:04:05] [E] Error[10]: [optimizer.cpp::computeCosts::3869] Error Code 10: Internal Error (Could not find any implementation for node Conv_3.)
    [01/02/2026-03:04:05] [E] Engine could not be created from network
TensorRT, with no code:
  cause: 'Network must have at least one output'
  log: |
    [TensorRT] ERROR: Network must have at least one output
    Traceback (most recent call last):
      File "run.py", line 9, in <module>
        context = engine.create_execution_context()
    AttributeError: 'NoneType' object has no attribute 'create_execution_context'
a logged failure before a NoneType:
  cause: 'the weights file has no header'
  log: |
    2026-01-02 03:04:05 ERROR the weights file has no header
    Traceback (most recent call last):
      File "run.py", line 9, in <module>
        print(weights.shape)
    AttributeError: 'NoneType' object has no attribute 'shape'
Windows problem signature:
  cause: 'c0000374'
  log: |
    Problem Event Name: APPCRASH
    Application Name: Shelf.exe
    Fault Module Name: ntdll.dll
    Exception Code: c0000374
Windows event in German:
  cause: '0xc0000005'
  log: |
    Name des fehlerhaften Moduls: thumbs.dll, Version: 1.0
    Ausnahmecode: 0xc0000005
Ruby with no frames:
  cause: "undefined method `each' for nil"
  log: |
    NoMethodError: undefined method `each' for nil:NilClass
Ruby with a message on several lines:
  cause: 'could not connect to server'
  log: |
    /gems/pg-1.5/lib/pg.rb:69:in `connect': could not connect to server: No such file or directory (PG::ConnectionBad)
    	Is the server running locally?
Ruby in Jekyll:
  cause: 'Could not locate Gemfile'
  log: |
    C:/Ruby/lib/bundler.rb:3:in `root': Could not locate Gemfile (Bundler::GemfileNotFound)
a Rust panic in a sentence:
  cause: 'index out of bounds'
  log: |
    The window closes and all I have is thread 'main' panicked at src/a.rs:3:9: index out of bounds: the len is 0
a Go panic behind a timestamp:
  cause: 'send on closed channel'
  log: |
    2026/01/02 03:04:05 worker stopped
    panic: send on closed channel
    exit status 2
Elixir at compile time:
  cause: 'undefined function zone/1'
  log: |
    == Compilation error in file lib/route.ex ==
    ** (CompileError) lib/route.ex:3: undefined function zone/1
Elixir in a request:
  cause: 'relation "jobs" does not exist'
  log: |
    [error] #PID<0.5.0> running Web.Endpoint (connection #PID<0.4.0>, stream id 1) terminated
    Request: GET /
    ** (exit) an exception was raised:
        ** (Postgrex.Error) ERROR 42P01 (undefined_table) relation "jobs" does not exist
a runtime's list of its features:
  cause: null
  log: |
    Mono JIT compiler version 6.12.0
    SIGSEGV: altstack
Visual Studio's access violation:
  cause: '0xC0000005'
  log: |
    Exception thrown at 0x00007FF6A1B2C3D4 (shop.dll) in Shop.exe: 0xC0000005: Access violation reading location 0x0000000000000008.
a panic under color-eyre:
  cause: 'byte index 4 is not a char boundary'
  log: |
    The application panicked (crashed).
    Message:  byte index 4 is not a char boundary; it is inside 'é' (bytes 3..5) of `café`
    Location: src/render.rs:88

    Backtrace omitted. Run with RUST_BACKTRACE=1 environment variable to display it.
R under Shiny:
  cause: 'argument is of length zero'
  log: |
    Listening on http://127.0.0.1:4412
    Warning: Error in if: argument is of length zero
      52: renderPlot [app.R#31]
       1: runApp
R in a notebook:
  cause: 'subscript out of bounds'
  log: |
    Error in x[[i]]: subscript out of bounds
    Traceback:

    1. fit_sites(d)
    2. lapply(d, f)
PHP under Artisan:
  cause: 'Call to undefined method'
  log: |2
       BadMethodCallException

      Call to undefined method App\Models\Cart::lines()

      at vendor/laravel/framework/src/Illuminate/Support/Traits/ForwardsCalls.php:67
Spring's failure analysis:
  cause: 'required a bean of type'
  log: |
    ***************************
    APPLICATION FAILED TO START
    ***************************

    Description:

    Parameter 0 of constructor in org.shop.CartService required a bean of type 'org.shop.Tax' that could not be found.

    Action:
Ruby under Sidekiq:
  cause: 'Validation failed'
  log: |
    2025-06-01T10:00:00.000Z pid=1 tid=abc WARN: ActiveRecord::RecordInvalid: Validation failed: Sku can't be blank
    2025-06-01T10:00:00.000Z pid=1 tid=abc WARN: /app/jobs/import.rb:9:in `perform'
Elixir with metadata:
  cause: 'undefined_table'
  log: |
    10:00:00.123 request_id=F8x [error] ** (Postgrex.Error) ERROR 42P01 (undefined_table) relation "carts" does not exist
        (ecto_sql 3.11.1) lib/ecto/adapters/sql.ex:1054: Ecto.Adapters.SQL.raise_sql_call_error/1
Rails with a request id:
  cause: 'undefined local variable'
  log: |
    F, [2025-06-01T10:00:00.100 #12] FATAL -- : [1a2b-3c4d]
    [1a2b-3c4d] ActionView::Template::Error (undefined local variable or method `cart' for an instance of View):
    [1a2b-3c4d] app/views/carts/show.html.erb:3
Windows problem signature with tabs:
  cause: 'c0000005'
  log: |
    Problem Event Name:	APPCRASH
    Application Name:	shop.exe
    Application Version:	1.0.0.0
    Fault Module Name:	d3d11.dll
    Exception Code:	c0000005
    Exception Offset:	0001a2b3
Zig:
  cause: 'panic: attempt to use null value'
  log: |
    thread 4410 panic: attempt to use null value
    /home/a/shop/src/cart.zig:12:30: 0x1034f2c in total (shop)
        const first = self.head.?; // cannot fail after init
                               ^
    Aborted (core dumped)
Zig under its test runner:
  cause: 'panic: integer overflow'
  log: |
    error: 'cart.test.sum' failed: thread 88 panic: integer overflow
    ???:?:?: 0x1032efbbb in _cart.sum (???)
    error: the following command terminated unexpectedly:
Zig's segmentation fault:
  cause: 'Segmentation fault at address 0x8'
  log: |
    Segmentation fault at address 0x8
    C:\shop\src\cart.zig:12:30: 0x7ff6a1 in total (shop.exe.obj)
        if (failed) return error.Empty; // an error for the caller
        ^
Bun:
  cause: 'switch on corrupt value'
  log: |
    panic(main thread): switch on corrupt value
    oh no: Bun has crashed. This indicates a bug in Bun, not your code.
Neovim's callback:
  cause: "attempt to index local 'win' (a nil value)"
  log: |
    Error executing vim.schedule lua callback: ...share/nvim/lazy/shop.nvim/lua/shop/ui.lua:31: attempt to index local 'win' (a nil value)
    stack traceback:
            [C]: in function 'error'
            ...share/nvim/lazy/shop.nvim/lua/shop/ui.lua:31: in function 'open'
Neovim at start-up:
  cause: "module 'shop.cart' not found"
  log: |
    Error detected while processing /home/a/.config/nvim/init.lua:
    E5113: Error while calling lua chunk: /home/a/.config/nvim/init.lua:3: module 'shop.cart' not found:
Neovim with no place:
  cause: 'Invalid window id: 1004'
  log: 'E5108: Lua: Invalid window id: 1004'
Vim:
  cause: 'E684: List index out of range: 2'
  log: |
    Error detected while processing function shop#open[4]..shop#draw:
    line   12:
    E684: List index out of range: 2
Vim's line alone:
  cause: 'E117: Unknown function: shop#open'
  log: 'E117: Unknown function: shop#open'
a linter's code is none of Vim's:
  cause: null
  log: 'E501: Line too long'
Lua:
  cause: "bad argument #1 to 'ipairs'"
  log: "lua5.4: cart.lua:7: bad argument #1 to 'ipairs' (table expected, got nil)"
Windows event in Japanese:
  cause: '0xc0000409'
  log: |
    障害が発生しているモジュール名: ucrtbase.dll、バージョン: 10.0.1.2、タイム スタンプ: 0x2bd748bf
    例外コード: 0xc0000409
    障害オフセット: 0x000000000007286e
Windows event in French:
  cause: '0x40000015'
  log: |
    Nom du module défaillant : thumbs.dll, version : 1.0.0.0, horodatage : 0x2bd748bf
    Code d’exception : 0x40000015
Windows event in a language that is not listed:
  cause: '0xc000041d'
  log: 'Mã ngoại lệ：0xc000041d'
a full-width colon:
  cause: 'the tariff has no night rate'
  log: 'Error：the tariff has no night rate'

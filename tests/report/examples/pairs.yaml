# Two bodies, and whether their causes have the same fingerprint.
bold in a sentence:
  same: true
  one: |
    > Error: runner has terminated: tensor 'blk.0' has wrong shape
  other: |
    The app shows **Error: runner has terminated: tensor "blk.0" has wrong shape** and stops.
a question after the error:
  same: true
  one: |
    It fails with TypeError: cart.lines is not iterable. Any idea why?
  other: |
    ```
    TypeError: cart.lines is not iterable
    ```
italics:
  same: true
  one: |
    *TypeError: cart.lines is not iterable*
  other: |
    ```
    Uncaught TypeError: cart.lines is not iterable
    ```
temporary files:
  same: true
  one: |
    Error: EPERM: operation not permitted, rename 'shop-Xk29fa.tmp' -> 'shop.json'
  other: |
    Error: EPERM: operation not permitted, rename 'shop-p0QzLm.tmp' -> 'shop.json'
dates:
  same: true
  one: |
    RuntimeError: lease expired at Mon, 03 Mar 2025 10:00:00 GMT
  other: |
    RuntimeError: lease expired at Fri, 11 Apr 2025 08:12:44 GMT
objects' hashes:
  same: true
  one: |
    java.lang.IllegalStateException: Fragment CartFragment{a1b2c3d} not attached to org.shop.Main@4e5f6a7
    	at org.shop.CartFragment.show(CartFragment.kt:31)
  other: |
    java.lang.IllegalStateException: Fragment CartFragment{9f00e12} not attached to org.shop.Main@b81c2d
    	at org.shop.CartFragment.show(CartFragment.kt:31)
durations:
  same: true
  one: |
    Error: lock wait exceeded after 1m30.5s on table carts
  other: |
    Error: lock wait exceeded after 850ms on table carts
a function that calls itself:
  same: true
  one: |
    Traceback (most recent call last):
      File "/a/shop/tree.py", line 4, in walk
        walk(n)
      [Previous line repeated 990 more times]
      File "/a/shop/tree.py", line 9, in name
        return str(n)
    RecursionError: maximum recursion depth exceeded while calling a Python object
  other: |
    Traceback (most recent call last):
      File "/a/shop/tree.py", line 4, in walk
        walk(n)
      [Previous line repeated 2984 more times]
    RecursionError: maximum recursion depth exceeded
generated names:
  same: true
  one: |
    Error: No such container: shop-run-x7k2p
  other: |
    Error: No such container: shop-run-9qm4z
ids with dashes:
  same: true
  one: |
    Error: upload V1StGXR8_Z5jdHi6B-myT was already finished
  other: |
    Error: upload Uakgb_J5m9g-0JDMbcJqL was already finished
a path with a space:
  same: true
  one: |
    PermissionError: [Errno 13] Permission denied: 'C:\\Users\\John Smith\\AppData\\shop\\lock'
  other: |
    PermissionError: [Errno 13] Permission denied: '/home/ann/.cache/shop/lock'
minified functions:
  same: true
  one: |
    TypeError: Cannot read properties of undefined (reading 'sku')
        at Xe (https://shop.example.org/assets/index-B4x9kQ2a.js:12:3301)
  other: |
    TypeError: Cannot read properties of undefined (reading 'sku')
        at qt (https://shop.example.org/assets/index-Dm3PzL0c.js:12:3301)
base64:
  same: true
  one: |
    ValueError: state token dGhpcyBpcyBhIHRlc3Q= does not match the session
  other: |
    ValueError: state token k9Zx+Q2m/Lr7TbV0aa1= does not match the session
IPv6 and IPv4:
  same: true
  one: |
    Error: connect EHOSTUNREACH fe80::1c2a:3bff:fe4d:5e6f:8123
  other: |
    Error: connect EHOSTUNREACH 192.168.1.40:8123
proxy classes:
  same: true
  one: |
    java.lang.ClassCastException: class com.sun.proxy.$Proxy41 cannot be cast to class org.shop.Cart
    	at org.shop.Wire.get(Wire.java:3)
  other: |
    java.lang.ClassCastException: class com.sun.proxy.$Proxy187 cannot be cast to class org.shop.Cart
    	at org.shop.Wire.get(Wire.java:3)
a status after a URL:
  same: false
  one: |
    Error: GET https://api.example.org/carts: 403 []
  other: |
    Error: GET https://api.example.org/carts: 429 []
a status in words:
  same: false
  one: |
    RuntimeError: Server responded with 403
  other: |
    RuntimeError: Server responded with 502
javac's symbols:
  same: false
  one: |
    /w/src/Cart.java:12: error: cannot find symbol
        Tax t;
        ^
      symbol:   class Tax
      location: class Cart
  other: |
    /w/src/Cart.java:12: error: cannot find symbol
        Coupon t;
        ^
      symbol:   class Coupon
      location: class Cart
relative modules:
  same: false
  one: |
    src/a.ts(3,9): error TS2307: Cannot find module './lib/cart' or its corresponding type declarations.
  other: |
    src/a.ts(3,9): error TS2307: Cannot find module './lib/tax' or its corresponding type declarations.
Windows' error numbers:
  same: false
  one: |
    OSError: [WinError 126] Error loading "shop.dll"
  other: |
    OSError: [WinError 193] Error loading "shop.dll"
return codes:
  same: false
  one: |
    shop.errors.ToolError: converter died (rc=2)
  other: |
    shop.errors.ToolError: converter died (rc=139)
missing libraries:
  same: false
  one: |
    OSError: /usr/lib/x86_64-linux-gnu/libGL.so.1: cannot open shared object file: No such file or directory
  other: |
    OSError: /usr/lib/x86_64-linux-gnu/libsndfile.so.1: cannot open shared object file: No such file or directory
tombstones:
  same: false
  one: |
    F DEBUG   : signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0
    F DEBUG   : backtrace:
    F DEBUG   :       #00 pc 000000000004a1b2  /data/app/lib/arm64/libshop.so (cart_total+20)
  other: |
    F DEBUG   : signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0
    F DEBUG   : backtrace:
    F DEBUG   :       #00 pc 000000000004a1b2  /data/app/lib/arm64/libcodec.so (decode+8)
the JVM's crashes:
  same: false
  one: |
    # A fatal error has been detected by the Java Runtime Environment:
    #
    #  SIGSEGV (0xb) at pc=0x00007f1, pid=1, tid=2
    #
    # Problematic frame:
    # C  [libshop.so+0x1a2b]  cart_total+0x1b
  other: |
    # A fatal error has been detected by the Java Runtime Environment:
    #
    #  SIGSEGV (0xb) at pc=0x00007f1, pid=1, tid=2
    #
    # Problematic frame:
    # C  [libGL.so.1+0x99]  glDraw+0x1b
Apple's termination reasons:
  same: false
  one: |
    Process:               Shop [812]
    Exception Type:        EXC_CRASH (SIGABRT)
    Termination Reason:    Namespace DYLD, Code 1 Library missing
  other: |
    Process:               Shop [812]
    Exception Type:        EXC_CRASH (SIGABRT)
    Termination Reason:    Namespace TCC, Code 0 This app has crashed because it attempted to access privacy-sensitive data
short random names:
  same: true
  one: |
    FileExistsError: [Errno 17] File exists: 'build_x8k2m9qa'
  other: |
    FileExistsError: [Errno 17] File exists: 'build_p3zr7t1w'
inline code that opens a sentence:
  same: true
  one: |
    `shop/cart.c:9:4: runtime error: division by zero`, but only in debug builds.
  other: &division |
    ```
    shop/cart.c:9:4: runtime error: division by zero
    ```
inline code at both ends of a sentence:
  same: true
  one: |
    `shop/cart.c:9:4: runtime error: division by zero` comes from `make check`
  other: *division
inline code within a sentence:
  same: true
  one: |
    The last run gave me `shop/cart.c:9:4: runtime error: division by zero` again.
  other: *division
an HTML span that opens a sentence:
  same: true
  one: |
    <code>shop/cart.c:9:4: runtime error: division by zero</code>, but only in debug builds.
  other: *division
one Terraform heading and one stock paragraph over two faults:
  same: false
  one: |
    │ Error: Value Conversion Error
    │
    │ This is always an error in the provider. Please report the following to the provider developer:
    │
    │ Received null value, however the target type cannot handle null values.
  other: |
    │ Error: Value Conversion Error
    │
    │ This is always an error in the provider. Please report the following to the provider developer:
    │
    │ Received unknown value, however the target type cannot handle unknown values.
quotation marks that open a sentence:
  same: true
  one: |
    "shop/cart.c:9:4: runtime error: division by zero" is all that it says.
  other: *division
bold that opens a sentence:
  same: true
  one: |
    **shop/cart.c:9:4: runtime error: division by zero** is all that it says.
  other: *division
one Terraform heading over two attributes:
  same: false
  one: &height |
    │ Error: Provider produced inconsistent result after apply
    │
    │ When applying changes to shop_shelf.top, provider "provider[\"registry.terraform.io/acme/shop\"]" produced an
    │ unexpected new value: .height: was cty.NumberIntVal(3), but now null.
    │
    │ This is a bug in the provider, which should be reported in the provider's own issue tracker.
  other: |
    │ Error: Provider produced inconsistent result after apply
    │
    │ When applying changes to shop_shelf.top, provider "provider[\"registry.terraform.io/acme/shop\"]" produced an
    │ unexpected new value: .width: was cty.NumberIntVal(3), but now null.
one Terraform failure under other names, with no box:
  same: true
  one: *height
  other: |
    Error: Provider produced inconsistent result after apply

    When applying changes to module.store.shop_shelf.low["a"], provider
    "module.store.provider[\"registry.opentofu.org/acme/shop\"]" produced an unexpected new
    value: .height: was cty.NumberIntVal(7), but now cty.NumberIntVal(0).

    It happens on each run.
one Terraform heading over two plans:
  same: false
  one: |
    ```
    Error: Provider produced inconsistent final plan

    When expanding the plan for shop_shelf.top to include new values learned so far during apply, provider
    "registry.terraform.io/acme/shop" produced an invalid new value for .height: was known, but now unknown.
    ```
  other: |
    ```
    Error: Provider produced inconsistent final plan

    When expanding the plan for shop_shelf.top to include new values learned so far during apply, provider
    "registry.terraform.io/acme/shop" produced an invalid new value for .width: was known, but now unknown.
    ```
Zig's panic in two functions:
  same: false
  one: &unreachable |
    thread 12 panic: reached unreachable code
    /opt/zig/lib/std/debug.zig:412:14: 0x1034f2c in assert (shop)
    /home/a/src/cart.zig:12:30: 0x1034f4c in total__anon_311 (shop)
  other: |
    thread 12 panic: reached unreachable code
    /opt/zig/lib/std/debug.zig:412:14: 0x1034f2c in assert (shop)
    /home/a/src/till.zig:12:30: 0x1034f4c in open (shop)
Zig's panic in two builds:
  same: true
  one: *unreachable
  other: |
    thread 907 panic: reached unreachable code
    /usr/lib/zig/std/debug.zig:403:14: 0x2000f2c in assert (shop)
    /srv/src/cart.zig:15:30: 0x2000f4c in total__anon_4020 (shop)
Neovim on two machines:
  same: true
  one: |
    E5108: Error executing lua ...re/nvim/lazy/shop.nvim/lua/shop/ui.lua:31: attempt to call method 'draw' (a nil value)
  other: |
    E5108: Lua: /home/b/plugged/shop.nvim/lua/shop/ui.lua:35: attempt to call method 'draw' (a nil value)
    stack traceback:
        /home/b/plugged/shop.nvim/lua/shop/ui.lua:35: in function 'open'
a Windows event in two languages:
  same: true
  one: &thumbs |
    错误模块名称：thumbs.dll，版本：1.0.0.0，时间戳：0x2bd748bf
    异常代码：0xc0000005
  other: |
    Faulting module name: thumbs.dll, version: 1.1.0.0, time stamp: 0x3cd748bf
    Exception code: 0xc0000005
a Windows event in two modules:
  same: false
  one: *thumbs
  other: |
    错误模块名称：fonts.dll，版本：1.0.0.0，时间戳：0x2bd748bf
    异常代码：0xc0000005
a table's borders:
  same: true
  one: |
    | 03:04:06 | error | TypeError: cart.lines is not iterable |
  other: |
    TypeError: cart.lines is not iterable
Triton's log and its table:
  same: true
  one: |
    E0102 03:04:05.678901 1 model_lifecycle.cc:654] "failed to load 'sorter' version 1: Internal: the plan is for another device"
  other: |
    | ranker | 2       | UNAVAILABLE: Internal: the plan is for another device      |

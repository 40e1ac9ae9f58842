# Failures that any Python program can have.
signatures:
  - id: circular-import
    name: Circular import
    match: 'most likely due to a circular import|partially initialized module'
    where: [errors, title]
    examples: "ImportError: cannot import name 'a' from partially initialized module 'shop.b'"

  - id: module-missing
    name: Python module missing
    match:
      - 'ModuleNotFoundError: No module named|PackageNotFoundError'
      - 'Error: .{0,120}(Please install|Pleaes install|is not installed|to be installed|pip install)'
    where: [errors, title]
    role: family
    examples: "ModuleNotFoundError: No module named 'example'"
    counterexamples: 'example: Module Not Found'

  - id: import-name-missing
    name: Installed package lacks a name that is imported
    match: "cannot import name |AttributeError: module '[\\w.]+' has no attribute|Could not import module '"
    where: [errors, title]
    role: family
    examples: "ImportError: cannot import name 'Example' from 'shop'"

  - id: call-signature-mismatch
    name: Caller and callee disagree on arguments
    match:
      - 'got an unexpected keyword argument|missing \d+ required (positional|keyword-only) argument'
      - 'takes .{0,30}positional arguments? but \d+|got multiple values for|incompatible function arguments'
      - 'expected at most \d+ argument\(s\) but received|is missing value for argument|Mismatched number of arguments'
      - 'TypeError: Unexpected keyword argument'
    where: [errors, title]
    role: family
    examples: "TypeError: plan() got an unexpected keyword argument 'window'"

  - id: python-too-old
    name: Code needs a newer Python
    match: "'(type|ABCMeta)' object is not subscriptable|unsupported operand type\\(s\\) for \\|: '(type|types\\.|_)"
    examples: "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
    counterexamples: "TypeError: 'NoneType' object is not subscriptable"

  - id: event-loop-conflict
    name: Engine used from the wrong thread or event loop
    match:
      - "There is no current event loop|event loop is already running|Can't patch loop of type"
      - 'only works in main thread|cannot be called from a running event loop|(attached|bound) to a different (event )?loop'
      - 'daemonic processes are not allowed to have children'
    examples: 'RuntimeError: This event loop is already running'

  - id: cannot-serialise
    name: Object cannot be serialised
    match: "(Can't|cannot) pickle|PicklingError|Object of type .{0,80} is not (JSON )?serializable"
    where: [errors, title]
    examples: "TypeError: cannot pickle '_thread.lock' object"

  - id: invalid-json
    name: Text that should be JSON is not
    match: 'JSONDecodeError: |validation errors? for .{0,60}Invalid JSON: '
    where: errors
    role: family
    examples: 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'

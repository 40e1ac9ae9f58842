# Logs as a viewer, a table or a container runtime shows them.
table row:
  cause: 'meter 4 sends no readings'
  log: |
    meters.0 | 2026-01-02 03:04:06.100 | info | polling all meters
    -- | -- | -- | --
    meters.0 | 2026-01-02 03:04:05.200 | error | (812) meter 4 sends no readings
table with a heading and borders:
  cause: 'the tariff has no night rate'
  log: |
    | Time | Level | Source | Message |
    |---|---|---|---|
    | 03:04:05 | Info | billing | run started |
    | 03:04:06 | Error | billing | the tariff has no night rate |
table with the level first:
  cause: 'the tariff has no night rate'
  log: '| ERROR | 2026-01-02 03:04:05 | billing | the tariff has no night rate |'
table with the level in bold:
  cause: 'the tariff has no night rate'
  log: '| **Error** | 1/2/2026 3:04:05 AM | the tariff has no night rate |'
table with the time first:
  cause: 'the tariff has no night rate'
  log: '2026-01-02 03:04:05.200 | error | the tariff has no night rate'
table with tabs:
  cause: 'meter 4 sends no readings'
  log: "meters.0\t2026-01-02 03:04:05.200\terror\tmeter 4 sends no readings"
table with spaces:
  cause: 'meter 4 sends no readings'
  log: 'meters.0 2026-01-02 03:04:05.200 error meter 4 sends no readings'
table of warnings:
  cause: null
  log: |
    meters.0 | 2026-01-02 03:04:05.200 | warn | meter 4 reports an error now and then
    meters.0 | 2026-01-02 03:04:06.200 | info | all meters were read
klog behind a pod and a container:
  cause: 'configmaps "tariffs" not found'
  log: |
    billing-7d9c5b6f4-x2k8p manager I0102 03:04:05.000001       1 main.go:40] "Starting workers" count=2
    billing-7d9c5b6f4-x2k8p manager E0102 03:04:06.000001       1 sync.go:88] "Sync stopped" err="configmaps \"tariffs\" not found"
klog behind a viewer's clock:
  cause: 'the lease is held by another node'
  log: 'Jan 2, 2026 @ 03:04:05.678 [billing] F0102 03:04:05.678901       1 lease.go:12] the lease is held by another node'
a level behind a clock and a name:
  cause: 'the tariff has no night rate'
  log: |
    2026-01-02T03:04:05.000Z billing INFO run started
    2026-01-02T03:04:06.000Z billing ERROR the tariff has no night rate
a panic behind a clock and a name:
  cause: 'assignment to entry in nil map'
  log: '2026-01-02 03:04:05.000Z billing panic: assignment to entry in nil map'
a second clock behind a name:
  cause: 'the tariff has no night rate'
  log: '2026-01-02T03:04:05Z app/billing 2026/01/02 03:04:05 [error] the tariff has no night rate'
Docker's JSON, with a traceback:
  cause: "KeyError: 'night'"
  log: |
    {"log":"Traceback (most recent call last):\n","stream":"stderr","time":"2026-01-02T03:04:05.000000001Z"}
    {"log":"  File \"/app/bill.py\", line 4, in \u003cmodule\u003e\n","stream":"stderr","time":"2026-01-02T03:04:05.000000002Z"}
    {"log":"    rate = rates[period]\n","stream":"stderr","time":"2026-01-02T03:04:05.000000003Z"}
    {"log":"KeyError: 'night'\n","stream":"stderr","time":"2026-01-02T03:04:05.000000004Z"}
Docker's JSON, around more JSON:
  cause: 'billing stopped: rate "night" is missing'
  log: |
    {"log":"{\"level\":\"info\",\"msg\":\"no error so far\"}\n","stream":"stdout","time":"2026-01-02T03:04:05Z"}
    {"log":"{\"level\":\"error\",\"msg\":\"billing stopped\",\"err\":\"rate \\\"night\\\" is missing\"}\n","stream":"stdout","time":"2026-01-02T03:04:06Z"}
Docker's JSON, in colour and cut short:
  cause: 'TypeError: rates.at is not a function'
  log: '{"log":"\u001b[31mTypeError: rates.at is not a function\u001b[0m\r\n","stream":"std'
Docker's JSON, from grep and Fluentd:
  cause: 'panic: assignment to entry in nil map'
  log: 'ab12-json.log:{"container_name": "/billing", "source": "stderr", "log": "panic: assignment to entry in nil map"}'
Docker's JSON, pasted on one line:
  cause: 'TypeError: rates.at is not a function'
  log: '{"log":"up\n","stream":"stdout","time":"2026-01-02T03:04:05Z"} {"log":"TypeError: rates.at is not a function\n","stream":"stderr","time":"2026-01-02T03:04:06Z"}'
Docker's JSON, broken by hand:
  cause: 'KeyError: "night"'
  log: '{"log":"stopped by "billing" with KeyError: "night"'
Docker's JSON, through jq:
  cause: 'TypeError: rates.at is not a function'
  log: |
    {
      "log": "TypeError: rates.at is not a function\n",
      "stream": "stderr",
      "time": "2026-01-02T03:04:06Z"
    }
Docker's JSON, with no error:
  cause: null
  log: '{"log":"level=info msg=\"0 jobs ended in error\"\n","stream":"stderr","time":"2026-01-02T03:04:05Z"}'
Triton's table:
  cause: "Not found: no file 'model.plan' in version 1"
  log: |
    | Model  | Version | Status                                                        |
    | tagger | 1       | READY                                                         |
    | sorter | 1       | UNAVAILABLE: Not found: no file 'model.plan' in version 1     |
    error: creating server: Internal - failed to load all models
Triton's log:
  cause: 'output ids has no dims'
  log: |
    E0102 03:04:05.678901 1 model_repository_manager.cc:1460] "Poll failed for model directory 'sorter': output ids has no dims"
    I0102 03:04:05.700000 1 server.cc:300] "Waiting for in-flight requests to complete."
    I0102 03:04:05.700001 1 server.cc:316] "Timeout 30: Found 0 model versions that have in-flight inferences"
    I0102 03:04:05.700002 1 server.cc:331] "All models are stopped, unloading models"
    error: creating server: Internal - failed to load all models

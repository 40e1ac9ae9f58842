name: dejabug
description: Reads the log in a new issue, labels it, and comments with the earlier issue and its fix.

branding:
  icon: repeat
  color: purple

inputs:
  token:
    description: The workflow's own token, or a GitHub App's installation token. Not a person's.
    default: ${{ github.token }}
  login:
    description: The name under which GitHub shows what the token writes. Left as it is, GitHub is asked.
    default: github-actions[bot]
  review-url:
    description: A chat completions endpoint whose model grades the links. Optional.
  review-model:
    description: The model that review-url serves.
  review-key:
    description: The endpoint's key, from a secret.

outputs:
  verdict:
    description: The Verdict as one line of JSON, or empty if the event's issue was not triaged.
    value: ${{ steps.dejabug.outputs.verdict }}

runs:
  using: composite
  steps:
    - name: Install uv
      uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
      with:
        enable-cache: false
        working-directory: ${{ github.action_path }}

    - name: Install dejabug
      shell: bash
      env:
        VIRTUAL_ENV: ${{ runner.temp }}/dejabug-venv
        # Some dependencies have no wheels for the newest Python.
        UV_PYTHON: "3.11"
      # `uv sync` would fetch the lock file's own addresses, and pass over a company's mirror.
      run: |
        cd "$GITHUB_ACTION_PATH"
        uv venv --allow-existing --quiet "$VIRTUAL_ENV"
        uv export --frozen --no-dev --no-emit-project --quiet --output-file "$VIRTUAL_ENV/locked.txt"
        uv pip install --python "$VIRTUAL_ENV" --compile-bytecode --quiet --require-hashes -r "$VIRTUAL_ENV/locked.txt"
        uv pip install --python "$VIRTUAL_ENV" --compile-bytecode --quiet --no-deps .

    - name: Restore the cache
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/dejabug-state
        key: dejabug-state-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: dejabug-state-

    - name: Run dejabug
      id: dejabug
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        DEJABUG_LOGIN: ${{ inputs.login }}
        # The sentence model is saved with the history.
        HF_HUB_CACHE: ${{ runner.temp }}/dejabug-state/models
        REVIEW_URL: ${{ inputs.review-url }}
        REVIEW_MODEL: ${{ inputs.review-model }}
        REVIEW_KEY: ${{ inputs.review-key }}
      # An input that is left out must not blank a variable that the workflow has set.
      run: |
        export DEJABUG_REVIEW_URL="${REVIEW_URL:-${DEJABUG_REVIEW_URL:-}}"
        export DEJABUG_REVIEW_MODEL="${REVIEW_MODEL:-${DEJABUG_REVIEW_MODEL:-}}"
        export DEJABUG_REVIEW_KEY="${REVIEW_KEY:-${DEJABUG_REVIEW_KEY:-}}"
        "$RUNNER_TEMP/dejabug-venv/bin/dejabug" action --state "$RUNNER_TEMP/dejabug-state"

    - name: Save the cache
      # Also after a failure, so that an import which ran out of quota goes on from where it stopped.
      if: ${{ !cancelled() && steps.dejabug.outputs.save-cache == 'true' }}
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/dejabug-state
        key: dejabug-state-${{ github.run_id }}-${{ github.run_attempt }}

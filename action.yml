name: copydesk lint
description: Find machine-writing tells and wordiness, and annotate the pull request.
branding: {icon: edit-3, color: blue}

inputs:
  paths:
    description: Files or folders to check, one a line.
    default: .
  changed:
    description: Check only lines that differ from this git revision. It must have been fetched.
    default: ""
  sarif:
    description: Also write the findings to this file as SARIF, for upload to code scanning.
    default: ""
  python:
    description: The interpreter to install with, 3.11 or later.
    default: python3

runs:
  using: composite
  steps:
    # Inputs reach the shell as variables, so nothing in them is ever run.
    - name: Install copydesk
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/copydesk"
        "$RUNNER_TEMP/copydesk/bin/python" -m pip install --quiet \
          -c "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
    - name: Lint
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        CHANGED: ${{ inputs.changed }}
        SARIF: ${{ inputs.sarif }}
      run: |
        lint=("$RUNNER_TEMP/copydesk/bin/copydesk" lint)
        if [ -n "$CHANGED" ]; then lint+=(--changed "$CHANGED"); fi
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        if [ -n "$SARIF" ]; then
          # The run below gives the exit status.
          "${lint[@]}" --format sarif -- "${paths[@]}" > "$SARIF" || true
        fi
        "${lint[@]}" --format github -- "${paths[@]}"

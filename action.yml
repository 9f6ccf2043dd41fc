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
  baseline:
    description: A file from `copydesk lint --write-baseline`, whose findings are accepted.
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
        BASELINE: ${{ inputs.baseline }}
        SARIF: ${{ inputs.sarif }}
      run: |
        lint=("$RUNNER_TEMP/copydesk/bin/copydesk" lint)
        # A push has no base branch, and a new or forced one has no earlier commit either.
        if [[ "$CHANGED" =~ ^(origin/|[0-9a-f]{40})$ ]] && ! git cat-file -e "$CHANGED" 2>/dev/null; then
          echo "There is no earlier revision to compare with, so whole files are checked."
          CHANGED=
        fi
        if [ -n "$CHANGED" ]; then lint+=(--changed "$CHANGED"); fi
        if [ -n "${BASELINE:-}" ]; then lint+=(--baseline "$BASELINE"); fi
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        if [ -n "$SARIF" ]; then
          # The run below gives the exit status.
          "${lint[@]}" --format sarif -- "${paths[@]}" > "$SARIF" || true
        fi
        "${lint[@]}" --format github -- "${paths[@]}"

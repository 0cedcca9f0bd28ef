name: deckcheck
description: Check that the decks of a repository are legal, and annotate the lines at fault.
branding: {icon: check-square, color: green}

inputs:
  paths:
    description: Files and folders to check, one a line.
    default: .
  working-directory:
    description: The folder to run in. Paths start there, and so does the search for deckcheck.lock.
    default: .
  format:
    description: A format's name or file. By default, the list's header or the config decides.
  date:
    description: Judge by the rules and ban list of this day (YYYY-MM-DD).
  region:
    description: eu, us, jp or other.
  banlist:
    description: Ban-list files that replace or extend the list in force, one a line.
  cards:
    description: Card files, one a line.
  ignore:
    description: Rules to switch off, one a line.
  strict:
    description: Whether a warning fails a deck.
    default: "false"
  trust-list:
    description: Whether to believe a list's marks where the card data is silent.
    default: "false"
  accept-names:
    description: Whether to judge a misspelt name as the card that it plainly means.
    default: "false"
  offline:
    description: Whether to keep off the network.
    default: "false"
  locked:
    description: Whether to judge by deckcheck.lock alone.
    default: "false"
  update:
    description: Whether to fetch the ban lists first, and to fail if that cannot be done.
    default: "false"
  output:
    description: Any output of `deckcheck check`, such as sarif or junit.
    default: github
  output-file:
    description: A file to write the output to, instead of the log.
  summary:
    description: Whether to list every deck in the job's summary.
    default: "true"

outputs:
  exit-code:
    description: 0 if every deck is legal, 1 for illegal, 2 for unreadable, 3 for unverified.
    value: ${{ steps.check.outputs.exit-code }}

runs:
  using: composite
  steps:
    # The job's own Python stays as it is, so each of our steps must find this one's library.
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - id: install
      name: Install deckcheck
      shell: bash
      # Not the checkout, where `python -m` would run a pull request's own pip.py.
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        libraries="$(dirname -- "$PYTHON")/../lib"
        if [ "$RUNNER_OS" = Linux ]; then
          export LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        fi
        echo "libraries=${LD_LIBRARY_PATH:-}" >> "$GITHUB_OUTPUT"
        "$PYTHON" -m venv "$RUNNER_TEMP/deckcheck"
        scripts="$RUNNER_TEMP/deckcheck/bin"
        [ -d "$scripts" ] || scripts="$RUNNER_TEMP/deckcheck/Scripts"
        "$scripts/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "deckcheck=$scripts/deckcheck" >> "$GITHUB_OUTPUT"

    # An entry cannot be changed, so each run saves its own and starts from the latest.
    - id: cache
      if: inputs.locked != 'true'
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/deckcheck-cache
        key: deckcheck-${{ runner.os }}-${{ github.run_id }}-${{ github.run_attempt }}-${{ github.job }}
        restore-keys: deckcheck-${{ runner.os }}-

    - id: check
      name: Check the decks
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        DECKCHECK: ${{ steps.install.outputs.deckcheck }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        DECKCHECK_CACHE_DIR: ${{ runner.temp }}/deckcheck-cache
        PYTHONIOENCODING: utf-8
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_DATE: ${{ inputs.date }}
        INPUT_REGION: ${{ inputs.region }}
        INPUT_BANLIST: ${{ inputs.banlist }}
        INPUT_CARDS: ${{ inputs.cards }}
        INPUT_IGNORE: ${{ inputs.ignore }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_TRUST_LIST: ${{ inputs.trust-list }}
        INPUT_ACCEPT_NAMES: ${{ inputs.accept-names }}
        INPUT_OFFLINE: ${{ inputs.offline }}
        INPUT_LOCKED: ${{ inputs.locked }}
        INPUT_UPDATE: ${{ inputs.update }}
        INPUT_OUTPUT: ${{ inputs.output }}
        INPUT_OUTPUT_FILE: ${{ inputs.output-file }}
        INPUT_SUMMARY: ${{ inputs.summary }}
      run: |
        trap 'echo "exit-code=$?" >> "$GITHUB_OUTPUT"' EXIT
        arguments=()

        add_each_line() {
          while read -r line; do
            if [ -n "$line" ]; then arguments+=("$1$line"); fi
          done <<< "$2"
        }
        is_on() {
          case "$2" in
            true | True | TRUE) return 0 ;;
            false | False | FALSE | "") return 1 ;;
            *) echo "::error::the input $1 must be true or false"; exit 2 ;;
          esac
        }
        add_flag() {
          if is_on "$1" "$2"; then arguments+=("--$1"); fi
        }

        add_each_line --format= "$INPUT_FORMAT"
        add_each_line --date= "$INPUT_DATE"
        add_each_line --region= "$INPUT_REGION"
        add_each_line --banlist= "$INPUT_BANLIST"
        add_each_line --cards= "$INPUT_CARDS"
        add_each_line --ignore= "$INPUT_IGNORE"
        add_each_line --output= "$INPUT_OUTPUT"
        add_flag strict "$INPUT_STRICT"
        add_flag trust-list "$INPUT_TRUST_LIST"
        add_flag accept-names "$INPUT_ACCEPT_NAMES"
        add_flag offline "$INPUT_OFFLINE"
        add_flag locked "$INPUT_LOCKED"
        if is_on summary "$INPUT_SUMMARY"; then
          add_each_line --summary= "${GITHUB_STEP_SUMMARY:-}"
        fi
        arguments+=(--)
        add_each_line "" "${INPUT_PATHS:-.}"

        if is_on update "$INPUT_UPDATE"; then "$DECKCHECK" update; fi
        if [ -n "$INPUT_OUTPUT_FILE" ]; then
          # Written elsewhere first, so that the check does not meet its own report.
          code=0
          "$DECKCHECK" check "${arguments[@]}" > "$RUNNER_TEMP/deckcheck-output" || code=$?
          mkdir -p -- "$(dirname -- "$INPUT_OUTPUT_FILE")"
          mv -- "$RUNNER_TEMP/deckcheck-output" "$INPUT_OUTPUT_FILE"
          exit "$code"
        fi
        "$DECKCHECK" check "${arguments[@]}"

    # actions/cache alone would save nothing after an illegal deck.
    - if: always() && steps.cache.outcome == 'success'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/deckcheck-cache
        key: ${{ steps.cache.outputs.cache-primary-key }}

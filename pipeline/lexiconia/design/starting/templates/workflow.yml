name: Letter values

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pull-requests: write

env:
  # What pip installs: a wheel, or git+ADDRESS@COMMIT. Pin it, since shipped tables may change.
  LEXICONIA_SOURCE: «source»

jobs:
  tables:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install "${LEXICONIA_SOURCE:?set the repository variable LEXICONIA to what pip should install}"
      - run: lexiconia validate --strict
      - name: Post what changed
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
          NUMBER: ${{ github.event.pull_request.number }}
          GH_TOKEN: ${{ github.token }}
        run: |
          changes="$RUNNER_TEMP/changes.md"
          # diff exits with 1 when it finds differences, and then it has printed them.
          lexiconia diff "$BASE" --format markdown > "$changes" || test -s "$changes"
          if test -s "$changes"; then
            cat "$changes" >> "$GITHUB_STEP_SUMMARY"
            # A pull request from a fork may not comment, and has the summary alone.
            gh pr comment "$NUMBER" --body-file "$changes" --edit-last --create-if-none || true
          fi

name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # HEAD is the trial merge, and its first parent is the base branch
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install '.[manual]'
        id: install
      - run: tablejudge check --github
      - name: Show the changed rules and rulings in the summary
        # A failed check is when a changed outcome most needs showing.
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: tablejudge impact HEAD^1 >> "$GITHUB_STEP_SUMMARY"

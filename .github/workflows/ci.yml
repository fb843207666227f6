name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # scripts/convert-replays builds an earlier commit.
          fetch-depth: 0
      - run: rustup update stable
      - run: scripts/test

  archive:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/install-packages
      - run: cargo test --locked --lib --test rules --test levels --test ui
      - run: cargo install --locked --no-track --path . --root dist
      - name: Pack the game with its manual
        run: |
          mkdir gloamkeep
          # The resources are built in. A config beside the game would hide the player's own.
          cp -R dist/bin/* README.md CHANGELOG.md LICENSE docs assets gloamkeep/
          gloamkeep/gloamkeep check
          tar -czf "gloamkeep-$RUNNER_OS-$RUNNER_ARCH.tar.gz" gloamkeep
      - uses: actions/upload-artifact@v4
        with:
          name: gloamkeep-${{ runner.os }}-${{ runner.arch }}
          path: gloamkeep-*.tar.gz

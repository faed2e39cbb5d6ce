name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The bundle needs the glibc that it was built with, so it is built in an older Linux: 2.35.
          - { name: linux, os: ubuntu-24.04, container: "ubuntu:22.04", arguments: --verify }
          - { name: web, os: ubuntu-24.04, arguments: --target web }
          - { name: windows, os: windows-latest, arguments: "" }
          - { name: macos-arm, os: macos-latest, arguments: "" }
          # GitHub offers this runner until August 2027.
          - { name: macos-intel, os: macos-15-intel, arguments: "" }
    runs-on: ${{ matrix.os }}
    env:
      DEBIAN_FRONTEND: noninteractive
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: |
          apt-get update
          apt-get install -y build-essential ca-certificates curl git
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --profile minimal --target wasm32-unknown-unknown
      - run: rustup default 1.95.0
      - run: cargo xtask dist ${{ matrix.arguments }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- *.zip > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*.zip SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

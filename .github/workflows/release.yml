name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x64 }
          - { os: ubuntu-22.04-arm, name: linux-arm64 }
          - { os: macos-15-intel, name: darwin-x64 }
          - { os: macos-15, name: darwin-arm64 }
          - { os: windows-2022, name: win32-x64, suffix: .exe, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      # On Windows, the program must not need the Visual C++ runtime.
      RUSTFLAGS: ${{ matrix.rustflags }}
      NAME: ${{ matrix.name }}
      PROGRAM: puzzle-ls${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable
      - name: Build the program and the extension
        run: npm ci && npm run package
        working-directory: editors/vscode
      - name: Try the program, and pack it
        run: |
          mkdir dist
          cp "target/release/$PROGRAM" .
          "./$PROGRAM" solve examples/alps
          tar -czf "dist/puzzle-ls-$NAME.tar.gz" "$PROGRAM" README.md LICENSE-MIT LICENSE-APACHE NOTICE
          cp editors/vscode/*.vsix dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

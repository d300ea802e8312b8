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
          - { os: ubuntu-24.04, name: linux-x64, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, name: linux-arm64, target: aarch64-unknown-linux-musl }
          - { os: macos-26-intel, name: darwin-x64, target: x86_64-apple-darwin }
          - { os: macos-26, name: darwin-arm64, target: aarch64-apple-darwin }
          - { os: windows-2025, name: win32-x64, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      # The program must need neither a C library on Linux nor the Visual C++ runtime on Windows.
      RUSTFLAGS: -C target-feature=+crt-static
      TARGET: ${{ matrix.target }}
      NAME: ${{ matrix.name }}
      PROGRAM: puzzle-ls${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add "$TARGET"
      - name: Build the program
        run: |
          cargo build --release --locked --target "$TARGET"
          cp "target/$TARGET/release/$PROGRAM" .
      - name: Fetch musl's licence
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl
      - name: Build the extension
        run: |
          if [[ $TARGET == *-musl ]]; then
            MORE_NOTICES=$(printf '\n\nmusl\n\n' && cat /usr/share/doc/musl/copyright)
            export MORE_NOTICES
          fi
          npm ci && PUZZLE_LS="../../$PROGRAM" npm run package
        working-directory: editors/vscode
      - name: Try the program, and pack it
        run: |
          mkdir dist
          cp editors/vscode/THIRD-PARTY .
          "./$PROGRAM" solve examples/alps
          tar -czf "dist/puzzle-ls-$NAME.tar.gz" "$PROGRAM" README.md LICENSE-MIT LICENSE-APACHE NOTICE THIRD-PARTY
          cp editors/vscode/*.vsix dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: dist

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: editors/web/build
      - run: npm ci && npm run package -- --portable
        working-directory: editors/vscode
      - run: |
          mkdir dist site
          cp editors/web/dist/puzzle-ls.html editors/vscode/puzzle-ls-portable.vsix dist
          cp editors/web/dist/puzzle-ls.html site/index.html
      - uses: actions/upload-artifact@v4
        with:
          name: release-web
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  site:
    if: vars.PUBLISH_PAGE == 'true'
    needs: publish
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v4

  publish:
    needs: [build, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          # Built against an older glibc than the runner's, so that it starts on older systems.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      # Gomocup's machines, like many others, have no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: rustup default 1.95
      - run: cargo build --profile dist --locked --target "$TARGET"
      - run: bash scripts/licences "$TARGET" > THIRD-PARTY-LICENSES
      - name: Pack
        run: |
          name=gridcade-$GITHUB_REF_NAME-$TARGET
          mkdir "$name"
          cp "target/$TARGET/dist/"{gridcade,pbrain-gridcade}"$SUFFIX" README.md README.zh-CN.md CHANGELOG.md "$name"
          cp LICENSE THIRD-PARTY-LICENSES "$name"
          # What is shipped must start, unpack its weights and play.
          GRIDCADE_HOME=scratch "$name/gridcade$SUFFIX" bench 2048 --level hard --games 1
          printf 'START 15\nBEGIN\nEND\n' | "$name/pbrain-gridcade$SUFFIX" | grep '^OK'
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$name.zip" "$name"; else tar czf "$name.tar.gz" "$name"; fi
      # Gomocup asks for the engine at the ZIP's root, named pbrain-*, with 64 in its name, and for at most 8 MB.
      - name: Pack for Gomocup
        if: runner.os == 'Windows'
        run: |
          cp "target/$TARGET/dist/pbrain-gridcade.exe" pbrain-gridcade64.exe
          printf 'START 20\nEND\n' | ./pbrain-gridcade64.exe | grep '^OK'
          7z a "gridcade-$GITHUB_REF_NAME-gomocup.zip" pbrain-gridcade64.exe LICENSE THIRD-PARTY-LICENSES
          test "$(wc -c < "gridcade-$GITHUB_REF_NAME-gomocup.zip")" -le 8000000
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          if-no-files-found: error
          path: |
            gridcade-*.tar.gz
            gridcade-*.zip

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum gridcade-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" gridcade-* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # Built against an older glibc than the runner's, so that it starts on older systems.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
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
      - run: cargo +1.95 build --profile dist --locked --target "$TARGET"
      - name: Pack
        run: |
          name=gridcade-$GITHUB_REF_NAME-$TARGET
          mkdir "$name"
          cp "target/$TARGET/dist/"{gridcade,pbrain-gridcade}"$SUFFIX" README.md README.zh-CN.md LICENSE "$name"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$name.zip" "$name"; else tar czf "$name.tar.gz" "$name"; fi
      # Gomocup asks for the engine at the ZIP's root, named pbrain-*, with 64 in its name, and for at most 8 MB.
      - name: Pack for Gomocup
        if: runner.os == 'Windows'
        run: |
          cp "target/$TARGET/dist/pbrain-gridcade.exe" pbrain-gridcade64.exe
          printf 'START 20\nEND\n' | ./pbrain-gridcade64.exe | grep '^OK'
          7z a "gridcade-$GITHUB_REF_NAME-gomocup.zip" pbrain-gridcade64.exe LICENSE
          test "$(wc -c < "gridcade-$GITHUB_REF_NAME-gomocup.zip")" -le 8000000
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          if-no-files-found: error
          path: |
            gridcade-*.tar.gz
            gridcade-*.zip

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" gridcade-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

name: Test, package and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm

      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

      - name: Install a virtual desktop, and let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb xauth openbox dbus-x11 trayer libgtk-3-0t64 libnss3 libasound2t64 libgbm1
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - run: npm ci
      - run: npm run lint && npm run typecheck
        if: runner.os == 'Linux'
      - run: npm test

      - name: Build the installers, signed if the secrets are set
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          # A missing secret arrives as an empty string, which the builder would take for a path.
          for name in CSC_LINK CSC_KEY_PASSWORD WIN_CSC_LINK WIN_CSC_KEY_PASSWORD; do
            [ -n "${!name}" ] || unset "$name"
          done
          npm run dist

      - name: Install the .deb and play it, then play the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./release/*.deb
          PACKAGED_GAME=/usr/bin/donut-maker-clicker npm run test:packaged
          APPIMAGE_EXTRACT_AND_RUN=1 PACKAGED_GAME=$(realpath release/*.AppImage) npm run test:packaged

      - name: Run the installer and play the game
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item release/*.exe).FullName -ArgumentList '/S', '/currentuser', "/D=$env:RUNNER_TEMP\game" -Wait
          $env:PACKAGED_GAME = (Get-ChildItem "$env:RUNNER_TEMP\game" -Recurse -Filter 'Donut Maker Clicker.exe').FullName
          npm run test:packaged

      - name: Open the disk image and play the game
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*-arm64.dmg -nobrowse -mountpoint "$RUNNER_TEMP/game"
          PACKAGED_GAME="$RUNNER_TEMP/game/Donut Maker Clicker.app/Contents/MacOS/Donut Maker Clicker" npm run test:packaged

      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Publish the installers with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum donut-maker-clicker-* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes donut-maker-clicker-* SHA256SUMS.txt

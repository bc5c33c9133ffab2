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

      # These runners' screens are 1024×768, and the tests open windows of 1280×800.
      - name: Enlarge the screen
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - name: Enlarge the screen
        if: runner.os == 'macOS'
        run: |
          brew install displayplacer
          displayplacer "id:$(displayplacer list | awk '/^Persistent screen id/ { print $4 }') res:1920x1080"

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
          AZURE_TENANT_ID: ${{ runner.os == 'Windows' && secrets.AZURE_TENANT_ID || '' }}
          AZURE_CLIENT_ID: ${{ runner.os == 'Windows' && secrets.AZURE_CLIENT_ID || '' }}
          AZURE_CLIENT_SECRET: ${{ runner.os == 'Windows' && secrets.AZURE_CLIENT_SECRET || '' }}
          AZURE_SIGNING_ENDPOINT: ${{ runner.os == 'Windows' && secrets.AZURE_SIGNING_ENDPOINT || '' }}
          AZURE_SIGNING_ACCOUNT: ${{ runner.os == 'Windows' && secrets.AZURE_SIGNING_ACCOUNT || '' }}
          AZURE_SIGNING_PROFILE: ${{ runner.os == 'Windows' && secrets.AZURE_SIGNING_PROFILE || '' }}
          AZURE_SIGNING_PUBLISHER: ${{ runner.os == 'Windows' && secrets.AZURE_SIGNING_PUBLISHER || '' }}
          ELECTRON_BUILDER_COMPRESSION_LEVEL: 6
        run: |
          # A missing secret arrives as an empty string, which the builder would take for a path.
          for name in CSC_LINK CSC_KEY_PASSWORD; do
            [ -n "${!name}" ] || unset "$name"
          done
          npm run dist

      - name: Install the .deb and play it, then play the AppImage, under Ubuntu's own sandbox rule
        if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=1
          sudo apt-get install --yes ./release/*.deb
          PACKAGED_GAME=/usr/bin/donut-maker-clicker npm run test:packaged
          PACKAGED_GAME=$(realpath release/*.AppImage) npm run test:packaged

      - name: Run the installer and play the game
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item release/*.exe).FullName -ArgumentList '/S', '/currentuser', "/D=$env:RUNNER_TEMP\game" -Wait
          $env:PACKAGED_GAME = (Get-ChildItem "$env:RUNNER_TEMP\game" -Recurse -Filter 'Donut Maker Clicker.exe').FullName
          npm run test:packaged

      - name: Check that an update keeps start at login, and that uninstalling removes it
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $key = 'HKCU:\Software\Microsoft\Windows\CurrentVersion\Run'
          $name = 'game.donut-maker-clicker'
          if (-not (Test-Path $key)) { New-Item $key }
          Set-ItemProperty $key $name 'game'
          Start-Process (Get-Item release/*.exe).FullName -ArgumentList '/S', '/currentuser' -Wait
          if (-not (Get-Item $key).GetValue($name)) { throw 'The update removed the entry.' }
          Start-Process (Get-ChildItem "$env:RUNNER_TEMP\game" -Recurse -Filter 'Uninstall*.exe').FullName -ArgumentList '/S', '/currentuser' -Wait
          if ((Get-Item $key).GetValue($name)) { throw 'Uninstalling left the entry.' }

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

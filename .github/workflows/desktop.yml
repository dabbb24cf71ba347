name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      DIPPER_OFFLINE: '1'
      # Makes a missing runtime a failure rather than a skip.
      DIPPER_NEEDS_ELECTRON: '1'
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Fetch the Electron runtime
        run: node node_modules/electron/install.js

      - name: Test under Electron
        if: runner.os != 'Linux'
        run: npm run test:electron
      - name: Test under Electron, with a display and a keyring
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq dbus gnome-keyring libsecret-tools xvfb
          xvfb-run --auto-servernum npm run test:electron

      - run: npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: dipper-${{ runner.os }}
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.tar.gz
          if-no-files-found: error

appId: game.donut-maker-clicker
copyright: Copyright © 2026 The Donut Maker Clicker maintainers
artifactName: ${name}-${version}-${os}-${arch}.${ext}

directories:
  output: release
  buildResources: build/icons

# Vite has bundled every library, so the package holds built code and icons only.
files:
  - dist
  - build/icons/*.png
extraResources:
  - { from: LICENSE, to: licences/game.txt }
  - { from: dist/electron/licences.md, to: licences/main-libraries.md }
  - { from: dist/renderer/licences.md, to: licences/page-libraries.md }
  - { from: dist/renderer/font-licence.txt, to: licences/fredoka.txt }
npmRebuild: false
electronLanguages: [en, en-US, en-GB, en_GB]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # The window's page is a file, and does not load without this.
  grantFileProtocolExtraPrivileges: true
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  target: nsis
  icon: build/icons/icon.ico

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  # The save lives there.
  deleteAppDataOnUninstall: false
  differentialPackage: false

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: build/icons/icon.icns
  category: public.app-category.simulation-games

dmg:
  writeUpdateInfo: false

linux:
  target: [AppImage, deb]
  icon: build/icons/icon.png
  executableName: donut-maker-clicker
  syncDesktopName: true
  category: Game;Simulation
  synopsis: An idle bakery
  maintainer: The Donut Maker Clicker maintainers
  desktop:
    entry:
      GenericName: Idle game
      Keywords: donut;doughnut;idle;clicker;bakery;

appImage:
  # The builder's default puts --no-sandbox in the desktop entry.
  executableArgs: []

deb:
  packageCategory: games
  depends:
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libgbm1
    - libasound2t64 | libasound2
    - xdg-utils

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
  - { from: dist/languages/font-licences.txt, to: licences/fonts.txt }
npmRebuild: false
publish: null

toolsets:
  # The default AppImage needs libfuse2, which Ubuntu 24.04 lacks.
  appimage: 1.0.3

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
  include: build/uninstall.nsh

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: build/icons/icon.icns
  category: public.app-category.simulation-games
  minimumSystemVersion: '13.0'

dmg:
  writeUpdateInfo: false

linux:
  target: [AppImage, deb]
  icon: build/icons/icon.png
  executableName: donut-maker-clicker
  syncDesktopName: true
  category: Game;Simulation
  synopsis: idle bakery game with a café and a town
  maintainer: The Donut Maker Clicker maintainers
  desktop:
    entry:
      Name: Donut Maker Clicker
      # The window's class on Electron 41. Under Wayland and on later versions it is this file's own name.
      StartupWMClass: Donut Maker Clicker
      GenericName: Idle game
      Keywords: donut;doughnut;idle;clicker;bakery;

appImage:
  # With no version in its name, an update takes its place, and start at login still finds it.
  artifactName: ${name}-${os}-${arch}.${ext}

# Made by build/deb/, which `npm run dist` puts in the place of fpm.
deb:
  packageCategory: games
  afterInstall: build/deb/postinst
  # The builder's default is a tray library that Electron no longer uses.
  recommends: []
  depends:
    - libc6 (>= 2.25)
    - libgtk-3-0t64 | libgtk-3-0
    - libnotify4
    - libnss3
    - libgbm1
    - libasound2t64 | libasound2
    - xdg-utils

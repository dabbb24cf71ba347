appId: org.dipper.console
productName: Dipper
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
directories:
  buildResources: resources
  output: release
publish: null

# Production dependencies are added to these by electron-builder.
files:
  - dist/{main,preload,node,renderer}/**
  - resources/icon.png
  - '!node_modules/better-sqlite3-node20/**'
  - '!node_modules/better-sqlite3/{build,deps,src}/**'
  - '!node_modules/@github/keytar/{build,script,src}/**'

# The three native modules ship Node-API builds, which Electron loads as they are.
npmRebuild: false
asarUnpack:
  - node_modules/better-sqlite3/**
  - node_modules/@github/keytar/**
  - node_modules/@node-rs/**

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  target: dmg
  category: public.app-category.business

linux:
  target: [AppImage, tar.gz]
  category: Office

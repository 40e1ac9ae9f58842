# Two reports whose titles name different platforms are seldom one problem. Words are in lower case.
names:
  windows: [windows, win, msvc, mingw, powershell]
  macos: [macos, osx, mac, darwin]
  linux: [linux, ubuntu, debian, fedora, centos, alpine]
  bsd: [freebsd, openbsd, netbsd]
  android: [android]
  ios: [ios, iphone, ipad]
  web: [wasm, chrome, firefox, safari]
  arm: [arm, aarch]

window_sources += files('hosting.c', 'listening-button.c', 'network-page.c', 'qr-code.c', 'seat-panel.c')
window_deps += [api_dep, dependency('libqrencode')]

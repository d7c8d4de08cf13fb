# The tests in tests/app link these without a window.
text_mirror_core = files('text-mirror.c')
document_core = text_mirror_core + files('document.c', 'saving.c', 'text-file-disk.c', 'text-file.c')
session_core = document_core + files('recompute.c', 'session-choices.c', 'session.c')
keeper_core = files('keeper.c')

app_sources += session_core + keeper_core

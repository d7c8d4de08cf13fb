# The tests in tests/app link these without a window.
text_mirror_core = files('text-mirror.c')
document_core = text_mirror_core + files('document.c', 'text-file.c')
session_core = document_core + files('recompute.c', 'session-choices.c', 'session.c')

app_sources += session_core + files('keeper.c')

app_sources += files(
  'source-completion.c',
  'source-cursor.c',
  'source-editor.c',
  'source-indenter.c',
  'source-place.c',
  'source-problem.c',
  'source-problems.c',
  'source-search.c',
  'source-view.c',
)

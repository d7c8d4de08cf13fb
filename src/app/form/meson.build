app_sources += files(
  'form-control.c',
  'form-notes.c',
  'form-offers.c',
  'form-part.c',
  'form-parts.c',
  'form-row.c',
  'form-session.c',
  'form.c',
)

write_reference = executable('write-reference', 'write-reference.c',
  c_args: strict,
  dependencies: core,
)

test('reference', write_reference,
  args: meson.project_source_root() / 'docs/reference.md',
  suite: 'docs',
)

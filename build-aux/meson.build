write_reference = executable('write-reference', 'write-reference.c',
  c_args: strict,
  dependencies: core,
)

test('reference', write_reference,
  args: meson.project_source_root() / 'docs/reference.md',
  suite: 'docs',
)

write_schema = executable('write-schema', 'write-schema.c',
  c_args: strict,
  dependencies: core,
)

test('schema-is-current', write_schema,
  args: meson.project_source_root() / 'data/temper.xsd',
  suite: 'docs',
)

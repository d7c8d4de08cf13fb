core_tests += 'compat/format'

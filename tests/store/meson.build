core_tests += [
  'store/store',
]

paint_tests += [
  'paint/charts',
  'paint/figures',
  'paint/pictures',
  'paint/scene',
]

paint_tests += [
  'paint/charts',
  'paint/figures',
  'paint/pictures',
  'paint/plots',
  'paint/scene',
]

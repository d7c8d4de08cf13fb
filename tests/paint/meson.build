paint_tests += [
  'paint/charts',
  'paint/figures',
  'paint/needs',
  'paint/pictures',
  'paint/plots',
  'paint/scene',
]

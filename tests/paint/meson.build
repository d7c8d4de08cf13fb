paint_tests += [
  'paint/access',
  'paint/caches',
  'paint/charts',
  'paint/figures',
  'paint/needs',
  'paint/pictures',
  'paint/pages',
  'paint/plots',
  'paint/scene',
]

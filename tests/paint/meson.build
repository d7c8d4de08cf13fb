paint_tests += [
  'paint/access',
  'paint/caches',
  'paint/charts',
  'paint/figures',
  'paint/lettering',
  'paint/needs',
  'paint/pictures',
  'paint/pages',
  'paint/plots',
  'paint/scene',
]

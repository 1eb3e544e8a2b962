core_tests += {
  'chart': [
    'guides/callout',
    'guides/plot',
    'kinds/bars',
    'kinds/campaign',
    'kinds/heatmap',
    'kinds/source',
    'kinds/stacked',
    'kinds/threads',
    'kinds/waterfall',
    'legibility',
    'palette',
    'regions',
    'scale',
    'typesetter',
  ],
}

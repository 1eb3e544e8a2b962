core_tests += {
  'chart': [
    'guides/callout',
    'kinds/bars',
    'kinds/campaign',
    'kinds/heatmap',
    'kinds/stacked',
    'kinds/threads',
    'kinds/waterfall',
    'legibility',
    'palette',
    'regions',
    'typesetter',
  ],
}

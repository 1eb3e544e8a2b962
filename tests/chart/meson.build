core_tests += {'chart': ['bars', 'callout', 'campaign', 'heatmap', 'legibility', 'palette', 'regions', 'stacked', 'threads', 'typesetter', 'waterfall']}

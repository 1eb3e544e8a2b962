core_tests += {'chart': ['bars', 'campaign', 'heatmap', 'legibility', 'palette', 'regions', 'stacked', 'threads', 'typesetter', 'waterfall']}

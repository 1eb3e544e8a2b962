core_tests += {'chart': ['bars', 'campaign', 'heatmap', 'legibility', 'palette', 'regions', 'typesetter']}

core_tests += {'chart': ['bars', 'heatmap', 'legibility', 'palette', 'regions', 'typesetter']}

app_lib = static_library('runlens-app',
  files(
    'rl-application.c',
    'rl-background.c',
    'rl-build-row.c',
    'rl-builds-dialog.c',
    'rl-chart-view-input.c',
    'rl-chart-view.c',
    'rl-details-pane.c',
    'rl-export-dialog.c',
    'rl-file-chooser.c',
    'rl-merge-dialog.c',
    'rl-metric-grid.c',
    'rl-problems-dialog.c',
    'rl-report-page.c',
    'rl-report-row.c',
    'rl-runs-dialog.c',
    'rl-sidebar.c',
    'rl-summary-page.c',
    'rl-symbol-row.c',
    'rl-undo.c',
    'rl-view-bar.c',
    'rl-widgets.c',
    'rl-window-actions.c',
    'rl-window-corrections.c',
    'rl-window.c',
    'rl-workspace-compare.c',
    'rl-workspace-load.c',
    'rl-workspace.c',
  ),
  resources,
  dependencies: [core_dep, gui_deps],
)

# Whole, because nothing calls the constructor that registers the resources.
app_dep = declare_dependency(link_whole: app_lib, dependencies: [core_dep, gui_deps])

runlens = executable('runlens', 'main.c', dependencies: app_dep, install: true)

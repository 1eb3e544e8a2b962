<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/runlens/Runlens">
    <file>style.css</file>
    <file>ui/rl-build-row.ui</file>
    <file>ui/rl-builds-dialog.ui</file>
    <file>ui/rl-chart-view.ui</file>
    <file>ui/rl-details-pane.ui</file>
    <file>ui/rl-export-dialog.ui</file>
    <file>ui/rl-merge-dialog.ui</file>
    <file>ui/rl-preferences-window.ui</file>
    <file>ui/rl-presentation.ui</file>
    <file>ui/rl-presenter-window.ui</file>
    <file>ui/rl-problems-dialog.ui</file>
    <file>ui/rl-rename-dialog.ui</file>
    <file>ui/rl-report-page.ui</file>
    <file>ui/rl-report-row.ui</file>
    <file>ui/rl-runs-dialog.ui</file>
    <file>ui/rl-shortcuts.ui</file>
    <file>ui/rl-sidebar.ui</file>
    <file>ui/rl-slide-card.ui</file>
    <file>ui/rl-slide-dialog.ui</file>
    <file>ui/rl-slide-strip.ui</file>
    <file>ui/rl-summary-page.ui</file>
    <file>ui/rl-symbol-row.ui</file>
    <file>ui/rl-table-page.ui</file>
    <file>ui/rl-view-bar.ui</file>
    <file>ui/rl-window.ui</file>
  </gresource>
  <gresource prefix="/io/github/runlens/Runlens/icons/scalable/apps">
    <file alias="io.github.runlens.Runlens.svg">icons/io.github.runlens.Runlens.svg</file>
    <file alias="io.github.runlens.Runlens-symbolic.svg">icons/io.github.runlens.Runlens-symbolic.svg</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="runlens">
  <schema id="io.github.runlens.Runlens" path="/io/github/runlens/Runlens/">
    <key name="window-width" type="i">
      <default>1440</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>860</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the sidebar is shown</summary>
    </key>
    <key name="show-details" type="b">
      <default>true</default>
      <summary>Whether the details pane is shown where there is room for it</summary>
    </key>
    <key name="style" type="s">
      <choices><choice value="system"/><choice value="light"/><choice value="dark"/></choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="tie" type="d">
      <range min="0" max="100"/>
      <default>3</default>
      <summary>Totals this many percent apart, or less, are a tie</summary>
    </key>
    <key name="auto-reload" type="b">
      <default>true</default>
      <summary>Whether to reload results when their files change</summary>
    </key>
    <key name="recent-paths" type="aay">
      <default>[]</default>
      <summary>Recently opened folders and files, newest first</summary>
    </key>
    <key name="zoom" type="d">
      <default>1</default>
      <summary>Zoom of the charts</summary>
    </key>
    <key name="export-format" type="s">
      <choices><choice value="png"/><choice value="svg"/><choice value="pdf"/></choices>
      <default>'png'</default>
      <summary>Format of exported charts</summary>
    </key>
    <key name="export-size" type="u">
      <default>0</default>
      <summary>Size preset of exported charts</summary>
    </key>
    <key name="export-width" type="i">
      <default>1600</default>
      <summary>Custom width of exported charts</summary>
    </key>
    <key name="export-height" type="i">
      <default>900</default>
      <summary>Custom height of exported charts</summary>
    </key>
    <key name="export-scale" type="d">
      <default>2</default>
      <summary>Pixel scale of exported charts</summary>
    </key>
    <key name="export-dark" type="b">
      <default>false</default>
      <summary>Whether exported charts are dark</summary>
    </key>
    <key name="export-transparent" type="b">
      <default>false</default>
      <summary>Whether exported charts have no background</summary>
    </key>
  </schema>
</schemalist>

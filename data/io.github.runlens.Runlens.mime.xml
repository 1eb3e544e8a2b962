<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-runlens-review">
    <comment>Runlens review</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="x-office-presentation"/>
    <glob pattern="*.runlens"/>
  </mime-type>
</mime-info>

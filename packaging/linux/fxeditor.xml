<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fxeditor-effect">
    <comment>Particle effect</comment>
    <sub-class-of type="text/plain"/>
    <icon name="fxeditor"/>
    <glob pattern="*.fx.yaml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-fxeditor-bundle">
    <comment>Particle effect bundle</comment>
    <sub-class-of type="application/zip"/>
    <icon name="fxeditor"/>
    <glob pattern="*.fxpack"/>
  </mime-type>
</mime-info>

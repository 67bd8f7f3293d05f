<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scrollwork">
    <comment>Scrollwork project</comment>
    <sub-class-of type="application/json"/>
    <icon name="scrollwork"/>
    <glob pattern="*.scrollwork"/>
  </mime-type>
</mime-info>

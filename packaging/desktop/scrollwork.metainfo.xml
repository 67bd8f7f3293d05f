<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>scrollwork</id>
  <name>Scrollwork</name>
  <summary>Draw and play levels for retro tile games</summary>
  <description>
    <p>
      Scrollwork is a level editor in which the level is always playable. Paint, press a key, and run and jump through
      what you have just drawn while you go on painting.
    </p>
    <ul>
      <li>Draws tiles, palettes and sprites as well as levels</li>
      <li>Finds out whether a level can be finished</li>
      <li>Exports DOS games, Game Boy Advance ROMs and Tiled maps</li>
    </ul>
  </description>
  <launchable type="desktop-id">scrollwork.desktop</launchable>
  <provides>
    <binary>scrollwork</binary>
    <mediatype>application/x-scrollwork</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.flakfall.Flakfall</id>
  <name>Flakfall</name>
  <summary>Hold the sky, and save the cities</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Flakfall is a missile-defence arcade game. Burst flak in the path of falling missiles, chain the
      explosions, and keep one city standing through twenty waves and four bosses.
    </p>
    <p>
      It also has the 1980 arcade rules, missions and an editor for more, a daily game, two players at one
      screen, and replays. Every enemy, weapon and wave is a text file that you can change while the game runs.
    </p>
  </description>
  <launchable type="desktop-id">org.flakfall.Flakfall.desktop</launchable>
  <provides>
    <binary>flakfall</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>

<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="ember.png">
  <SubTexture name="idle0000" x="0" y="0" width="64" height="48"/>
  <SubTexture name="idle0001" x="64" y="0" width="64" height="48"/>
  <SubTexture name="idle0002" x="128" y="0" width="64" height="48"/>
  <SubTexture name="idle0003" x="192" y="0" width="64" height="48"/>
  <SubTexture name="idle0004" x="256" y="0" width="64" height="48"/>
  <SubTexture name="idle0005" x="320" y="0" width="64" height="48"/>
  <SubTexture name="run0000" x="0" y="48" width="64" height="48"/>
  <SubTexture name="run0001" x="64" y="48" width="64" height="48"/>
  <SubTexture name="run0002" x="128" y="48" width="64" height="48"/>
  <SubTexture name="run0003" x="192" y="48" width="64" height="48"/>
  <SubTexture name="run0004" x="256" y="48" width="64" height="48"/>
  <SubTexture name="run0005" x="320" y="48" width="64" height="48"/>
  <SubTexture name="run0006" x="384" y="48" width="64" height="48"/>
  <SubTexture name="run0007" x="448" y="48" width="64" height="48"/>
  <SubTexture name="jump0000" x="0" y="96" width="64" height="48"/>
  <SubTexture name="jump0001" x="64" y="96" width="64" height="48"/>
  <SubTexture name="fall0000" x="0" y="144" width="64" height="48"/>
  <SubTexture name="fall0001" x="64" y="144" width="64" height="48"/>
  <SubTexture name="land0000" x="0" y="192" width="64" height="48"/>
  <SubTexture name="land0001" x="64" y="192" width="64" height="48"/>
  <SubTexture name="land0002" x="128" y="192" width="64" height="48"/>
  <SubTexture name="attack0000" x="0" y="240" width="64" height="48"/>
  <SubTexture name="attack0001" x="64" y="240" width="64" height="48"/>
  <SubTexture name="attack0002" x="128" y="240" width="64" height="48"/>
  <SubTexture name="attack0003" x="192" y="240" width="64" height="48"/>
  <SubTexture name="attack0004" x="256" y="240" width="64" height="48"/>
  <SubTexture name="attack0005" x="320" y="240" width="64" height="48"/>
  <SubTexture name="attack0006" x="384" y="240" width="64" height="48"/>
</TextureAtlas>

<?xml version='1.0'?>
<!-- A comment stays. -->
<TextureAtlas imagePath='hero.png'>
  <SubTexture name='walk0000' x='2' y='0'   width='8.0' height='8' own='kept'/>
</TextureAtlas>

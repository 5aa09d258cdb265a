<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="speaker.png">
	<SubTexture name="left0000" x="0" y="0" width="240" height="270"/>
	<SubTexture name="left0001" x="240" y="0" width="240" height="270"/>
	<SubTexture name="left0002" x="480" y="0" width="240" height="270"/>
	<SubTexture name="left0003" x="720" y="0" width="240" height="270"/>
	<SubTexture name="left0004" x="960" y="0" width="240" height="270"/>
	<SubTexture name="right0000" x="0" y="270" width="240" height="270"/>
	<SubTexture name="right0001" x="240" y="270" width="240" height="270"/>
	<SubTexture name="right0002" x="480" y="270" width="240" height="270"/>
	<SubTexture name="right0003" x="720" y="270" width="240" height="270"/>
	<SubTexture name="right0004" x="960" y="270" width="240" height="270"/>
</TextureAtlas>

<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="juno.png">
	<SubTexture name="juno idle0000" x="0" y="0" width="444" height="374" frameX="-2" frameY="-28" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0001" x="446" y="0" width="446" height="372" frameX="-2" frameY="-26" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0002" x="894" y="0" width="450" height="369" frameX="-2" frameY="-22" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0003" x="1346" y="0" width="455" height="365" frameX="-1" frameY="-17" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0004" x="0" y="376" width="461" height="359" frameX="-1" frameY="-11" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0005" x="463" y="376" width="467" height="354" frameX="0" frameY="-5" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0006" x="932" y="376" width="470" height="350" frameX="0" frameY="-2" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0007" x="1404" y="376" width="472" height="349" frameX="0" frameY="0" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0008" x="1404" y="376" width="472" height="349" frameX="0" frameY="0" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0009" x="1404" y="376" width="472" height="349" frameX="0" frameY="0" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0010" x="1404" y="376" width="472" height="349" frameX="0" frameY="0" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0011" x="1404" y="376" width="472" height="349" frameX="0" frameY="0" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0012" x="1404" y="376" width="472" height="349" frameX="0" frameY="0" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno idle0013" x="1404" y="376" width="472" height="349" frameX="0" frameY="0" frameWidth="376" frameHeight="472" rotated="true"/>
	<SubTexture name="juno left0000" x="0" y="737" width="485" height="475" frameX="0" frameY="0" frameWidth="485" frameHeight="475"/>
	<SubTexture name="juno left0001" x="487" y="737" width="475" height="473" frameX="-12" frameY="0" frameWidth="485" frameHeight="475" rotated="true"/>
	<SubTexture name="juno left0002" x="964" y="737" width="475" height="465" frameX="-19" frameY="0" frameWidth="485" frameHeight="475" rotated="true"/>
	<SubTexture name="juno left0003" x="1441" y="737" width="475" height="463" frameX="-21" frameY="0" frameWidth="485" frameHeight="475" rotated="true"/>
	<SubTexture name="juno left0004" x="1441" y="737" width="475" height="463" frameX="-21" frameY="0" frameWidth="485" frameHeight="475" rotated="true"/>
	<SubTexture name="juno left0005" x="1441" y="737" width="475" height="463" frameX="-21" frameY="0" frameWidth="485" frameHeight="475" rotated="true"/>
	<SubTexture name="juno left0006" x="1441" y="737" width="475" height="463" frameX="-21" frameY="0" frameWidth="485" frameHeight="475" rotated="true"/>
	<SubTexture name="juno left0007" x="1441" y="737" width="475" height="463" frameX="-21" frameY="0" frameWidth="485" frameHeight="475" rotated="true"/>
	<SubTexture name="juno down0000" x="0" y="1214" width="422" height="383" frameX="0" frameY="-16" frameWidth="422" frameHeight="399"/>
	<SubTexture name="juno down0001" x="424" y="1214" width="415" height="392" frameX="-3" frameY="-7" frameWidth="422" frameHeight="399"/>
	<SubTexture name="juno down0002" x="841" y="1214" width="412" height="397" frameX="-4" frameY="-2" frameWidth="422" frameHeight="399"/>
	<SubTexture name="juno down0003" x="1255" y="1214" width="410" height="399" frameX="-5" frameY="0" frameWidth="422" frameHeight="399"/>
	<SubTexture name="juno down0004" x="1255" y="1214" width="410" height="399" frameX="-5" frameY="0" frameWidth="422" frameHeight="399"/>
	<SubTexture name="juno down0005" x="1255" y="1214" width="410" height="399" frameX="-5" frameY="0" frameWidth="422" frameHeight="399"/>
	<SubTexture name="juno down0006" x="1255" y="1214" width="410" height="399" frameX="-5" frameY="0" frameWidth="422" frameHeight="399"/>
	<SubTexture name="juno down0007" x="1255" y="1214" width="410" height="399" frameX="-5" frameY="0" frameWidth="422" frameHeight="399"/>
	<SubTexture name="juno up0000" x="0" y="1615" width="516" height="432" frameX="0" frameY="0" frameWidth="432" frameHeight="516" rotated="true"/>
	<SubTexture name="juno up0001" x="518" y="1615" width="512" height="424" frameX="-8" frameY="-4" frameWidth="432" frameHeight="516" rotated="true"/>
	<SubTexture name="juno up0002" x="1032" y="1615" width="510" height="419" frameX="-13" frameY="-6" frameWidth="432" frameHeight="516" rotated="true"/>
	<SubTexture name="juno up0003" x="0" y="2049" width="509" height="418" frameX="-14" frameY="-7" frameWidth="432" frameHeight="516" rotated="true"/>
	<SubTexture name="juno up0004" x="0" y="2049" width="509" height="418" frameX="-14" frameY="-7" frameWidth="432" frameHeight="516" rotated="true"/>
	<SubTexture name="juno up0005" x="0" y="2049" width="509" height="418" frameX="-14" frameY="-7" frameWidth="432" frameHeight="516" rotated="true"/>
	<SubTexture name="juno up0006" x="0" y="2049" width="509" height="418" frameX="-14" frameY="-7" frameWidth="432" frameHeight="516" rotated="true"/>
	<SubTexture name="juno up0007" x="0" y="2049" width="509" height="418" frameX="-14" frameY="-7" frameWidth="432" frameHeight="516" rotated="true"/>
	<SubTexture name="juno right0000" x="511" y="2049" width="478" height="419" frameX="-2" frameY="0" frameWidth="421" frameHeight="478" rotated="true"/>
	<SubTexture name="juno right0001" x="991" y="2049" width="477" height="414" frameX="-1" frameY="-1" frameWidth="421" frameHeight="478" rotated="true"/>
	<SubTexture name="juno right0002" x="1470" y="2049" width="477" height="412" frameX="0" frameY="-1" frameWidth="421" frameHeight="478" rotated="true"/>
	<SubTexture name="juno right0003" x="0" y="2470" width="477" height="410" frameX="0" frameY="-1" frameWidth="421" frameHeight="478" rotated="true"/>
	<SubTexture name="juno right0004" x="0" y="2470" width="477" height="410" frameX="0" frameY="-1" frameWidth="421" frameHeight="478" rotated="true"/>
	<SubTexture name="juno right0005" x="0" y="2470" width="477" height="410" frameX="0" frameY="-1" frameWidth="421" frameHeight="478" rotated="true"/>
	<SubTexture name="juno right0006" x="0" y="2470" width="477" height="410" frameX="0" frameY="-1" frameWidth="421" frameHeight="478" rotated="true"/>
	<SubTexture name="juno right0007" x="0" y="2470" width="477" height="410" frameX="0" frameY="-1" frameWidth="421" frameHeight="478" rotated="true"/>
</TextureAtlas>

<!DOCTYPE codename-engine-character>
<character sprite='hero' scale="1.50" own="kept">
	<!-- A comment stays. -->
	<anim name="idle"   anim="hero idle" fps="24"/>
</character>

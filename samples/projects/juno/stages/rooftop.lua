local places = {-90, 590, 1160}

function onCreate()
	for i, x in ipairs(places) do
		local tag = 'speaker' .. i
		makeAnimatedLuaSprite(tag, 'rooftop/speaker', x, 0)
		addAnimationByPrefix(tag, 'danceLeft', 'left', 12, false)
		addAnimationByPrefix(tag, 'danceRight', 'right', 12, false)
		setProperty(tag .. '.y', 812 - getProperty(tag .. '.height'))
		addLuaSprite(tag)
	end
end

function onBeatHit()
	for i = 1, #places do
		playAnim('speaker' .. i, (curBeat + i) % 2 == 0 and 'danceLeft' or 'danceRight', true)
	end
end

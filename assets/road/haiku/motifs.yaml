# The things that a dealt line can be about. sights.yaml says which prints show them.
# means: what a line stood for, as shown afterwards. sky: it belongs to the sky or the weather.
# tokens: the game's own lines that name it.
# first, middle, last: wordings for that place in a riddle. The daily riddles are dealt from these too.

moon:
  means: moon
  sky: true
  tokens: [only-the-moon-looks-on, moon-follows-me-home, moonlight-on-everything]
  first: [under the moon, the moon is out, moon in the sky]
  middle: [someone has hung silver in the sky, the moon has let itself in, the night has one coin to its name]
  last: [and the moon says nothing, and the moon keeps watch, the moon tags along]
sun:
  means: sun
  sky: true
  tokens: [sun-hangs-low]
  first: [a low round sun, "the sun, within reach", the sun is out]
  middle: [the day’s one ember hangs in the sky, the sun stamps the sky with its seal, "a round lamp hangs with no cord, by day"]
  last: [and the sun looks on, "one sun, round as a plate", "the sun, like a yolk"]
rain:
  means: rain
  sky: true
  tokens: [sudden-shower-drums-down, wet-through-and-through]
  first: [rain again, a passing shower, wet weather]
  middle: [the sky lets down a thousand threads, the clouds are wringing out their sleeves, the air is ruled with slanting lines]
  last: [and still it rains, the rain keeps on, "rain, and more rain"]
snow:
  means: snow
  sky: true
  tokens: [tucked-in-under-snow, first-snow-soft-as-sleep, snow-light-fills-the-air]
  first: [deep winter, in the snow, snow underfoot]
  middle: [winter has spread its white quilt, the cold has whitened everything, someone has floured the whole world]
  last: [all hushed in white, and the snow lies deep, "white, and bitter cold"]
night:
  means: night sky
  sky: true
  tokens: [night-spreads-its-ink, deep-in-the-night, long-night-listens]
  first: [long after dark, late at night, in the dark hours]
  middle: [the sky has put on its darkest robe, night has spilt its ink on the sky, the sky has shut up shop till morning]
  last: [dawn is far off, well past bedtime, and it is night]
mist:
  means: mist
  sky: true
  tokens: [half-lost-in-the-mist, haze-softens-the-edges]
  first: [in the haze, drifting mist]
  middle: [the distance is rubbed away, a white breath hides what lies beyond]
  last: [the rest is mist, far things fade to nothing]
glow:
  means: pink or golden sky
  sky: true
  tokens: [last-light-lingers]
  first: [a blushing sky, the sky’s warm glow, a peach of a sky]
  middle: [the sky is the colour of a peach, someone has warmed the edge of the sky, the sky is steeped in warm colour]
  last: [and the sky blushes, under a peach-skin sky, the sky is flushed]
clouds:
  means: clouds
  sky: true
  tokens: [sky-piles-up-its-clouds, clouds-with-nowhere-to-be]
  first: [gathering clouds]
  middle: [the sky is herding its clouds along]
  last: [and the clouds roll by]
mountain:
  means: mountain
  tokens: [mountain-keeps-still]
  first: [high ground, below the mountain, mountain country]
  middle: [the earth shrugs one great shoulder, a summit keeps its own counsel, the horizon has a hump in it]
  last: [the mountain stays put, and the high ground waits, the hills were here first]
water:
  means: open water
  tokens: [at-the-waters-edge, water-finds-its-way, light-trembles-on-water]
  first: [by the water, at the water’s edge, across the water]
  middle: [there is room here for a good splash, the water goes about its business, a frog would be happy here]
  last: [the water lies wide, somewhere to wet my feet, all that water]
wave:
  means: waves
  tokens: [white-claws-of-foam]
  first: [breaking waves, white surf, rough water]
  middle: [the water shows its white teeth, the water will not lie down, the water keeps falling over itself]
  last: [wave after wave, and the surf rolls in, the waves keep coming]
waterfall:
  means: waterfall
  first: [below the falls]
  middle: [a river has stepped off the edge]
  last: ["a river, falling"]
reflection:
  means: reflection
  tokens: [world-upside-down]
  first: [a wet mirror, reflections]
  middle: [what is above is also below, the water keeps a copy]
  last: ["and again, upside down", mirrored below]
boat:
  means: boat
  tokens: [boat-slips-away]
  first: [a boat afloat, a creaking hull, somebody’s boat]
  middle: [a few planks keep the water out, a boat is the water’s wooden shoe, somebody trusts a hollow of planks]
  last: [and there is a boat, a keel on the water, "a hull, and its shadow"]
sail:
  means: sail
  first: [a far sail, under sail]
  middle: [a sail is filling with wind, a square of sailcloth catches the breeze]
  last: [the wind does the rowing, a sail goes by]
bridge:
  means: bridge
  first: [by the bridge, a span of bridge, the old bridge]
  middle: [a bridge reaches for the other side, the road steps out over nothing, a bridge stretches its long back]
  last: [and there is a bridge, and a bridge between, the bridge bears all]
bird:
  means: bird
  tokens: [bird-knows-the-way, wings-brush-the-air]
  first: ["a bird, somewhere", feathers, "wings, somewhere"]
  middle: [someone here was hatched from an egg, a beak has something to say, someone here is dressed in feathers]
  last: ["oh, to have wings", some bird or other, the birds know best]
animal:
  means: four-footed animal
  tokens: [on-four-quiet-feet]
  first: [a twitching tail, a furry flank, on four legs]
  middle: [someone here has four legs, a beast thinks its own slow thoughts, something furry goes on all fours]
  last: ["four feet, no sandals", and a tail flicks, "a beast, breathing"]
people:
  means: people
  tokens: [someone-is-passing-by]
  first: [human company, someone is about]
  middle: [a human heart is beating here, somebody got dressed this morning]
  last: [somebody is there, someone to bow to]
nobody:
  means: no people
  first: [no people about, not a human soul]
  middle: [there is not one person in sight, all the people are somewhere else]
  last: [and no human eye, no people at all]
hat:
  means: straw hat
  tokens: [faces-hidden-by-hats, sedge-hats-nod-along]
  first: [a wide straw hat]
  middle: [a small roof of straw for one head]
  last: [under a hat’s brim]
umbrella:
  means: umbrella
  tokens: [under-one-umbrella]
  first: [an open umbrella, "oiled paper, spread"]
  middle: [someone has a roof on a stick, an umbrella opens like a flower]
  last: [an umbrella to carry, one umbrella is enough]
load:
  means: load to carry
  tokens: [so-much-to-carry]
  first: [a load to bear]
  middle: [something has to be carried somewhere]
  last: [so much to carry]
lamp:
  means: lamplight
  tokens: [lanterns-warm-the-dark]
  first: [lamplight, a wick is lit, a glow of lamps]
  middle: [a small light glows behind paper, somebody is burning lamp oil, a lamp is doing its small best]
  last: [a lamp left burning, a warm light shows, the lamp is lit]
fire:
  means: open fire
  tokens: [bonfire-spits-sparks, flames-lick-the-dark]
  first: [naked flame, crackling flames]
  middle: [a red tongue licks the air, something is burning merrily]
  last: [sparks go up, "flames, too hot to touch"]
smoke:
  means: smoke or steam
  tokens: [thread-of-smoke]
  first: [rising smoke]
  middle: [a pale thread unwinds into the air]
  last: [and the smoke drifts off]
roof:
  means: roof
  tokens: [roofs-keep-their-secrets]
  first: [somebody’s roof, a sloping roof, thatch or tile]
  middle: [there is somewhere to get out of the wet, someone once raised these rafters, a roof keeps the weather out]
  last: ["a roof, at least", eaves to stand under, a roof keeps its peace]
torii:
  means: shrine gate
  tokens: [doorway-for-the-gods]
  first: [at the shrine gate, a gate with no door, two posts and a beam]
  middle: [a gate stands open with no wall, the gods have left their doorway open, a doorway leads from outside to outside]
  last: [a gate that never shuts, a doorway for the gods, "bow, and pass under"]
pagoda:
  means: pagoda
  first: [the old pagoda, roof upon roof]
  middle: [a tower wears five hats at once, the pagoda counts its roofs]
  last: [eaves above eaves, a pagoda points up]
pine:
  means: pine
  tokens: [old-pine-listens]
  first: [an old pine, scent of pine, pine needles]
  middle: [an old tree holds out its needles, the pine has heard it all before, one tree has never heard of autumn]
  last: ["needles, but no thread", the pine stays green, the same old pine]
cedar:
  means: tall, straight trees
  tokens: [tall-cedars-stand-guard]
  first: [among tall cedars, tall evergreens]
  middle: [tall straight trees stand to attention, straight cedars are holding up the sky]
  last: [the cedars keep watch, cedars like pillars]
willow:
  means: willow
  tokens: [willows-let-down-their-hair, willow-combs-the-air]
  first: [trailing willow]
  middle: [a tree has let down its long hair]
  last: [and a willow weeps]
bamboo:
  means: bamboo
  tokens: [bamboo-bows-and-rises]
  first: [tall bamboo]
  middle: ["hollow stems stand, joint upon joint"]
  last: [flutes not yet cut]
blossom:
  means: tree in blossom
  tokens: [boughs-heavy-with-blossom, blossom-on-an-old-branch]
  first: [blossom time, spring on the bough, boughs in bloom]
  middle: [a tree has dressed for a wedding, the branches are foaming with spring, a cloud has settled in a tree]
  last: [petals on the bough, soon the petals fall, "blossom, for now"]
flower:
  means: flowers
  tokens: [flowers-lift-their-heads]
  first: [in full flower, flowers out]
  middle: [there is work here for a bee, petals hold out their little bowls]
  last: ["petals, wide open", a feast for bees]
maple:
  means: red leaves
  tokens: [maples-blush-all-over, coloured-leaves-take-flight]
  first: [red leaves, autumn on the bough, scarlet leaves]
  middle: [the leaves have caught fire without smoke, autumn has dipped the leaves in red, a tree is blushing to its fingertips]
  last: [and the leaves turn red, each leaf a blush, "red, before they fall"]
field:
  means: fields
  tokens: [fields-open-to-the-sky]
  first: [open fields, farmland]
  middle: [next year’s dinner grows in the ground, someone has ruled the earth for crops]
  last: [field after field, the fields lie open]
road:
  means: road or path
  tokens: [road-goes-on-and-on]
  first: [on the road, a well-worn way, the open road]
  middle: [many feet have agreed on one way, the path knows where it is going, a path has been worn by going]
  last: [the road goes on, miles of road to go, the path leads away]
rope:
  means: rope
  tokens: [all-hangs-by-a-rope]
  first: [a length of rope]
  middle: [a rope is earning its keep]
  last: [may the rope hold]
cloth:
  means: hanging or spread cloth
  first: [a length of cloth]
  middle: [the weaver’s work is out on show]
  last: [yards of good cloth]
footprints:
  means: footprints
  tokens: [footprints-tell-the-story]
  first: [a line of footprints]
  middle: [someone has signed the ground with their feet]
  last: [the tracks remain]
steps:
  means: steps
  tokens: [step-by-step-upward]
  first: [stone steps]
  middle: [the way goes up one stair at a time]
  last: [I lose count of the stairs]
fence:
  means: fence
  tokens: [behind-the-fence]
  first: [along the fence]
  middle: [a row of stakes says this is mine]
  last: [this side of the fence]
grass:
  means: long grass
  tokens: [whispers-in-the-long-grass]
  first: [tall grasses]
  middle: [the long grass whispers to itself]
  last: [and the grasses nod]
rock:
  means: rocks
  tokens: [patient-old-stones]
  first: [bare rock, "rock, unmoved"]
  middle: [old stone is in no hurry at all, the earth’s bones are showing]
  last: [the rock remains, "stone, and more stone"]

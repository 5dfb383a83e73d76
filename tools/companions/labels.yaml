# What can be seen in each print. Model-labelled, by looking at the picture alone. Its tags are in assets/prints/.
# called: finishes "the one with". could_be: seasons, hours and weathers that it neither shows nor contradicts.
# main: the things that it is about. moods: strongest first.
# faint: things that are there, but not as a line would have them: a wisp of cloud, a lantern unlit or by day.
# details: [a phrase that finishes "Look at", x, y, radius, tags]. Places are fractions; the radius is of the width.
# A detail's first tag says what it is.

rough-shore:
  called: the great wave over the boat
  could_be: [day, dusk, wind, cloud, autumn, winter]
  main: [wave, boat, sea]
  moods: [danger, strength, noisy, vast, tiny, wet]
  description: >-
    A huge blue wave curls over with claws of white foam above a small open boat, whose crew crouch low. Birds scatter
    through the spray under dark clouds. One pine clings to a rock at the left. Wild, loud and frightening.
  details:
    - [the claws of white foam, 0.44, 0.29, 0.15, wave danger noisy]
    - [the towering blue wall of water, 0.74, 0.6, 0.17, wave water sea strength vast]
    - [the crew crouching in the boat, 0.29, 0.84, 0.13, boat people danger tiny together]
    - [the birds scattering, 0.23, 0.26, 0.09, bird swift storm]
    - [the pine clinging to the rock, 0.09, 0.46, 0.07, pine tree rock lonely]
    - [the flying spray, 0.37, 0.57, 0.08, water wet fleeting]
    - [the black storm clouds, 0.88, 0.1, 0.09, clouds storm dark]
    - [the small peaked wave in front, 0.7, 0.85, 0.09, wave sea swift]

fuji-at-dawn:
  called: blue Fuji in a pink sky
  could_be: [dusk, day, spring, autumn, summer, mist]
  main: [fuji, water, pine, traveller]
  moods: [vast, still, bright, high, slow]
  description: >-
    A huge blue Fuji streaked with snow rises into a pink sky above calm turquoise water. Two travellers walk the shore
    path past red-trunked pines. Three white sails drift near a spit with cottages, and five birds fly by the summit.
    Fresh, wide and serene.
  details:
    - [the snowy summit of Fuji, 0.62, 0.26, 0.16, fuji mountain vast high]
    - [the five birds by the peak, 0.81, 0.17, 0.07, bird clear high]
    - [the two travellers on the shore, 0.38, 0.86, 0.1, traveller people road hat slow]
    - [the boat with the white sail, 0.64, 0.76, 0.05, boat sail water still]
    - [the two little far sails, 0.55, 0.68, 0.04, sail boat tiny]
    - [the tall pines by the path, 0.11, 0.4, 0.14, pine tree]
    - [the cottages on the point, 0.89, 0.7, 0.07, house village roof homely]
    - [the pink glow in the sky, 0.3, 0.29, 0.1, dawn clear bright]
    - [the calm turquoise water, 0.78, 0.87, 0.11, water sea pond still]

maple-falls:
  called: the waterfall among red maples
  could_be: [dusk, mist]
  main: [waterfall, maple, bridge]
  moods: [noisy, bright, high, wet, swift, fleeting]
  description: >-
    A tall blue and white waterfall pours down grey cliffs into a mound of foam. Red maples grow from the rocks, and a
    branch hangs overhead. Two travellers in straw hats cross a red bridge towards stone steps, with grey mountains
    behind. Brilliant, fresh and roaring.
  details:
    - [the tall rushing waterfall, 0.65, 0.4, 0.19, waterfall water high swift noisy]
    - [the foam at the foot of the falls, 0.65, 0.84, 0.11, wave water wet noisy]
    - [the branch of red leaves overhead, 0.34, 0.17, 0.14, maple leaves autumn bright]
    - [the two travellers on the bridge, 0.26, 0.65, 0.07, traveller people hat together]
    - [the red bridge, 0.29, 0.74, 0.16, bridge river]
    - [the maple growing from the cliff, 0.8, 0.54, 0.11, maple tree cliff autumn fleeting]
    - [the steps cut in the rock, 0.47, 0.71, 0.06, steps rock]
    - [the grey mountains, 0.16, 0.4, 0.11, mountain still day clear]

great-kite:
  called: the giant hawk kite
  could_be: [clear, cloud, spring, summer]
  main: [kite, bird, people, rope]
  moods: [play, strength, together, joy, high]
  description: >-
    A giant kite painted with a hawk, a red sun and waves lifts over a pale field. A line of men lean back on its rope
    from a mound. Two small kites fly above white clouds, and a tiny crowd watches near some cottages. Breezy and
    exciting.
  details:
    - [the hawk on the giant kite, 0.26, 0.35, 0.18, kite bird strength wind]
    - [the men leaning back on the rope, 0.84, 0.83, 0.13, people rope together strength play]
    - [the small red kite, 0.67, 0.19, 0.05, kite high joy wind]
    - [the waves painted on the kite, 0.34, 0.6, 0.12, wave kite slanting]
    - [the billowing white clouds, 0.79, 0.38, 0.14, clouds day bright]
    - [the little crowd in the field, 0.25, 0.86, 0.09, crowd people field tiny]
    - [the thatched cottages, 0.14, 0.83, 0.07, village house roof homely]
    - [the man in the straw hat, 0.86, 0.82, 0.07, people hat toil]

mill-wheel:
  called: the great water wheel
  could_be: []
  main: [wheel, water, willow, worker]
  moods: [round, noisy, wet, toil, homely]
  description: >-
    Water pours from a chute over a huge wooden mill wheel and foams into the stream. A man with a straw bale on his
    back crosses a plank bridge under hanging willow. Pink cherry trees and cottages stand across the field. Fresh,
    splashing and busy.
  details:
    - [the huge wooden wheel, 0.72, 0.56, 0.21, wheel timber round strength]
    - [the water pouring from the chute, 0.46, 0.42, 0.12, water waterfall wet noisy]
    - [the man carrying a bale, 0.2, 0.69, 0.07, worker people load toil]
    - [the hanging willow strands, 0.28, 0.2, 0.13, willow tree leaves day]
    - [the pink cherry trees, 0.09, 0.59, 0.06, cherry blossom spring]
    - [the foam below the wheel, 0.44, 0.92, 0.1, river wave water noisy]
    - [the far thatched cottages, 0.28, 0.64, 0.04, house roof field homely]
    - [the plank bridge, 0.12, 0.82, 0.09, bridge timber river]

whirlpools:
  called: the great blue whirlpool
  could_be: [clear, wind, storm, spring, summer]
  main: [sea, wave, rock]
  moods: [round, danger, swift, strength, noisy, wet]
  description: >-
    The sea spins in a huge blue and white whirlpool, with a smaller one beside it. One pale bird flies right over the
    dark centre. Foam beats against cliffs and a rocky islet topped with trees. Water fills almost everything. Dizzy,
    roaring and dangerous.
  details:
    - [the great whirlpool, 0.56, 0.6, 0.19, sea water round danger strength]
    - [the pale bird over the dark centre, 0.58, 0.58, 0.04, bird tiny danger]
    - [the smaller whirlpool, 0.18, 0.39, 0.08, sea water round swift]
    - [the little island ringed with foam, 0.39, 0.12, 0.07, island rock lonely]
    - [the far cliffs, 0.78, 0.14, 0.11, cliff rock strength day]
    - [the surf along the foot of the cliffs, 0.81, 0.26, 0.09, wave noisy wet]
    - [the pines on the near crag, 0.06, 0.69, 0.07, pine tree cliff high]
    - [the racing bands of foam, 0.46, 0.86, 0.12, wave swift wet]

temple-tilers:
  called: the tilers on the blue roof
  could_be: [summer, spring, mist, cloud]
  main: [roof, worker, town]
  moods: [high, toil, together, busy, danger]
  description: >-
    Three workmen stand on the ridge of an enormous blue tiled roof, and one tosses a tile to another. Far below, a
    pagoda and the roofs of a town show through the mist. White clouds pile up behind a blue mountain. All in blue and
    cream, airy and dizzying.
  details:
    - [the man tossing a tile, 0.21, 0.4, 0.06, worker toil swift]
    - [the tile in mid-air, 0.32, 0.28, 0.03, fleeting swift]
    - [the man reaching to catch it, 0.4, 0.38, 0.06, worker waiting danger]
    - [the crest at the end of the ridge, 0.5, 0.45, 0.04, temple round high]
    - [the finished rows of blue tiles, 0.2, 0.72, 0.14, roof slanting]
    - [the patch of bare boards, 0.4, 0.54, 0.07, timber roof]
    - [the houses far below, 0.85, 0.86, 0.12, town house tiny]
    - [the heaped white clouds, 0.72, 0.29, 0.14, clouds bright]
    - [the blue mountain, 0.82, 0.47, 0.09, mountain hill]

charcoal-smoke:
  called: the glowing kiln in the snow
  could_be: [dusk, wind]
  main: [smoke, fire, roof, worker]
  moods: [cold, lonely, toil, hot, snug]
  description: >-
    A lone worker tends the red mouth of a domed kiln under a snowy roof. Thick white smoke trails across the dark blue
    sky as snow falls on stacked logs, trees and mountains. One spot of warmth in a bitter, silent night.
  details:
    - [the red mouth of the kiln, 0.71, 0.81, 0.05, fire hot bright snug]
    - [the long trail of smoke, 0.4, 0.19, 0.17, smoke slanting night]
    - [the man tending the fire, 0.56, 0.8, 0.06, worker people toil lonely]
    - [the thick snow on the roof, 0.79, 0.51, 0.14, roof house snow winter cold]
    - [the stacked logs, 0.33, 0.87, 0.1, timber round toil]
    - [the snow-laden pine, 0.1, 0.61, 0.1, pine tree snow cold]
    - [the tall white cedars, 0.89, 0.26, 0.09, cedar tree winter high]
    - [the pale mountain, 0.32, 0.56, 0.1, mountain still night]

dyers-yard:
  called: the long blue cloths and Fuji
  could_be: [clear, spring, summer, autumn, winter]
  main: [cloth, fuji, worker]
  moods: [toil, high, bright, busy, homely]
  description: >-
    Long strips of blue and white patterned cloth sway from tall bamboo racks, with snow-capped Fuji between them. One
    worker stirs a tub of dye and another lifts a striped length on a pole. Thatched cottages stand behind. All in
    blues, fresh and breezy.
  details:
    - [the long cloths swaying in the wind, 0.28, 0.35, 0.19, cloth banner wind high]
    - [the snowy cone of Fuji, 0.56, 0.51, 0.11, fuji mountain still day]
    - [the worker stirring the tub, 0.36, 0.85, 0.07, worker people hat toil]
    - [the man lifting cloth on a pole, 0.63, 0.84, 0.06, worker people toil busy]
    - [the dark cloth with white flowers, 0.14, 0.35, 0.08, cloth bright]
    - [the cloth with the dark zigzags, 0.76, 0.35, 0.07, cloth slanting]
    - [the thatched cottage, 0.74, 0.72, 0.06, house roof village homely]
    - [the tall bamboo rack, 0.43, 0.07, 0.05, bamboo high]
    - [the pale picket fence, 0.84, 0.79, 0.06, fence homely]

cormorant-fires:
  called: the fishing boats with fire baskets
  could_be: [summer, autumn, dusk, clear, cloud]
  main: [fire, boat, bird, river]
  moods: [dark, toil, bright, together, hot]
  description: >-
    Three boats fish on a dark blue river by night, each with a blazing iron basket hung from its bow. In the nearest, a
    man holds the lines of black cormorants swimming in the golden light. Cottages glow under green hills. Dark, warm
    and watchful.
  details:
    - [the blazing fire basket, 0.76, 0.64, 0.06, fire bright hot night]
    - [the cormorants in the pool of light, 0.76, 0.81, 0.14, bird reflection water together]
    - [the fisherman holding the lines, 0.61, 0.63, 0.06, worker people rope hat toil]
    - [the shadowy man with the pole, 0.34, 0.62, 0.06, people boat dark]
    - [the sparks flying up, 0.74, 0.51, 0.06, fire fleeting hot]
    - [the second boat with its fire, 0.15, 0.45, 0.12, boat fire river]
    - [the farthest little boat, 0.31, 0.26, 0.07, boat river tiny]
    - [the lit cottages on the shore, 0.88, 0.36, 0.09, house village roof homely night]
    - [the black hills beyond the river, 0.4, 0.12, 0.1, hill mountain dark night]

millet-dragonfly:
  called: the red dragonfly on the millet
  could_be: [dusk, wind]
  main: [insect, grass, field]
  moods: [fragile, still, rest, fleeting, bright]
  description: >-
    A red dragonfly rests on a drooping head of golden millet among long curved leaves. Two more hover in the pale sky.
    Beyond lie yellow fields, a rack of drying rice, cottages among red trees and a rust-coloured mountain. Ripe, warm
    and delicate.
  details:
    - [the red dragonfly at rest, 0.65, 0.35, 0.13, insect rest fragile still]
    - [the heavy golden head of millet, 0.39, 0.18, 0.1, grass food autumn bright]
    - [the two dragonflies in the air, 0.85, 0.18, 0.07, insect fleeting tiny clear day]
    - [the long curving leaves, 0.4, 0.53, 0.15, leaves grass slanting]
    - [the rust-red mountain, 0.85, 0.44, 0.1, mountain autumn still]
    - [the cottages among red trees, 0.86, 0.67, 0.11, village house tree homely]
    - [the rice drying on its rack, 0.87, 0.8, 0.1, rice autumn]
    - [the patchwork of yellow fields, 0.56, 0.73, 0.12, field rice vast]

basket-crossing:
  called: the man in the hanging basket
  could_be: [clear, dawn, spring, summer, autumn]
  main: [rope, people, cliff, bird]
  moods: [high, danger, vast, fragile, toil]
  description: >-
    A man stands in a wicker basket and pulls himself along a rope above a misty blue gorge. A helper hauls from the
    cliff where the rope is tied to a pine. Four long-legged birds fly far beneath him. Pale, airy and dizzying.
  details:
    - [the basket hanging in mid-air, 0.43, 0.49, 0.07, high danger fragile]
    - [the man in the basket, 0.43, 0.41, 0.06, people traveller rope toil]
    - [the long sagging rope, 0.2, 0.2, 0.12, rope slanting danger day]
    - [the four birds flying below, 0.42, 0.84, 0.14, bird high swift]
    - [the helper hauling on the cliff, 0.83, 0.35, 0.05, people worker toil together]
    - [the pine holding the rope, 0.91, 0.22, 0.09, pine tree strength]
    - [the sheer blue cliff, 0.87, 0.64, 0.11, cliff rock high]
    - [the peaks fading into mist, 0.66, 0.57, 0.11, mountain mist vast]

bridge-builders:
  called: the half-built bridge
  could_be: [dawn, day, dusk]
  main: [bridge, timber, worker, rope]
  moods: [toil, together, strength, high, busy]
  description: >-
    Three men haul on a rope to hoist a pale beam at the end of a half-built bridge. Another carries a plank, and two in
    a boat steady the load. The other half waits in the haze, by pink cherry trees and a blue mountain. Strenuous
    teamwork.
  details:
    - [the beam hanging in the air, 0.65, 0.61, 0.09, timber danger high]
    - [the three men hauling together, 0.38, 0.41, 0.11, worker people rope together toil]
    - [the tall leaning spar, 0.6, 0.28, 0.09, timber rope high]
    - [the man shouldering a plank, 0.16, 0.47, 0.07, worker load toil]
    - [the two men in the boat, 0.66, 0.85, 0.09, boat people river]
    - [the cherry trees on the far bank, 0.79, 0.71, 0.06, cherry blossom spring]
    - [the braced legs of the bridge, 0.32, 0.72, 0.14, bridge timber strength]
    - [the blue mountain, 0.79, 0.49, 0.08, mountain still]

lightning-plain:
  called: the red lightning over the village
  could_be: [rain, wind, cloud, summer, day, dusk]
  main: [lightning, clouds, village]
  moods: [danger, noisy, dark, swift, wet, vast]
  description: >-
    Red lightning forks down from banks of blue-black cloud to a small thatched village huddled against its trees. Rain
    slants over dark fields below a yellow horizon, and two black pines lean at the left. Nobody is out of doors. Huge,
    sudden and frightening.
  details:
    - [the red fork of lightning, 0.6, 0.36, 0.19, lightning danger swift]
    - [the banks of black cloud, 0.22, 0.17, 0.16, clouds dark vast]
    - [the huddle of thatched cottages, 0.66, 0.8, 0.16, village house snug tiny]
    - [the two leaning pines, 0.14, 0.55, 0.14, pine tree slanting]
    - [the slanting rain, 0.38, 0.6, 0.07, wet slanting]
    - [the dark trees behind the village, 0.6, 0.72, 0.08, tree dark]
    - [the empty dark fields, 0.58, 0.91, 0.1, field rice lonely]

hauling-the-net:
  called: the net full of fish
  could_be: [dusk, summer, spring, autumn]
  main: [net, worker, wave, sun]
  moods: [toil, together, strength, wet, bright]
  description: >-
    Five fishermen strain on a rope to drag a net full of white fish up the wet beach. Lines of white foam run in behind
    them. A red sun sits on the horizon, with birds overhead and two tiny sails far out. Hard, hearty work in a warm
    glow.
  details:
    - [the net full of fish, 0.21, 0.82, 0.13, net fish wet]
    - [the men straining on the rope, 0.7, 0.8, 0.17, worker people rope toil together]
    - [the red sun on the horizon, 0.29, 0.47, 0.05, sun round bright]
    - [the lines of white foam, 0.48, 0.66, 0.1, wave sea wet]
    - [the birds wheeling overhead, 0.54, 0.24, 0.11, bird high]
    - [the two tiny sails, 0.54, 0.49, 0.05, sail boat tiny]
    - [the red streaks on the sea, 0.29, 0.55, 0.05, reflection water]
    - [the reflections on the wet sand, 0.72, 0.92, 0.09, reflection beach wet]
    - [the wooded headland, 0.88, 0.46, 0.1, hill tree still]

new-bell:
  called: the bell above the long steps
  could_be: [dawn, dusk, mist]
  main: [bell, steps, maple]
  moods: [high, sacred, arriving, toil]
  description: >-
    Four people climb a long stone stair to a green bell hanging under a tiled roof on a crag. Red maples cover the
    rocks. Far below lie rice fields and a thatched village, with a grey mountain and birds beyond. Crisp, bright and
    lofty.
  details:
    - [the great green bell, 0.68, 0.34, 0.05, bell temple sacred]
    - [the curved roof over the bell, 0.68, 0.23, 0.11, roof temple high]
    - [the long stone stair, 0.59, 0.66, 0.11, steps high arriving]
    - [the two climbers in straw hats, 0.49, 0.81, 0.07, people traveller hat toil]
    - [the blazing red maples, 0.84, 0.57, 0.13, maple tree leaves autumn]
    - [the pine leaning off the crag, 0.49, 0.38, 0.09, pine tree cliff slanting]
    - [the village by the rice fields, 0.14, 0.76, 0.11, village house field rice tiny]
    - [the grey mountain, 0.21, 0.36, 0.12, mountain vast]
    - [the line of little birds, 0.26, 0.17, 0.1, bird clear day]

sea-cave:
  called: the red sun through the cave
  could_be: [dusk, wind, winter, spring, autumn]
  main: [cave, sun, sea, wave]
  faint: [clouds]
  moods: [hidden, bright, vast, ancient, noisy]
  description: >-
    From inside a dark sea cave, a red sun sits on the horizon in an orange sky. Waves roll in at the cave mouth.
    Outside are two white sails, a rock with one pine on top, a few birds and a pale mountain. Secret and glowing.
  details:
    - [the red sun on the horizon, 0.54, 0.51, 0.05, sun dawn bright round]
    - [the dark wall of the cave, 0.17, 0.35, 0.16, cave rock dark hidden ancient]
    - [the rock with one pine on top, 0.75, 0.6, 0.09, rock island pine lonely]
    - [the waves rolling into the cave, 0.56, 0.88, 0.14, wave sea water noisy]
    - [the two white sails, 0.44, 0.54, 0.06, sail boat sea vast]
    - [the pale mountain, 0.82, 0.46, 0.07, mountain still]
    - [the specks of birds, 0.57, 0.33, 0.07, bird tiny clear]
    - [the pine bough across the opening, 0.78, 0.21, 0.1, pine tree]
    - [the red glint on the water, 0.55, 0.6, 0.04, reflection water dawn]

woodcutters-rest:
  called: the campfire by the giant tree
  could_be: [dawn, dusk, cloud]
  main: [tree, fire, worker]
  moods: [rest, together, snug, ancient, still]
  description: >-
    Three woodcutters rest around a kettle on a small fire, one smoking a pipe against a giant red-brown trunk with an
    axe stuck in it. White smoke winds up past misty cedars to red maple leaves. Companionable and peaceful.
  details:
    - [the giant tree trunk, 0.83, 0.5, 0.17, tree cedar ancient vast strength]
    - [the kettle over the little fire, 0.35, 0.8, 0.06, fire tea hot snug]
    - [the man resting with his pipe, 0.54, 0.81, 0.08, worker people rest]
    - [the two crouching by the fire, 0.19, 0.82, 0.11, worker people hat together]
    - [the axe stuck in the trunk, 0.67, 0.64, 0.06, tree toil waiting]
    - [the winding white smoke, 0.39, 0.37, 0.1, smoke slow]
    - [the red maple leaves, 0.24, 0.11, 0.14, maple leaves autumn]
    - [the cedars in the mist, 0.55, 0.37, 0.12, cedar tree mist still day]

rice-planters:
  called: the rice planters in the rain
  could_be: [spring, cloud]
  main: [worker, rice, field, mountain]
  moods: [toil, wet, together, slow]
  description: >-
    Planters in straw hats and capes bend over a flooded field, setting out green seedlings in thin rain. A blue
    mountain rises behind and lies mirrored in the paddies. A willow trails at the left, below a few thatched farms.
    Green, wet, steady work.
  details:
    - [the planters bent side by side, 0.59, 0.84, 0.09, worker people hat toil together]
    - [the planter in the red jacket, 0.43, 0.81, 0.05, worker rice toil]
    - [the one apart in a straw cape, 0.77, 0.69, 0.06, worker hat wet rain]
    - [the rows of green seedlings, 0.23, 0.84, 0.12, rice field summer fragile]
    - [the blue mountain in the rain, 0.6, 0.19, 0.15, mountain rain vast day]
    - [the mountain mirrored in the field, 0.61, 0.65, 0.09, reflection water field still]
    - [the three far planters, 0.55, 0.51, 0.08, worker people tiny]
    - [the trailing willow, 0.07, 0.6, 0.09, willow tree wet]
    - [the thatched farms among the trees, 0.23, 0.39, 0.1, village house roof homely]

carp-in-the-falls:
  called: the carp climbing the waterfall
  could_be: [spring, summer, mist]
  main: [fish, waterfall]
  moods: [strength, swift, wet, toil, noisy, high]
  description: >-
    A huge black carp swims straight up a waterfall striped blue and white. Foam curls at the bottom, and pines cling to
    the grey cliffs on both sides. A calm lake and blue mountains lie at the left. Bold, wet and full of effort.
  details:
    - [the great black carp, 0.61, 0.4, 0.2, fish strength toil]
    - [the carp's round eye, 0.71, 0.2, 0.04, fish round]
    - [the sweep of its tail, 0.68, 0.84, 0.09, fish swift strength]
    - [the blue stripes of falling water, 0.76, 0.55, 0.1, waterfall water swift wet high]
    - [the curling white foam, 0.34, 0.92, 0.1, wave water noisy wet]
    - [the pine clinging to the cliff, 0.3, 0.12, 0.11, pine tree cliff high]
    - [the steep grey rock, 0.4, 0.5, 0.08, cliff rock ancient]
    - [the calm lake, 0.14, 0.76, 0.11, pond water still]
    - [the far blue mountains, 0.17, 0.31, 0.11, mountain day clear]

snow-ball:
  called: the giant snowball
  could_be: [day, dusk, night, cloud]
  main: [child, village, torii]
  moods: [play, cold, round, together, joy]
  description: >-
    Two children lean hard into a snowball taller than themselves, while one in red dances and another runs down the
    track. Snowy farmhouses with lit windows, fences and a red torii stand behind, below white mountains and a dark blue
    sky. Cold and full of fun.
  details:
    - [the giant snowball, 0.44, 0.79, 0.07, round play cold]
    - [the children pushing with all their might, 0.55, 0.83, 0.06, child strength together]
    - [the little one dancing in red, 0.32, 0.82, 0.05, child joy]
    - [the straggler in the straw cape, 0.69, 0.68, 0.04, child slow]
    - [the red torii, 0.7, 0.41, 0.07, torii sacred]
    - [the farmhouses deep in snow, 0.33, 0.49, 0.14, house village snug]
    - [the white mountains, 0.53, 0.22, 0.12, mountain cold]
    - [the snowy pine bough, 0.28, 0.22, 0.12, pine tree]
    - [the tall frosted cedars, 0.86, 0.33, 0.09, cedar tree]

timber-rafts:
  called: the log rafts in the rapids
  could_be: [clear]
  main: [timber, river, worker, cherry]
  moods: [swift, danger, slanting, together, wet, toil]
  description: >-
    Three men with poles ride a chain of log rafts down dark blue rapids. White waves leap around them beneath a
    towering cliff. Pink cherry branches hang over the misty gorge, with blue peaks behind. Fast, fresh and daring.
  details:
    - [the man poling at the front, 0.62, 0.66, 0.09, worker people toil danger]
    - [the chain of log rafts, 0.39, 0.66, 0.17, timber boat rope swift slanting]
    - [the wave leaping at the bow, 0.84, 0.8, 0.1, wave river water wet danger]
    - [the pink cherry branches, 0.83, 0.22, 0.14, cherry blossom tree spring]
    - [the towering cliff, 0.21, 0.22, 0.16, cliff rock high]
    - [the last man in his straw hat, 0.12, 0.47, 0.06, worker hat together]
    - [the blue peak in the mist, 0.63, 0.4, 0.11, mountain mist day]
    - [the dark rushing water, 0.3, 0.78, 0.09, river water swift noisy]

umbrella-makers:
  called: the lane full of umbrellas
  could_be: [spring, summer]
  main: [umbrella, worker, roof]
  moods: [round, bright, busy, toil, homely]
  description: >-
    Open paper umbrellas, yellow and blue, stand drying in rows along a village lane. A craftsman kneels on a mat to
    brush one more. Two far travellers walk towards a blue mountain, past thatched houses, with a willow and swallows
    overhead. Sunny and orderly.
  details:
    - [the craftsman brushing an umbrella, 0.59, 0.84, 0.09, worker umbrella toil]
    - [the big yellow umbrella, 0.17, 0.8, 0.07, umbrella round bright]
    - [the dark blue one with a white ring, 0.06, 0.85, 0.08, umbrella round]
    - [the umbrellas lining the lane, 0.5, 0.66, 0.11, umbrella road busy]
    - [the two travellers walking by, 0.75, 0.61, 0.05, traveller leaving]
    - [the thatched workshop, 0.17, 0.58, 0.13, house roof homely]
    - [the swallows overhead, 0.57, 0.2, 0.07, bird swift]
    - [the blue mountain, 0.74, 0.4, 0.11, mountain still]
    - [the hanging willow, 0.16, 0.22, 0.13, willow tree]

red-peak:
  called: the red mountain above the clouds
  could_be: [dusk, cloud, mist, summer, autumn]
  main: [mountain, clouds, sun, torii]
  moods: [vast, high, sacred, still, bright]
  description: >-
    A craggy red mountain streaked with white rises from dark forest above a sea of clouds. A red sun sits half hidden
    on the horizon. A small shrine gate and a pine stand on a near green ridge. Huge, silent and glowing.
  details:
    - [the glowing red peak, 0.32, 0.31, 0.18, mountain rock high vast bright]
    - [the red sun on the clouds, 0.82, 0.46, 0.05, sun dawn round clear]
    - [the sea of white clouds, 0.3, 0.86, 0.16, clouds vast dreamlike]
    - [the little red shrine gate, 0.84, 0.77, 0.06, torii sacred tiny]
    - [the lone pine on the ridge, 0.95, 0.7, 0.06, pine tree lonely]
    - [the dark forest on the slopes, 0.36, 0.64, 0.12, tree cedar still dark]
    - [the white streaks near the summit, 0.33, 0.18, 0.07, mountain high cold]
    - [the thin pink clouds, 0.81, 0.37, 0.1, clouds dawn fleeting]

salt-rakers:
  called: the rakers and the salt heaps
  could_be: [dawn, summer, autumn]
  main: [beach, worker, house]
  moods: [toil, slow, homely, round, together]
  description: >-
    A man drags a rake across a wet beach combed into long curves, past white heaps of salt. Another rakes far off and a
    woman carries two buckets. Smoke trails from a lit thatched hut over the sea and an orange horizon. Steady evening
    work.
  details:
    - [the man dragging his rake, 0.54, 0.76, 0.08, worker people toil slow]
    - [the white heaps of salt, 0.28, 0.77, 0.08, beach bright]
    - [the worker with two buckets, 0.85, 0.71, 0.06, worker load]
    - [the thatched hut with lit windows, 0.24, 0.59, 0.13, house window homely]
    - [the long trail of smoke, 0.45, 0.28, 0.15, smoke fleeting]
    - [the curving lines in the sand, 0.68, 0.88, 0.1, beach round]
    - [the little sails on the sea, 0.68, 0.54, 0.05, sail sea tiny]
    - [the orange glow along the horizon, 0.46, 0.44, 0.08, dusk still]
    - [the pine beside the hut, 0.11, 0.2, 0.1, pine tree]

hawk-on-the-pine:
  called: the hawk on the snowy branch
  could_be: [dusk]
  main: [bird, pine, sun]
  moods: [strength, cold, waiting, still, high, lonely]
  description: >-
    A hawk with a barred tail grips a snowy pine bough and looks over its shoulder. A red sun sits on the slope of a
    white mountain in a dusky pink sky. Two farmhouses lie in the snowfields below, and fine flakes fall. Fierce, cold
    and still.
  details:
    - [the hawk's sharp eye and beak, 0.39, 0.2, 0.06, bird waiting danger]
    - [the long barred tail, 0.46, 0.63, 0.09, bird slanting]
    - [the talons gripping the bough, 0.34, 0.56, 0.05, bird pine strength high]
    - [the low red sun, 0.89, 0.47, 0.05, sun dawn round]
    - [the snow on the pine needles, 0.16, 0.16, 0.1, pine tree snow winter cold]
    - [the pointed white mountain, 0.71, 0.52, 0.1, mountain snow still]
    - [the two snowed-in farmhouses, 0.8, 0.78, 0.11, house roof snug homely]
    - [the empty white fields, 0.52, 0.88, 0.12, field snow lonely]

winnowing:
  called: the grain poured in the wind
  could_be: [clear, dusk, dawn]
  main: [rice, worker, mountain]
  moods: [toil, homely, together, fleeting]
  description: >-
    A farmer standing on a tub pours grain from a basket, and the wind carries golden chaff across a dark blue mountain.
    Another sweeps the heap on a mat. Sheaves hang on a tall rack, and three sparrows peck near thatched cottages.
    Breezy harvest work.
  details:
    - [the farmer standing on the tub, 0.33, 0.62, 0.12, worker people hat toil]
    - [the golden chaff blowing away, 0.7, 0.46, 0.15, rice wind fleeting]
    - [the growing heap of grain, 0.51, 0.88, 0.08, rice food autumn]
    - [the sheaves on the tall rack, 0.11, 0.45, 0.13, rice timber autumn]
    - [the helper with the broom, 0.7, 0.79, 0.08, worker people together toil]
    - [the dark blue mountain, 0.73, 0.24, 0.13, mountain vast day]
    - [the three sparrows, 0.87, 0.94, 0.07, bird tiny]
    - [the thatched cottages, 0.89, 0.78, 0.09, house village roof homely]

junk-under-sail:
  called: the big ship under full sail
  could_be: [day, dawn, dusk, clear, summer, autumn]
  main: [boat, sail, sea, wave]
  faint: [clouds]
  moods: [swift, strength, leaving, wet, noisy]
  description: >-
    A big red-brown ship drives through choppy blue waves, its huge white sail swollen with wind and marked with one
    black character. Straw bales are stacked on deck among a few small sailors. Foam bursts at the bow under a golden
    sky. Bold and full of speed.
  details:
    - [the great sail full of wind, 0.47, 0.3, 0.22, sail wind strength swift]
    - [the foam bursting at the bow, 0.73, 0.8, 0.13, wave sea wet noisy swift]
    - [the stack of straw bales, 0.46, 0.66, 0.11, load rice]
    - [the curved wooden hull, 0.38, 0.83, 0.14, boat timber strength]
    - [the black tassel on the prow, 0.87, 0.5, 0.06, boat rope wind]
    - [the two sailors on deck, 0.3, 0.69, 0.04, people worker together tiny]
    - [the little sail far behind, 0.06, 0.65, 0.04, sail boat tiny leaving]
    - [the rolling blue waves, 0.86, 0.88, 0.11, wave sea water]

aqueduct:
  called: the ox under the leaking aqueduct
  could_be: [dawn, night, mist]
  main: [bridge, timber, moon, ox]
  moods: [high, slow, slanting, still, toil]
  description: >-
    A wooden aqueduct on tall trestles slants across a blue and pink evening sky, leaking thin streams and hung with red
    leaves. Below it a man leads a black ox loaded with firewood through pale grass. Birds cross the full moon. Quiet
    and unhurried.
  details:
    - [the long wooden trough overhead, 0.67, 0.29, 0.12, bridge timber high slanting]
    - [the full moon with birds crossing it, 0.21, 0.36, 0.07, moon bird round still dusk]
    - [the black ox loaded with firewood, 0.37, 0.83, 0.07, ox animal load slow]
    - [the man leading the ox, 0.23, 0.83, 0.05, people worker hat rope toil]
    - [the water leaking down, 0.69, 0.46, 0.08, water wet]
    - [the red leaves on the trough, 0.89, 0.19, 0.05, leaves autumn]
    - [the white plumes of grass, 0.86, 0.74, 0.07, grass field autumn fragile]
    - [the pink glow above the mountains, 0.46, 0.63, 0.07, dusk clear mountain]
    - [the tall braced legs, 0.85, 0.52, 0.11, timber strength high]

burning-the-hill:
  called: the pagoda and the burning hill
  could_be: [dusk, winter, spring, autumn, clear, cloud, wind]
  main: [fire, pagoda, hill, smoke]
  moods: [hot, danger, bright, sacred, dark]
  description: >-
    Lines of orange flame run along the ridges of a hill, and brown smoke rolls into the dark sky. A five-storey pagoda,
    a temple roof and a pine stand black against the glow. Three people watch beside a pond. Fierce and solemn.
  details:
    - [the flames along the hilltop, 0.58, 0.27, 0.12, fire hill hot danger bright]
    - [the black pagoda, 0.21, 0.5, 0.15, pagoda sacred high dark]
    - [the rolling smoke, 0.78, 0.13, 0.12, smoke night vast]
    - [the three people watching, 0.8, 0.88, 0.1, people together tiny]
    - [the glow in the pond, 0.5, 0.86, 0.1, reflection pond water]
    - [the dark temple roof, 0.42, 0.72, 0.08, temple roof sacred]
    - [the pine against the glow, 0.07, 0.53, 0.06, pine tree still]
    - [the fire on the lower slope, 0.43, 0.57, 0.09, fire hill hot]

boat-trackers:
  called: the three men hauling a boat
  could_be: [dawn, spring, summer, autumn, clear]
  main: [worker, rope, boat, river]
  moods: [toil, slow, together, strength, slanting]
  description: >-
    Three men in straw hats lean hard along a sandy bank, towing a blue boat by a long rope tied to its mast. Willows,
    huts and a twin-peaked mountain show blue through the river mist. A pine stands at the left. Slow, heavy work in a
    quiet place.
  details:
    - [the three men leaning on the rope, 0.36, 0.76, 0.14, worker people toil together slanting]
    - [the leader bent almost double, 0.26, 0.75, 0.06, worker hat strength toil]
    - [the long tow rope, 0.73, 0.6, 0.1, rope slanting slow]
    - [the heavy blue boat, 0.88, 0.63, 0.1, boat river slow]
    - [the willows in the mist, 0.25, 0.4, 0.1, willow tree mist]
    - [the mountain with two peaks, 0.6, 0.29, 0.14, mountain still day]
    - [the pine on the bank, 0.11, 0.27, 0.1, pine tree]
    - [the huts on the far shore, 0.35, 0.56, 0.08, house roof mist hidden]
    - [the deep blue water, 0.8, 0.85, 0.12, water river still]

stone-cutters:
  called: the men splitting the great stone
  could_be: [summer, spring, autumn, day, dawn, dusk]
  main: [rock, worker, cliff]
  moods: [strength, toil, noisy, high, together]
  description: >-
    A man swings a hammer on top of a pale block of stone, which is cracking along a row of wedges. His mate crouches
    nearby, and two porters carry baskets towards a ladder. The ledge juts from a grey cliff high above the sea. Hard,
    ringing work.
  details:
    - [the man swinging the hammer, 0.45, 0.5, 0.08, worker strength noisy]
    - [the crack down the great stone, 0.5, 0.66, 0.08, rock danger]
    - [the crouching man in the hat, 0.57, 0.55, 0.04, worker hat waiting]
    - [the long ladder, 0.88, 0.56, 0.08, steps slanting high]
    - [the two porters with baskets, 0.74, 0.66, 0.09, people load toil together]
    - [the sheer grey cliff, 0.62, 0.82, 0.13, cliff rock high]
    - [the white sails on the sea, 0.12, 0.72, 0.08, sail sea tiny]
    - [the pine on the cliff, 0.66, 0.15, 0.13, pine tree]

whale-offshore:
  called: the great whale's tail
  could_be: [day, dawn, dusk, clear, cloud, wind, snow]
  main: [fish, sea, wave, boat]
  moods: [vast, strength, danger, wet, tiny, cold]
  description: >-
    A whale's enormous black tail rises from the sea, streaming water and throwing up foam. Four people in a small boat
    ride the blue waves beside it. Snowy mountains, two far sails and some birds lie under a red-edged sky. Awesome and
    cold.
  details:
    - [the enormous black tail, 0.55, 0.38, 0.25, fish vast strength]
    - [the little boat and its crew, 0.2, 0.84, 0.13, boat people tiny danger together]
    - [the water streaming off the tail, 0.35, 0.53, 0.09, water wet]
    - [the burst of white foam, 0.75, 0.72, 0.08, wave sea noisy]
    - [the snowy mountains, 0.16, 0.63, 0.1, mountain snow winter cold]
    - [the flock of birds, 0.88, 0.39, 0.07, bird tiny]
    - [the two far sails, 0.88, 0.66, 0.06, sail boat tiny]
    - [the rolling blue waves, 0.58, 0.9, 0.11, sea wave water]

firemen-ladder:
  called: the acrobat on the tall ladder
  could_be: [winter, dawn, dusk, wind, spring, day]
  main: [people, crowd, fuji, kite]
  moods: [high, danger, play, together, noisy, strength]
  description: >-
    A man in red dances at the top of a tall ladder, waving a fan, while four men in blue brace it below. Onlookers
    stand by white storehouses. Two kites fly above a great snowy Fuji in a pink sky, over misty roofs. Daring and
    festive.
  details:
    - [the man in red waving his fan, 0.32, 0.2, 0.07, people danger high play]
    - [the team holding the ladder steady, 0.33, 0.88, 0.14, people worker together strength]
    - [the tall thin ladder, 0.33, 0.54, 0.11, steps bamboo high]
    - [the snowy peak of Fuji, 0.69, 0.42, 0.11, fuji mountain high]
    - [the kite with the red spot, 0.52, 0.22, 0.05, kite play]
    - [the onlookers, 0.88, 0.89, 0.09, crowd people noisy]
    - [the white tasselled standard, 0.56, 0.69, 0.05, banner joy]
    - [the white storehouses, 0.82, 0.72, 0.1, house wall town]
    - [the pine above the roofs, 0.08, 0.38, 0.1, pine tree]

drying-nets:
  called: the moon behind the fishing nets
  could_be: [night, dawn, summer, autumn]
  main: [net, moon, beach, boat]
  moods: [still, lonely, rest, waiting, round]
  description: >-
    Fishing nets hang like tall tents from bamboo poles on an empty beach. A big full moon shines through the largest
    and glitters on the blue sea. An empty boat lies on the sand and a few birds pass. The horizon glows peach. Quiet
    and deserted.
  details:
    - [the full moon caught in the net, 0.36, 0.48, 0.08, moon net round bright]
    - [the tall net hung up to dry, 0.78, 0.56, 0.12, net waiting still]
    - [the empty boat on the sand, 0.73, 0.89, 0.14, boat beach lonely rest]
    - [the moonlight on the sea, 0.36, 0.72, 0.06, reflection sea water still]
    - [the little flock of birds, 0.61, 0.21, 0.06, bird leaving clear]
    - [the tall bamboo poles, 0.52, 0.33, 0.09, bamboo high]
    - [the white edge of the surf, 0.63, 0.79, 0.06, wave sea beach]
    - [the glow along the horizon, 0.18, 0.63, 0.06, dusk clear fleeting]
    - [the low blue headland, 0.71, 0.65, 0.06, hill still]

wild-horses:
  called: the horses under the white mountain
  could_be: [dawn, dusk, winter, mist]
  main: [horse, mountain, grass]
  moods: [rest, vast, together, still, slow]
  description: >-
    Horses graze loose on a golden plain among plumes of pampas grass: a white one, a black one, and a chestnut mare
    with her foal. Two pines lean at the left. A broad snowy mountain fills the distance. Open, cool and peaceful.
  details:
    - [the chestnut mare, 0.23, 0.82, 0.08, horse animal together strength]
    - [the little foal, 0.34, 0.87, 0.04, horse tiny fragile together]
    - [the white horse grazing, 0.47, 0.82, 0.07, horse animal rest]
    - [the black horse with its head down, 0.85, 0.82, 0.08, horse rest slow]
    - [the broad snowy mountain, 0.65, 0.32, 0.17, mountain vast still clear]
    - [the three far horses, 0.82, 0.58, 0.08, horse field tiny]
    - [the leaning pines, 0.16, 0.33, 0.15, pine tree slanting]
    - [the pale plumes of grass, 0.66, 0.86, 0.07, grass autumn fragile]
    - [the wide golden plain, 0.45, 0.65, 0.09, field vast day]

well-sweep:
  called: the morning glories and the bucket
  could_be: [dawn]
  main: [flower, leaves, water, rope]
  moods: [fragile, fleeting, still, bright, homely]
  description: >-
    Big blue morning glories climb a bamboo trellis and have wound themselves round a wooden well bucket and up its
    rope. The bucket is full of water. Green rice fields, three cottages and a mountain lie beyond under a pale sky.
    Fresh, close and delicate.
  details:
    - [the biggest blue flower, 0.28, 0.67, 0.08, flower summer round fleeting]
    - [the bucket full of water, 0.61, 0.76, 0.1, water still homely]
    - [the vine climbing the rope, 0.62, 0.37, 0.09, rope leaves fragile]
    - [the pale blue flower, 0.43, 0.81, 0.05, flower fragile bright]
    - [the tendril reaching into the air, 0.27, 0.17, 0.05, leaves fragile slow]
    - [the green mountain, 0.8, 0.41, 0.12, mountain day clear]
    - [the three thatched cottages, 0.88, 0.73, 0.1, house roof village homely]
    - [the green rice fields, 0.81, 0.65, 0.06, field rice summer]
    - [the bamboo pole of the trellis, 0.04, 0.23, 0.05, bamboo fence]

pilgrims-chain:
  called: the pilgrims climbing the ridge
  could_be: [dusk, day, clear, summer]
  main: [mountain, traveller, torii]
  faint: [clouds]
  moods: [high, sacred, together, toil, slanting, vast]
  description: >-
    Nine pilgrims in white robes and straw hats climb in single file along a blue rocky ridge to a red shrine gate on
    the summit. Mist fills the valleys, and the sky glows pink over far ranges. Steep, devout and high above the world.
  details:
    - [the red gate on the summit, 0.87, 0.14, 0.05, torii sacred high]
    - [the last pilgrim with his staff, 0.15, 0.77, 0.09, traveller people hat load toil]
    - [the white pilgrims in single file, 0.41, 0.66, 0.14, traveller people together sacred]
    - [the tiny climbers near the top, 0.75, 0.32, 0.09, people tiny slanting high]
    - [the steep blue peak, 0.84, 0.42, 0.13, mountain rock high]
    - [the dark drop below the ridge, 0.58, 0.8, 0.12, cliff rock danger]
    - [the far ranges in the mist, 0.14, 0.56, 0.12, mountain mist vast]
    - [the pink glow in the sky, 0.45, 0.42, 0.1, dawn still]

paper-boards:
  called: the long cloths on the snow
  could_be: [dusk, night, cloud, day]
  main: [cloth, mountain, worker]
  moods: [cold, together, toil, bright, still]
  description: >-
    Four long cloths, three blue and one red, ripple across a snowy field. A worker in red kneels to straighten the
    last, and another in a straw cape brings a load. Snow falls from a dark grey sky on mountains, cedars and cottages.
    Crisp and cold.
  details:
    - [the red cloth laid on the snow, 0.38, 0.83, 0.1, cloth bright]
    - [the long blue cloths, 0.2, 0.76, 0.12, cloth still]
    - [the kneeling worker in red, 0.74, 0.74, 0.05, worker people toil]
    - [the helper in the straw cape, 0.85, 0.78, 0.06, worker hat together]
    - [the footprints in the snow, 0.86, 0.66, 0.04, footprints cold]
    - [the jagged white mountains, 0.63, 0.28, 0.15, mountain high cold]
    - [the snow-roofed cottages, 0.84, 0.54, 0.1, house village snug]
    - [the tall snowy cedars, 0.08, 0.36, 0.12, cedar tree]
    - [the snow falling from the grey sky, 0.35, 0.13, 0.11, snow cold dark]

vine-bridge:
  called: the monkeys on the rope bridge
  could_be: [dawn, clear]
  main: [bridge, monkey, sun, maple]
  moods: [high, together, fragile, play, danger]
  description: >-
    Four monkeys, one a baby, cross a sagging vine bridge between two grey cliffs. A big orange sun sinks behind them
    over a misty gorge. Red maple leaves spread from one side and a pine from the other. Warm, high and precarious.
  details:
    - [the baby monkey against the sun, 0.63, 0.57, 0.04, monkey tiny together play]
    - [the big monkey at the back, 0.29, 0.54, 0.06, monkey animal slow]
    - [the sagging rope bridge, 0.44, 0.62, 0.16, bridge rope high fragile danger]
    - [the big orange sun, 0.62, 0.44, 0.11, sun dusk round]
    - [the red maple branch, 0.26, 0.16, 0.14, maple leaves tree autumn]
    - [the monkey leading the way, 0.79, 0.49, 0.04, monkey animal arriving]
    - [the misty gorge below, 0.5, 0.82, 0.12, mountain mist vast high]
    - [the pine on the cliff, 0.93, 0.18, 0.07, pine tree]
    - [the steep grey cliff, 0.1, 0.72, 0.09, cliff rock strength]

round-window:
  called: Fuji in the round window
  could_be: [dawn, winter, dusk]
  main: [fuji, window, plum, tea]
  faint: [clouds]
  moods: [still, round, rest, homely, waiting]
  description: >-
    A great round window frames snow-capped Fuji above a pale lake with three sails. A pink plum tree flowers just
    outside, and thatched cottages sit on a point among pines. On the sill a kettle and two cups wait on a red tray.
    Clear and composed.
  details:
    - [the snowy top of Fuji, 0.63, 0.36, 0.13, fuji mountain high still clear]
    - [the kettle and two cups, 0.66, 0.92, 0.07, tea room rest waiting homely]
    - [the pink plum blossom, 0.39, 0.3, 0.08, plum blossom tree spring fragile]
    - [the curve of the round window, 0.91, 0.42, 0.09, window round room]
    - [the nearest white sail, 0.54, 0.77, 0.04, sail boat water slow]
    - [the cottages on the point, 0.8, 0.73, 0.07, house roof homely]
    - [the long cloud at the mountain's foot, 0.54, 0.56, 0.1, clouds still day]
    - [the paper screen, 0.09, 0.4, 0.08, room window]

log-sledges:
  called: the log sledges in the snow
  could_be: [clear]
  main: [timber, worker, mountain]
  moods: [swift, cold, slanting, toil, danger]
  description: >-
    A man steers a sledge piled with roped logs down a steep snowy slope, kicking up powder. A second sledge follows
    from the white cedars. Sharp mountains rise into a deep blue sky above three snowbound cottages. Fast, cold and
    risky.
  details:
    - [the sledge piled with logs, 0.39, 0.66, 0.16, timber load rope swift slanting]
    - [the man steering in front, 0.63, 0.78, 0.07, worker people hat toil danger]
    - [the snow flying from his feet, 0.7, 0.93, 0.06, snow swift cold]
    - [the second sledge behind, 0.12, 0.44, 0.1, timber load together]
    - [the sharp white mountain, 0.67, 0.32, 0.14, mountain winter high day]
    - [the snow-covered cedars, 0.15, 0.17, 0.12, cedar tree snow cold]
    - [the cottages under the snow, 0.89, 0.8, 0.1, house village roof snug]
    - [the tracks down the slope, 0.13, 0.58, 0.07, hill snow slanting]

crowing-cock:
  called: the rooster on the roof
  could_be: [dusk, mist, winter]
  main: [bird, sun, roof]
  moods: [noisy, high, homely, strength, bright]
  description: >-
    A white rooster with a red comb and a long black tail stands tall on a thatched roof, crowing. A red sun comes up
    behind a purple mountain. Far below lie fields, cottages and a sprig of pink blossom. A proud start to a lilac
    morning.
  details:
    - [the proud white rooster, 0.57, 0.54, 0.16, bird strength high]
    - [the red comb and open beak, 0.53, 0.27, 0.06, bird noisy dawn]
    - [the long black tail feathers, 0.85, 0.56, 0.14, bird dark slanting]
    - [the red sun behind the mountain, 0.34, 0.57, 0.04, sun dawn round bright clear]
    - [the purple mountain, 0.16, 0.55, 0.12, mountain still]
    - [the thatched roof under his feet, 0.65, 0.88, 0.13, roof high homely]
    - [the sprig of pink blossom, 0.26, 0.88, 0.07, blossom plum spring fragile]
    - [the cottages down by the fields, 0.1, 0.84, 0.08, village house field homely]

bridge-shower:
  called: the long bridge in the rain
  could_be: [spring, summer, dusk, storm, cloud, wind]
  main: [bridge, river, people]
  moods: [wet, swift, slanting, together, dark]
  description: >-
    Rain slants from a dark grey sky on to a long wooden bridge over a green river. People hurry across under hats,
    straw capes and umbrellas. A willow hangs at the right, and one man rides a raft far off. Grey, sudden and soaking.
  details:
    - [the rain pouring from that dark cloud, 0.28, 0.09, 0.14, rain clouds wet dark slanting]
    - [the two women under their umbrellas, 0.33, 0.61, 0.07, umbrella people together rain]
    - [the pair hurrying in their hats, 0.12, 0.72, 0.07, people hat traveller swift]
    - [the man bent under his load, 0.56, 0.57, 0.06, load people toil]
    - [the trailing willow, 0.72, 0.18, 0.14, willow tree leaves]
    - [the lone man on his raft, 0.12, 0.5, 0.06, boat river water lonely tiny]
    - [the tall legs of the bridge, 0.56, 0.77, 0.11, bridge timber strength]
    - [the grey trees on the far bank, 0.27, 0.38, 0.08, tree rain day]

blossom-temple:
  called: the pagoda up the long steps
  could_be: [dawn, dusk, wind]
  main: [pagoda, steps, torii, blossom]
  moods: [sacred, high, arriving, fleeting, together]
  description: >-
    A red five-storey pagoda stands on a green hill dotted with cherry blossom. One small figure climbs the long white
    steps from a red shrine gate. Two women with a parasol and a traveller look on as petals drift under a pink sky.
    Gentle and hopeful.
  details:
    - [the five roofs of the pagoda, 0.29, 0.32, 0.13, pagoda temple roof sacred high]
    - [the red gate below the steps, 0.38, 0.76, 0.08, torii gate sacred arriving]
    - [the tiny climber on the steps, 0.32, 0.62, 0.05, steps people tiny high]
    - [the two women with a red parasol, 0.73, 0.79, 0.09, people umbrella together]
    - [the traveller in the straw hat, 0.65, 0.83, 0.06, traveller hat people arriving]
    - [the cherry tree by the path, 0.49, 0.81, 0.07, cherry blossom tree spring]
    - [the petals drifting on the air, 0.72, 0.61, 0.1, blossom fleeting spring]
    - [the blue peak under the pink sky, 0.67, 0.3, 0.1, mountain hill clear day]
    - [the tall dark cedars, 0.39, 0.48, 0.07, cedar tree still]

marsh-sunset:
  called: the crane and the irises
  could_be: [dawn, spring]
  main: [bird, flower, sun]
  faint: [clouds]
  moods: [still, lonely, waiting, bright, fragile]
  description: >-
    A tall white crane with a black neck and red crown stands in a shallow marsh, facing a red sun crossed by one thin
    cloud. Big purple and white irises rise at the right. Sky and water glow gold. Poised, warm and perfectly still.
  details:
    - [the tall white crane, 0.21, 0.49, 0.14, bird still lonely]
    - [the crane's red crown, 0.3, 0.2, 0.04, bird waiting]
    - [the red sun behind a wisp of cloud, 0.47, 0.34, 0.07, sun clouds dusk round bright]
    - [the tallest purple iris, 0.87, 0.25, 0.11, flower summer high]
    - [the white iris, 0.69, 0.43, 0.08, flower summer fragile]
    - [the ripples round the crane's legs, 0.23, 0.84, 0.09, water pond round still]
    - [the sun's pink reflection, 0.47, 0.67, 0.06, reflection water dusk clear]
    - [the blades of the iris leaves, 0.86, 0.86, 0.11, leaves grass]

cedar-mist:
  called: the pale sun and misty cedars
  could_be: [day, dusk, autumn, spring, summer]
  main: [cedar, sun, traveller, road]
  moods: [hidden, still, leaving, dreamlike, slow]
  description: >-
    Two travellers follow a road into white mist, behind a blue figure with two baskets and a fainter one beyond. Tall
    dark cedars rise at the right and fade row by row. A pale orange sun hangs over the mountains and dim roofs. Cool
    and hushed.
  details:
    - [the pale orange sun, 0.25, 0.24, 0.05, sun dawn round dreamlike]
    - [the towering dark cedars, 0.83, 0.33, 0.17, cedar tree high still]
    - [the two travellers on the road, 0.26, 0.8, 0.08, traveller people road hat together leaving]
    - [the porter with two baskets, 0.43, 0.73, 0.06, worker load toil slow]
    - [the faint figure far ahead, 0.51, 0.7, 0.04, people mist tiny leaving]
    - [the roofs sunk in the mist, 0.28, 0.57, 0.08, roof house mist hidden]
    - [the ghostly far trees, 0.4, 0.48, 0.09, cedar tree mist dreamlike]
    - [the pale blue mountains, 0.32, 0.36, 0.08, mountain still]

snow-pass:
  called: three travellers climbing in snow
  could_be: [day, dusk, cloud, wind]
  main: [traveller, hill, mountain, pine]
  moods: [toil, cold, slanting, slow, high, leaving]
  description: >-
    Three travellers in hats and capes climb a steep white slope with sticks, one lagging behind. Their footprints run
    back down towards a half-buried village. Snow falls from a grey sky on sharp mountains and laden pines. A hard,
    cold, silent climb.
  details:
    - [the two climbers in front, 0.6, 0.61, 0.08, traveller people hat together toil]
    - [the one lagging behind, 0.4, 0.75, 0.07, traveller hat slow lonely]
    - [the footprints up the slope, 0.28, 0.91, 0.11, footprints road leaving]
    - [the big snow-laden pine, 0.74, 0.24, 0.14, pine tree winter]
    - [the sharp grey peaks, 0.3, 0.42, 0.15, mountain high cold]
    - [the village far below, 0.07, 0.8, 0.07, village house roof snug]
    - [the steep white slope, 0.79, 0.55, 0.1, hill slanting snow]
    - [the snow falling from the grey sky, 0.47, 0.2, 0.11, snow winter cold]

carp-streamers:
  called: the carp streamers over the village
  could_be: [spring, summer, clear, cloud, mist]
  main: [fish, banner, village]
  moods: [high, joy, play, homely, strength]
  description: >-
    A huge black carp streamer and a small red one swim in the wind from a bamboo pole, high over thatched village
    roofs. A third flies far off above the green fields. Grey mountains and a pine stand under a pale sky. Airy, proud
    and festive.
  details:
    - [the huge black carp in the wind, 0.38, 0.21, 0.22, fish banner wind high strength]
    - [the little red carp, 0.23, 0.37, 0.1, fish banner cloth play joy]
    - [the black carp's gaping mouth, 0.16, 0.12, 0.05, fish round wind]
    - [the tiny streamer far away, 0.62, 0.59, 0.04, banner fish tiny]
    - [the thatched roofs of the village, 0.7, 0.91, 0.14, village roof house homely]
    - [the tall bamboo pole, 0.12, 0.54, 0.08, bamboo high]
    - [the green patchwork fields, 0.68, 0.78, 0.1, field rice day]
    - [the pointed grey mountain, 0.8, 0.63, 0.08, mountain still]
    - [the pine at the edge, 0.93, 0.53, 0.07, pine tree]

foxfires:
  called: the white foxes and their flames
  could_be: [autumn, mist]
  main: [fox, fire, torii, road]
  moods: [dreamlike, sacred, dark, together, arriving]
  description: >-
    A long line of white foxes trots up a winding path across a dark field, with small flames floating beside them. They
    head for a red gate and a shrine. Bare trees and straw stacks stand at the left under the stars. Eerie, cold and
    secret.
  details:
    - [the nearest white foxes, 0.44, 0.82, 0.16, fox animal together dreamlike]
    - [the flame floating in the air, 0.45, 0.72, 0.04, fire bright dreamlike]
    - [the fox sitting beside the path, 0.82, 0.69, 0.05, fox animal waiting]
    - [the red shrine gate, 0.81, 0.34, 0.06, torii gate sacred arriving]
    - [the procession winding away, 0.6, 0.54, 0.12, fox road fire slow]
    - [the bare black trees, 0.17, 0.36, 0.14, tree winter cold dark]
    - [the two straw stacks, 0.26, 0.43, 0.06, field grass still]
    - [the shrine under the hill, 0.93, 0.36, 0.06, temple roof sacred]
    - [the stars over the hills, 0.52, 0.11, 0.12, stars night clear]

morning-market:
  called: the radishes and the orange fruit
  could_be: [day, dusk, clear, winter]
  main: [fruit, food, town, people]
  moods: [busy, homely, together, noisy]
  description: >-
    White radishes hang above two baskets of orange persimmons in a street of lamplit wooden shops. A woman stands
    before a kneeling seller, and a porter carries two baskets. More figures fade into the haze below a pine and a blue
    mountain. Early and neighbourly.
  details:
    - [the long white radishes, 0.17, 0.68, 0.1, food homely]
    - [the baskets of orange fruit, 0.14, 0.91, 0.1, fruit food round]
    - [the woman come to buy, 0.4, 0.81, 0.06, people waiting]
    - [the seller kneeling on the mat, 0.3, 0.84, 0.05, people worker]
    - [the porter with two baskets, 0.69, 0.79, 0.08, worker load toil]
    - [the crowd in the haze, 0.6, 0.68, 0.09, crowd busy]
    - [the row of wooden shops, 0.82, 0.62, 0.12, shop town house]
    - [the mountain at the end of the street, 0.6, 0.4, 0.11, mountain still]

rainbow-fields:
  called: the rainbow over the tea fields
  could_be: [spring, summer, cloud]
  main: [rainbow, field, worker, tea]
  moods: [fleeting, toil, together, bright, wet, joy]
  description: >-
    A broad rainbow arches over rows of green tea bushes as grey rain moves off to the right. Three pickers in straw
    hats bend with baskets on their backs. Thatched cottages, a blue mountain and a few birds lie beyond. Fresh and
    hopeful.
  details:
    - [the broad rainbow, 0.43, 0.25, 0.17, rainbow fleeting bright joy]
    - [the three pickers with their baskets, 0.7, 0.74, 0.18, worker people load toil together]
    - [the rows of green tea bushes, 0.2, 0.76, 0.15, tea field hill]
    - [the rain falling from the grey sky, 0.8, 0.33, 0.13, rain clouds wet dark]
    - [the thatched cottages, 0.53, 0.63, 0.1, house village roof homely]
    - [the blue mountain, 0.12, 0.5, 0.08, mountain still]
    - [the birds in the clearing sky, 0.16, 0.29, 0.08, bird tiny day]
    - [the farthest picker's straw hat, 0.83, 0.6, 0.04, hat worker round]

plum-gate:
  called: the white plum and thatched gate
  could_be: [dusk, day, winter]
  main: [plum, gate, bird]
  moods: [ancient, still, homely, fragile, hidden]
  description: >-
    An old black plum tree, propped on a forked pole, reaches across a rosy sky with white blossom on its twigs. A small
    green bird sits on the bough. Stepping stones lead to a shut thatched gate, a bamboo fence and a cottage. Quiet and
    secluded.
  details:
    - [the little green bird, 0.5, 0.33, 0.04, bird tiny spring]
    - [the white plum blossom, 0.41, 0.23, 0.09, plum blossom spring fragile]
    - [the twisted old trunk, 0.12, 0.66, 0.13, plum tree ancient strength]
    - [the pole propping up the bough, 0.4, 0.6, 0.09, timber strength]
    - [the shut thatched gate, 0.54, 0.73, 0.11, gate roof hidden still]
    - [the cottage behind the fence, 0.72, 0.6, 0.11, house roof homely]
    - [the stepping stones, 0.56, 0.93, 0.07, road arriving]
    - [the bamboo grove, 0.9, 0.52, 0.08, bamboo still]
    - [the rosy sky, 0.65, 0.1, 0.08, dawn clear]

herons-in-rain:
  called: the three white herons in rain
  could_be: [summer, autumn, spring, mist, cloud, dusk]
  main: [bird, grass, water, boat]
  faint: [willow]
  moods: [wet, still, waiting, slanting, lonely]
  description: >-
    Three white herons wade in blue shallows between tall reeds as thin rain slants down. An empty covered boat floats
    behind them. Thatched cottages and a willow stand on the far shore under a blue mountain. Nearly all in blues, cool
    and patient.
  details:
    - [the tall heron standing watch, 0.34, 0.77, 0.09, bird still waiting]
    - [the heron stooping to fish, 0.56, 0.8, 0.08, bird water wet]
    - [the small heron on the right, 0.77, 0.73, 0.06, bird fragile]
    - [the empty covered boat, 0.57, 0.52, 0.09, boat pond river lonely]
    - [the tall bending reeds, 0.85, 0.19, 0.12, grass leaves fragile]
    - [the blue mountain in the rain, 0.57, 0.25, 0.12, mountain rain day]
    - [the cottages on the far shore, 0.27, 0.44, 0.12, village house roof homely]
    - [the rain slanting over the water, 0.36, 0.56, 0.08, rain wet slanting water]
    - [the ripples round the heron's legs, 0.34, 0.91, 0.05, water reflection round]

festival-float:
  called: the great red festival float
  could_be: [night, summer, autumn]
  main: [wheel, lantern, people, rope]
  moods: [together, noisy, joy, strength, busy, toil]
  description: >-
    A team of men hauls a towering red float on huge wheels through a crowded town. White birds decorate its side,
    figures sit on top, and rows of lanterns hang in front. More lit floats stand against the pink and blue evening.
    Loud and festive.
  details:
    - [the huge wooden wheel, 0.28, 0.81, 0.11, wheel round strength]
    - [the hanging rows of lanterns, 0.46, 0.35, 0.12, lantern bright joy]
    - [the men hauling on the ropes, 0.73, 0.87, 0.15, people rope together toil noisy]
    - [the white birds on the red cloth, 0.26, 0.47, 0.09, bird cloth bright]
    - [the figures seated up on top, 0.19, 0.24, 0.13, people high together]
    - [the far float covered in lights, 0.82, 0.68, 0.07, lantern town joy]
    - [the red pennant in the evening sky, 0.85, 0.3, 0.05, banner dusk clear high]
    - [the dark crowd along the street, 0.46, 0.78, 0.06, crowd town busy noisy]

shell-gatherers:
  called: the families digging on the sands
  could_be: [spring, summer, dawn, dusk]
  main: [people, beach, sea, child]
  moods: [together, play, joy, busy, vast]
  description: >-
    The tide is out, and families stoop to search the long sandbanks. In front, three adults gather round a small child
    in red. A boat lies beached near by and a man carries off two baskets. White sails dot the horizon under a pink sky.
    Easy and companionable.
  details:
    - [the family searching the sand, 0.43, 0.82, 0.14, people beach hat together busy]
    - [the crouching child in red, 0.51, 0.86, 0.04, child play joy]
    - [the boat left high and dry, 0.84, 0.85, 0.13, boat beach rest waiting]
    - [the man with two full baskets, 0.72, 0.64, 0.05, load worker toil]
    - [the group on the next sandbank, 0.33, 0.56, 0.07, people beach together]
    - [the sails on the horizon, 0.33, 0.25, 0.06, sail sea water vast]
    - [the huts under the pines, 0.11, 0.39, 0.09, village house pine homely]
    - [the footprints in the sand, 0.62, 0.85, 0.05, footprints beach fleeting]
    - [the birds in the pink sky, 0.22, 0.12, 0.1, bird clear day]

monkeys-bath:
  called: the monkeys bathing in the snow
  could_be: [dusk, mist]
  main: [monkey, water, pond]
  moods: [snug, rest, together, cold, hot, still]
  description: >-
    A red-faced monkey holds her baby in a steaming pool, both with eyes shut and snow on their heads. Two more soak
    behind them. Flakes fall from a dark sky on to a pine branch and white banks. Drowsy, tender and warm.
  details:
    - [the big monkey's sleepy red face, 0.56, 0.52, 0.09, monkey animal rest still]
    - [the baby held close, 0.48, 0.72, 0.08, monkey snug together tiny]
    - [the cap of snow on the big one's head, 0.59, 0.34, 0.07, snow cold winter]
    - [the monkey dozing by itself, 0.18, 0.64, 0.07, monkey rest hot]
    - [the little monkey far behind, 0.34, 0.6, 0.04, monkey animal tiny]
    - [the snowy pine branch, 0.28, 0.14, 0.15, pine tree snow winter]
    - [the ripples in the warm pool, 0.34, 0.87, 0.08, water pond hot wet]
    - [the snow falling in the dark, 0.63, 0.14, 0.12, snow night dark cold]
    - [the snow-topped rock, 0.12, 0.83, 0.1, rock snow cold]

geese-descending:
  called: the geese dropping to the fields
  could_be: [dawn, winter, mist]
  main: [bird, field, people]
  moods: [arriving, slanting, homely, still, slow]
  description: >-
    A line of dark geese slants down through a pink sky towards harvested fields with straw stacks. Two people walk the
    path, one in a straw cape and one carrying baskets on a pole. Cottages sit under a grey mountain beside a pine.
    Quiet and homeward.
  details:
    - [the big goose with its wings spread, 0.84, 0.22, 0.08, bird high swift]
    - [the line of geese coming down, 0.6, 0.41, 0.13, bird arriving slanting autumn]
    - [the man with two baskets, 0.34, 0.85, 0.07, worker people load road toil]
    - [the walker in the straw cape, 0.23, 0.83, 0.06, people traveller hat slow]
    - [the three straw stacks, 0.86, 0.84, 0.09, rice field autumn still]
    - [the row of thatched cottages, 0.33, 0.74, 0.11, village house roof homely]
    - [the dark grey mountain, 0.22, 0.58, 0.1, mountain still]
    - [the pink glow over the fields, 0.75, 0.6, 0.11, dusk clear fleeting]
    - [the crooked pine, 0.07, 0.6, 0.09, pine tree]

drum-bridge:
  called: the arched bridge and the wisteria
  could_be: [summer, dusk, dawn]
  main: [bridge, flower, pond]
  moods: [round, still, high, fragile, slow]
  description: >-
    A steep wooden bridge arches over a blue pond that mirrors it. Small figures in straw hats climb across, and a low
    house shows between its legs. Long pink wisteria hangs overhead from a twisted vine, and a pine stands at the right.
    Graceful and calm under a rosy sky.
  details:
    - [the steep curve of the bridge, 0.36, 0.5, 0.14, bridge round slanting]
    - [the long pink wisteria, 0.18, 0.21, 0.13, flower blossom spring fragile]
    - [the pair at the top of the bridge, 0.55, 0.32, 0.05, people hat high together]
    - [the bridge mirrored in the pond, 0.74, 0.85, 0.11, reflection pond water still]
    - [the house seen under the arch, 0.54, 0.54, 0.08, house roof hidden]
    - [the pine with the red trunk, 0.91, 0.45, 0.09, pine tree]
    - [the twisting vine, 0.06, 0.56, 0.09, tree ancient]
    - [the green leaves against the sky, 0.52, 0.12, 0.05, leaves day clear]
    - [the woman at the foot of the bridge, 0.86, 0.66, 0.04, people waiting tiny]

runaway-umbrella:
  called: the umbrella blowing away
  could_be: [storm, cloud, summer, dusk]
  main: [umbrella, people, willow]
  moods: [swift, slanting, leaving, play, fleeting]
  description: >-
    A big torn red and yellow umbrella sails off on a gale while its owner runs after it with both arms out. Another
    walker bends into the wind under a streaming willow. Leaves fly beneath black clouds. Blustery and comic.
  details:
    - [the big red and yellow umbrella, 0.75, 0.28, 0.22, umbrella wind leaving round]
    - [the runner reaching after it, 0.39, 0.74, 0.1, people swift play]
    - [the willow streaming in the wind, 0.24, 0.45, 0.14, willow tree wind slanting]
    - [the walker bent into the gale, 0.15, 0.68, 0.08, traveller people hat toil]
    - [the flying leaves, 0.63, 0.68, 0.09, leaves autumn fleeting swift]
    - [the black clouds, 0.32, 0.11, 0.12, clouds dark storm]
    - [the flattened grasses, 0.8, 0.88, 0.11, grass field wind slanting]
    - [the rip in the umbrella, 0.87, 0.55, 0.05, umbrella fragile]

cat-and-butterfly:
  called: the cat and the butterfly
  could_be: [summer, clear]
  main: [cat, insect, flower]
  moods: [play, fleeting, fragile, joy, homely]
  description: >-
    A white, ginger and black cat with a red bow sits on a veranda and turns its head toward a blue butterfly. Three big
    pink peonies bloom at the left, and two petals lie on the boards. The garden is a golden haze. Gentle and watchful.
  details:
    - [the cat's pricked ears, 0.67, 0.35, 0.07, cat animal waiting]
    - [the blue butterfly, 0.48, 0.21, 0.05, insect fleeting fragile]
    - [the patches on the cat's back, 0.74, 0.72, 0.1, cat animal round]
    - [the big pink peony, 0.31, 0.57, 0.11, flower bright round]
    - [the red bow, 0.66, 0.53, 0.04, cloth homely]
    - [the fallen petals, 0.46, 0.94, 0.05, flower fleeting fragile]
    - [the curling black tail, 0.92, 0.86, 0.06, cat play]
    - [the dark green leaves, 0.24, 0.82, 0.08, leaves still]

temple-bell:
  called: the bell against the orange sky
  could_be: [dawn, autumn, summer, mist]
  main: [bell, roof, bird]
  moods: [still, sacred, lonely, ancient, waiting]
  description: >-
    A great green bell hangs under a dark tiled roof on a hilltop, its wooden striker ready and nobody there. Black
    birds fly across an orange evening sky. A crooked pine stands at one side; a mountain and a red pagoda rise from the
    haze. Solemn and quiet.
  details:
    - [the great green bell, 0.34, 0.6, 0.07, bell temple sacred ancient]
    - [the beam ready to strike, 0.44, 0.62, 0.05, timber waiting still]
    - [the dark sweeping roof, 0.35, 0.42, 0.15, roof temple dark]
    - [the three black birds, 0.76, 0.31, 0.1, bird leaving dusk]
    - [the orange evening sky, 0.65, 0.56, 0.09, dusk clear bright]
    - [the crooked pine, 0.06, 0.27, 0.1, pine tree lonely]
    - [the red pagoda at the edge, 0.96, 0.73, 0.06, pagoda sacred hidden]
    - [the mountain above the haze, 0.85, 0.65, 0.08, mountain still]

sake-town-snow:
  called: the snowy town under orange sky
  could_be: [dawn]
  main: [town, roof, people]
  moods: [cold, homely, toil, leaving, slow]
  description: >-
    Snow covers the roofs of a town under a burnt orange sky. Travellers with sticks and a man carrying two buckets
    trudge along the street, past a lit shop and a stack of barrels by a storehouse. Dark hills stand behind. A cold end
    to a working day.
  details:
    - [the burnt orange sky, 0.4, 0.19, 0.12, dusk bright fleeting]
    - [the stack of barrels, 0.5, 0.75, 0.05, shop load round]
    - [the man carrying two buckets, 0.88, 0.9, 0.06, worker load people toil]
    - [the two travellers with sticks, 0.43, 0.8, 0.08, traveller people hat leaving slow]
    - [the broad snowy roof, 0.29, 0.46, 0.15, roof snow winter cold]
    - [the glowing shop front, 0.33, 0.69, 0.06, shop window house homely]
    - [the footprints along the street, 0.61, 0.89, 0.07, footprints road cold]
    - [the huddle of far roofs, 0.84, 0.44, 0.11, town roof house together]
    - [the dark hill behind the town, 0.68, 0.23, 0.09, hill mountain dark]

blossom-picnic:
  called: the picnic under the cherry trees
  could_be: [dusk, mist, wind]
  main: [people, blossom, cherry, cloth]
  moods: [joy, together, rest, play, fleeting]
  description: >-
    Six people picnic on red and yellow mats before a long blue curtain with white flower crests. A woman with a parasol
    stands by. Pink cherry trees and two pines rise behind, and petals drift over the fields towards a blue mountain.
    Cheerful and easy.
  details:
    - [the party on the red mat, 0.44, 0.81, 0.13, people together joy rest food]
    - [the woman with the fan, 0.64, 0.76, 0.06, people play joy]
    - [the woman under her parasol, 0.23, 0.74, 0.08, umbrella people arriving]
    - [the blue curtain with white flowers, 0.53, 0.66, 0.1, cloth banner snug]
    - [the spray of blossom overhead, 0.54, 0.14, 0.08, blossom cherry spring fleeting]
    - [the row of pink cherry trees, 0.66, 0.45, 0.13, cherry blossom tree spring bright]
    - [the patchwork of fields, 0.11, 0.57, 0.1, field rice vast]
    - [the tall pine, 0.81, 0.2, 0.09, pine tree high]
    - [the far blue mountain, 0.12, 0.27, 0.08, mountain day clear still]

sails-in-the-fields:
  called: the white sails in the fields
  could_be: [summer, spring, wind]
  main: [sail, field, bird]
  moods: [dreamlike, slow, bright, vast, leaving]
  description: >-
    Four boats with white sails glide in a line up a blue river through green rice fields. Two white egrets fly
    overhead, and a farmer in a straw hat walks the bank. A blue mountain stands in haze under a deep clear sky. Bright
    and serene.
  details:
    - [the biggest white sail, 0.76, 0.58, 0.13, sail boat bright]
    - [the second boat gliding by, 0.47, 0.64, 0.08, sail boat slow together]
    - [the two white egrets, 0.58, 0.21, 0.09, bird swift together]
    - [the farmer in the straw hat, 0.27, 0.75, 0.05, people worker hat toil]
    - [the smallest sail far away, 0.2, 0.59, 0.04, sail tiny leaving]
    - [the blue mountain, 0.29, 0.41, 0.13, mountain still vast]
    - [the green rice fields, 0.22, 0.88, 0.1, field rice grass]
    - [the blue river, 0.62, 0.92, 0.08, river water slow]

owl-and-crescent:
  called: the sleeping owl
  could_be: [dusk, dawn]
  main: [bird, moon, maple]
  moods: [rest, still, dreamlike, snug, lonely]
  description: >-
    A brown owl with tufted ears dozes on a maple branch, its eyes shut and head tilted. A big crescent moon curves
    behind it in a deep blue sky that pales below. Red leaves spread along the twigs. Drowsy and peaceful.
  details:
    - [the owl's shut eyes, 0.58, 0.33, 0.08, bird rest still snug]
    - [the big crescent moon, 0.32, 0.44, 0.17, moon night bright dreamlike]
    - [the red maple leaves, 0.32, 0.75, 0.11, maple leaves autumn]
    - [the striped wing, 0.69, 0.52, 0.09, bird still]
    - [the claws gripping the branch, 0.6, 0.71, 0.05, bird tree strength]
    - [the upright sprig of red leaves, 0.83, 0.44, 0.1, maple leaves autumn fragile]
    - [the feathery ear tuft, 0.64, 0.21, 0.04, bird tiny]
    - [the deep blue sky, 0.18, 0.2, 0.09, night clear dark]

inn-balcony:
  called: the empty balcony over the sea
  could_be: [summer, autumn, dusk]
  main: [moon, lantern, sea, sail]
  moods: [still, lonely, rest, waiting, snug]
  description: >-
    A paper lamp glows on an empty wooden balcony beside a tray with a kettle and two cups. Beyond the rail and a pine,
    a full moon lays a white path on the blue sea, where boats sail. Quiet and a little lonely, as if someone has just
    left.
  details:
    - [the glowing paper lamp, 0.21, 0.72, 0.07, lantern snug bright night]
    - [the kettle and two cups, 0.27, 0.89, 0.07, tea rest waiting lonely]
    - [the full moon, 0.69, 0.21, 0.05, moon night round clear]
    - [the path of moonlight on the sea, 0.69, 0.54, 0.07, reflection sea water still]
    - [the nearest boat under sail, 0.8, 0.66, 0.09, boat sail slow]
    - [the three far sails, 0.55, 0.47, 0.06, sail boat tiny leaving]
    - [the pine beyond the rail, 0.38, 0.3, 0.13, pine tree]
    - [the sliding paper door, 0.09, 0.4, 0.1, window room house hidden]
    - [the wooden railing, 0.42, 0.73, 0.09, fence timber slanting]

pack-horse-rain:
  called: the pack horses in the rain
  could_be: [dusk, autumn, summer, spring, mist, storm, cloud, wind]
  main: [horse, pine, road]
  moods: [wet, toil, slow, leaving, slanting, sad]
  description: >-
    A string of pack horses plods away through slanting rain beneath tall pines. The last carries straw bales and is led
    by a man in a straw cape; those ahead fade into grey shapes. The sky is black above. Drab, drenched and weary.
  details:
    - [the dark horse with its straw bales, 0.76, 0.83, 0.09, horse animal load toil]
    - [the man in the straw cape, 0.62, 0.85, 0.06, people worker hat wet]
    - [the grey rider, 0.47, 0.72, 0.07, traveller horse slow]
    - [the horses fading up the road, 0.26, 0.71, 0.1, horse road leaving sad]
    - [the rain slanting from a black sky, 0.32, 0.14, 0.13, rain clouds wet slanting dark]
    - [the tall dark pines, 0.84, 0.36, 0.14, pine tree strength]
    - [the two grey pines, 0.52, 0.44, 0.12, pine tree together]
    - [the hill dim in the rain, 0.15, 0.47, 0.1, hill rain hidden]

behind-the-waterfall:
  called: the path behind the waterfall
  could_be: [summer, spring, mist]
  main: [waterfall, cliff, traveller]
  moods: [noisy, wet, hidden, strength, rest]
  description: >-
    A great blue and white waterfall arches from a dark cliff into a foaming pool. A path runs behind it, where one
    traveller stands gazing and another sits. A third approaches with a stick. Green maple leaves hang overhead. Cool,
    loud and sheltered.
  details:
    - [the great arch of falling water, 0.41, 0.42, 0.18, waterfall water strength noisy]
    - [the foam boiling at the bottom, 0.39, 0.92, 0.12, water pond wet noisy]
    - [the traveller in white gazing up, 0.66, 0.71, 0.07, traveller people load hidden]
    - [the one sitting on the ledge, 0.76, 0.78, 0.05, people hat rest]
    - [the walker with a stick, 0.17, 0.77, 0.06, traveller hat road arriving]
    - [the green maple leaves, 0.76, 0.2, 0.11, maple leaves tree]
    - [the dark hollow in the cliff, 0.73, 0.53, 0.11, cliff cave rock hidden dark]
    - [the hazy mountains, 0.11, 0.39, 0.09, mountain day clear still]

shuttlecock:
  called: the red kites over snowy roofs
  could_be: [dawn, wind, clear]
  main: [kite, roof, pagoda, child]
  moods: [play, high, joy, cold, bright]
  description: >-
    Red and white kites fly on long strings above a town deep in snow. Two small children hold the lines while a woman
    with an umbrella watches. A red pagoda and temple hall stand among white roofs, with a mountain behind. Crisp,
    bright and festive.
  details:
    - [the big red kite, 0.35, 0.23, 0.1, kite high joy wind]
    - [the kite with the sun and waves, 0.57, 0.27, 0.06, kite bright day]
    - [the child in red holding the string, 0.55, 0.87, 0.04, child play tiny]
    - [the woman watching with an umbrella, 0.67, 0.84, 0.06, people umbrella together]
    - [the red pagoda, 0.21, 0.56, 0.1, pagoda sacred high]
    - [the temple under its white roof, 0.34, 0.75, 0.11, temple roof snow sacred]
    - [the snowy mountain, 0.67, 0.51, 0.1, mountain winter cold]
    - [the pine heavy with snow, 0.91, 0.72, 0.11, pine tree snow cold]
    - [the far white roofs, 0.71, 0.67, 0.07, town house roof tiny]

scarecrow:
  called: the scarecrow and the sparrows
  could_be: [dawn, summer]
  main: [hat, bird, sun, rice]
  faint: [clouds]
  moods: [still, homely, play, lonely, waiting]
  description: >-
    A scarecrow in a torn hat, straw cape and patched blue coat stands in ripe golden rice. Three sparrows perch
    unafraid on its bamboo arm and three more fly near. A big red sun sinks behind grey hills. Warm, shabby and gently
    funny.
  details:
    - [the scarecrow's torn straw hat, 0.25, 0.22, 0.15, hat lonely still]
    - [the three sparrows on its arm, 0.6, 0.23, 0.12, bird bamboo together play]
    - [the big red sun, 0.72, 0.59, 0.1, sun dusk round clear]
    - [the ripe ears of rice, 0.6, 0.81, 0.13, rice field autumn]
    - [the patch on the blue sleeve, 0.46, 0.45, 0.04, cloth homely]
    - [the shaggy straw cape, 0.26, 0.5, 0.15, still waiting]
    - [the sparrow with its wings spread, 0.8, 0.21, 0.05, bird swift arriving]
    - [the grey mountain, 0.9, 0.67, 0.07, mountain still]

ginkgo-shrine:
  called: the great tree with golden leaves
  could_be: [wind, dusk]
  main: [tree, leaves, torii, rope]
  faint: [lantern]
  moods: [ancient, sacred, fleeting, together, bright, still]
  description: >-
    A huge ginkgo tree, tied with a straw rope and white paper, drops golden leaves all over the ground. A woman with a
    parasol and a small child stand beneath it. A red gate, a shrine and a stone lantern lie beyond. Bright, calm and
    reverent.
  details:
    - [the huge old trunk, 0.21, 0.38, 0.14, tree ancient strength]
    - [the straw rope with white papers, 0.22, 0.56, 0.1, rope sacred]
    - [the golden leaves overhead, 0.52, 0.1, 0.15, leaves tree autumn bright day]
    - [the leaves fluttering down, 0.46, 0.48, 0.09, leaves fleeting autumn clear]
    - [the woman and the little child, 0.5, 0.81, 0.08, people child umbrella together]
    - [the red shrine gate, 0.67, 0.63, 0.11, torii gate sacred]
    - [the stone lantern, 0.94, 0.81, 0.06, lantern still]
    - [the shrine with the grey roof, 0.91, 0.65, 0.08, temple roof sacred]
    - [the carpet of fallen gold, 0.66, 0.93, 0.12, leaves autumn bright]

pine-sandbar:
  called: the snowy sandbar in golden water
  could_be: [dawn, clear]
  main: [pine, sea, sail, beach]
  moods: [still, cold, vast, bright, slow]
  description: >-
    A long snowy sandbar lined with pines runs across a bay turned gold by the low light. A boat with a big white sail
    glides by, with smaller sails beyond. White mountains, an islet and snow-covered cottages ring the water. Cold,
    glowing and calm.
  details:
    - [the long line of snowy pines, 0.54, 0.54, 0.18, pine tree beach snow slanting]
    - [the boat with the big white sail, 0.76, 0.71, 0.09, boat sail slow]
    - [the little white island, 0.21, 0.39, 0.09, island pine lonely]
    - [the snowy peaks, 0.74, 0.21, 0.11, mountain winter cold vast]
    - [the cottages under snow, 0.23, 0.88, 0.1, house roof snow snug]
    - [the golden water of the bay, 0.55, 0.39, 0.08, sea water dusk bright still]
    - [the two far sails, 0.43, 0.35, 0.06, sail boat tiny]
    - [the village at the far end, 0.9, 0.34, 0.07, village house tiny]

swallows-under-bridge:
  called: the swallows under the red bridge
  could_be: [spring, summer, cloud]
  main: [bridge, bird, boat]
  moods: [wet, swift, snug, slow]
  description: >-
    Three swallows dart beneath a big red bridge, where a nest of chicks sits on a beam. Out in the thin rain, two
    ferries cross the pale river, one passenger under a red umbrella. White storehouses and a pagoda line the far bank.
    Fresh and sheltered.
  details:
    - [the swallow nearest the nest, 0.29, 0.29, 0.04, bird swift]
    - [the nest of chicks on the beam, 0.14, 0.32, 0.04, bird snug homely tiny]
    - [the red arch overhead, 0.48, 0.08, 0.16, bridge timber high strength]
    - [the passenger with the red umbrella, 0.5, 0.8, 0.04, people umbrella boat wet]
    - [the boatman in his straw cape, 0.41, 0.8, 0.05, people hat boat toil]
    - [the far ferry, 0.74, 0.71, 0.07, boat river water slow]
    - [the pagoda over the roofs, 0.74, 0.46, 0.07, pagoda sacred]
    - [the white storehouses, 0.45, 0.58, 0.11, town house roof]
    - [the thin falling rain, 0.69, 0.25, 0.08, rain wet day]

moon-over-pampas:
  called: the huge moon over the grasses
  could_be: [dusk, clear, wind]
  main: [moon, grass, pine]
  moods: [still, lonely, vast, dreamlike]
  description: >-
    A huge full moon sits low over a misty plain of pampas grass, with small birds flying across it. An empty path runs
    past a tall pine and a marker post. One thatched cottage stands at the right. Blue, silver and very quiet.
  details:
    - [the huge low moon, 0.61, 0.37, 0.14, moon night round bright vast]
    - [the birds crossing the moon, 0.61, 0.27, 0.07, bird tiny leaving]
    - [the white plumes of pampas grass, 0.29, 0.65, 0.09, grass autumn fragile]
    - [the tall lone pine, 0.1, 0.36, 0.14, pine tree lonely]
    - [the thatched cottage in the grass, 0.89, 0.56, 0.07, house roof lonely homely]
    - [the post beside the path, 0.48, 0.77, 0.05, road waiting still]
    - [the empty path, 0.63, 0.85, 0.09, road lonely still]
    - [the mist lying among the grasses, 0.45, 0.64, 0.09, mist field grass dreamlike]
    - [the dim grey mountain, 0.21, 0.47, 0.07, mountain hill still]

yellow-fields:
  called: sun and moon over yellow fields
  could_be: [dawn, summer]
  main: [field, flower, sun, moon]
  moods: [vast, still, bright, fleeting, homely]
  description: >-
    A red sun sinks at the edge of wide yellow fields while a pale full moon rises at the right. Tall yellow flowers
    stand close by. One pine and two thatched cottages sit out on the plain, under a huge sky with a few birds. Open and
    serene.
  details:
    - [the red sun going down, 0.51, 0.65, 0.04, sun dusk round fleeting]
    - [the pale full moon, 0.94, 0.46, 0.04, moon round still]
    - [the tall yellow flowers, 0.1, 0.68, 0.12, flower spring bright]
    - [the wide yellow fields, 0.62, 0.84, 0.14, field vast bright]
    - [the one tall pine, 0.73, 0.58, 0.1, pine tree lonely]
    - [the two thatched cottages, 0.8, 0.75, 0.08, house roof homely]
    - [the birds in the wide sky, 0.6, 0.29, 0.1, bird tiny clear]
    - [the low blue hills, 0.24, 0.62, 0.08, hill mountain still]

dried-persimmons:
  called: the strings of orange persimmons
  could_be: [winter, dusk, dawn, snow]
  main: [fruit, mountain, bird]
  moods: [homely, still, waiting, bright, cold]
  description: >-
    Strings of orange persimmons hang from a bamboo pole under thatched eaves. One sparrow perches and another flies by.
    Beyond are a snowy mountain, rust-brown hills, a row of cottages, a rack of drying rice and a bare tree. Crisp,
    golden and homely.
  details:
    - [the strings of drying persimmons, 0.22, 0.4, 0.17, fruit food rope autumn homely]
    - [the sparrow perched on the pole, 0.64, 0.15, 0.04, bird bamboo waiting]
    - [the sparrow on the wing, 0.51, 0.3, 0.04, bird swift clear day]
    - [the snowy mountain peak, 0.64, 0.46, 0.13, mountain cold still bright]
    - [the row of thatched cottages, 0.6, 0.81, 0.15, village house roof homely]
    - [the rice drying on its rack, 0.5, 0.9, 0.1, rice field autumn]
    - [the bare tree, 0.89, 0.76, 0.08, tree cold lonely]
    - [the shaggy thatched eaves, 0.3, 0.07, 0.1, roof snug]

cape-squall:
  called: the bent pine in the storm
  could_be: [rain, wind, cloud, summer, autumn, dusk]
  main: [pine, wave, torii, boat]
  moods: [danger, slanting, wet, strength, noisy, lonely]
  description: >-
    A bent pine leans over a small red shrine gate on a grey cliff. Rain drives down from black clouds, waves burst
    against the rock, and one boat with a white sail rides the dark swell. Wild, wet and exposed.
  details:
    - [the pine bent by the wind, 0.3, 0.23, 0.18, pine tree wind strength slanting]
    - [the little red shrine gate, 0.42, 0.47, 0.06, torii sacred lonely]
    - [the boat out in the storm, 0.86, 0.67, 0.08, boat sail danger fragile]
    - [the wave bursting on the rock, 0.54, 0.8, 0.1, wave water noisy storm]
    - [the black clouds, 0.88, 0.12, 0.1, clouds dark storm]
    - [the driving rain, 0.7, 0.44, 0.12, rain wet slanting day]
    - [the grey cliff, 0.22, 0.76, 0.14, cliff rock strength]
    - [the heaving sea, 0.8, 0.86, 0.11, sea wave water danger]

blossom-mountain:
  called: the grey hills full of blossom
  could_be: [dawn, dusk, day, cloud]
  main: [blossom, cherry, temple, mountain]
  faint: [clouds]
  moods: [dreamlike, still, vast, fleeting, sacred]
  description: >-
    Pink cherry trees cover ridge after ridge, with grey mist lying in the valleys between. A dark-roofed temple hall
    stands on a stone terrace among them. Charcoal mountains rise against a faint pink glow, and pines stand at the
    left. Soft, hushed and dreamy.
  details:
    - [the temple hall among the blossom, 0.73, 0.64, 0.11, temple roof sacred still]
    - [the nearest cherry trees in bloom, 0.25, 0.75, 0.12, cherry blossom tree spring fleeting]
    - [the far ridge covered in pink, 0.7, 0.34, 0.12, blossom hill spring vast]
    - [the dark mountain peak, 0.52, 0.24, 0.1, mountain high ancient still]
    - [the mist lying in the valley, 0.77, 0.46, 0.1, mist clouds dreamlike hidden]
    - [the tall pine above the blossom, 0.14, 0.57, 0.07, pine tree lonely]
    - [the dark spires of the cedars, 0.53, 0.56, 0.06, cedar tree dark]
    - [the stone terrace, 0.72, 0.74, 0.07, wall strength]

sumo-ring:
  called: the two sumo wrestlers
  could_be: [clear, dusk, summer, spring, autumn]
  main: [people, crowd, banner]
  moods: [strength, noisy, play, together, toil]
  description: >-
    Two wrestlers meet brow to brow in a ring under a dark roof on four red posts. A referee in green leans in with his
    fan. A crowd in blue presses all round, with two banners against a yellow sky. Tense and mighty.
  details:
    - [the two wrestlers locked together, 0.47, 0.62, 0.16, people strength together play]
    - [the two heads pressed brow to brow, 0.47, 0.5, 0.05, people toil strength]
    - [the referee with his fan, 0.7, 0.62, 0.05, people waiting]
    - [the packed crowd, 0.25, 0.91, 0.12, crowd noisy busy]
    - [the white banner, 0.92, 0.37, 0.07, banner day]
    - [the purple curtain, 0.5, 0.22, 0.1, cloth high]
    - [the dark tiled roof, 0.5, 0.08, 0.13, roof high]
    - [the straw rope round the ring, 0.48, 0.78, 0.06, rope round]

fire-watch:
  called: the watchtower and the crescent moon
  could_be: [night, dawn, autumn, winter, mist]
  main: [timber, town, moon, bell]
  moods: [high, still, waiting, lonely, homely]
  description: >-
    A tall wooden watchtower with a ladder and a bronze bell stands over the grey roofs of a town. Windows are lit
    below. A crescent moon and stars hang in a blue sky that fades to orange behind hills and a far pagoda. Quiet and
    watchful.
  details:
    - [the lookout on top of the tower, 0.29, 0.22, 0.09, timber roof high lonely waiting]
    - [the hanging bronze bell, 0.38, 0.22, 0.04, bell waiting still]
    - [the thin crescent moon, 0.83, 0.16, 0.04, moon clear dusk]
    - [the long ladder up the tower, 0.27, 0.58, 0.12, steps timber high]
    - [the lit windows of the town, 0.58, 0.88, 0.13, town house window roof homely]
    - [the far red pagoda, 0.77, 0.7, 0.05, pagoda tiny sacred]
    - [the scattered stars, 0.48, 0.13, 0.08, stars clear tiny]
    - [the orange glow low in the sky, 0.11, 0.7, 0.08, dusk fleeting]
    - [the dark hill beyond the town, 0.87, 0.66, 0.07, hill mountain still]

kingfisher:
  called: the diving kingfisher
  could_be: [spring, cloud]
  main: [bird, flower, bridge]
  moods: [swift, wet, fleeting, slanting, bright]
  description: >-
    A blue-green and orange kingfisher dives at a river in the rain, beside big white and red hydrangeas. Behind it,
    three small figures in straw capes cross a red bridge, faintly mirrored in the water. Reeds and a grey mountain
    complete it. A quick flash on a wet day.
  details:
    - [the kingfisher in mid-dive, 0.67, 0.7, 0.16, bird swift fleeting bright]
    - [the long sharp beak, 0.57, 0.86, 0.05, bird slanting danger]
    - [the white hydrangea, 0.21, 0.62, 0.08, flower leaves summer round]
    - [the red hydrangea, 0.37, 0.84, 0.07, flower summer bright]
    - [the long red bridge, 0.7, 0.34, 0.17, bridge timber river]
    - [the walkers in straw capes, 0.55, 0.29, 0.05, people bridge wet tiny]
    - [the thin reeds, 0.91, 0.79, 0.09, grass water fragile]
    - [the rain falling from the grey sky, 0.33, 0.13, 0.12, rain wet slanting day]
    - [the grey mountain, 0.56, 0.22, 0.06, mountain still]

cloth-rinsing:
  called: the long cloths in the river
  could_be: [dusk, day, spring, summer]
  main: [cloth, river, worker]
  moods: [wet, toil, together, slow, bright]
  description: >-
    Three workers stand in a blue river rinsing long flowered cloths, cream, red and purple, that stream away on the
    current. Willow strands hang above. Walkers cross a far bridge below a mountain and a pink sky. Fresh, flowing and
    calm.
  details:
    - [the long red flowered cloth, 0.29, 0.68, 0.15, cloth flower bright wet]
    - [the purple cloth on the current, 0.52, 0.85, 0.14, cloth river slow]
    - [the man bending in the water, 0.89, 0.61, 0.08, worker people toil wet]
    - [the worker in the straw hat, 0.58, 0.42, 0.05, worker hat together]
    - [the walkers on the far bridge, 0.26, 0.26, 0.1, bridge people tiny]
    - [the hanging willow strands, 0.64, 0.15, 0.09, willow tree leaves]
    - [the mountain against the pink sky, 0.25, 0.17, 0.08, mountain dawn clear still]
    - [the ripples on the blue river, 0.84, 0.86, 0.1, river water wet]

star-festival:
  called: the bamboo hung with streamers
  could_be: [night, dawn, clear, mist, autumn]
  main: [bamboo, banner, town]
  moods: [joy, high, fleeting, slanting, homely]
  description: >-
    A tall bamboo hung with coloured paper slips bends over the roofs of a town, its long streamers flying in the wind.
    More decorated poles rise farther off. The first stars show in a violet sky and a few windows are lit. Airy and
    hopeful.
  details:
    - [the long streamers flying, 0.75, 0.33, 0.13, banner wind joy fleeting]
    - [the bending bamboo pole, 0.19, 0.37, 0.12, bamboo slanting high]
    - [the bunch of written paper slips, 0.26, 0.52, 0.08, banner summer fragile]
    - [the one red slip among the leaves, 0.43, 0.29, 0.05, banner leaves bright]
    - [the first stars, 0.83, 0.11, 0.09, stars dusk tiny]
    - [the crowd of grey roofs, 0.5, 0.76, 0.15, town roof house together]
    - [the other bamboo far off, 0.93, 0.68, 0.06, bamboo joy wind]
    - [the violet hill, 0.84, 0.58, 0.07, hill mountain still]

snow-bamboo:
  called: the pheasant in the snowy bamboo
  could_be: [day, dusk, night, cloud]
  main: [bamboo, bird]
  moods: [cold, still, hidden, lonely, fragile]
  description: >-
    A copper pheasant with a long tail walks through a bamboo grove, leaving tracks in the snow. One stem bends right
    over under its white load. Beyond, three small travellers approach thatched houses below a mountain and a dark sky.
    Grey, muffled and cold.
  details:
    - [the long-tailed pheasant, 0.59, 0.85, 0.1, bird lonely hidden]
    - [the bamboo bowed by the snow, 0.37, 0.17, 0.14, bamboo snow fragile]
    - [the bird's tracks, 0.47, 0.92, 0.08, footprints snow fleeting]
    - [the three tiny travellers, 0.55, 0.65, 0.07, traveller people tiny arriving]
    - [the cottages under snow, 0.72, 0.59, 0.1, village house roof snug]
    - [the white mountain, 0.72, 0.34, 0.09, mountain winter cold]
    - [the tall grey stems, 0.14, 0.58, 0.11, bamboo still strength]
    - [the dark rock capped with snow, 0.9, 0.87, 0.07, rock still cold]

night-procession:
  called: the bride on the black horse
  could_be: [dusk, mist, clear, cloud]
  main: [horse, people, lantern, cherry]
  moods: [dreamlike, slow, leaving, together, dark, sacred]
  description: >-
    A bride in a white hood and robe rides a black horse along a bank at night. Attendants in straw hats walk ahead and
    behind with glowing lanterns. Cherry blossom hangs overhead and petals drift through the grey air. Solemn and
    dreamlike.
  details:
    - [the bride all in white, 0.67, 0.55, 0.1, people cloth dreamlike leaving sacred]
    - [the black horse, 0.57, 0.65, 0.09, horse animal slow]
    - [the line of lanterns going ahead, 0.24, 0.54, 0.14, lantern together leaving night]
    - [the last glowing lantern, 0.87, 0.55, 0.05, lantern bright night]
    - [the cherry blossom overhead, 0.64, 0.1, 0.14, cherry blossom spring fleeting]
    - [the attendant leading the horse, 0.4, 0.67, 0.07, people hat road slow]
    - [the pale trees in bloom, 0.17, 0.4, 0.09, tree blossom dreamlike]
    - [the red leading rope, 0.47, 0.74, 0.04, rope together]

snowy-night:
  called: the pagoda by the snowy pond
  could_be: [dusk]
  main: [pagoda, people, umbrella, pond]
  moods: [still, cold, lonely, sacred, snug]
  description: >-
    A woman under a snow-covered umbrella stands before a red pagoda on a blue winter night. A stone lantern glows
    beside her. Across a dark pond, cottage windows shine in the water. A great pine reaches overhead, and the flakes
    keep falling. Hushed and solitary.
  details:
    - [the red pagoda, 0.74, 0.42, 0.15, pagoda temple sacred high]
    - [the woman under her snowy umbrella, 0.77, 0.78, 0.07, people umbrella lonely cold]
    - [the glowing stone lantern, 0.91, 0.74, 0.06, lantern night bright]
    - [the window lights in the dark pond, 0.4, 0.72, 0.08, reflection pond water still]
    - [the cottages deep in snow, 0.36, 0.59, 0.11, house village roof snug]
    - [the snowy pine boughs, 0.29, 0.14, 0.16, pine tree winter]
    - [the pale mountain, 0.3, 0.38, 0.1, mountain cold still]
    - [the tall frosted cedars, 0.9, 0.43, 0.09, cedar tree winter]
    - [the flakes in the blue night, 0.58, 0.26, 0.08, snow night cold]

river-moon:
  called: the geese and the full moon
  could_be: [dusk, summer]
  main: [moon, boat, grass, bird]
  faint: [clouds]
  moods: [still, dreamlike, slow, leaving]
  description: >-
    Four geese fly across a big full moon above a calm blue river. A boatman poles a covered boat with one passenger and
    a lantern past tall pampas grass. Far off are an arched bridge, lit cottages and a mountain. Hushed, cool and
    dreamy.
  details:
    - [the great pale moon, 0.39, 0.27, 0.1, moon night round bright clear]
    - [the geese flying past, 0.45, 0.23, 0.11, bird leaving autumn]
    - [the plumes of pampas grass, 0.2, 0.19, 0.11, grass autumn fragile]
    - [the lantern in the boat, 0.6, 0.7, 0.04, lantern boat snug]
    - [the boatman leaning on his pole, 0.78, 0.69, 0.06, people hat boat slow]
    - [the moonlight on the water, 0.39, 0.79, 0.09, reflection water river dreamlike]
    - [the walkers on the far bridge, 0.47, 0.55, 0.1, bridge people tiny]
    - [the cottages with their lamps lit, 0.8, 0.58, 0.05, house roof homely]
    - [the blue mountain, 0.77, 0.46, 0.09, mountain still]

sea-torii:
  called: the giant torii in the sea
  could_be: [spring, cloud]
  main: [torii, sea, boat]
  moods: [sacred, vast, strength, still, tiny]
  description: >-
    A great red torii stands in calm blue-green water above its own reflection. A small boat with two passengers is
    poled towards it. A towering white cloud, two sails and hazy mountains lie beyond. Bright, warm and solemn.
  details:
    - [the great crossbeam of the torii, 0.6, 0.35, 0.15, torii gate sacred high]
    - [the plaque with golden letters, 0.61, 0.43, 0.04, sacred ancient]
    - [the little boat drawing near, 0.24, 0.84, 0.09, boat people slow]
    - [the red legs standing in the sea, 0.5, 0.7, 0.08, torii timber strength]
    - [the towering white cloud, 0.24, 0.24, 0.14, clouds bright vast]
    - [the two far sails, 0.3, 0.7, 0.05, sail tiny]
    - [the hazy blue mountain, 0.84, 0.38, 0.09, mountain hill still]
    - [the huts along the shore, 0.92, 0.68, 0.06, village house homely]
    - [the red reflection in the water, 0.6, 0.9, 0.11, reflection water sea]

willow-fireflies:
  called: the woman and the fireflies
  could_be: [night, mist, cloud]
  main: [insect, people, willow, river]
  moods: [fleeting, still, dreamlike, dark, lonely]
  description: >-
    A woman in a pale robe and red sash holds a round fan beneath a trailing willow, watching fireflies over a dark
    stream. A small figure crosses a plank bridge, and a cottage window glows across the meadow. Dim green and blue,
    mild and hushed.
  details:
    - [the fireflies over the water, 0.35, 0.67, 0.08, insect summer fleeting dreamlike]
    - [the woman with the red sash, 0.59, 0.78, 0.1, people still lonely]
    - [the round paper fan, 0.54, 0.7, 0.04, round summer]
    - [the trailing willow strands, 0.6, 0.18, 0.16, willow leaves tree fragile]
    - [the small figure on the bridge, 0.34, 0.53, 0.05, people bridge tiny]
    - [the cottage with its lamp lit, 0.06, 0.47, 0.06, house window homely dusk]
    - [the dark stream, 0.17, 0.83, 0.12, river water dark slow]
    - [the thick willow trunk, 0.88, 0.48, 0.11, willow tree ancient]
    - [the dim blue hills, 0.21, 0.32, 0.09, hill mountain dusk]

rainy-inn-street:
  called: the lamplit street in the rain
  could_be: [dusk, spring, summer, autumn, cloud]
  main: [town, window, umbrella, lantern]
  moods: [wet, lonely, snug, dark, still]
  description: >-
    A woman with an umbrella stands in the middle of a wide wet street at night. The inns on both sides glow with yellow
    paper windows and lanterns, and their light streaks the paving. A dark mountain looms through the rain. Lonely
    outside, warm within.
  details:
    - [the woman under her umbrella, 0.52, 0.74, 0.07, people umbrella lonely rain]
    - [the big white lantern, 0.27, 0.61, 0.04, lantern shop bright]
    - [the row of little red lanterns, 0.42, 0.64, 0.04, lantern town night]
    - [the glowing upstairs windows, 0.13, 0.38, 0.12, window house town snug]
    - [the lamplight on the wet street, 0.23, 0.9, 0.11, reflection road wet]
    - [the mountain dark in the rain, 0.54, 0.36, 0.11, mountain dark hidden]
    - [the pine above the roofs, 0.71, 0.38, 0.08, pine tree still]
    - [the rain in the night sky, 0.69, 0.15, 0.11, rain night wet]
    - [the blue curtain over the doorway, 0.23, 0.67, 0.04, cloth shop homely]

castle-in-spring:
  called: the white castle and the blossom
  could_be: [dawn, mist]
  main: [castle, cherry, blossom, water]
  faint: [clouds]
  moods: [strength, still, bright, fleeting, together]
  description: >-
    A white castle with tiers of blue roofs stands on stone walls above a wide blue moat. A big cherry tree spreads pale
    blossom overhead. Three travellers and a woman with a parasol walk along the bank, with a village and mountain
    beyond. Cool, bright and stately.
  details:
    - [the tall white castle, 0.74, 0.45, 0.13, castle roof strength high bright]
    - [the branches of pale blossom, 0.34, 0.33, 0.12, cherry blossom spring fleeting]
    - [the three travellers in straw hats, 0.36, 0.84, 0.08, traveller people hat road together]
    - [the woman with the parasol, 0.27, 0.81, 0.06, people umbrella slow]
    - [the stone wall above the moat, 0.76, 0.72, 0.11, wall castle strength]
    - [the reflection in the moat, 0.56, 0.85, 0.08, reflection water pond still]
    - [the dark trunk of the cherry tree, 0.09, 0.55, 0.1, tree cherry ancient]
    - [the village across the water, 0.32, 0.64, 0.09, village house tiny homely]
    - [the blue mountain, 0.29, 0.49, 0.09, mountain day clear]

milky-way:
  called: the Milky Way over the farmhouse
  could_be: [summer, autumn]
  main: [stars, house, field]
  moods: [vast, still, dark, snug, dreamlike, lonely]
  description: >-
    The Milky Way slants across a deep blue sky, with one bright star on each side. Below, a thatched farmhouse with a
    single lit window stands by big trees among dark, flooded fields. Low mountains and a row of pines line the horizon.
    Immense and peaceful.
  details:
    - [the great river of stars, 0.53, 0.29, 0.23, stars night vast dreamlike clear]
    - [the one lit window, 0.67, 0.81, 0.04, window house snug lonely]
    - [the bright star high on the left, 0.42, 0.16, 0.04, stars bright high]
    - [the bright star above the house, 0.66, 0.42, 0.04, stars bright waiting]
    - [the thatched farmhouse, 0.74, 0.76, 0.11, house roof homely]
    - [the big dark trees, 0.86, 0.6, 0.11, tree dark night]
    - [the flooded fields, 0.46, 0.88, 0.14, field rice water still]
    - [the dim mountain, 0.11, 0.64, 0.09, mountain still]
    - [the pale plumes of grass, 0.1, 0.81, 0.05, grass fragile]

red-gate-snow:
  called: the monk sweeping snow
  could_be: [day, dusk, dawn, night, cloud]
  main: [gate, monk, lantern, temple]
  moods: [cold, sacred, toil, still, lonely]
  description: >-
    Seen through a great red gate hung with a red lantern, a monk in black sweeps snow from the stone path. His
    footprints lead back to a temple hall under a thick white roof. Flakes keep falling from a grey sky. Silent, cold
    and patient.
  details:
    - [the monk with his broom, 0.52, 0.73, 0.08, monk people hat toil lonely]
    - [the big red lantern, 0.32, 0.23, 0.08, lantern round bright]
    - [the hall under its white roof, 0.62, 0.47, 0.16, temple roof sacred snow]
    - [the strip of swept path, 0.48, 0.89, 0.08, road toil]
    - [the footprints from the steps, 0.66, 0.74, 0.05, footprints snow cold]
    - [the great red pillar of the gate, 0.12, 0.5, 0.1, gate timber strength]
    - [the pine heavy with snow, 0.23, 0.5, 0.09, pine tree winter cold]
    - [the snow-capped stone lantern, 0.39, 0.62, 0.05, lantern still sacred]
    - [the falling snow, 0.6, 0.22, 0.1, snow winter cold]

bamboo-light:
  called: the path through the bamboo
  could_be: [spring, summer, dawn, clear]
  main: [bamboo, road, traveller, gate]
  moods: [still, arriving, hidden, lonely, homely]
  description: >-
    A lone traveller in a straw hat and blue cape walks up a sandy path through tall green bamboo, towards a thatched
    gate and a cottage behind a low fence. Shafts of sunlight slant across misty blue mountains. Green, fresh and very
    quiet.
  details:
    - [the traveller in the blue cape, 0.5, 0.79, 0.07, traveller people hat lonely arriving]
    - [the little thatched gate, 0.58, 0.65, 0.07, gate roof arriving]
    - [the cottage behind the bamboo, 0.7, 0.62, 0.07, house roof hidden homely]
    - [the thick dark bamboo stem, 0.05, 0.52, 0.12, bamboo strength still]
    - [the sprays of bamboo leaves, 0.86, 0.18, 0.06, leaves bamboo fragile]
    - [the slanting shafts of sunlight, 0.5, 0.36, 0.12, day clear bright slanting]
    - [the blue mountains above the mist, 0.72, 0.45, 0.09, mountain mist still]
    - [the sandy path, 0.46, 0.93, 0.08, road slow]
    - [the far grove fading into mist, 0.3, 0.48, 0.1, bamboo mist hidden]
    - [the low wooden fence, 0.76, 0.73, 0.06, fence homely]

fireworks-roofs:
  called: the firework over the rooftops
  could_be: [night]
  main: [fireworks, roof, people]
  moods: [joy, together, bright, fleeting, noisy, high]
  description: >-
    A huge red and gold firework bursts over a river and the grey roofs of a town. Two adults and a child watch from a
    wooden rooftop deck under two red lanterns. Smoke drifts across the orange horizon, and little lit boats float
    below. Warm and wondering.
  details:
    - [the great burst of red and gold, 0.71, 0.27, 0.19, fireworks bright noisy fleeting summer]
    - [the family watching from the deck, 0.27, 0.61, 0.07, people together joy high]
    - [the small child in red, 0.3, 0.65, 0.04, child people tiny joy]
    - [the two red lanterns, 0.2, 0.48, 0.05, lantern round snug]
    - [the trail of drifting smoke, 0.88, 0.53, 0.1, smoke fleeting]
    - [the roofs and glowing windows, 0.72, 0.86, 0.16, roof town house window homely]
    - [the little lit boats on the river, 0.93, 0.69, 0.06, boat river water tiny]
    - [the orange glow on the horizon, 0.5, 0.59, 0.08, dusk clear]
    - [the tall posts under the deck, 0.21, 0.83, 0.12, timber high]

canal-storehouses:
  called: the round stone arch at sunset
  could_be: [dawn, summer, autumn, spring]
  main: [bridge, reflection, boat, house]
  moods: [round, still, slow, bright, toil]
  description: >-
    A stone arch and its reflection make a full circle on golden water. Inside it stand white storehouses, and a boatman
    poles a small boat loaded with bales. Willow strands hang at the right and birds cross the orange sky. Warm, calm
    and slow.
  details:
    - [the great stone arch, 0.48, 0.19, 0.18, bridge round strength ancient]
    - [the boatman with his pole, 0.43, 0.73, 0.05, people worker boat slow toil]
    - [the bales in the boat, 0.51, 0.76, 0.06, load boat]
    - [the row of white storehouses, 0.42, 0.46, 0.14, house town roof window wall]
    - [the arch mirrored in the water, 0.3, 0.87, 0.12, reflection water river round still]
    - [the hanging willow strands, 0.82, 0.2, 0.11, willow tree]
    - [the birds in the orange sky, 0.19, 0.1, 0.08, bird dusk clear bright]
    - [the little green willow, 0.64, 0.42, 0.06, willow tree still]

persimmon-farm:
  called: the crow in the persimmon tree
  could_be: [dawn, winter, mist]
  main: [fruit, tree, bird, house]
  moods: [homely, still, snug, rest]
  description: >-
    A crow perches among the orange persimmons on an almost bare tree. Below, smoke curls from a thatched farmhouse with
    a lit doorway, among cut fields and straw stacks. Purple mountains stand against a yellow evening sky. The harvest
    is in and all is settled.
  details:
    - [the black crow, 0.42, 0.27, 0.06, bird waiting still]
    - [the bright orange persimmons, 0.53, 0.15, 0.09, fruit autumn round]
    - [the farmhouse with its glowing door, 0.67, 0.77, 0.13, house roof homely snug dusk]
    - [the curl of smoke, 0.68, 0.48, 0.07, smoke homely slow]
    - [the purple mountains, 0.81, 0.46, 0.1, mountain dusk still]
    - [the two straw stacks, 0.84, 0.91, 0.09, rice field autumn rest]
    - [the dark old trunk, 0.12, 0.62, 0.12, tree ancient]
    - [the cottages across the fields, 0.28, 0.73, 0.1, village field tiny]
    - [the bamboo behind the farm, 0.85, 0.6, 0.08, bamboo fragile]

lantern-steps:
  called: the stone lanterns up the steps
  could_be: [night, dawn]
  main: [lantern, steps, torii, people]
  moods: [sacred, still, slow, lonely, high, hidden]
  description: >-
    A dark-robed figure with a small light climbs stone steps towards a red shrine gate. The stone lanterns below are
    lit, and those above are still dark. Red maple leaves hang among great trunks in a misty blue forest. Hushed,
    patient and holy.
  details:
    - [the figure carrying a small light, 0.53, 0.5, 0.06, people monk hat lonely slow]
    - [the red gate at the top, 0.69, 0.16, 0.1, torii gate sacred high]
    - [the lowest glowing lantern, 0.17, 0.81, 0.07, lantern bright dusk still]
    - [the lanterns not yet lit, 0.69, 0.35, 0.08, waiting lantern]
    - [the lamplit stone steps, 0.41, 0.72, 0.11, steps slanting sacred]
    - [the branch of red maple, 0.31, 0.21, 0.15, maple leaves tree autumn]
    - [the great dark trunks, 0.91, 0.53, 0.11, cedar tree ancient]
    - [the trees fading into blue mist, 0.21, 0.45, 0.11, cedar mist hidden still]

lotus-rain:
  called: the pink lotus in the rain
  could_be: [cloud, dusk]
  main: [flower, pond, leaves, temple]
  moods: [wet, sacred, still, fragile]
  description: >-
    A big pink lotus and a bud stand above broad green leaves beaded with rain. Across the pond are a red temple hall, a
    pagoda and a pine, with two tiny white birds on a causeway. Dark mountains rise behind the downpour. Wet, quiet and
    pure.
  details:
    - [the great pink lotus, 0.79, 0.47, 0.09, flower summer sacred bright]
    - [the closed bud, 0.94, 0.37, 0.04, flower waiting fragile]
    - [the raindrops on the broad leaf, 0.68, 0.78, 0.12, leaves rain wet round]
    - [the red temple hall, 0.32, 0.48, 0.09, temple roof sacred still]
    - [the slender pagoda, 0.18, 0.41, 0.09, pagoda temple high]
    - [the two white birds, 0.57, 0.54, 0.04, bird tiny together]
    - [the temple's blurred reflection, 0.34, 0.65, 0.08, reflection pond water still]
    - [the dark mountain in the rain, 0.6, 0.29, 0.12, mountain rain dark]
    - [the raft of little lotuses, 0.13, 0.74, 0.11, flower leaves pond summer]

hot-spring-gorge:
  called: the glowing inns in the gorge
  could_be: [dusk, cloud]
  main: [house, bridge, cliff, smoke]
  moods: [snug, cold, hidden, bright, still, hot]
  description: >-
    Inns with snowy roofs and glowing yellow windows crowd both sides of a white gorge lined with firs. A red arched
    bridge joins them over the river. Steam curls up through falling snow, with blue mountains behind. Nobody is
    outside. A warm, hidden place on a cold night.
  details:
    - [the big inn with glowing windows, 0.15, 0.68, 0.15, house window lantern snug bright]
    - [the red arched bridge, 0.54, 0.68, 0.15, bridge round still]
    - [the steam curling up, 0.64, 0.31, 0.07, smoke hot fleeting]
    - [the little inn up on the rocks, 0.3, 0.36, 0.09, house cliff hidden high]
    - [the snowy roofs one above another, 0.81, 0.42, 0.13, roof village snow winter cold]
    - [the lamplight on the river, 0.46, 0.89, 0.06, reflection river water night]
    - [the blue mountains behind, 0.53, 0.18, 0.14, mountain cold night]
    - [the firs on the snowy slopes, 0.12, 0.2, 0.11, cedar tree dark]

floating-lanterns:
  called: the lanterns floating down the river
  could_be: [dusk, summer, autumn]
  main: [lantern, river, people]
  moods: [leaving, sacred, still, sad, slow, dreamlike]
  description: >-
    Dozens of yellow and red paper lanterns drift away down a winding river at night. Three people on the near bank
    watch, one crouching to set another afloat. A lit boat lies by a willow, and cottages glow on the dark banks. Tender
    and solemn.
  details:
    - [the glowing lanterns on the water, 0.6, 0.77, 0.17, lantern water bright slow sacred]
    - [the one setting a lantern afloat, 0.39, 0.86, 0.06, people lantern sad sacred]
    - [the two watching from the bank, 0.3, 0.84, 0.06, people hat together still]
    - [the farthest specks of light, 0.52, 0.4, 0.08, lantern river leaving tiny]
    - [the boat with the glowing cabin, 0.28, 0.68, 0.07, boat reflection snug]
    - [the drooping willow, 0.13, 0.5, 0.12, willow tree sad]
    - [the cottages with lit windows, 0.89, 0.55, 0.08, house roof village homely night]
    - [the two pines at the bend, 0.69, 0.53, 0.07, pine tree together]
    - [the faint stars, 0.38, 0.1, 0.1, stars night clear]

shoji-shadows:
  called: the musician's shadow and the cat
  could_be: [summer, mist, dusk]
  main: [shadow, house, cat, moon]
  moods: [snug, hidden, still, homely, lonely]
  description: >-
    The shadow of a woman playing a long-necked lute falls on the glowing paper screens of a thatched cottage. A black
    cat sits outside on the veranda. A full moon hangs in the blue night, with a pine, a fence and pampas grass. Private
    and tender.
  details:
    - [the shadow of the woman playing, 0.65, 0.74, 0.09, shadow people hidden play]
    - [the black cat on the veranda, 0.5, 0.82, 0.05, cat animal waiting still]
    - [the full moon, 0.12, 0.25, 0.06, moon night round clear]
    - [the glowing paper screens, 0.77, 0.71, 0.07, window house snug bright]
    - [the deep thatched roof, 0.61, 0.42, 0.17, roof house homely]
    - [the pine leaning over the house, 0.85, 0.22, 0.12, pine tree slanting]
    - [the white pampas plumes, 0.06, 0.72, 0.06, grass autumn fragile]
    - [the dark cottages far off, 0.14, 0.66, 0.08, village house lonely]
    - [the low garden fence, 0.21, 0.79, 0.08, fence homely]

dune-footprints:
  called: the footprints over the dunes
  could_be: [dawn, night, autumn, summer]
  main: [footprints, beach, hill, moon]
  faint: [clouds]
  moods: [lonely, leaving, still, vast, fleeting]
  description: >-
    One line of footprints climbs a pale sand dune to a tiny dark traveller on the crest. A thin moon hangs above an
    orange horizon and a blue sea. Black pines, tall grasses and a low fence edge the sand. Lonely and quiet.
  details:
    - [the single line of footprints, 0.48, 0.76, 0.12, footprints lonely leaving]
    - [the traveller on the crest, 0.6, 0.43, 0.05, traveller people tiny leaving]
    - [the thin crescent moon, 0.41, 0.18, 0.04, moon fragile]
    - [the dark blue sea, 0.18, 0.58, 0.1, sea water vast]
    - [the two leaning pines, 0.88, 0.52, 0.12, pine tree together]
    - [the little fence in the sand, 0.21, 0.73, 0.07, fence fragile]
    - [the tall feathery grasses, 0.1, 0.64, 0.07, grass fragile]
    - [the orange glow under thin clouds, 0.32, 0.42, 0.09, clouds dusk fleeting]
    - [the blue shadow on the sand, 0.71, 0.62, 0.07, shadow beach hill]

deer-in-mist:
  called: the deer among the stone lanterns
  could_be: [dawn, dusk, day]
  main: [deer, lantern, maple]
  faint: [lantern]
  moods: [still, sacred, dreamlike, hidden, together]
  description: >-
    Seen through a great wooden gate, a stag and two does stand in the grass between stone lanterns. Cedars and more
    lanterns fade into a lilac mist behind them. A branch of red maple leaves reaches in from the right. Hushed, solemn
    and gentle.
  details:
    - [the stag with his antlers, 0.43, 0.75, 0.12, deer animal still strength]
    - [the doe grazing, 0.61, 0.73, 0.07, deer animal grass rest together]
    - [the pale doe in the mist, 0.69, 0.67, 0.05, deer mist hidden]
    - [the branch of red maple leaves, 0.62, 0.23, 0.12, maple leaves autumn bright]
    - [the stone lantern on the right, 0.79, 0.7, 0.1, lantern sacred ancient]
    - [the faint lanterns further in, 0.4, 0.6, 0.05, lantern mist dreamlike]
    - [the tall misty cedars, 0.31, 0.3, 0.15, cedar tree mist high]
    - [the great wooden gatepost, 0.06, 0.58, 0.09, gate torii timber sacred]

wind-bell:
  called: the wind bell under the eaves
  could_be: [dawn, summer, autumn, clear, mist]
  main: [bell, roof, town]
  moods: [high, fleeting, still, homely, slanting]
  description: >-
    A green bronze wind bell hangs from the eaves, its paper strip swinging out in the breeze. Far below lie grey town
    roofs with a few lit windows, a red pagoda and fields. Birds cross a pink sky above a blue mountain. Light, cool and
    calm.
  details:
    - [the green wind bell, 0.32, 0.36, 0.1, bell high wind]
    - [the paper strip in the breeze, 0.45, 0.69, 0.12, banner wind fleeting slanting]
    - [the dark eaves overhead, 0.16, 0.09, 0.13, roof timber high]
    - [the little red pagoda, 0.67, 0.72, 0.06, pagoda sacred tiny]
    - [the town with its first lamps lit, 0.54, 0.89, 0.14, town house window homely dusk]
    - [the blue mountain, 0.72, 0.51, 0.11, mountain still]
    - [the string of tiny birds, 0.71, 0.28, 0.11, bird tiny leaving]
    - [the crooked pine, 0.93, 0.66, 0.1, pine tree]

harbour-light:
  called: the lighthouse capped with snow
  could_be: [clear]
  main: [lantern, boat, sea]
  moods: [still, cold, bright, waiting, snug, arriving]
  description: >-
    A wooden lighthouse with a snowy roof glows on a stone pier under a deep blue starry sky. Two boats with lanterns
    lie on the calm water, which carries streaks of gold. A snow-laden pine stands at the left, and cottages shine on an
    island. Cold and welcoming.
  details:
    - [the glowing lamp of the lighthouse, 0.34, 0.35, 0.1, lantern window bright night waiting]
    - [the boat with the lit cabin, 0.66, 0.81, 0.15, boat snug arriving]
    - [the small dark boat with a lantern, 0.9, 0.78, 0.06, boat lantern tiny]
    - [the streak of gold on the water, 0.33, 0.88, 0.08, reflection sea water still]
    - [the pine loaded with snow, 0.1, 0.47, 0.11, pine tree snow winter cold]
    - [the island with its lit cottages, 0.72, 0.65, 0.11, island village house homely]
    - [the stars in the deep blue sky, 0.68, 0.22, 0.14, stars night vast]
    - [the stone pier, 0.33, 0.74, 0.11, wall strength cold]

gassho-village:
  called: the steep roofs deep in snow
  could_be: [dusk, cloud]
  main: [village, house, roof, mountain]
  moods: [snug, cold, still, homely]
  description: >-
    Steep-roofed farmhouses lie under thick snow, their windows glowing yellow. A line of footprints leads to one door,
    and a fence runs between the houses. Dark woods and white mountains stand behind, with flakes falling from a
    charcoal sky. Cold outside and snug within.
  details:
    - [the big house with glowing windows, 0.16, 0.7, 0.13, house window snug homely]
    - [the steep roof thick with snow, 0.3, 0.58, 0.11, roof snow winter slanting]
    - [the footprints leading to the door, 0.81, 0.9, 0.11, footprints snow arriving]
    - [the little houses further off, 0.76, 0.49, 0.1, village house tiny still]
    - [the fence across the snow, 0.56, 0.76, 0.11, fence cold]
    - [the white mountain peak, 0.64, 0.19, 0.12, mountain cold high]
    - [the snow falling in the dark sky, 0.33, 0.11, 0.11, snow night dark winter]
    - [the snowy tree between the houses, 0.43, 0.46, 0.07, cedar tree still]

torii-tunnel:
  called: the tunnel of red gates
  could_be: [spring, summer, clear]
  main: [torii, fox, road]
  faint: [lantern]
  moods: [sacred, bright, still, hidden]
  description: >-
    A long tunnel of red torii curves away into a hazy green cedar wood. A white stone fox and a stone lantern guard the
    path, and a paper lantern hangs in the first gate. Green maple leaves hang overhead. Vivid, empty and inviting.
  details:
    - [the white stone fox, 0.38, 0.8, 0.06, fox animal waiting]
    - [the first great red gate, 0.76, 0.5, 0.17, torii gate sacred bright]
    - [the gates curving out of sight, 0.38, 0.58, 0.09, torii hidden leaving]
    - [the paper lantern, 0.76, 0.61, 0.03, lantern round]
    - [the paved path, 0.76, 0.91, 0.09, road still]
    - [the green maple leaves, 0.22, 0.16, 0.13, maple leaves fragile]
    - [the tall pale cedars, 0.68, 0.24, 0.13, cedar tree ancient]
    - [the stone lantern, 0.14, 0.81, 0.05, lantern ancient]

moonlit-terraces:
  called: the moon in the rice fields
  could_be: [spring, summer, autumn, dusk, mist]
  main: [moon, field, reflection, house]
  faint: [clouds]
  moods: [still, lonely, homely, arriving, dreamlike]
  description: >-
    A full moon shines again in each flooded rice terrace. One figure with a load of wood walks along a bank towards a
    thatched cottage with a lit window. A pine and blue mountains stand in the blue-green night. Quiet, like coming
    home.
  details:
    - [the full moon, 0.64, 0.2, 0.06, moon night clear round bright]
    - [the moon repeated in every field, 0.64, 0.71, 0.12, reflection water field dreamlike]
    - [the lone walker with a load, 0.47, 0.64, 0.06, people worker load lonely arriving]
    - [the cottage with one lit window, 0.17, 0.52, 0.08, house window roof homely snug]
    - [the seedlings in the flooded terraces, 0.22, 0.87, 0.11, rice field water wet]
    - [the dark pine, 0.93, 0.48, 0.13, pine tree dark]
    - [the far blue mountains, 0.59, 0.37, 0.1, mountain still]
    - [the wisp of cloud under the moon, 0.74, 0.26, 0.07, clouds night still]

temple-corridor:
  called: the covered bridge in the rain
  could_be: [mist, cloud, dusk]
  main: [bridge, maple, umbrella]
  moods: [wet, still, lonely, sad, sacred]
  description: >-
    A long roofed wooden bridge crosses above red and yellow maples in grey rain. A woman with a yellow umbrella stands
    alone on the paved path below, and three small figures shelter above. A pagoda shows faintly on the hill. Damp,
    hushed and wistful.
  details:
    - [the woman under her yellow umbrella, 0.47, 0.8, 0.08, people umbrella lonely rain sad]
    - [the long dark roof of the bridge, 0.38, 0.32, 0.17, bridge roof slanting]
    - [the red and yellow maples, 0.85, 0.63, 0.13, maple tree leaves autumn]
    - [the faint pagoda, 0.8, 0.28, 0.07, pagoda temple sacred hidden mist]
    - [the pair sheltering on the bridge, 0.28, 0.42, 0.05, people bridge together]
    - [the rain from the grey sky, 0.4, 0.12, 0.11, rain wet day]
    - [the wet paving with fallen leaves, 0.52, 0.94, 0.07, road leaves wet still]
    - [the tall posts fading into mist, 0.45, 0.6, 0.07, timber mist high]

noodle-stall:
  called: the noodle stall in the snow
  could_be: [dusk, cloud]
  main: [shop, lantern, people, footprints]
  moods: [cold, lonely, snug, still, dark]
  description: >-
    One customer in a straw hat stands at a little noodle stall in a wide, empty, snowy street. Steam rises from the
    pot, and a yellow lantern warms the ground. His footprints trail back past dark houses. A grey, cold night with one
    comfort.
  details:
    - [the glowing yellow lantern, 0.3, 0.66, 0.05, lantern snug bright night]
    - [the lone customer, 0.49, 0.79, 0.07, people hat lonely waiting]
    - [the steaming pot, 0.36, 0.71, 0.04, food smoke hot]
    - [the little stall capped with snow, 0.43, 0.58, 0.14, shop roof cloth snug snow]
    - [the trail of footprints, 0.69, 0.77, 0.1, footprints road cold arriving]
    - [the snow falling from the dark, 0.66, 0.17, 0.12, snow winter night cold dark]
    - [the dark shut-up houses, 0.16, 0.53, 0.13, house town dark still]
    - [the pines at the end of the street, 0.76, 0.42, 0.07, pine tree still]

great-buddha:
  called: the great Buddha in the rain
  could_be: [dusk, dawn, cloud, mist]
  main: [temple, cherry, blossom]
  moods: [sacred, still, vast, wet, ancient]
  description: >-
    A giant green bronze Buddha sits with closed eyes above pink cherry trees in the rain. Four small visitors in hats
    and umbrellas come up a paved path. A temple hall and a tall pine stand at the left, with misty hills behind. Calm,
    wet and solemn.
  details:
    - [the Buddha's calm face, 0.65, 0.28, 0.1, temple sacred still ancient]
    - [the huge green shoulders, 0.72, 0.48, 0.15, temple vast strength]
    - [the cherry trees in bloom, 0.82, 0.7, 0.14, cherry blossom tree spring fleeting]
    - [the visitors coming up the path, 0.39, 0.87, 0.09, people traveller hat road arriving]
    - [the small woman near the steps, 0.53, 0.84, 0.04, people umbrella steps tiny]
    - [the temple hall behind the pine, 0.26, 0.69, 0.11, temple roof sacred]
    - [the tall pine, 0.23, 0.42, 0.11, pine tree]
    - [the rain streaking the sky, 0.35, 0.17, 0.13, rain wet slanting day]

frozen-falls:
  called: the frozen waterfall by moonlight
  could_be: [clear]
  main: [waterfall, cliff, moon, traveller]
  moods: [cold, still, lonely, high, tiny]
  description: >-
    A waterfall hangs frozen in tiers of blue icicles down a dark cliff, with one thin stream still running. A cloaked
    figure carries a lantern over a snowy footbridge below. A full moon shines on white mountains and snow-laden trees.
    Bitterly cold and silent.
  details:
    - [the curtains of blue icicles, 0.29, 0.43, 0.14, waterfall cold still winter high]
    - [the thin stream still falling, 0.41, 0.68, 0.08, waterfall water swift wet]
    - [the lone walker with a lantern, 0.54, 0.83, 0.06, traveller people lantern lonely tiny]
    - [the full moon, 0.8, 0.16, 0.04, moon night round bright]
    - [the snowy footbridge, 0.43, 0.91, 0.1, bridge snow cold]
    - [the pine branch heavy with snow, 0.17, 0.11, 0.12, pine tree snow winter]
    - [the white mountains, 0.75, 0.38, 0.11, mountain snow vast]
    - [the dark cliff, 0.09, 0.48, 0.1, cliff rock dark]
    - [the tall frosted tree, 0.94, 0.62, 0.08, cedar tree cold]

wisteria-veranda:
  called: the wisteria over the lake
  could_be: [summer, dawn, mist, cloud]
  main: [flower, house, boat, pond]
  moods: [still, arriving, dreamlike, rest, slow]
  description: >-
    Long purple wisteria hangs over a pale lilac lake. A boatman poles one passenger towards a thatched house on stilts,
    where two people wait on the veranda and lit screens shine in the water. A pine and a soft mountain stand behind.
    Mild and unhurried.
  details:
    - [the long hanging wisteria, 0.17, 0.24, 0.16, flower blossom spring dreamlike]
    - [the boat coming in, 0.34, 0.88, 0.11, boat people arriving slow]
    - [the thatched house on stilts, 0.78, 0.63, 0.17, house roof homely]
    - [the guest sitting on the veranda, 0.75, 0.8, 0.04, people hat rest]
    - [the figure standing by the screens, 0.64, 0.78, 0.04, people window waiting]
    - [the lamplight in the water, 0.73, 0.94, 0.1, reflection water pond dusk]
    - [the pine beside the house, 0.51, 0.56, 0.09, pine tree]
    - [the soft purple mountain, 0.26, 0.54, 0.09, mountain still]

raked-garden:
  called: the monk raking the gravel
  could_be: [dawn, dusk]
  main: [rock, monk, maple]
  moods: [still, slow, sacred, lonely, round]
  description: >-
    A monk in black rakes pale gravel into lines and rings around a tall grey rock and some smaller ones. Red maple
    branches hang over a tiled wall, and one red leaf lies on the ground. Orderly, slow and very quiet.
  details:
    - [the tall grey rock, 0.3, 0.6, 0.15, rock still ancient]
    - [the monk with his rake, 0.65, 0.61, 0.09, monk people slow sacred lonely]
    - [the one fallen leaf, 0.6, 0.87, 0.04, leaves autumn fleeting tiny]
    - [the rings raked in the gravel, 0.36, 0.91, 0.08, round still day]
    - [the red maple branches, 0.66, 0.14, 0.14, maple tree leaves autumn]
    - [the small rock on its moss, 0.81, 0.55, 0.08, rock lonely]
    - [the long tiled wall, 0.16, 0.3, 0.11, wall roof temple]
    - [the long shadow of the rock, 0.11, 0.89, 0.07, shadow slanting clear]

snow-hut:
  called: the glowing snow huts
  could_be: [dusk]
  main: [house, people, village]
  moods: [snug, together, cold, homely, play]
  description: >-
    Round huts of snow glow orange across a village at night, with dark figures sitting inside. Someone in a straw cape
    carries a lantern over the path, followed by a child in red. Snow falls on lit farmhouses, cedars and mountains.
    Cosy in the deep cold.
  details:
    - [the two inside the big snow hut, 0.74, 0.79, 0.11, house people shadow snug together]
    - [the pair huddled in the other hut, 0.14, 0.73, 0.08, people house play together]
    - [the child in the red cape, 0.35, 0.76, 0.04, child people cold]
    - [the little lantern held out in front, 0.46, 0.74, 0.04, lantern night bright]
    - [the hut with just one inside, 0.51, 0.58, 0.06, house round lonely]
    - [the farmhouse with its windows lit, 0.89, 0.5, 0.1, village roof window homely]
    - [the tall snowy cedar, 0.79, 0.25, 0.11, cedar tree winter]
    - [the winding path, 0.47, 0.89, 0.08, road snow]
    - [the mountains in the falling snow, 0.38, 0.2, 0.12, mountain snow cold night]

mosquito-net:
  called: the woman under the green net
  could_be: [dusk, autumn]
  main: [net, room, moon, people]
  moods: [still, rest, snug, waiting, hidden]
  description: >-
    A woman kneels on her bedding inside a green mosquito net, in a room built over a lake. A paper lamp glows on the
    mats. Outside, a full moon shines on the water, a small boat, two sails and pines. A calm, warm night.
  details:
    - [the green mosquito net, 0.39, 0.46, 0.14, net cloth summer hidden]
    - [the woman kneeling inside the net, 0.24, 0.66, 0.07, people room rest waiting]
    - [the full moon, 0.67, 0.24, 0.04, moon night round clear]
    - [the glowing paper lamp, 0.83, 0.65, 0.07, lantern room snug bright]
    - [the moonlight on the lake, 0.68, 0.58, 0.07, reflection water pond still]
    - [the lone figure in the boat, 0.58, 0.57, 0.06, boat people lonely]
    - [the two white sails, 0.55, 0.48, 0.04, sail boat tiny]
    - [the pines on the point, 0.82, 0.39, 0.08, pine tree island]
    - [the mountain across the water, 0.55, 0.37, 0.07, mountain still]

ferry-in-fog:
  called: the ferry in the golden mist
  could_be: [dusk, day, autumn]
  main: [boat, people, sun, river]
  moods: [still, leaving, slow, dreamlike, together]
  description: >-
    A ferryman poles four passengers away from a wooden jetty over a glassy river. A pale sun hangs in an orange sky,
    and pines, huts and a mountain show grey through the mist. Tall reeds bend at the right. Soft, golden and unhurried.
  details:
    - [the passengers in the ferry, 0.58, 0.64, 0.11, boat people traveller hat together leaving]
    - [the ferryman leaning on his pole, 0.43, 0.58, 0.06, worker people toil slow]
    - [the pale hazy sun, 0.72, 0.19, 0.06, sun dawn round dreamlike]
    - [the empty wooden jetty, 0.16, 0.89, 0.12, timber leaving lonely]
    - [the tall feathery reeds, 0.9, 0.76, 0.11, grass fragile]
    - [the grey pines on the far bank, 0.2, 0.29, 0.14, pine tree mist]
    - [the mountain rising from the mist, 0.52, 0.38, 0.1, mountain mist hidden]
    - [the reflections under the boat, 0.52, 0.77, 0.1, reflection river water still]
    - [the huts beneath the pines, 0.08, 0.48, 0.05, house roof homely]

night-cherry:
  called: the weeping cherry and the fires
  could_be: [dusk]
  main: [cherry, blossom, fire, temple]
  moods: [dreamlike, fleeting, still, sacred, together]
  description: >-
    Long strands of pink cherry blossom hang from a bough over a temple yard at night. Two iron baskets of fire light
    the ground where a few people stroll. A full moon shines above the lit hall and a red pagoda. Soft and enchanted.
  details:
    - [the hanging strands of blossom, 0.65, 0.32, 0.2, cherry blossom tree spring fleeting dreamlike]
    - [the full moon, 0.17, 0.34, 0.04, moon night round clear still]
    - [the fire in its iron basket, 0.54, 0.8, 0.06, fire hot bright]
    - [the fire smoking by the fence, 0.82, 0.83, 0.06, fire smoke fence]
    - [the red pagoda, 0.46, 0.66, 0.08, pagoda sacred high]
    - [the hall with its glowing windows, 0.16, 0.76, 0.14, temple roof window sacred]
    - [the pair beneath the blossom, 0.68, 0.88, 0.06, people hat together]
    - [the walker with a little lantern, 0.34, 0.86, 0.04, people lantern slow]

snow-camellia:
  called: two sparrows and red camellias
  could_be: [dusk, cloud]
  main: [bird, flower, leaves]
  moods: [together, cold, fragile, still]
  description: >-
    Two sparrows face each other on a snowy camellia branch, among red flowers and dark glossy leaves. Flakes fall from
    a grey sky. Far below are white-roofed cottages, a fence and cedars, with a pale mountain behind. A small, warm
    meeting in the cold.
  details:
    - [the two sparrows face to face, 0.53, 0.4, 0.14, bird together tiny]
    - [the red camellia capped with snow, 0.3, 0.49, 0.07, flower blossom winter fragile]
    - [the bud just opening, 0.36, 0.08, 0.04, flower fragile waiting]
    - [the dark leaves at the branch tip, 0.76, 0.33, 0.07, leaves tree]
    - [the cottages under snow, 0.7, 0.86, 0.11, house roof snug]
    - [the pale mountain, 0.82, 0.54, 0.12, mountain cold still]
    - [the falling snow, 0.6, 0.14, 0.11, snow winter cold]
    - [the frosted cedar, 0.43, 0.78, 0.07, cedar tree still]

under-the-bridge-snow:
  called: the boat under the snowy bridge
  could_be: [dusk, night, day, cloud]
  main: [bridge, boat, river]
  moods: [cold, still, lonely, waiting, high]
  description: >-
    A covered boat lies tied to the leg of a tall arched bridge, both white with snow. Three birds fly beneath the arch.
    Across the grey river are thatched cottages, pines and a white mountain. Flakes fall and nobody is about. Almost
    colourless, and silent.
  details:
    - [the moored boat under its snow, 0.63, 0.86, 0.14, boat snow lonely waiting]
    - [the high empty arch of the bridge, 0.55, 0.2, 0.18, bridge high lonely]
    - [the three birds under the arch, 0.64, 0.34, 0.07, bird leaving together]
    - [the tall wooden legs, 0.86, 0.55, 0.12, bridge timber strength]
    - [the cottages on the far bank, 0.68, 0.62, 0.1, house roof village snug]
    - [the white mountain, 0.6, 0.5, 0.08, mountain winter cold]
    - [the still grey river, 0.32, 0.79, 0.09, river water still cold]
    - [the snow falling from a dark sky, 0.23, 0.14, 0.1, snow winter dark]

pagoda-rain:
  called: the pagoda above the rainy steps
  could_be: [dusk, spring, cloud]
  main: [pagoda, steps, umbrella, flower]
  moods: [wet, still, sacred, slow, high]
  description: >-
    A five-storey pagoda rises at the top of a lane of wet stone steps. Two people with umbrellas climb between banks of
    blue hydrangeas. A pine leans over a tiled wall, and one window glows orange in the wooden houses. Grey, gentle,
    steady rain.
  details:
    - [the five-storey pagoda, 0.47, 0.38, 0.15, pagoda temple sacred high]
    - [the woman with the blue umbrella, 0.44, 0.81, 0.08, people umbrella rain slow]
    - [the figure farther up the steps, 0.5, 0.71, 0.05, people umbrella leaving]
    - [the blue hydrangeas, 0.9, 0.89, 0.08, flower leaves summer wet]
    - [the one glowing window, 0.92, 0.72, 0.06, window house snug]
    - [the wet stone steps, 0.54, 0.9, 0.08, steps road wet]
    - [the pine above the wall, 0.16, 0.35, 0.14, pine tree still]
    - [the rain in the grey sky, 0.66, 0.17, 0.11, rain wet day]
    - [the tiled top of the wall, 0.11, 0.74, 0.1, wall roof]

mountain-tarn:
  called: the red peak above the lake
  could_be: [dawn, mist, cloud]
  main: [mountain, pond, reflection]
  faint: [clouds]
  moods: [still, vast, fleeting, high, lonely]
  description: >-
    The last light turns a rocky peak rose red under a violet sky, and a still lake mirrors it. White mist lies above
    the dark woods on the far shore. Two slim birches with yellow leaves stand near by. Nobody is here. Cool and silent.
  details:
    - [the peak glowing red, 0.72, 0.24, 0.14, mountain dusk high vast fleeting]
    - [the pink mountain in the lake, 0.7, 0.87, 0.12, reflection pond water still]
    - [the slim white birch, 0.07, 0.66, 0.11, tree fragile lonely]
    - [the last yellow leaves, 0.23, 0.7, 0.05, leaves autumn fleeting]
    - [the thin peach clouds, 0.27, 0.08, 0.14, clouds dusk clear]
    - [the band of white mist, 0.5, 0.58, 0.1, mist dreamlike hidden]
    - [the dark firs on the shore, 0.88, 0.63, 0.1, cedar tree still]
    - [the rocks at the water's edge, 0.28, 0.94, 0.06, rock ancient]

valley-lights:
  called: the lit cottages in the mist
  could_be: [dusk, dawn, clear]
  main: [village, house, mountain, moon]
  moods: [snug, still, homely, dreamlike, hidden]
  description: >-
    A few thatched cottages with yellow windows huddle on a knoll in a valley filled with mist. A thin crescent moon
    hangs above dark mountains. One cherry tree blooms on the slope, and another hamlet glows farther off. Blue, sleepy
    and safe.
  details:
    - [the cottages with their windows lit, 0.45, 0.81, 0.14, village house window snug homely]
    - [the thin crescent moon, 0.57, 0.07, 0.04, moon night fragile]
    - [the lone cherry tree, 0.87, 0.66, 0.11, cherry blossom tree spring lonely]
    - [the mist filling the valley, 0.42, 0.49, 0.13, mist dreamlike hidden still]
    - [the dark mountain, 0.17, 0.31, 0.12, mountain vast dark]
    - [the farther hamlet, 0.12, 0.68, 0.1, village house roof tiny]
    - [the pines behind the roofs, 0.4, 0.66, 0.07, pine tree still]
    - [the path up to the houses, 0.43, 0.92, 0.05, road arriving]
    - [the wooded ridge, 0.77, 0.52, 0.1, hill cedar mist]

bon-dance:
  called: the drummer against the moon
  could_be: [summer, autumn, dusk]
  main: [moon, people, lantern]
  moods: [joy, together, noisy, play, round]
  description: >-
    Dancers in straw hats and patterned robes move in a ring with their arms raised. Above them a drummer on a tower
    stands black against a huge full moon. Red and yellow lanterns are strung across the deep blue night, past a pine.
    Festive and rhythmic.
  details:
    - [the drummer with his stick raised, 0.66, 0.37, 0.08, people noisy strength]
    - [the huge full moon, 0.6, 0.16, 0.1, moon round bright night clear]
    - [the string of glowing lanterns, 0.21, 0.3, 0.12, lantern rope night joy]
    - [the dancer in the blue robe, 0.56, 0.84, 0.09, people play joy]
    - [the dancer in the big round hat, 0.35, 0.81, 0.08, people hat round]
    - [the far side of the ring, 0.5, 0.68, 0.07, crowd people together]
    - [the striped cloth on the tower, 0.69, 0.52, 0.1, cloth timber high]
    - [the dark treetops, 0.3, 0.52, 0.08, tree cedar dark]

cliff-temple:
  called: the red temple on stilts
  could_be: [dusk, day, clear, spring, summer, autumn]
  main: [temple, cliff, timber, mountain]
  moods: [high, sacred, still, lonely, danger]
  description: >-
    A red temple with a green roof stands out from a grey cliff on very tall stilts. One tiny figure in white is on the
    balcony. Blue peaks rise from the mist, and birds cross a pink sky above dark cedars. Lofty and hushed.
  details:
    - [the temple with its green roof, 0.59, 0.29, 0.16, temple roof sacred high]
    - [the tall red stilts, 0.5, 0.6, 0.12, timber high danger]
    - [the tiny figure on the balcony, 0.52, 0.42, 0.04, people fence tiny lonely]
    - [the great grey cliff, 0.83, 0.55, 0.14, cliff rock ancient strength]
    - [the blue peak rising from the mist, 0.13, 0.53, 0.1, mountain mist still]
    - [the birds in the pale sky, 0.26, 0.22, 0.06, bird dawn tiny]
    - [the dark cedar tops, 0.15, 0.86, 0.12, cedar tree still]
    - [the pine reaching over the roof, 0.72, 0.07, 0.1, pine tree high]

roof-cat:
  called: the black cat and the moon
  could_be: [dusk, mist, winter]
  main: [cat, moon, roof]
  faint: [clouds]
  moods: [still, high, rest, dreamlike, lonely]
  description: >-
    A black cat lies on the ridge of a tiled roof against an enormous pale moon, its tail hanging down. Plum branches
    flower at the right. Beyond are a shadowy pagoda, a green hill and town roofs with a few lit windows. Grey, soft and
    self-possessed.
  details:
    - [the black cat on the ridge, 0.23, 0.59, 0.08, cat animal rest high lonely]
    - [the enormous moon, 0.26, 0.39, 0.14, moon night round bright dreamlike]
    - [the curl of the cat's tail, 0.17, 0.67, 0.04, cat play]
    - [the pale plum blossom, 0.86, 0.34, 0.11, plum blossom tree spring]
    - [the shadowy pagoda, 0.58, 0.48, 0.09, pagoda sacred still]
    - [the long slope of grey tiles, 0.22, 0.82, 0.14, roof high slanting]
    - [the lit windows below, 0.79, 0.94, 0.06, window house town homely]
    - [the cottages under the green hill, 0.7, 0.72, 0.11, village hill house tiny]

nihonbashi-fish-boats:
  called: the procession above the fish boats
  could_be: [day, dusk, spring, summer, autumn]
  main: [bridge, boat, crowd]
  moods: [busy, together, noisy, leaving, toil]
  description: >-
    A procession in straw hats carries banners and red boxes over a high arched wooden bridge. Below, boatmen pole four
    laden boats among its tall legs. White storehouses line the far bank under an apricot sky. The town is up early and
    bustling.
  details:
    - [the procession crossing the bridge, 0.55, 0.26, 0.12, crowd people bridge together leaving noisy]
    - [the red banner, 0.34, 0.14, 0.04, banner high]
    - [the porter with two baskets, 0.83, 0.31, 0.05, load worker toil]
    - [the boat heaped with the catch, 0.28, 0.9, 0.14, boat fish busy river]
    - [the boatman poling the covered boat, 0.88, 0.87, 0.06, boat worker hat water]
    - [the tall legs of the bridge, 0.42, 0.56, 0.11, bridge timber strength]
    - [the storehouses along the bank, 0.59, 0.63, 0.09, town house roof wall]
    - [the apricot glow under the arch, 0.62, 0.49, 0.08, dawn clear bright]

shinagawa-farewell:
  called: the teahouse on stilts
  could_be: [dusk, day]
  main: [house, people, sea]
  faint: [lantern]
  moods: [together, rest, leaving, high, still]
  description: >-
    Three people sit over a drink in a thatched pavilion on tall stilts, while a fourth stands looking out at the bay.
    Red lanterns hang from the eaves. Ships lie on pale blue water under a pink sky, with cherry blossom and village
    roofs below. Gentle and wistful.
  details:
    - [the friends sharing a drink, 0.3, 0.61, 0.09, people tea together rest]
    - [the one who stands looking out to sea, 0.44, 0.57, 0.06, people waiting lonely]
    - [the row of red lanterns, 0.28, 0.51, 0.09, lantern shop joy]
    - [the thatched roof of the teahouse, 0.36, 0.39, 0.15, roof house high]
    - [the ship under sail, 0.84, 0.49, 0.06, boat sail sea leaving]
    - [the cherry blossom on the slope, 0.12, 0.77, 0.1, cherry blossom spring fleeting]
    - [the pine leaning over the roof, 0.17, 0.16, 0.13, pine tree slanting]
    - [the cottages along the beach, 0.72, 0.82, 0.1, village beach house homely]
    - [the pink sky over the bay, 0.7, 0.31, 0.09, dawn clear still]

kawasaki-pear-orchards:
  called: the white blossom and the horse
  could_be: [dawn, dusk]
  main: [blossom, tree, horse]
  moods: [slow, bright, fleeting, still, fragile]
  description: >-
    A branch of big white blossoms reaches across a deep blue sky. Below it a man leads a dark horse and its rider along
    a pale road, past rows of flowering orchard trees and a blue mountain. Mild, fresh and unhurried.
  details:
    - [the branch of white blossom, 0.43, 0.28, 0.16, blossom spring bright fragile]
    - [the dark horse and its rider, 0.34, 0.82, 0.09, horse animal traveller load slow]
    - [the man leading the horse, 0.46, 0.84, 0.05, people road slow]
    - [the orchard in full bloom, 0.81, 0.78, 0.13, blossom tree field spring fleeting]
    - [the blue mountain, 0.8, 0.61, 0.09, mountain still]
    - [the dark tree trunk, 0.06, 0.55, 0.07, tree strength]
    - [the flowers at the tip of the branch, 0.78, 0.23, 0.05, blossom leaves fragile]
    - [the clear blue sky, 0.74, 0.42, 0.09, day clear vast]

kanagawa-sandal-shop:
  called: the straw sandals above the bay
  could_be: [spring, summer, autumn, dawn]
  main: [shop, road, sea, traveller]
  moods: [busy, slanting, slow, rest, leaving, homely]
  description: >-
    Bunches of straw sandals hang from thatched eaves above a road that climbs beside a blue bay. Travellers and a led
    horse go up past a row of cottages and pines, while one man sits on a red bench. Boats lie offshore. A bright,
    everyday bustle.
  details:
    - [the straw sandals hanging in bunches, 0.15, 0.24, 0.13, shop homely waiting]
    - [the rider on the brown horse, 0.65, 0.74, 0.07, horse animal traveller load slow]
    - [the man resting on the red bench, 0.36, 0.9, 0.07, people traveller hat rest]
    - [the walkers near the top of the road, 0.86, 0.6, 0.06, traveller road busy slanting leaving]
    - [the moored boat with the bare mast, 0.27, 0.68, 0.08, boat sea water still]
    - [the white sails far out, 0.39, 0.49, 0.07, sail sea day clear]
    - [the thatched roofs up the slope, 0.75, 0.59, 0.11, house roof village slanting]
    - [the tall pine, 0.76, 0.31, 0.1, pine tree high]
    - [the green headland, 0.63, 0.45, 0.08, cliff hill]

hodogaya-steep-hill:
  called: the ox cart in the rain
  could_be: [day, dawn, summer, autumn, storm, cloud]
  main: [ox, wheel, load, hill]
  moods: [toil, slanting, wet, slow, together, strength]
  description: >-
    A black ox drags a cart of straw bales up a steep road in slanting rain. Two men push behind and one in a straw cape
    leads. Pines fade into a yellow sky under black clouds. Heavy, slow and wet.
  details:
    - [the black ox pulling uphill, 0.6, 0.59, 0.11, ox animal strength slow]
    - [the big red cart wheel, 0.4, 0.71, 0.07, wheel round]
    - [the heap of straw bales, 0.37, 0.59, 0.07, load toil]
    - [the two men pushing behind, 0.26, 0.79, 0.1, worker people toil together]
    - [the leader in his straw cape, 0.79, 0.5, 0.07, people hat wet]
    - [the rain from the black clouds, 0.36, 0.13, 0.13, rain clouds wet dark]
    - [the dark pine at the top, 0.92, 0.3, 0.11, pine tree ancient]
    - [the steep rutted road, 0.56, 0.76, 0.08, road hill slanting]
    - [the yellow glow in the sky, 0.14, 0.52, 0.09, dusk bright]

totsuka-lamps:
  called: the horse arriving at the inn
  could_be: [night, spring, summer, autumn]
  main: [house, lantern, horse, traveller]
  moods: [arriving, rest, homely, snug, busy]
  description: >-
    A rider is led up to a big inn with glowing windows and a row of red lanterns. One guest already soaks his feet in a
    tub while a maid brings a tray. Other travellers walk the street under a full moon and violet sky. Warm and
    welcoming.
  details:
    - [the rider on the brown horse, 0.2, 0.73, 0.1, horse animal traveller arriving]
    - [the guest soaking his feet, 0.7, 0.84, 0.07, traveller people hat rest]
    - [the maid bringing a tray, 0.61, 0.84, 0.06, people tea homely]
    - [the row of red lanterns, 0.69, 0.6, 0.14, lantern shop bright]
    - [the glowing upstairs windows, 0.81, 0.29, 0.13, window house snug]
    - [the full moon, 0.23, 0.11, 0.04, moon dusk round clear]
    - [the woman coming out with a lamp, 0.45, 0.7, 0.05, people lantern waiting]
    - [the man tugging the halter, 0.35, 0.77, 0.06, people hat toil]
    - [the little figures down the street, 0.23, 0.54, 0.09, town road tiny busy]

fujisawa-pilgrims:
  called: the sandy path to the island
  could_be: [dawn, dusk, day, spring, summer]
  main: [torii, island, people, sea]
  moods: [sacred, arriving, together, slow, bright]
  description: >-
    Pilgrims in white and women with red parasols pass a big red gate and follow a winding strip of sand across the sea.
    It leads to a rocky island topped by a pagoda. Three sails stand on the horizon under a red sky. A bright, hopeful
    outing.
  details:
    - [the big red gate, 0.17, 0.48, 0.18, torii gate sacred]
    - [the women with red parasols, 0.62, 0.53, 0.08, people umbrella together]
    - [the pilgrim in white under the gate, 0.25, 0.76, 0.06, traveller people hat slow sacred]
    - [the winding strip of sand, 0.76, 0.58, 0.09, road beach arriving]
    - [the rocky island, 0.78, 0.25, 0.17, island hill tree arriving]
    - [the pagoda on top of the island, 0.78, 0.15, 0.06, pagoda temple sacred high]
    - [the white sails out at sea, 0.34, 0.28, 0.06, sail boat sea water]
    - [the footprints in the sand, 0.25, 0.91, 0.04, footprints beach]
    - [the red band of sky, 0.42, 0.06, 0.11, clear bright]

hiratsuka-couriers:
  called: the two runners with a lantern
  could_be: [dusk, dawn, spring, summer, mist]
  main: [road, people, lantern, pine]
  moods: [swift, dark, together, toil, leaving]
  description: >-
    Two runners race along a road that winds between flooded fields at night. The first holds a glowing lantern and the
    second has a box on his back. A great pine stands at the right and a round hill under the stars. Blue, hushed and
    urgent.
  details:
    - [the runner with the glowing lantern, 0.41, 0.72, 0.07, lantern people bright swift]
    - [the runner with the box on his back, 0.27, 0.79, 0.07, people load toil swift]
    - [the winding road, 0.63, 0.67, 0.08, road leaving]
    - [the round dark hill, 0.25, 0.41, 0.14, hill round dark]
    - [the great pine trunk, 0.89, 0.48, 0.12, pine tree strength]
    - [the flooded fields, 0.14, 0.63, 0.1, field water rice still]
    - [the first few stars, 0.32, 0.15, 0.11, stars night]
    - [the small pines at the bend, 0.59, 0.48, 0.11, pine tree together]

oiso-snipe:
  called: the birds rising through thin pines
  could_be: [dawn, autumn, summer]
  main: [pine, bird, house, pond]
  moods: [lonely, still, fleeting, leaving]
  description: >-
    Long-billed birds rise from a reedy marsh into an orange sky, seen between tall thin pines. A single thatched hut
    stands behind its fence at the water's edge, with a grey hill and a strip of blue sea beyond. Glowing, quiet and
    solitary.
  details:
    - [the birds climbing into the sky, 0.59, 0.51, 0.08, bird leaving fleeting]
    - [the last bird leaving the reeds, 0.52, 0.73, 0.04, bird grass swift]
    - [the lonely thatched hut, 0.34, 0.66, 0.07, house roof fence lonely]
    - [the two pines that cross, 0.43, 0.61, 0.1, pine tree together slanting]
    - [the orange glow in the sky, 0.71, 0.54, 0.07, dusk clear bright]
    - [the still water of the marsh, 0.55, 0.86, 0.09, pond water reflection still]
    - [the thin blue line of sea, 0.6, 0.63, 0.06, sea water vast]
    - [the dark crowns of the pines, 0.18, 0.19, 0.14, pine tree high]
    - [the beds of grey reeds, 0.82, 0.84, 0.09, grass pond still]

odawara-castle:
  called: the white castle and the procession
  could_be: [clear, dawn, dusk, spring, summer, autumn]
  main: [castle, people, banner, wall]
  moods: [strength, together, high, busy, slow]
  description: >-
    A tall white castle stands on a great stone base in its moat. A procession crosses the bridge towards it with plumed
    poles, two banners, a red palanquin and a horse. Pine branches hang above misty blue mountains. Grand and orderly.
  details:
    - [the tall white castle, 0.8, 0.28, 0.16, castle high strength]
    - [the great stone wall, 0.82, 0.8, 0.14, wall strength ancient]
    - [the red and white banners, 0.42, 0.62, 0.06, banner together]
    - [the red palanquin, 0.28, 0.69, 0.05, load hidden]
    - [the men with tall plumed poles, 0.51, 0.66, 0.07, people slow]
    - [the rider on his horse, 0.1, 0.7, 0.06, horse animal]
    - [the bridge over the moat, 0.3, 0.79, 0.1, bridge water]
    - [the blue mountains, 0.2, 0.44, 0.11, mountain still]
    - [the pine branches overhead, 0.14, 0.13, 0.11, pine tree]

hakone-paved-road:
  called: the torches on the stone road
  could_be: [dawn, night, summer, mist, clear]
  main: [road, fire, people, cedar]
  moods: [toil, slanting, together, dark, slow]
  description: >-
    Two bare-backed bearers carry a passenger in a litter up a steep stone-paved road, with a flaming torch ahead and
    another behind. Huge dark trunks and blue cedars stand around them against a fading pink sky. A slow, hard climb in
    the gloom.
  details:
    - [the torch leading the way, 0.77, 0.45, 0.05, fire lantern bright hot]
    - [the passenger in the litter, 0.45, 0.72, 0.07, traveller load hat rest]
    - [the bearer in front, 0.54, 0.68, 0.07, worker people toil together]
    - [the man with the torch at the back, 0.21, 0.75, 0.09, people hat fire slow]
    - [the steep paving stones, 0.66, 0.76, 0.1, road rock hill slanting]
    - [the tall blue cedars, 0.45, 0.33, 0.14, cedar tree high still]
    - [the huge dark trunk, 0.07, 0.55, 0.08, tree dark ancient]
    - [the pink glow between the trees, 0.31, 0.39, 0.07, dusk fleeting]

mishima-springs:
  called: the red torii and drinking horse
  could_be: [dawn, cloud, spring, summer, autumn]
  main: [torii, reflection, horse, pond]
  faint: [lantern]
  moods: [still, sacred, rest, dreamlike]
  description: >-
    A red torii stands in the mist, mirrored in a clear pond. Grey travellers pass between two stone lanterns. On the
    near bank a saddled horse drinks while its driver waits beside a great tree. Cedars and a red roof fade behind. Pale
    and hushed.
  details:
    - [the red torii, 0.41, 0.41, 0.11, torii gate sacred]
    - [the torii upside down in the pond, 0.41, 0.84, 0.11, reflection pond water still dreamlike]
    - [the horse bending to drink, 0.62, 0.76, 0.07, horse animal rest]
    - [the driver waiting in his straw hat, 0.71, 0.77, 0.05, people hat waiting]
    - [the grey porter with two boxes, 0.21, 0.57, 0.04, traveller load people toil]
    - [the stone lantern by the water, 0.55, 0.57, 0.04, lantern sacred still]
    - [the red roof fading into the mist, 0.17, 0.43, 0.1, roof temple mist hidden]
    - [the misty cedars, 0.7, 0.36, 0.09, cedar tree mist day]
    - [the great rough trunk, 0.88, 0.58, 0.1, tree ancient strength]

numazu-thousand-pines:
  called: the red sun and misty pines
  could_be: [dusk, spring, summer, autumn]
  main: [pine, sun, monk]
  moods: [dreamlike, slow, slanting, still, leaving]
  description: >-
    A red sun hangs in pink mist over a wood of leaning pines. Two monks with baskets over their heads walk along a
    sandy road, behind two travellers who are fading to grey. The farther trees seem to float. Soft, hushed and strange.
  details:
    - [the round red sun, 0.72, 0.29, 0.05, sun dawn round]
    - [the two monks in basket hats, 0.59, 0.79, 0.09, monk people hat together slow]
    - [the great leaning pine, 0.14, 0.52, 0.15, pine tree slanting ancient]
    - [the travellers fading into the mist, 0.85, 0.74, 0.07, traveller load mist leaving]
    - [the far pines afloat in the mist, 0.61, 0.45, 0.12, pine mist dreamlike]
    - [the dark boughs overhead, 0.44, 0.12, 0.09, pine tree high]
    - [the sandy road, 0.38, 0.9, 0.09, road slow still]

hara-fuji:
  called: Fuji wearing a cap of cloud
  could_be: [clear, dawn, summer, mist]
  main: [fuji, clouds, traveller, rice]
  moods: [vast, still, high, slow, together]
  description: >-
    A huge grey Fuji wears a smooth white cloud like a hat. Below, two travellers in straw hats stop to look, and a
    porter follows with sheaves on a pole. Rice dries on racks in the green fields, near a pine and cottages. Grand,
    muted and calm.
  details:
    - [the cloud sitting like a hat, 0.58, 0.17, 0.16, clouds cloud high round]
    - [the snowy slopes of Fuji, 0.57, 0.35, 0.16, fuji mountain vast still]
    - [the two travellers looking up, 0.43, 0.83, 0.08, traveller people hat together]
    - [the porter with his sheaves, 0.26, 0.83, 0.08, worker load road toil slow]
    - [the rice drying on its racks, 0.85, 0.79, 0.12, rice field autumn]
    - [the small figure in the field, 0.68, 0.8, 0.04, people field tiny day]
    - [the pine by the road, 0.1, 0.54, 0.1, pine tree]
    - [the dark craggy hills, 0.86, 0.56, 0.1, hill mountain dark]
    - [the far thatched cottages, 0.24, 0.66, 0.05, house village roof homely]

yoshiwara-marsh-road:
  called: the winding road and little Fuji
  could_be: [dawn, summer]
  main: [road, pine, fuji, traveller]
  moods: [slow, leaving, still, bright, together]
  description: >-
    A raised road lined with pines winds away across a golden marsh. A man leads a rider on a brown horse, with two
    walkers behind. Small, snow-capped Fuji is mirrored in the water, where two white birds wade among the reeds. Warm
    light and a long way to go.
  details:
    - [the little snow-capped Fuji, 0.86, 0.44, 0.07, fuji mountain still]
    - [the mountain upside down in the marsh, 0.86, 0.56, 0.06, reflection water pond still]
    - [the rider on the brown horse, 0.37, 0.81, 0.07, horse animal traveller slow]
    - [the two walkers following behind, 0.26, 0.85, 0.08, traveller people hat together]
    - [the great bend in the road, 0.64, 0.79, 0.08, road leaving]
    - [the tall roadside pine, 0.57, 0.28, 0.13, pine tree high]
    - [the two white wading birds, 0.84, 0.78, 0.06, bird pond tiny]
    - [the plumed reeds, 0.92, 0.9, 0.07, grass autumn fragile]
    - [the golden sky, 0.38, 0.24, 0.08, dusk clear bright]

kanbara-snow-morning:
  called: the trodden path through the snow
  could_be: [dawn, day, dusk, night, cloud]
  main: [village, road, people, mountain]
  moods: [cold, toil, still, slow, together]
  description: >-
    A trodden path climbs through a village buried in snow. Two people clear it with tools while pairs of travellers in
    hats and capes trudge along. A stray line of footprints curves off to one side. White mountains and frosted trees
    stand under a dark grey sky. Muffled and cold.
  details:
    - [the two clearing the snow, 0.54, 0.7, 0.09, worker people toil snow]
    - [the two travellers with their sticks, 0.4, 0.81, 0.07, traveller people hat together slow]
    - [the stray line of footprints, 0.67, 0.83, 0.1, footprints snow lonely]
    - [the cottage buried in snow, 0.26, 0.7, 0.11, house roof village snug winter]
    - [the pair far up the path, 0.72, 0.53, 0.04, traveller road tiny leaving]
    - [the white mountains, 0.47, 0.24, 0.15, mountain cold still]
    - [the row of frosted trees, 0.21, 0.45, 0.12, cedar tree cold winter]
    - [the trampled path, 0.3, 0.93, 0.08, road footprints slanting]

yui-wave-road:
  called: the cliff walkway above the waves
  could_be: [wind, storm, winter, spring, autumn]
  main: [wave, fuji, cliff, traveller]
  moods: [danger, high, noisy, strength, wet]
  description: >-
    Three travellers edge along a log walkway fixed to a sheer cliff while big waves burst on the rock below. Across the
    dark blue sea, white Fuji stands under a grey sky, with two tiny sails near its foot. Wild and nerve-racking.
  details:
    - [the white cone of Fuji, 0.28, 0.36, 0.15, fuji mountain still snow]
    - [the wave bursting on the cliff, 0.65, 0.69, 0.11, wave water noisy danger wet]
    - [the travellers on the narrow walkway, 0.76, 0.35, 0.12, traveller people hat high danger]
    - [the porter with two baskets, 0.89, 0.37, 0.07, people load toil]
    - [the log walkway on its props, 0.82, 0.46, 0.1, road timber bridge fragile]
    - [the sheer rock face, 0.8, 0.14, 0.12, cliff rock strength high]
    - [the pine against the grey sky, 0.48, 0.13, 0.1, pine tree cloud day]
    - [the two tiny sails, 0.1, 0.51, 0.07, sail boat sea tiny]
    - [the great blue swell, 0.46, 0.83, 0.13, wave sea strength]

okitsu-plum:
  called: the pink plum in the temple
  could_be: [dawn, dusk, winter]
  main: [plum, blossom, gate, temple]
  faint: [lantern]
  moods: [still, together, sacred, fleeting, ancient]
  description: >-
    Through a heavy wooden gate, a crooked old plum tree spreads pink blossom across a temple yard. A traveller and a
    black-robed monk stand beneath it, hats touching. Two small figures climb the steps to a green-roofed hall. Petals
    lie on the ground. Fresh and peaceful.
  details:
    - [the pink plum blossom, 0.57, 0.43, 0.13, plum blossom spring fleeting]
    - [the crooked black trunk, 0.21, 0.68, 0.1, plum tree ancient]
    - [the two with their hats touching, 0.58, 0.79, 0.08, people traveller monk hat together]
    - [the green-roofed hall, 0.79, 0.45, 0.11, temple roof sacred]
    - [the small figures on the steps, 0.81, 0.66, 0.08, steps people arriving tiny]
    - [the stone lantern, 0.86, 0.77, 0.06, lantern still sacred]
    - [the fallen petals, 0.34, 0.88, 0.09, blossom fleeting fragile]
    - [the great beam of the gate, 0.5, 0.09, 0.12, gate timber strength]
    - [the white wall on its stone base, 0.37, 0.65, 0.09, wall still day]

ejiri-feather-robe:
  called: the feather robe on the pine
  could_be: [clear, spring, summer, autumn, dawn]
  main: [cloth, pine, fuji, sea]
  moods: [dreamlike, bright, fragile, sacred, lonely]
  description: >-
    A red robe hemmed with white and green feathers hangs from a pine branch, its ribbons streaming in the breeze.
    Beyond an empty beach lie a deep blue sea, one tiny sail and snow-capped Fuji. Light, bright and a little magical.
  details:
    - [the red robe hanging from the branch, 0.38, 0.29, 0.15, cloth dreamlike bright]
    - [the feathers along the hem, 0.47, 0.61, 0.11, cloth fragile dreamlike]
    - [the ribbon streaming in the wind, 0.69, 0.27, 0.11, cloth wind fleeting]
    - [the white peak of Fuji, 0.84, 0.55, 0.11, fuji mountain sacred day]
    - [the thick trunk of the pine, 0.11, 0.55, 0.11, pine tree ancient strength]
    - [the one tiny sail, 0.93, 0.73, 0.04, sail boat tiny lonely]
    - [the deep blue sea, 0.68, 0.82, 0.11, sea water vast]
    - [the empty beach, 0.32, 0.92, 0.08, beach lonely still]

fuchu-tea-pickers:
  called: the tea pickers on the hill
  could_be: [spring, summer, mist, dawn]
  main: [worker, tea, field, hill]
  moods: [toil, together, busy, homely, slow]
  description: >-
    Four pickers with straw hats, a headscarf and baskets work along curving rows of green tea bushes. A thatched hut
    and two pines top the hill. Mist fills the valley below a long blue mountain. Steady, companionable work.
  details:
    - [the pair of pickers, 0.47, 0.65, 0.09, worker people together toil]
    - [the nearest picker with her basket, 0.75, 0.72, 0.06, worker load hat]
    - [the curving rows of tea bushes, 0.58, 0.87, 0.15, tea field round]
    - [the picker near the hilltop, 0.64, 0.52, 0.05, worker high tiny]
    - [the two pines on the hilltop, 0.88, 0.27, 0.12, pine tree together]
    - [the thatched hut under the pines, 0.76, 0.46, 0.06, house roof snug]
    - [the village lost in the mist, 0.14, 0.65, 0.1, village hidden]
    - [the long blue mountain, 0.36, 0.27, 0.13, mountain still]
    - [the birds high in the sky, 0.6, 0.16, 0.07, bird tiny high]

mariko-teahouse-rain:
  called: the lit teahouse in the rain
  could_be: [day, storm, cloud, spring, summer, autumn]
  main: [shop, traveller, horse, roof]
  moods: [wet, snug, waiting, arriving, rest]
  description: >-
    Heavy rain falls on a thatched teahouse whose windows glow yellow. People shelter under the eaves, one on a red
    bench, while others in straw capes hurry up the road with a black packhorse. A willow, bamboo and grey mountains
    surround it. Soaking outside, welcoming within.
  details:
    - [the broad thatched roof, 0.6, 0.56, 0.15, roof house shop snug]
    - [the two shadows by the lit window, 0.54, 0.72, 0.05, people window shop waiting together]
    - [the traveller on the red bench, 0.61, 0.76, 0.05, traveller people hat rest]
    - [the black packhorse, 0.14, 0.73, 0.07, horse animal load wet]
    - [the man hurrying in his straw cape, 0.35, 0.79, 0.06, traveller road arriving wet]
    - [the little red lantern, 0.43, 0.66, 0.04, lantern snug dusk]
    - [the light shining on the wet ground, 0.57, 0.88, 0.1, reflection wet dusk]
    - [the dripping willow, 0.87, 0.58, 0.12, willow tree rain]
    - [the rain over the grey mountains, 0.25, 0.31, 0.14, rain mountain slanting]

okabe-ivy-path:
  called: the red ivy over the path
  could_be: [mist, dawn]
  main: [leaves, tree, traveller, road]
  moods: [lonely, slow, leaving, still, fleeting]
  description: >-
    Red and gold ivy climbs a dark trunk and hangs in strings from its branch. Beyond, one traveller in black with a box
    on his back and a staff climbs a yellow path past green cliffs. A blue mountain rises from the haze. Quiet and
    solitary.
  details:
    - [the hanging strings of red ivy, 0.44, 0.26, 0.12, leaves autumn fleeting fragile]
    - [the ivy-covered trunk, 0.14, 0.55, 0.13, tree leaves autumn ancient]
    - [the lone traveller with his box, 0.61, 0.71, 0.08, traveller people load hat lonely slow]
    - [the yellow path climbing away, 0.8, 0.76, 0.1, road leaving slanting]
    - [the far blue mountain, 0.57, 0.43, 0.1, mountain day clear still]
    - [the green cliff, 0.84, 0.54, 0.11, cliff rock strength]
    - [the cedars on the cliff, 0.85, 0.26, 0.07, cedar tree high]
    - [the ivy creeping along the bank, 0.85, 0.85, 0.09, leaves autumn]

shimada-river-crossing:
  called: the lady carried across the river
  could_be: [summer, spring, clear, mist]
  main: [people, river, umbrella, worker]
  faint: [clouds]
  moods: [toil, wet, together, strength, slow]
  description: >-
    A lady in purple sits under a parasol on a red platform while four porters carry her through a wide misty river.
    Others wade ahead with bales on their heads towards a crowd on a sandbank, below grey-blue mountains and a leaning
    pine. Stately and strenuous.
  details:
    - [the lady in the purple robe, 0.54, 0.65, 0.06, people rest still]
    - [the open parasol, 0.54, 0.56, 0.05, umbrella round]
    - [the porters wading in front, 0.43, 0.76, 0.09, worker people toil wet]
    - [the two porters behind, 0.66, 0.76, 0.09, worker together strength]
    - [the wader with a bale on his head, 0.23, 0.64, 0.06, worker load wet]
    - [the little crowd on the sandbank, 0.12, 0.54, 0.07, crowd beach waiting tiny]
    - [the swirling current, 0.5, 0.91, 0.11, river water danger]
    - [the grey-blue mountains, 0.18, 0.29, 0.12, mountain still]
    - [the dark band of cloud, 0.52, 0.06, 0.1, clouds]

kanaya-looking-back:
  called: the lone traveller above the mist
  could_be: [autumn, dusk, clear, cloud]
  main: [traveller, mountain, pine, road]
  moods: [lonely, vast, still, high, leaving, dreamlike]
  description: >-
    One traveller in a straw hat stands at a bend of a high road, by a marker post and a leaning pine. He looks out over
    purple ridges rising from a sea of white mist. A line of birds crosses the peach sky. Wide, silent and wistful.
  details:
    - [the traveller gazing out, 0.68, 0.66, 0.07, traveller people hat lonely still]
    - [the purple ridge in the mist, 0.4, 0.61, 0.15, mountain hill mist dreamlike]
    - [the faint far peaks, 0.52, 0.41, 0.13, mountain vast hidden]
    - [the line of birds, 0.25, 0.19, 0.13, bird leaving dawn]
    - [the leaning pine, 0.82, 0.25, 0.15, pine tree high]
    - [the marker post by the road, 0.79, 0.63, 0.05, road waiting]
    - [the white plumes of grass, 0.89, 0.84, 0.08, grass fragile]
    - [the mist filling the valley, 0.3, 0.77, 0.09, mist clouds vast]
    - [the road curving round the hill, 0.65, 0.87, 0.09, road hill leaving]

nissaka-night-stone:
  called: the great stone under the moon
  could_be: [autumn, mist, dusk, summer]
  main: [rock, moon, traveller, pine]
  faint: [clouds]
  moods: [still, ancient, sacred, dreamlike, dark]
  description: >-
    Two travellers stop before a great boulder carved with writing, one holding out a lantern. A full moon hangs under
    the branch of a big pine. Pampas grass and misty blue hills surround the road. Silent and a little eerie.
  details:
    - [the great carved stone, 0.6, 0.72, 0.15, rock ancient sacred still]
    - [the full moon behind the branch, 0.34, 0.34, 0.1, moon night round clear dreamlike]
    - [the lantern held out to the stone, 0.44, 0.7, 0.04, lantern bright night]
    - [the traveller in the striped cape, 0.34, 0.77, 0.07, traveller people hat arriving]
    - [the companion with a stick, 0.23, 0.8, 0.06, traveller load together slow]
    - [the big dark pine, 0.84, 0.3, 0.15, pine tree ancient dark]
    - [the white plumes of grass, 0.1, 0.7, 0.07, grass fragile]
    - [the pool of light on the road, 0.41, 0.9, 0.08, road bright]
    - [the misty blue hills, 0.22, 0.59, 0.09, mountain hill mist still]

kakegawa-loom:
  called: the white threads below the castle
  could_be: [dawn, dusk, summer, autumn, clear]
  main: [cloth, castle, worker, river]
  moods: [toil, still, lonely, wet, homely]
  description: >-
    A worker in a straw hat crouches to rinse a long hank of white thread in a green river. More hanks dry on a bamboo
    rack. A white castle tops the wooded hill, and vine leaves with purple flowers hang close by. Quiet, patient work.
  details:
    - [the white castle on the hill, 0.74, 0.23, 0.1, castle hill roof high day]
    - [the crouching worker in the straw hat, 0.47, 0.79, 0.07, worker people hat toil lonely]
    - [the threads trailing in the river, 0.31, 0.91, 0.1, cloth river water wet]
    - [the white hanks hung up to dry, 0.76, 0.56, 0.14, cloth bamboo still]
    - [the purple flowers on the vine, 0.27, 0.17, 0.05, flower fragile]
    - [the big green leaves, 0.08, 0.31, 0.09, leaves still]
    - [the wooden tub, 0.62, 0.91, 0.04, round homely]
    - [the reeds in the mist, 0.19, 0.72, 0.1, grass mist still]

fukuroi-broken-string:
  called: the children chasing the round kite
  could_be: [dusk, dawn, clear, spring, summer, autumn]
  main: [kite, child]
  faint: [clouds]
  moods: [play, swift, high, leaving, round, joy]
  description: >-
    A big round red kite painted with a white crane sails off, trailing red tails and a loose string. Three children
    race after it along a bank while a traveller watches under a pine. Two small kites fly over flooded fields, in a
    pink and grey sky. Breezy and playful.
  details:
    - [the round kite with the white crane, 0.22, 0.24, 0.1, kite bird round high]
    - [the three running children, 0.57, 0.83, 0.11, child people play swift]
    - [the dangling string, 0.38, 0.53, 0.08, rope leaving]
    - [the long red tails, 0.13, 0.58, 0.09, kite slanting]
    - [the two little kites, 0.62, 0.31, 0.08, kite tiny together]
    - [the traveller stopping to watch, 0.82, 0.78, 0.06, traveller hat waiting]
    - [the thin pink clouds, 0.54, 0.52, 0.1, clouds fleeting]
    - [the leaning pine, 0.9, 0.4, 0.11, pine tree slanting]
    - [the flooded fields, 0.14, 0.83, 0.11, field rice water]

hamamatsu-barber:
  called: the barber under the big pine
  could_be: [spring, summer, autumn]
  main: [pine, people, worker]
  moods: [rest, waiting, homely, together, slow]
  description: >-
    Under a huge red-barked pine, a barber tends the hair of a customer kneeling on a straw mat. Another man waits
    beside a green bundle, and a traveller walks on past a signpost. Green fields stretch to cottages, a castle and blue
    hills. An easy roadside pause.
  details:
    - [the barber and his customer, 0.39, 0.77, 0.1, worker people together homely rest]
    - [the man waiting by his bundle, 0.65, 0.83, 0.08, people load waiting rest]
    - [the great pine trunk with its sign, 0.16, 0.57, 0.12, pine tree ancient strength]
    - [the long spreading pine bough, 0.58, 0.26, 0.14, pine tree high]
    - [the traveller walking on, 0.78, 0.73, 0.06, traveller people road leaving slow]
    - [the hat laid on the ground, 0.45, 0.93, 0.04, hat rest round]
    - [the castle beyond the cottages, 0.96, 0.5, 0.05, castle village roof]
    - [the far pines across the fields, 0.44, 0.51, 0.08, pine field day clear]
    - [the little wooden tub, 0.51, 0.87, 0.04, round homely]

maisaka-seaweed-stakes:
  called: the boats among the seaweed stakes
  could_be: [dusk, winter, autumn, spring]
  main: [boat, sun, sea, bamboo]
  moods: [still, toil, slow, together, bright]
  description: >-
    A red sun sits on the horizon of a calm pink bay planted with rows of stakes. Two people in straw hats gather
    seaweed into baskets from a yellow boat, and another boat works further out. Birds pass above a white mountain and a
    village. Quiet, patient work.
  details:
    - [the red sun on the horizon, 0.63, 0.34, 0.06, sun dawn round bright]
    - [the two gatherers in their boat, 0.46, 0.81, 0.19, boat people worker together toil]
    - [the two full baskets, 0.44, 0.79, 0.06, load toil]
    - [the rows of stakes in the water, 0.36, 0.52, 0.14, sea water still]
    - [the red streak across the bay, 0.64, 0.51, 0.07, reflection sea still]
    - [the second boat further out, 0.8, 0.57, 0.1, boat worker slow]
    - [the string of birds, 0.57, 0.11, 0.15, bird clear leaving]
    - [the tall bamboo poles, 0.09, 0.55, 0.12, bamboo leaves high]
    - [the village under the white mountain, 0.23, 0.36, 0.1, village house mountain cold]

arai-barrier:
  called: the queue at the rainy gate
  could_be: [spring, summer, autumn, cloud, dusk]
  main: [gate, people, boat, horse]
  moods: [waiting, wet, arriving, slow]
  description: >-
    Travellers in straw capes, a woman with an umbrella and a rider on a dark horse queue in the rain at a great gate
    hung with a white curtain. One man bows to a guard. A sailing boat lies on the blue water behind. Grey, damp and
    patient.
  details:
    - [the white curtain over the gate, 0.76, 0.28, 0.12, gate cloth banner]
    - [the man bowing to the guard, 0.77, 0.77, 0.07, people traveller arriving]
    - [the woman under her umbrella, 0.61, 0.72, 0.08, people umbrella waiting rain]
    - [the travellers queuing in their capes, 0.44, 0.78, 0.1, traveller people hat waiting wet]
    - [the dark horse with its rider, 0.17, 0.81, 0.1, horse animal load slow]
    - [the boat with the big white sail, 0.15, 0.42, 0.12, boat sail sea water]
    - [the rain from the grey sky, 0.35, 0.17, 0.13, rain wet day slanting]
    - [the black pointed fence, 0.5, 0.57, 0.08, fence timber strength]
    - [the guard with his swords, 0.88, 0.75, 0.06, people still strength]

shirasuka-open-sea:
  called: two travellers watching the sea
  could_be: [spring, summer, autumn, wind]
  main: [sea, traveller, wave]
  moods: [vast, rest, together, still]
  description: >-
    Two travellers in straw hats sit side by side on a green hilltop, their bundle set down, looking at a wide blue sea.
    Lines of surf roll on to the beach below and white sails stand far out. Pines lean beside the road. Open and
    restful.
  details:
    - [the two travellers side by side, 0.4, 0.74, 0.08, traveller people hat together rest]
    - [the wide blue sea, 0.58, 0.42, 0.2, sea water vast still day]
    - [the long lines of surf, 0.73, 0.79, 0.14, wave sea beach noisy]
    - [the nearest white sail, 0.85, 0.29, 0.04, sail boat leaving]
    - [the tiny sails on the horizon, 0.44, 0.16, 0.05, sail tiny vast clear]
    - [the crooked pine, 0.21, 0.4, 0.14, pine tree slanting]
    - [the road over the hill, 0.33, 0.84, 0.1, road hill leaving]
    - [the blue bundle set down, 0.3, 0.77, 0.04, load rest]
    - [the roofs down on the beach, 0.9, 0.95, 0.06, roof beach tiny]

yoshida-hand-fireworks:
  called: the man holding a firework
  could_be: [autumn, dusk]
  main: [fireworks, people, crowd]
  moods: [bright, danger, noisy, strength, hot, together]
  description: >-
    A man braces himself in the middle of a shrine road, hugging a tube that shoots a tall fountain of golden sparks
    into the night. People in straw hats watch from both sides under white lanterns. A stone torii and lit shrine stand
    behind. Fierce and thrilling.
  details:
    - [the fountain of golden fire, 0.55, 0.4, 0.16, fireworks fire bright noisy hot]
    - [the man hugging the firework, 0.47, 0.81, 0.09, people hat danger strength]
    - [the sparks scattering overhead, 0.64, 0.13, 0.11, fireworks night fleeting summer]
    - [the watchers keeping well back, 0.75, 0.81, 0.11, crowd people hat together]
    - [the pale stone torii, 0.35, 0.55, 0.08, torii gate sacred]
    - [the glowing shrine door, 0.34, 0.65, 0.04, temple sacred bright]
    - [the row of white lanterns, 0.13, 0.61, 0.09, lantern night round]
    - [the thatched roofs along the road, 0.8, 0.57, 0.1, roof house village]
    - [the tall dark pine, 0.91, 0.29, 0.1, pine tree dark]

goyu-pine-avenue:
  called: the pine avenue and red sun
  could_be: [dawn, autumn, summer]
  main: [pine, road, sun, traveller]
  moods: [leaving, slow, together, still, bright]
  description: >-
    A straight road runs between two rows of tall crooked pines towards a red sun on the horizon. Travellers in straw
    hats walk into the light, their long shadows behind them. Fields, cottages and purple hills lie under an orange sky.
    Warm, slow and wistful.
  details:
    - [the red sun at the end of the road, 0.58, 0.5, 0.05, sun dusk round bright]
    - [the traveller with the staff, 0.66, 0.76, 0.07, traveller people hat leaving slow]
    - [the couple walking side by side, 0.51, 0.73, 0.07, people traveller together]
    - [the long shadows on the road, 0.48, 0.91, 0.07, shadow road dusk slanting]
    - [the tall crooked pine, 0.14, 0.28, 0.14, pine tree high ancient]
    - [the row of pines on the right, 0.71, 0.39, 0.13, pine tree still]
    - [the tiny figures far ahead, 0.58, 0.66, 0.04, people road tiny leaving]
    - [the cottages across the fields, 0.1, 0.62, 0.07, house roof field homely]
    - [the orange sky over the hills, 0.24, 0.49, 0.06, dusk clear hill]

okazaki-long-bridge:
  called: the campfire under the bridge
  could_be: [autumn, summer, dusk]
  main: [bridge, fire, moon, people]
  faint: [clouds]
  moods: [rest, together, snug, vast, still, hidden]
  description: >-
    Three travellers huddle round a cooking fire on the dry stones beneath an enormous wooden bridge. A thread of smoke
    rises among the beams. A few walkers cross above under a full moon, and a thatched village lies far off. Deep blue,
    with one warm spot.
  details:
    - [the little fire under the pot, 0.5, 0.88, 0.04, fire food snug hot]
    - [the travellers huddled in their hats, 0.55, 0.87, 0.06, people traveller hat rest together]
    - [the full moon with a wisp of cloud, 0.8, 0.2, 0.06, moon clouds night round clear]
    - [the huge beams of the bridge, 0.37, 0.45, 0.16, bridge timber strength vast]
    - [the walkers high on the bridge, 0.69, 0.39, 0.04, people bridge high leaving]
    - [the thread of smoke, 0.54, 0.67, 0.06, smoke fleeting]
    - [the far thatched village, 0.2, 0.69, 0.1, village house roof still]
    - [the pale plumes of grass, 0.92, 0.78, 0.07, grass fragile]
    - [the stones of the dry riverbed, 0.7, 0.92, 0.07, rock still]

chiryu-iris-planks:
  called: the zigzag planks among the irises
  could_be: [spring, dusk, cloud]
  main: [flower, bridge, pond]
  moods: [wet, slow, slanting, fragile, still]
  description: >-
    A plank walk zigzags over a pond of purple irises in the rain. A woman stands under an umbrella while a man in a
    straw cape heads for a thatched cottage. A hat lies on the near boards. Grey hills rise under a dark sky. Soft, wet
    and quiet.
  details:
    - [the big purple irises, 0.11, 0.61, 0.15, flower summer fragile]
    - [the zigzag of planks, 0.68, 0.77, 0.16, bridge timber slanting slow]
    - [the woman under her umbrella, 0.6, 0.56, 0.07, people umbrella rain still]
    - [the man in the straw cape, 0.73, 0.52, 0.05, people traveller wet leaving]
    - [the hat left on the boards, 0.6, 0.94, 0.04, hat lonely]
    - [the thatched cottage, 0.9, 0.41, 0.07, house roof snug]
    - [the rain falling from the dark sky, 0.45, 0.14, 0.13, rain wet slanting day]
    - [the iris beds out in the pond, 0.31, 0.49, 0.11, flower pond water summer]
    - [the steep grey hill, 0.12, 0.27, 0.1, hill mountain]

narumi-tie-dye:
  called: the long dyed cloths blowing
  could_be: [clear, spring, summer, autumn, dusk, dawn]
  main: [cloth, shop, horse]
  moods: [bright, joy, slanting, leaving]
  description: >-
    Long strips of red, white and indigo patterned cloth hang from a pole and swing out in the wind. Below, a man leads
    a rider on a dark horse past a row of shops, and two women stand under a parasol. Airy and cheerful.
  details:
    - [the red cloth lifting in the wind, 0.49, 0.27, 0.12, cloth wind slanting joy]
    - [the one indigo cloth, 0.17, 0.42, 0.11, cloth banner]
    - [the white cloth with red starbursts, 0.39, 0.36, 0.09, cloth bright day]
    - [the rider on the dark horse, 0.49, 0.8, 0.07, horse animal traveller leaving]
    - [the man leading the horse, 0.59, 0.8, 0.04, people hat road]
    - [the two women under a parasol, 0.36, 0.78, 0.06, people umbrella together]
    - [the shops with red curtains, 0.47, 0.66, 0.11, shop town house roof]
    - [the crooked roadside pine, 0.72, 0.53, 0.1, pine tree]
    - [the far grey mountain, 0.58, 0.48, 0.06, mountain still]

miya-harbour:
  called: the big ship in the mist
  could_be: [dusk, day, spring, autumn]
  main: [boat, sail, torii, traveller]
  faint: [lantern]
  moods: [waiting, still, arriving, dreamlike, sacred]
  description: >-
    Three travellers wait on the shore beside a great red shrine gate, pines and a stone lantern. A big blue ship with a
    white sail looms out of the mist. A dim red sun hangs above ghostly sails. Hushed and expectant.
  details:
    - [the great white sail, 0.74, 0.48, 0.13, sail boat arriving]
    - [the red shrine gate, 0.2, 0.42, 0.13, torii sacred]
    - [the dim red sun, 0.53, 0.34, 0.04, sun round]
    - [the traveller sitting under the gate, 0.21, 0.84, 0.05, traveller rest]
    - [the two standing watching the ship, 0.4, 0.81, 0.07, traveller people waiting]
    - [the lit stone lantern, 0.49, 0.79, 0.04, lantern still]
    - [the ghostly sail in the mist, 0.49, 0.61, 0.04, sail hidden dreamlike]
    - [the blue hull of the ship, 0.75, 0.69, 0.13, boat sea]
    - [the reflection in the calm water, 0.75, 0.85, 0.09, reflection water still]

kuwana-clam-grills:
  called: the clam stall in the snow
  could_be: [dawn, day, spring, autumn, clear]
  main: [food, smoke, banner, boat]
  moods: [hot, homely, snug, still, slow]
  description: >-
    A cook fans clams on a glowing grill outside a lamplit stall with a snowy roof. Two travellers wait by a red banner.
    White smoke curls up beside a pine, and dark ships cross the bay below snowy mountains. Warm and appetising.
  details:
    - [the clams on the grill, 0.46, 0.87, 0.05, food hot homely]
    - [the curling white smoke, 0.5, 0.47, 0.1, smoke fleeting slow]
    - [the red banner, 0.59, 0.6, 0.06, banner cloth shop]
    - [the cook with her fan, 0.38, 0.84, 0.06, people fire hot toil]
    - [the lamplit stall, 0.29, 0.72, 0.12, shop house snug]
    - [the two dark sailing ships, 0.82, 0.61, 0.1, boat sail sea together]
    - [the man in the little boat, 0.88, 0.82, 0.06, boat people water lonely]
    - [the snowy mountains, 0.69, 0.42, 0.09, mountain snow winter cold]
    - [the snow-laden pine, 0.16, 0.27, 0.14, pine tree snow]

yokkaichi-fork:
  called: the two travellers bowing
  could_be: [dawn, cloud]
  main: [traveller, road, torii]
  faint: [lantern]
  moods: [leaving, cold, sad, together, still]
  description: >-
    Two travellers with staffs bow to each other at a signpost where the road forks through the snow. A dark shrine
    gate, a lit stone lantern, cedars and a bare tree stand by. Flakes fall from a red and grey sky over white
    mountains. A quiet farewell.
  details:
    - [the bowing traveller in blue, 0.43, 0.79, 0.06, traveller hat leaving sad]
    - [the bareheaded traveller in brown, 0.56, 0.8, 0.06, traveller people together]
    - [the signpost at the fork, 0.49, 0.67, 0.05, road timber leaving]
    - [the dark shrine gate, 0.77, 0.46, 0.11, torii sacred ancient]
    - [the snow-capped stone lantern, 0.87, 0.75, 0.05, lantern snug]
    - [the bare tree, 0.11, 0.42, 0.12, tree lonely cold]
    - [the snow falling in the red sky, 0.46, 0.44, 0.1, snow dusk cold]
    - [the white mountain, 0.3, 0.42, 0.08, mountain still]
    - [the road curving away to the left, 0.22, 0.71, 0.08, road leaving]

shono-harvest:
  called: the long rack of golden rice
  could_be: [dawn, dusk]
  main: [rice, field, bird, worker]
  moods: [toil, homely, slanting, still, slow]
  description: >-
    A long rack hung with golden rice sheaves runs away across a stubble field. A farmer carries two more sheaves on a
    pole while two white egrets stalk nearby. A line of birds passes over a blue mountain and thatched cottages. Calm
    and plentiful.
  details:
    - [the golden sheaves hung to dry, 0.76, 0.47, 0.2, rice autumn slanting]
    - [the farmer carrying two sheaves, 0.44, 0.76, 0.11, worker people load hat toil]
    - [the egret standing tall, 0.1, 0.81, 0.07, bird still waiting]
    - [the egret pecking in the stubble, 0.24, 0.85, 0.07, bird field slow]
    - [the line of birds in the sky, 0.43, 0.18, 0.11, bird leaving day clear]
    - [the dark blue mountain, 0.21, 0.42, 0.12, mountain still]
    - [the thatched cottages, 0.12, 0.62, 0.07, house village roof homely]
    - [the stubble in the cut field, 0.8, 0.8, 0.09, field autumn]

kameyama-lightning:
  called: the lightning beside the castle
  could_be: [rain, night, summer, wind, cloud, autumn]
  main: [lightning, castle, wall]
  moods: [danger, strength, dark, noisy, slanting, wet]
  description: >-
    A fork of lightning splits a black sky beside a white castle tower on a massive stone base. Rain slants over stepped
    walls, pines and an empty road climbing the hill. The horizon burns red above a small village. Loud, dark and
    threatening.
  details:
    - [the fork of lightning, 0.28, 0.32, 0.18, lightning storm danger noisy bright]
    - [the white castle tower, 0.8, 0.31, 0.14, castle roof window high strength]
    - [the massive stone base, 0.76, 0.53, 0.13, wall castle strength ancient]
    - [the red glow on the horizon, 0.13, 0.64, 0.1, dusk bright danger]
    - [the black clouds and rain, 0.48, 0.17, 0.13, clouds storm rain dark wet]
    - [the wall stepping down the hill, 0.31, 0.78, 0.11, wall hill slanting]
    - [the empty road up the slope, 0.62, 0.87, 0.11, road slanting lonely]
    - [the pines behind the wall, 0.54, 0.38, 0.09, pine tree]
    - [the little village below, 0.08, 0.8, 0.07, village house tiny]

seki-inn-roofs:
  called: the traveller reaching the snowy inn
  could_be: [dusk]
  main: [roof, traveller, house, footprints]
  moods: [arriving, cold, snug, lonely, still]
  description: >-
    A lone traveller with a stick crosses the snow towards an inn, leaving a long line of footprints. A woman in red
    waits in the bright doorway, and yellow light spills on the street. White roofs and hills lie under a dark blue sky.
    Cold, but welcoming.
  details:
    - [the traveller nearly at the door, 0.48, 0.74, 0.06, traveller people hat arriving lonely]
    - [the woman in the bright doorway, 0.55, 0.69, 0.04, people house waiting snug]
    - [the long line of footprints, 0.25, 0.79, 0.14, footprints road snow cold]
    - [the great white roof of the inn, 0.57, 0.45, 0.16, roof house snow winter]
    - [the lit upstairs windows, 0.57, 0.56, 0.09, window house snug night]
    - [the lantern glowing by the wall, 0.39, 0.67, 0.04, lantern bright homely]
    - [the snowy hills behind the town, 0.55, 0.17, 0.13, hill mountain cold still]
    - [the pine loaded with snow, 0.93, 0.76, 0.1, pine tree winter]
    - [the flakes in the night sky, 0.76, 0.09, 0.08, snow night dark]

sakashita-hairpins:
  called: the zigzag road in the snow
  could_be: [day, dusk, night, cloud]
  main: [road, mountain, traveller, horse]
  moods: [cold, toil, slow, high, slanting, together]
  description: >-
    A road zigzags up a white mountainside under a black sky full of snow. Travellers in hats and capes trudge up every
    bend, growing tiny near the top. A rider on a brown horse comes last. Snowy cedars stand around. A long, cold climb.
  details:
    - [the road zigzagging upward, 0.65, 0.36, 0.2, road mountain slanting high]
    - [the brown horse and its rider, 0.33, 0.76, 0.09, horse animal load slow]
    - [the man in the straw cape, 0.46, 0.76, 0.06, people hat cold]
    - [the walker in red with a staff, 0.68, 0.67, 0.06, traveller people toil]
    - [the pair on the second slope, 0.66, 0.52, 0.07, traveller together slow]
    - [the tiny climbers near the top, 0.78, 0.23, 0.05, people tiny high]
    - [the snow falling from the black sky, 0.29, 0.14, 0.13, snow winter cold dark]
    - [the snow-covered cedar, 0.06, 0.68, 0.1, cedar tree snow]
    - [the far grey peaks, 0.21, 0.38, 0.07, mountain vast]

tsuchiyama-rain-cedars:
  called: the straw capes among rainy cedars
  could_be: [spring, summer, autumn, cloud, mist, dusk]
  main: [traveller, cedar, road]
  moods: [wet, together, toil, slow, leaving]
  description: >-
    A file of travellers in straw hats and capes trudges, heads down, between tall cedar trunks in straight heavy rain.
    One carries boxes on a pole, and a red banner rises near the front. Green hills fade behind. Sodden, steady and
    uncomplaining.
  details:
    - [the huddle of straw capes, 0.49, 0.72, 0.07, traveller people crowd together wet]
    - [the red banner, 0.69, 0.5, 0.06, banner bright]
    - [the porter with two boxes, 0.41, 0.71, 0.07, load worker toil]
    - [the leader with his head down, 0.73, 0.68, 0.06, traveller hat leaving]
    - [the straggler half behind a trunk, 0.14, 0.75, 0.06, traveller slow hidden]
    - [the great dark cedar trunk, 0.82, 0.45, 0.12, cedar tree strength ancient]
    - [the rain falling straight down, 0.53, 0.39, 0.07, rain wet day]
    - [the grey cedar in the rain, 0.43, 0.2, 0.11, cedar tree rain]
    - [the wet road, 0.6, 0.84, 0.08, road wet]

minakuchi-petal-river:
  called: the boat among the pink petals
  could_be: [dawn, mist, cloud]
  main: [blossom, cherry, river, boat]
  moods: [fleeting, slow, dreamlike, still, homely]
  description: >-
    A boatman poles two bales along a river covered in pink petals, leaving a dark trail of open water. A cherry tree
    leans overhead. Smoke drifts from three lit cottages below a purple mountain and an orange sky. Soft, slow and
    wistful.
  details:
    - [the petals covering the river, 0.22, 0.85, 0.15, blossom river fleeting dreamlike spring]
    - [the boatman with his pole, 0.49, 0.6, 0.06, people worker hat boat slow]
    - [the branch of cherry blossom, 0.73, 0.37, 0.11, cherry blossom tree spring]
    - [the two bales in the boat, 0.39, 0.66, 0.07, load boat]
    - [the cottages with their lamps lit, 0.22, 0.46, 0.12, house village window homely dusk]
    - [the smoke drifting from the roofs, 0.27, 0.36, 0.08, smoke slow snug]
    - [the dark trail behind the boat, 0.62, 0.8, 0.08, water river leaving]
    - [the purple mountain, 0.11, 0.33, 0.07, mountain still]
    - [the orange evening sky, 0.52, 0.34, 0.07, dusk clear still]

kusatsu-cast-net:
  called: the red sun in the net
  could_be: [dawn, summer, autumn]
  main: [net, sun, bridge, boat]
  moods: [round, fleeting, toil, swift, still]
  description: >-
    Under a great dark bridge, a fisherman flings a round net from his boat so that it seems to catch the red sun. A
    companion sits in the stern. Travellers cross overhead, and blue hills and two far sails lie beyond the glowing
    water. One lucky, calm moment.
  details:
    - [the red sun inside the net, 0.58, 0.61, 0.05, sun round bright]
    - [the net flung wide open, 0.58, 0.7, 0.12, net round fleeting]
    - [the fisherman making his throw, 0.41, 0.8, 0.06, worker people toil swift]
    - [the companion sitting in the boat, 0.24, 0.85, 0.04, people boat waiting]
    - [the huge span of the bridge, 0.5, 0.21, 0.18, bridge timber strength high]
    - [the travellers crossing overhead, 0.76, 0.1, 0.06, traveller people together]
    - [the red streak on the water, 0.58, 0.76, 0.05, reflection water]
    - [the two far sails, 0.75, 0.7, 0.04, sail tiny]
    - [the round blue hill, 0.28, 0.57, 0.09, hill mountain still]

otsu-last-hill:
  called: the line of ox carts
  could_be: [dawn, clear]
  main: [ox, cherry, road]
  moods: [slow, toil, leaving, together, dreamlike]
  description: >-
    A line of oxen hauls carts of straw bales up a gentle road, each fainter than the last in the mist. Drivers walk
    ahead of them. Two cherry trees bloom overhead, with more pink trees, grey hills and blue peaks beyond. Patient and
    mild.
  details:
    - [the black ox in harness, 0.26, 0.82, 0.07, ox animal strength slow]
    - [the big red cart wheel, 0.12, 0.84, 0.04, wheel round]
    - [the straw bales on the cart, 0.12, 0.78, 0.06, load rice toil]
    - [the driver leading his ox, 0.36, 0.81, 0.04, worker people hat toil road]
    - [the carts fading up the road, 0.76, 0.72, 0.13, ox road mist leaving together]
    - [the cherry bough overhead, 0.35, 0.15, 0.16, cherry blossom tree spring fleeting]
    - [the blue peak behind the blossom, 0.55, 0.31, 0.08, mountain high day]
    - [the pines in the mist, 0.36, 0.48, 0.1, pine tree mist dreamlike]
    - [the faint grey roofs, 0.2, 0.7, 0.08, roof house hidden]

kyoto-arrival:
  called: the two travellers above the city
  could_be: [dawn, dusk, day, clear]
  main: [town, pagoda, traveller, blossom]
  faint: [clouds]
  moods: [arriving, together, vast, joy, rest]
  description: >-
    Two travellers stand with their hats off under a cherry tree, looking down on a wide city. Grey roofs, a great
    temple and a red pagoda rise from bands of mist among pink blossom. Green and blue hills lie under a rosy sky. A
    glad journey's end.
  details:
    - [the two travellers with hats in hand, 0.29, 0.81, 0.09, traveller people hat arriving together]
    - [the tall red pagoda, 0.84, 0.62, 0.12, pagoda temple sacred high]
    - [the cherry branches overhead, 0.2, 0.2, 0.14, cherry blossom tree spring joy]
    - [the great temple roof, 0.61, 0.51, 0.09, temple roof sacred]
    - [the rooftops between bands of mist, 0.41, 0.6, 0.14, town roof house mist vast]
    - [the far little pagoda, 0.48, 0.36, 0.04, pagoda tiny]
    - [the round green hills, 0.76, 0.26, 0.13, hill mountain round still]
    - [the blossom among the houses, 0.58, 0.85, 0.09, blossom cherry town spring]

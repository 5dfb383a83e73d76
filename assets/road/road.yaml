# The tale of the road. A station's challenge is the file in haiku/ or hanafuda/ that begins with its number.
# Progress is stored under the id of each station's print.

prologue: >-
  Every spring for forty years, old Ume of Edo has had a poem from her sister Kiku in Kyoto. This spring none came.
  She lends you her Kokeshi doll and her flower cards, and asks you to go and see why.

alone: [1, 2, 3, 40, 41, 42, 43]

stations:
  - print: nihonbashi-fish-boats
    name: Nihonbashi
    story: >-
      The fish boats are unloading under the bridge where every road begins. Ume has hobbled out to see you off, with
      her sister’s old poems in her sleeve. “Kiku never says what she is looking at,” she warns. “Let me see you guess.”
    after: “You’ll do,” says Ume, and tucks the Kokeshi into your pack. “Kiku has its twin. Mind the night parade.”

  - print: shinagawa-farewell
    name: Shinagawa
    story: >-
      Friends walk this far, and then drink a last cup on the deck above the ships. Mimi, who serves it in a hare’s
      mask, is shocked that you carry Ume’s cards and cannot play. She pushes the cups aside, and lays every hand face
      up.
    after: The last cup is yours. Mimi unties her apron; she has always wanted to see the next town.

  - print: kawasaki-pear-orchards
    name: Kawasaki
    story: >-
      Under the pear blossom you fall in with Jinbei, who sells eye drops and is bound for Ise. He never looks up from
      his horse’s feet. Tell him in three lines what he is missing.
    after: Jinbei looks up at last, and walks into the ditch. He decides to keep you company.

  - print: kanagawa-sandal-shop
    name: Kanagawa
    story: >-
      One morning has worn through your first sandals, and new ones hang in bunches from the eaves above the bay. Mimi
      will play you for a pair. Like sandals, she remarks, cards that look much alike can be worth different sums.
    after: You climb the bay road in new straw, with a spare pair swinging from your pack.

  - print: hodogaya-steep-hill
    name: Hodogaya
    story: >-
      An ox cart has stuck on the first real hill, in the rain, so you and Jinbei push. “One is nothing,” pants Ponta
      the carter, who seems to have a tail, “but three together will shift anything.” At the top he shows you that it is
      so with cards.
    after: Far behind you, under the rain, someone is beating a small drum. Ponta does not stay to listen.

  - print: totsuka-lamps
    name: Totsuka
    story: >-
      The moon is up, the lamps are lit down the street of inns, and there is a tub for your feet. Kiku slept here
      forty years ago, and left poems in the guest book. The innkeeper puts her hand over the page. “Guess first,”
      she says.
    after: In the margin she has written, “Tell Ume that I am looking at everything twice, once for her.”

  - print: fujisawa-pilgrims
    name: Fujisawa
    story: >-
      The tide has uncovered a road of sand, and the parasols are going out along it to the holy island. Every pilgrim
      must judge when to go on and when to turn back dry. At cards, says Mimi, going on is called koi-koi.
    after: You are back under the red gate as the sea closes, and Mimi turns for home. Jinbei, who went on, wrings out his socks.

  - print: hiratsuka-couriers
    name: Hiratsuka
    story: >-
      Two couriers race past you on the dark causeway, and shout that they have had no letter from Kyoto. Then they
      notice that neither of them brought a lantern. The one that has been lighting their way opens its eyes.
    after: The stars come back to the flooded fields. A small light bobs along behind you, keeping its distance.
    demon:
      id: chochin
      name: Chōchin
      epithet: the lantern ghost
      entrance: A hundred years I lit other people’s roads, and who ever looked at me? Now you shall see only what I care to show.
      defeat: You saw all that, by so little of me? Nobody ever made so much of my light. Where did you say you were going?

  - print: oiso-snipe
    name: Ōiso
    story: >-
      The snipe go up from the marsh all at once, and leave the poet’s hut to the evening. Its hermit, who has given up
      everything but cards, has a tail that you have seen before. He is one card from a yaku.
    after: “Thank you,” says Ponta, taking off the beard. “I was in danger of wanting something.”

  - print: odawara-castle
    name: Odawara
    story: >-
      A lord’s procession is passing under the white keep, and you must kneel until the last banner has gone by. Jinbei
      whispers poems to pass the time. He dares only one line between one guard and the next.
    after: From inside the palanquin a bored voice asks how the last one ended.

  - print: hakone-paved-road
    name: Hakone
    story: >-
      Torches lead you up the wet stones to the top of the pass, where nobody may go further until morning. Sasuke the
      monkey has won the porters’ wages, and is dealing again. They tell you his weakness: he has never in his life said
      “enough”.
    after: By dawn the porters have carried your name down both sides of the mountain.

  - print: mishima-springs
    name: Mishima
    story: >-
      Fuji’s snow comes up here as a spring, so still that the shrine gate stands in it upside down. While the horse
      drinks, the priest gives you lines of verse as charms. Like the water, each takes the shape of whatever it is put in.
    after: He once gave the same line to a girl from Edo, he says. She used it for a frog.

  - print: numazu-thousand-pines
    name: Numazu
    story: >-
      Two monks in basket hats go fluting through the mist, among pines that another monk planted one at a time. Tama
      the cat has been asleep under them, and plays as he planted. What is yours already can wait; see first to what the
      wind may take.
    after: Tama yawns, which is high praise. When you next put down your pack, she is in it.

  - print: hara-fuji
    name: Hara
    story: >-
      Fuji has put on a hat of cloud, and everyone among the rice racks has stopped to look. Rice racks, in spring?
      The night parade shakes the seasons loose, says a farmer; it has also muddled all his poems about the mountain.
    after: One mountain, and no two people saw the same. You begin to see why Kiku looked twice.

  - print: yoshiwara-marsh-road
    name: Yoshiwara
    story: >-
      The causeway winds so much that Fuji crosses from your right hand to your left. At every bend the drums are
      nearer, and the sun is going into the marsh. Only poems will keep you on the road, and ahead of them.
    after: You bar the inn door. Outside, a hundred odd feet shuffle to a halt, and something says “Sh!”

  - print: kanbara-snow-morning
    name: Kanbara
    story: >-
      It never snows in Kanbara, and the whole village is digging out its street. One line of footprints leaves the
      path and stops in the middle of a field. A tall woman in white is kneeling there, and has cleared a place for cards.
    after: The eaves begin to drip. From now on, there is one cold spot on the road behind you.
    demon:
      id: yuki-onna
      name: Yuki-onna
      epithet: the snow woman
      entrance: Such pretty flowers, and they last so short a time. Sit down, traveller. I shall keep them for you, just as they are.
      defeat: They were prettier for falling. How strange. My hands are wet; is this what you call spring?

  - print: yui-wave-road
    name: Yui
    story: >-
      The road is a shelf of planks pinned to the cliff, and the sea jumps at it. Spray hides everything, and then
      gives back a sail, a pine, a piece of Fuji. Those who wait to see it all get very wet.
    after: Jinbei crossed with his eyes shut, and asks you to tell him what it was like. You find that you can.

  - print: okitsu-plum
    name: Okitsu
    story: >-
      Inside the temple gate a red plum crawls along the wall like a dragon. The monk who prunes it says that the whole
      art is knowing which branch to lose. Tama takes the point, and deals you a hand in which nothing matches.
    after: Ume’s name means plum. You press a blossom between the cards, for her sister.

  - print: ejiri-feather-robe
    name: Ejiri
    story: >-
      A robe of feathers hangs on a pine at Miho, and its owner is nowhere to be seen. A voice from the air says that
      in heaven they have no words for things. Speak to her only of sounds, and scents, and how it feels.
    after: The bough springs up, empty. So a place can be told to someone without showing them anything at all.

  - print: fuchu-tea-pickers
    name: Fuchū
    story: >-
      The pickers move along the rounded rows, taking two leaves and a bud, two leaves and a bud. Today Ponta is the
      owner of the hill, with a hand full of brights, and laughs at yours. “Small leaves fill the basket,” murmurs the
      girl who pours.
    after: Ponta pays in gold, which by evening has turned into tea leaves. They are very good ones.

  - print: mariko-teahouse-rain
    name: Mariko
    story: >-
      Strangers steam under the thatch over bowls of grated yam, and one says that all rain is alike. The landlady puts
      down her ladle. A girl called Kiku once proved otherwise at that very table, and ate for nothing.
    after: There is no bill. “She sends me a poem every New Year,” says the landlady. “The last was written very large.”

  - print: okabe-ivy-path
    name: Okabe
    story: >-
      Red ivy pours over the old path, where there is only one pilgrim today. It is Sasuke, doing penance for his
      rashness with the lightning card, which can strike anything, once. He has been forty days deciding when.
    after: “So one waits,” says Sasuke, deeply moved, and rushes off to try it.

  - print: shimada-river-crossing
    name: Shimada
    story: >-
      The Ōi has no bridge and no boat, so a lady with a parasol crosses it on four men’s shoulders. You must win the
      porters’ fare, with Tama for a partner, who will not get her feet wet. For once, it is your turn to do the
      carrying.
    after: You ride over dry, with Tama on your head. Behind you, something is arguing about the fare for a hundred.

  - print: kanaya-looking-back
    name: Kanaya
    story: >-
      At the top of the slope you turn round, and all the hills that you have crossed lie like islands in the mist. It
      is half way. Ume will want to hear everything, so how much have you really kept?
    after: The mist closes over the last island. You shut your eyes, and they are all still there.

  - print: nissaka-night-stone
    name: Nissaka
    story: >-
      There is a stone on this pass that is said to cry at night, and you lift your lantern to it. But the sobbing
      comes from an old woman at your elbow. Jinbei asks what is the matter, and she wipes her eyes, and her nose, and her mouth away.
    after: The stone is quiet. Among the shapes that follow you, one is trying out a smile drawn in charcoal.
    demon:
      id: nopperabo
      name: Nopperabō
      epithet: the faceless one
      entrance: I had a face once, but people only glanced at it, and it wore off. Words come off just as easily. Look.
      defeat: You knew it with so much missing? Then perhaps somebody might still know me.

  - print: kakegawa-loom
    name: Kakegawa
    story: >-
      Below the castle O-Tsuru the crane rinses kudzu in the stream, and hangs it up like white hair. In good cloth, she
      says, every thread holds two ways. Find the card that does so, and even she cannot unpick you.
    after: She mends your sleeve while she loses, and does not drop a stitch.

  - print: fukuroi-broken-string
    name: Fukuroi
    story: >-
      A round kite has broken its string, and is off to Kyoto without you. The children had tied poems to the tails,
      and the wind has tangled them. Each has come down with a line that belongs to another.
    after: The smallest child asks you to look out for the kite. It has a crane on it, and does not come when called.

  - print: hamamatsu-barber
    name: Hamamatsu
    story: >-
      The barber under the pine hears all the news of the road: the poet Kiku, he says, no longer goes out to see the
      blossom. His customers bid for the next shave with cards. Promise only what your hand can do, for he holds the razor.
    after: You leave with a cool head. Jinbei has gone quiet, and is counting his little bottles.

  - print: maisaka-seaweed-stakes
    name: Maisaka
    story: >-
      The skiffs slip between the seaweed stakes on a lagoon gone pink with sunrise. Your boatman has looked at the
      same water for sixty years, and notices nothing that you do. If he is to land you anywhere, learn how he sees.
    after: It is no use writing what you see, then. You must write what the other can.

  - print: arai-barrier
    name: Arai
    story: >-
      Off the ferry and into the queue, in the rain, while the barrier guards unroll every sock. They find Ume’s cards,
      and send for their expert. O-Tsuru has flown ahead, and her whole pleasure is in not letting things through.
    after: Your pass is stamped “Harmless, except at cards.”

  - print: shirasuka-open-sea
    name: Shirasuka
    story: >-
      You come over the brow of the hill, and the sea fills the whole sky, so you both sit down. It deserves a hundred
      poems, and your ink is nearly gone. No line can be spent twice.
    after: “I sold her my drops last year,” Jinbei tells the sea. He will say no more.

  - print: yoshida-hand-fireworks
    name: Yoshida
    story: >-
      A man stands hugging a bamboo cannon, under a pillar of sparks far taller than the shrine gate. You were watching
      him when you should have watched the cards, and now it is the last deal. Nothing small will save you: hold on.
    after: The cannon ends with a bang, and so do you. There are little burnt holes all over your hat.

  - print: goyu-pine-avenue
    name: Goyu
    story: >-
      The sun sits at the end of the avenue, and the travellers’ shadows reach all the way back to you. One shadow has
      no traveller, and a very long nose. Its owner drops out of the pines, fanning himself.
    after: The pines stop roaring. Something heavy hops from top to top behind you, pretending to be a crow.
    demon:
      id: tengu
      name: Tengu
      epithet: lord of the mountain wind
      entrance: I taught swordplay to generals! So you like your cards, do you? One wave of my fan, and I shall like them too.
      defeat: I let you win, naturally. It was a lesson. I had better come along, in case you need another.

  - print: okazaki-long-bridge
    name: Okazaki
    story: >-
      The inn money is gone, so you cook under the longest bridge of the road, by moonlight. The others round the pot
      make poems as the bridge was built. Each span begins where the last one ended.
    after: When the fire is low you count the listeners, and there are four more than had supper.

  - print: chiryu-iris-planks
    name: Chiryū
    story: >-
      Eight planks zigzag through the irises in the rain, and a hat lies where somebody took them in the wrong order. A
      poet once wept here for home, until his dried rice swelled. A lady in a fox’s mask bets that you will put a foot
      wrong.
    after: You reach the bank dry-shod. The lady looks hard at the backs of your cards, and says that you will meet again.

  - print: narumi-tie-dye
    name: Narumi
    story: >-
      Lengths of red and indigo lift in the wind, and you see the street only in scraps between them. The dyer has
      dipped everything in the shop, even the pictures. You will have to remember what colour the world was.
    after: It is hard, seeing so little. You buy a blue cloth for Kiku, with a pattern that the fingers can feel.

  - print: miya-harbour
    name: Miya
    story: >-
      The ferry takes shape in the fog, and for seven leagues the road will be water. Everyone on the quay wants to be
      dealt in. With so many hands, nothing that you leave will be there when your turn comes round.
    after: The ferry sits very low in the water, for so few passengers. The boatman does not look astern.

  - print: kuwana-clam-grills
    name: Kuwana
    story: >-
      Clams are opening over the pine-cone fire, and the smoke drifts off toward the snow. A shell fits its own other
      half and no other in the sea, says the cook. She will trade a plateful for a poem that joins two pictures so.
    after: You keep one shell, both halves. Two sisters, two dolls, and a hundred and twenty leagues of hinge.

  - print: yokkaichi-fork
    name: Yokkaichi
    story: >-
      The road to Ise turns off under the great gate, and Jinbei bows to you in the snow. “Her eyes are clouding,” he
      says, “and my drops did nothing; I was ashamed to tell you.” Now you have only strangers to advise you, and they disagree.
    after: So that is why no poem came. You walk on alone, looking at everything twice.

  - print: shono-harvest
    name: Shōno
    story: >-
      The sheaves hang on a rack as long as a street, and two egrets glean the stubble. Work is good for a heavy heart,
      says Tama, who has never tried it, and so is greed. This is no day for a few grains: bring in everything.
    after: You laugh aloud, and turn to tell Jinbei. The egrets look at you.

  - print: kameyama-lightning
    name: Kameyama
    story: >-
      Lightning turns the castle white, and everyone has fled the road but you. The bolt runs down the long wall on
      four legs, and shakes itself. It has seen its own picture among your cards, and wants to play.
    after: The storm rolls over on its back. It follows you up the valley, rumbling, with its tail in the air.
    demon:
      id: raiju
      name: Raijū
      epithet: the thunder beast
      entrance: Only ONE lightning in the whole pack? Dull! Dull! Every willow shall strike, and I have the most willows!
      defeat: Again! No? Everybody runs indoors when I come. You are the first who ever stayed out to play.

  - print: seki-inn-roofs
    name: Seki
    story: >-
      Among all the snowy roofs one door opens, and its light falls on you. The innkeeper has some poems that Kiku sent
      back unfinished, each with a line gone astray on the page. A very small change would bring them home.
    after: She has not stopped being a poet. She has only run out of things to look at.

  - print: sakashita-hairpins
    name: Sakashita
    story: >-
      The road folds back on itself all the way up the white mountain, so that you walk away from the top to reach it. A
      painter once threw away his brush here. Ponta has thought of a game in the same spirit, where the loser wins.
    after: From the top you see a small figure on the lowest bend, hurrying, with a box of bottles.

  - print: tsuchiyama-rain-cedars
    name: Tsuchiyama
    story: >-
      A file of straw capes passes behind the cedars, and one of them is Jinbei, who did not go to Ise after all. There
      is no time to be glad. Every tree is like the last, and the drums are one step behind.
    after: They could have caught you, you think afterwards. Each time that you began a poem, the drums stopped.

  - print: minakuchi-petal-river
    name: Minakuchi
    story: >-
      Spring has found its place again, and rafts of petals go down the river past the village stoves. O-Tsuru and the
      fox lady are waiting on the bank. Tama climbs out of your pack, stretches, and sits down on your side.
    after: You play until the cards cannot be told from the petals. Tomorrow, the lake.

  - print: kusatsu-cast-net
    name: Kusatsu
    story: >-
      Under the bridge at Seta a fisherman throws his net, and for a moment he has caught the sun. Kuzunoha the fox has
      lost only one match, forty years ago, to a girl from Edo. She has known those cards of yours all along.
    after: “Tell Kiku that I am still waiting for my return match,” she says, and there is only a white tail in the reeds.

  - print: otsu-last-hill
    name: Ōtsu
    story: >-
      Ox carts creak up the last hill under the cherries, each fainter than the one before. On the top sits the imp who
      leads the night parade, and who never says a thing that is so. He is not at all in your way.
    after: The drums fall in behind you, on tiptoe. The mist thins, and there are roofs in it.
    demon:
      id: amanojaku
      name: Amanojaku
      epithet: the contrary imp
      entrance: We have NOT followed you from Edo. We do NOT sit under her window every spring to hear the poem. We did not miss it at all.
      defeat: I hated that. You are the worst poet on the road. Whatever you do, do not take us with you.

  - print: kyoto-arrival
    name: Kyoto
    story: >-
      You take off your hats, with all the roofs and blossom of the capital below. In a lane by the river an old woman
      sits with her face to the sun, beside a Kokeshi that you know. “From Edo?” she says. “Then tell me what you saw.”
    after: Kiku is silent for a long time. “You had better come in,” she says.

ending:
  - >-
    You stand Ume’s Kokeshi beside its twin. Kiku’s fingers go over its face, and the blue cloth, and the pressed plum
    blossom. “I could not send a poem,” she says. “I had not seen anything.”
  - >-
    So you give her all the rest of the road, three lines at a time, and she names each place before you have finished.
    Then she asks to hear her own city once more.
  - >-
    It has grown dark, and all along the garden wall sits the night parade, as good as gold. They were never chasing
    you. They only wanted to hear how it ended.
  - >-
    Kiku writes very large, and Jinbei holds the paper still. The tengu has it in Edo by morning. “Now,” she says,
    “I hear that you have my sister’s cards. You will have to call them out. Deal.”

answer:
  - forgive me, sister
  - I have walked the whole long road
  - with two borrowed eyes

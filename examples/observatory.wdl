# A text adventure. You have inherited an observatory, a cat, and one night to
# get the telescope working.
#
# There are twelve rooms, and five puzzles that feed one another.
# Each puzzle is the same three parts: an attribute on an item, an effect that
# changes it, and a condition that waits for it.

GAME:
  - start: Gate
    intro: >-
      Your great-aunt Ottoline watched the sky for sixty years, waiting for one
      comet. It comes tonight, and she has missed it by a week. Her will leaves
      you the observatory, its cat, and a single line: "Somebody ought to be
      looking."
    end:
      - in_room: Eyepiece

ROOMS:
  - id: Gate
    short_desc: "The road ends at an iron gate. Above you, a shut dome blots out the first stars."
    long_desc: >-
      Dusk is pooling in the valley, and the last bus is a pair of red dots far
      down the hill. A letter box leans by the gate. A path climbs north to the house.
    connections:
      - { to: Porch, direction: north }

  - id: Porch
    short_desc: "A porch with a green door, and a mat that says GO AWAY, CLOUDS."
    long_desc: >-
      The green door is north. A gravel walk leads east round the house to the
      garden, and from the west comes the sound of water.
    connections:
      - { to: Gate, direction: south }
      - { to: Garden, direction: east }
      - { to: Weir, direction: west }
      - to: Hall
        direction: north
        through: door
        text_fail: "The green door is locked."
        conditions:
          - { id: door, attribute: locked, value: no }

  - id: Garden
    short_desc: "A walled garden gone to seed, with a well in the middle."
    long_desc: >-
      The beds were laid out as the planets, and Jupiter is all rhubarb. A
      potting shed stands to the north. The porch is back to the west.
    connections:
      - { to: Porch, direction: west }
      - { to: Shed, direction: north }

  - id: Shed
    short_desc: "A potting shed that smells of tar and tomatoes."
    long_desc: >-
      Every tool has its outline painted on the wall, and hardly any is at home.
      The garden is south.
    connections:
      - { to: Garden, direction: south }

  - id: Weir
    short_desc: "A stream pours over a weir, beside a water wheel that stands quite still."
    long_desc: >-
      A sluice keeps the stream from the wheel. From its axle a black cable runs
      east, over your head, and into the cellar of the house.
    connections:
      - { to: Porch, direction: east }

  - id: Hall
    short_desc: "A cold hall, where eleven clocks have stopped at eleven different times."
    long_desc: >-
      Her coat is still on its hook. The library is west and the kitchen east. An
      iron stair winds up toward the dome, and the porch is south.
    connections:
      - { to: Porch, direction: south }
      - { to: Library, direction: west }
      - { to: Kitchen, direction: east }
      - { to: Dome, direction: up }

  - id: Kitchen
    short_desc: "A kitchen with one chair, one cup and forty tins."
    long_desc: >-
      The calendar has tonight ringed three times over. Stone steps go down into
      the dark, and the hall is west.
    connections:
      - { to: Hall, direction: west }
      - to: Cellar
        direction: down
        text_fail: "After the third step you cannot see your feet. You will need to carry a light."
        conditions:
          - { type: INVENTORY, item_id: lantern }
          - { id: lantern, attribute: lit, value: yes }

  - id: Cellar
    short_desc: "The lantern finds jam jars, cobwebs, and a dynamo the size of a pony."
    long_desc: >-
      A black cable comes in through the west wall, and another climbs toward the
      dome. The steps lead back up.
    connections:
      - { to: Kitchen, direction: up }

  - id: Library
    short_desc: "Sixty years of logbooks line the walls. A brass orrery fills the window."
    long_desc: >-
      The carpet is worn in a track from the hall, in the east, to the orrery, and
      from the orrery straight into the bookcase on the north wall.
    connections:
      - { to: Hall, direction: east }
      - to: Study
        direction: north
        through: bookcase
        text_fail: "You walk into the bookcase. There is a draught round its edge, but it does not give."
        conditions:
          - { id: orrery, attribute: complete, value: yes }

  - id: Study
    short_desc: "A tiny room behind the books, still faintly warm with pipe smoke."
    long_desc: >-
      One wall is all drawings of the same comet, the first of them in crayon. The
      library is south.
    connections:
      - { to: Library, direction: south }

  - id: Dome
    short_desc: "The great telescope stands in the gloom, pointing patiently at the ceiling."
    long_desc: >-
      A copper shutter runs from the floor to the crown of the dome, and a lever
      works its motor. A ladder goes up to the observer's chair. The stair leads down.
    connections:
      - { to: Hall, direction: down }
      - to: Eyepiece
        direction: up
        text_fail: "There is nothing to climb for until the shutter is open and the telescope has its lens."
        conditions:
          - { id: lever, attribute: pulled, value: yes }
          - { id: telescope, attribute: lens, value: fitted }

  - id: Eyepiece
    short_desc: "You settle into her chair, and put your eye to the glass."
    long_desc: >-
      She left it aimed. The comet hangs dead centre, green at the head, with a
      tail like breath on a cold morning. You watch until the sky turns grey. Then,
      with the cat asleep on your feet, you open the logbook at the next clean
      line, and write the date, and the word "Seen".
    connections: []

ITEMS:
  # The first puzzle: getting in.
  - id: letter
    short_desc: "It is addressed to you, in green ink."
    long_desc: >-
      "Dear child. I have dropped the door key down the well again. It is iron, if
      that helps. The dome runs on water, the lens is where I keep what I love, and
      Kepler has stolen the Moon. Do not be late. O."
    in: Gate
    actions:
      - { action: TAKE }
      - { action: DROP }

  - id: door
    short_desc: "A green door."
    long_desc: "Six coats of green paint, and one large keyhole."
    in: Porch
    attributes:
      - { attribute: locked, value: yes }
    actions:
      - action: OPEN
        text_success: "It swings open. The hall is north."
        text_fail: "It will not open any further than it is. Is it unlocked?"
        conditions:
          - { id: door, attribute: locked, value: no }

  - id: well
    short_desc: "A well."
    long_desc: "It has neither bucket nor rope. A long way down, something iron lies in an inch of water."
    in: Garden
    actions:
      - { action: GO, text_fail: "You would fit going down. It is the coming back that worries you." }

  - id: magnet
    short_desc: "A horseshoe magnet, on a great deal of string."
    long_desc: "The string is damp. You suspect that it has been used for this before."
    in: Shed
    actions:
      - { action: TAKE }
      - { action: DROP }
      - &fishing
        action: USE
        on: well
        text_success: "You pay out the string. There is a far-off clink, and you haul up an iron key."
        text_fail: "The well has nothing more to give."
        effects:
          - { id: iron key, attribute: in inventory, value: yes }
      - { <<: *fishing, action: PUT }

  - id: iron key
    short_desc: "It is cold and wet."
    long_desc: "The label says DO NOT DROP DOWN WELL."
    in: npc # in no room, until an effect hands it over
    actions:
      - &unlocking
        action: USE
        on: door
        text_success: "The lock turns with a groan, and keeps the key. The hall is north."
        effects:
          - { id: door, attribute: locked, value: no }
          - { id: iron key, attribute: in inventory, value: no }
      - { <<: *unlocking, action: PUT }

  # The second: water for the wheel.
  - id: oil can
    short_desc: "It is nearly full."
    long_desc: "The tin promises that it frees anything."
    in: Shed
    actions:
      - { action: TAKE }
      - { action: DROP }
      - { action: DRINK, text_fail: "You are not as stiff as all that." }
      - &oiling
        action: USE
        on: sluice
        text_success: "The oil creeps into the rust. Something inside ticks, and eases."
        effects:
          - { id: sluice, attribute: oiled, value: yes }
      - { <<: *oiling, action: PUT }

  - id: sluice
    short_desc: "A sluice gate."
    long_desc: "It opens by a great iron screw, which has not been oiled since the spring."
    in: Weir
    attributes:
      - { attribute: oiled, value: no }
      - { attribute: open, value: no }
    actions:
      - action: OPEN
        text_success: "The gate rises. The stream thinks about it, then leans on the wheel, and the wheel turns."
        text_fail: "You heave, but the screw will not turn."
        conditions:
          - { id: sluice, attribute: oiled, value: yes }
        effects:
          - { id: sluice, attribute: open, value: yes }

  # The third: power for the dome.
  - id: lantern
    short_desc: "A bicycle lantern, with a little life left in it."
    long_desc: "Its glass is painted red, to spare an astronomer's eyes. It can be turned on and off."
    in: Hall
    attributes:
      - { attribute: lit, value: no }
    actions:
      - { action: TAKE }
      - { action: DROP }
      - action: TURNON
        text_success: "It gives a steady red glow."
        text_fail: "It is on already."
        effects:
          - { id: lantern, attribute: lit, value: yes }
      - action: TURNOFF
        text_success: "The glow dies."
        effects:
          - { id: lantern, attribute: lit, value: no }

  - id: dynamo
    short_desc: "A dynamo."
    long_desc: "A card is tied to the switch: WHEEL FIRST, THEN TURN ON. NOT THE OTHER WAY, OTTOLINE."
    in: Cellar
    attributes:
      - { attribute: running, value: no }
    actions:
      - action: TURNON
        text_success: "It clears its throat and begins to hum. Far above, a bulb comes on in the dome."
        text_fail: "The switch clacks, and nothing changes. It is only as lively as the wheel outside."
        conditions:
          - { id: sluice, attribute: open, value: yes }
        effects:
          - { id: dynamo, attribute: running, value: yes }

  - id: lever
    short_desc: "A lever."
    long_desc: "PULL FOR SKY, it says. A cable comes up to it from the cellar."
    in: Dome
    attributes:
      - { attribute: pulled, value: no }
    actions:
      - action: PULL
        text_success: "The motor takes hold, the shutter grinds aside, and the night comes in, thick with stars."
        text_fail: "The lever moves, but the motor does not."
        conditions:
          - { id: dynamo, attribute: running, value: yes }
        effects:
          - { id: lever, attribute: pulled, value: yes }

  # The fourth: getting the Moon back from the cat.
  - id: sardines
    short_desc: "The tin has a ring pull, and tooth marks."
    long_desc: "All forty tins are sardines. They were not bought for her."
    in: Kitchen
    attributes:
      - { attribute: open, value: no }
    actions:
      - { action: TAKE }
      - { action: DROP }
      - { action: EAT, text_fail: "You have the feeling that they are spoken for." }
      - action: OPEN
        text_success: "The lid peels back. Somewhere in the house, a small throat is cleared."
        text_fail: "They are open already, as anyone can smell."
        effects:
          - { id: sardines, attribute: open, value: yes }
      - &bribing
        action: USE
        on: cat
        text_success: "Kepler rises to dine, and you pocket the silver moon that he was sitting on."
        text_fail: "Kepler looks at the closed tin, then at your thumbs."
        conditions:
          - { id: sardines, attribute: open, value: yes }
        effects:
          - { id: sardines, attribute: in inventory, value: no }
          - { id: silver moon, attribute: in inventory, value: yes }
      - { <<: *bribing, action: PUT }

  - id: cat
    short_desc: "Kepler."
    long_desc: "Kepler is grey, elliptical, and fond of sitting on small silver things. Only a meal ever moves him."
    in: Dome
    actions:
      - { action: TAKE, text_fail: "He becomes, by some law of his own, three times as heavy." }
      - { action: PUSH, text_fail: "A body at rest remains at rest." }

  - id: silver moon
    short_desc: "A silver ball, the size of a marble."
    long_desc: "Every crater is in its place. It has a socket underneath, and some cat hair."
    in: npc
    actions:
      - &mending
        action: PUT
        on: orrery
        text_success: "The Moon clicks home. The planets shiver and wheel, and to the north the bookcase swings open."
        effects:
          - { id: orrery, attribute: complete, value: yes }
          - { id: silver moon, attribute: in inventory, value: no }
      - { <<: *mending, action: USE }

  # The fifth: the lens.
  - id: orrery
    short_desc: "A brass orrery."
    long_desc: "Beside the Earth is a thin arm, made to carry a moon. A rod runs from the works into the north wall."
    in: Library
    attributes:
      - { attribute: complete, value: no }
    actions:
      - { action: PUSH, text_fail: "The heavens will not be hurried." }

  - id: lens
    short_desc: "It was wrapped in a child's drawing of a comet, signed with your own name."
    long_desc: "She ground it herself, over nine winters. It belongs in the telescope."
    in: Study
    actions:
      - { action: TAKE }
      - { action: DROP, text_fail: "Nine winters. You hold on to it." }
      - &fitting
        action: PUT
        on: telescope
        text_success: "It slides into place with a sigh of trapped air."
        effects:
          - { id: telescope, attribute: lens, value: fitted }
          - { id: lens, attribute: in inventory, value: no }
      - { <<: *fitting, action: USE }

  - id: telescope
    short_desc: "The great telescope."
    long_desc: "Twenty feet of riveted brass. She always took out the lens when she had finished, and hid it."
    in: Dome
    attributes:
      - { attribute: lens, value: missing }
    actions:
      - { action: PUSH, text_fail: "Its clamps are tight, and marked LEAVE IT, I HAVE DONE THE SUMS." }

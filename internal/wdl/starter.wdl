# A text adventure. The player wins by entering the room that `end` names.
# `gregor check` finds mistakes, and `gregor solve` finds the shortest win.

GAME:
  - start: hall
    intro: "The front door has slammed behind you. There must be a key somewhere."
    end:
      - in_room: garden

ROOMS:
  - id: hall
    short_desc: "A dusty hall." # shown on first entering
    long_desc: "Coats hang in a row. The front door is south, and a kitchen lies east." # shown by `look`
    connections: # each goes one way only
      - to: kitchen
        direction: east
      - to: garden
        direction: south
        text_fail: "The front door is locked."
        conditions:
          - { id: door, attribute: locked, value: no }

  - id: kitchen
    short_desc: "A cold kitchen."
    long_desc: "Nobody has cooked here for years. The hall is back to the west."
    connections:
      - to: hall
        direction: west

  - id: garden
    short_desc: "Sunlight, at last."
    long_desc: "You walk down the path, and do not look back."
    connections: []

ITEMS:
  - id: door
    short_desc: "The front door."
    long_desc: "Solid oak, with a brass keyhole."
    in: hall
    attributes:
      - { attribute: locked, value: yes }
    actions:
      - action: PUSH
        text_fail: "Force will not do it." # with no text_success, it is always refused

  - id: brass key
    short_desc: "It is small, and still warm." # shown on taking it
    long_desc: "A label on it says FRONT."
    in: kitchen
    actions: # an item takes only the verbs that it lists
      - action: TAKE
      - action: DROP
      - action: USE
        on: door
        text_success: "The lock turns."
        effects:
          - { id: door, attribute: locked, value: no }

// Package narrator stands between a player and the rules of an adventure. It
// reads typed lines forgivingly, and says in words what came of them.
package narrator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// maxListed bounds the things in one sentence, and those that "all" stands for.
const maxListed = 30

// A Story is an adventure being told.
type Story struct {
	def   *adventure.Definition
	state *adventure.State

	transcript []game.Paragraph
	history    []string // the lines typed
	commands   int
	previous   command          // for "again"
	it         *adventure.Stack // the last thing named

	isStrict    bool                          // of the line being heard; see [game.Input]
	question    *question                     // that the last command asked, if any
	answersUsed int                           // of those of the running command
	folded      map[string][]*adventure.Stack // by the fold of their names; made when first needed

	undoStack []undoEntry
	arrivals  map[*adventure.Room]arrival
	visits    map[*adventure.Room]int
	moved     []*adventure.Item // those that have ever left their first place
	hasMoved  map[*adventure.Item]bool
	hasUndone bool
	isWon     bool
}

// An undoEntry is a command that changed something, and so can be undone.
type undoEntry struct {
	before  adventure.Checkpoint
	command string
	entered *adventure.Room // if any
}

// An arrival is the way in which a room was last entered.
type arrival struct {
	from      *adventure.Room
	direction adventure.Direction
}

// Begin starts an adventure, and tells its opening.
func Begin(def *adventure.Definition) *Story {
	s := &Story{
		def: def, state: def.Begin(),
		arrivals: map[*adventure.Room]arrival{}, visits: map[*adventure.Room]int{}, hasMoved: map[*adventure.Item]bool{},
	}
	s.say(game.Narration, def.Intro)
	s.arrive()
	return s
}

// Hear takes one typed line, which may hold several commands.
func (s *Story) Hear(input game.Input) {
	line := input.Line
	if s.isWon || strings.TrimSpace(line) == "" {
		return
	}
	s.say(game.Typed, line)
	s.history = append(s.history, line)
	s.isStrict = input.Strict
	before := s.commands
	for part := range strings.SplitSeq(line, ";") {
		if !s.isStrict {
			s.hearSentences(tokenize(part))
		} else if words := adventure.Words(part); words != nil {
			s.execute(command{words: words})
		}
	}
	if s.commands == before {
		s.execute(command{words: []string{"help"}})
	}
}

// State returns the state of the rules, which the caller must not change.
func (s *Story) State() *adventure.State { return s.state }

// Transcript is as for [game.Story].
func (s *Story) Transcript() []game.Paragraph { return s.transcript }

// Append is as for [game.Story].
func (s *Story) Append(p game.Paragraph) { s.say(p.Voice, p.Text) }

// HasUndone is as for [game.Story].
func (s *Story) HasUndone() bool { return s.hasUndone }

// IsWon reports whether the player has entered the last room.
func (s *Story) IsWon() bool { return s.isWon }

// Commands counts the commands so far, understood or not.
func (s *Story) Commands() int { return s.commands }

// Room returns where the player is.
func (s *Story) Room() *adventure.Room { return s.state.Room() }

// HasSeen reports whether the player has been in a room.
func (s *Story) HasSeen(room *adventure.Room) bool { return s.visits[room] > 0 }

// CameFrom returns how the player last entered a room, or nil.
func (s *Story) CameFrom(room *adventure.Room) (*adventure.Room, adventure.Direction) {
	return s.arrivals[room].from, s.arrivals[room].direction
}

// Exits returns the way that each direction leads from a room just now.
func (s *Story) Exits(room *adventure.Room) []*adventure.Exit {
	var exits []*adventure.Exit
	for _, direction := range adventure.Directions {
		if exit, _ := s.state.Way(room, direction); exit != nil {
			exits = append(exits, exit)
		}
	}
	return exits
}

// Here returns the items that lie in the room.
func (s *Story) Here() []*adventure.Item {
	room := s.Room()
	var items []*adventure.Item
	for _, item := range room.Items {
		if !s.hasMoved[item] {
			items = append(items, item)
		}
	}
	return append(items, s.movedTo(room.Number)...)
}

// Inventory returns the items that are carried.
func (s *Story) Inventory() []*adventure.Item { return s.movedTo(adventure.Carried) }

func (s *Story) movedTo(place adventure.Value) []*adventure.Item {
	var items []*adventure.Item
	for _, item := range s.moved {
		if s.state.Get(item.Place) == place {
			items = append(items, item)
		}
	}
	return items
}

// noteMoves keeps the list of moved items, so that no command has to look at
// every item of a large game.
func (s *Story) noteMoves(effects []adventure.Fact, items ...*adventure.Item) {
	for _, effect := range effects {
		if effect.Variable == adventure.InInventory && effect.Subject != nil {
			items = append(items, effect.Subject.Items...)
		}
	}
	for _, item := range items {
		if !s.hasMoved[item] && s.state.Get(item.Place) != s.def.Initial[item.Place] {
			s.moved, s.hasMoved[item] = append(s.moved, item), true
		}
	}
}

func (s *Story) withinReach() []*adventure.Stack { return stacksOf(append(s.Here(), s.Inventory()...)) }

func stacksOf(items []*adventure.Item) []*adventure.Stack {
	var stacks []*adventure.Stack
	isListed := map[*adventure.Stack]bool{}
	for _, item := range items {
		if len(item.Stack.Items) == 1 {
			stacks = append(stacks, item.Stack)
		} else if !isListed[item.Stack] {
			stacks, isListed[item.Stack] = append(stacks, item.Stack), true
		}
	}
	return stacks
}

// Labels names items for a list, each stack once: "fork (3)".
func Labels(items []*adventure.Item) []string {
	counts := map[*adventure.Stack]int{}
	for _, item := range items {
		counts[item.Stack]++
	}
	var labels []string
	for _, stack := range stacksOf(items) {
		if counts[stack] == 1 {
			labels = append(labels, stack.ID)
		} else {
			labels = append(labels, fmt.Sprintf("%s (%d)", stack.ID, counts[stack]))
		}
	}
	return labels
}

func (s *Story) say(voice game.Voice, text string) {
	for line := range strings.Lines(text) {
		s.transcript = append(s.transcript, game.Paragraph{Voice: voice, Text: strings.TrimRight(plain.Line(line), " ")})
	}
}

func (s *Story) tell(text string) { s.say(game.Narration, text) }

func (s *Story) note(text string) { s.say(game.Aside, text) }

func list(words []string, conjunction string) string {
	if len(words) > maxListed {
		words = append(slices.Clip(words[:maxListed]), fmt.Sprintf("%d more", len(words)-maxListed))
	}
	return spelling.Alternatives(words, conjunction)
}

// the names a thing in a sentence.
func the(stack *adventure.Stack) string {
	if first, _, _ := strings.Cut(stack.Name, " "); slices.Contains(articles, first) {
		return stack.ID
	}
	return "the " + stack.ID
}

func (s *Story) arrive() {
	room := s.Room()
	var text string
	s.visits[room]++
	if s.visits[room] == 1 {
		text = cmp.Or(room.Short, room.Long)
	}
	s.describe(text)
}

func (s *Story) describe(text string) {
	s.say(game.Heading, s.Room().ID)
	s.tell(text)
	if s.isWon {
		return
	}
	if items := s.Here(); items != nil {
		s.note("You see: " + list(Labels(items), "and") + ".")
	}
	s.listExits()
}

func (s *Story) listExits() {
	var directions []string
	for _, exit := range s.Exits(s.Room()) {
		directions = append(directions, string(exit.Direction))
	}
	s.note("Exits: " + cmp.Or(strings.Join(directions, ", "), "none") + ".")
}

package walkthrough

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// maxCauses bounds how far a chain of causes is followed.
const maxCauses = 4

// explainEnd points at each shut way into the rooms that lead to the end.
func (s *solver) explainEnd() {
	blocked := diag.Diagnostic{Code: code.EndBlocked, Span: s.def.EndSpan}
	if s.def.End == nil {
		blocked.Message, blocked.Help = "this game has no end room, so it cannot be won", "give GAME an `end` with `in_room`"
		s.Diagnostics = append(s.Diagnostics, blocked)
		return
	}
	leading := s.roomsLeadingToEnd()
	for _, room := range s.def.Rooms {
		for _, exit := range room.Exits {
			if s.reached[beingIn(room)] && leading[exit.To] && len(s.Diagnostics) < diag.MaxShown {
				s.Diagnostics = append(s.Diagnostics, s.explainExit(room, exit))
			}
		}
	}
	if s.Diagnostics == nil {
		blocked.Message = "the end, room " + plain.Quote(s.def.End.ID) + ", is unreachable: no connection leads to it from a room that can be reached"
		blocked.Notes = []string{"a connection goes one way only"}
		s.Diagnostics = append(s.Diagnostics, blocked)
	}
}

// roomsLeadingToEnd returns the end, and the unreached rooms connected to it.
func (s *solver) roomsLeadingToEnd() map[*adventure.Room]bool {
	sources := map[*adventure.Room][]*adventure.Room{}
	for _, room := range s.def.Rooms {
		for _, exit := range room.Exits {
			sources[exit.To] = append(sources[exit.To], room)
		}
	}
	leading := map[*adventure.Room]bool{s.def.End: true}
	for queue := []*adventure.Room{s.def.End}; len(queue) > 0; queue = queue[1:] {
		for _, room := range sources[queue[0]] {
			if !leading[room] && !s.reached[beingIn(room)] {
				leading[room], queue = true, append(queue, room)
			}
		}
	}
	return leading
}

func (s *solver) explainExit(room *adventure.Room, exit *adventure.Exit) diag.Diagnostic {
	d := diag.Diagnostic{
		Code: code.EndBlocked, Span: exit.Span,
		Message: fmt.Sprintf("the end is blocked: the way %s from %s to %s never opens",
			exit.Direction, plain.Quote(room.ID), plain.Quote(exit.To.ID)),
	}
	condition, found := s.neverMet(exit.Conditions)
	if !found {
		for _, condition := range exit.Conditions {
			d.Related = append(d.Related, diag.Label{Span: condition.Span, Text: "it needs that " + condition.Text})
		}
		d.Notes = []string{"each condition can be met, but never all at once while the player is here and no other way is taken first"}
		return d
	}
	d.Related = []diag.Label{{Span: condition.Span, Text: "it needs that " + condition.Text}}
	var told []milestone
	for found && len(told) < maxCauses && !slices.Contains(told, milestoneOf(condition)) {
		told = append(told, milestoneOf(condition))
		var note string
		note, condition, found = s.whyNever(condition)
		d.Notes = append(d.Notes, note)
	}
	return d
}

func (s *solver) neverMet(conditions []adventure.Fact) (condition adventure.Fact, found bool) {
	for _, condition := range conditions {
		if !s.reached.allows(condition) {
			return condition, true
		}
	}
	return condition, false
}

// whyNever blames the first action that would meet a condition, and returns the
// condition that this in turn waits for, if any.
func (s *solver) whyNever(condition adventure.Fact) (note string, next adventure.Fact, hasNext bool) {
	wanted := milestoneOf(condition)
	for action := range s.def.Actions() {
		stack := action.Item.Stack
		takes := action.Verb == adventure.Take && wanted == milestone{carrying(stack), adventure.Yes}
		if !takes && !slices.ContainsFunc(action.Effects, func(e adventure.Fact) bool { return milestoneOf(e) == wanted }) {
			continue
		}
		note = fmt.Sprintf("%s on %s would do it, but ", plain.Line(strings.ToUpper(action.Word)), plain.Quote(stack.ID))
		next, hasNext = s.neverMet(action.Conditions)
		switch {
		case action.NeverWorks():
			return note + "it has only a `text_fail`, so it is always refused", next, false
		case !s.reached[finding(stack)]:
			return note + "that item " + s.whyLost(action.Item), next, false
		case action.On != "" && !s.reached[finding(s.def.Named[action.On])]:
			return note + plain.Quote(action.On) + " is never within reach", next, false
		case hasNext:
			return note + "it needs that " + next.Text, next, true
		default:
			return note + "what it needs is never at hand all at once", next, false
		}
	}
	if condition.Subject == nil {
		return "there is no such item", next, false
	}
	return "no action makes it true that " + condition.Text, next, false
}

func (s *solver) whyLost(item *adventure.Item) string {
	if place := s.def.Initial[item.Place]; place >= 0 {
		return "is in the unreachable room " + plain.Quote(s.def.Rooms[place].ID)
	}
	return "is in no room, and the player is never given it"
}

func (s *solver) listUnreachable() {
	lose := func(thing game.Unreachable, why string) {
		s.Unreachable = append(s.Unreachable, thing)
		if s.options.All {
			s.Diagnostics = append(s.Diagnostics, diag.Diagnostic{
				Code: code.NeverReached, Severity: diag.Warning, Span: thing.Span,
				Message: fmt.Sprintf("%s %s %s", thing.Kind, plain.Quote(thing.Name), why),
			})
		}
	}
	for _, room := range s.def.Rooms {
		if !s.reached[beingIn(room)] {
			lose(game.Unreachable{Kind: "room", Name: room.ID, Span: room.Span}, "is unreachable: no open way leads to it before the game ends")
		}
	}
	for _, stack := range s.def.Stacks {
		for _, item := range stack.Items {
			thing := game.Unreachable{Kind: "item", Name: stack.ID, Span: item.Span}
			isLost := !s.reached[finding(stack)]
			if place := s.def.Initial[item.Place]; place >= 0 {
				room := s.def.Rooms[place]
				thing.Level, isLost = room.ID, isLost || len(stack.Items) > 1 && !s.reached[beingIn(room)]
			}
			if isLost {
				lose(thing, s.whyLost(item))
			}
		}
	}
}

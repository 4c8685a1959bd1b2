package stages

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// A checked is an adventure without errors.
type checked struct{ *adventure.Definition }

func (a checked) symbols(yield func(game.Item) bool) {
	for _, room := range a.Rooms {
		if !yield(game.Item{Kind: "Room", Text: room.ID, Span: room.Span, Uses: room.Uses, Tone: game.KeywordTone}) {
			return
		}
	}
	for _, stack := range a.Stacks {
		if !yield(game.Item{Kind: "Item", Text: stack.ID, Span: stack.Items[0].Span, Uses: stack.Uses}) {
			return
		}
	}
}

// items yields each room with its exits and what lies in it, and then whatever
// lies in none.
func (a checked) items(yield func(game.Item) bool) {
	var all []game.Item
	for _, room := range a.Rooms {
		item := game.Item{Kind: "Room", Text: room.ID, Span: room.Span, Tone: game.KeywordTone}
		if room == a.Start {
			item.Fields = append(item.Fields, game.LiteralField("start", true))
		}
		if room == a.End {
			item.Fields = append(item.Fields, game.LiteralField("end", true))
		}
		all = append(all, item)
		for _, exit := range room.Exits {
			all = append(all, game.Item{
				Kind: "Exit", Text: string(exit.Direction), Span: exit.Span, Depth: 1,
				Fields: []game.Field{game.TextField("to", exit.To.ID)},
			})
			all = appendFacts(all, 2, exit.Conditions, exit.Effects)
		}
		for _, item := range room.Items {
			all = appendItem(all, 1, item)
		}
	}
	for _, stack := range a.Stacks {
		for _, item := range stack.Items {
			if a.Initial[item.Place] < 0 {
				all = appendItem(all, 0, item)
			}
		}
	}
	slices.Values(all)(yield)
}

func appendItem(all []game.Item, depth int32, item *adventure.Item) []game.Item {
	all = append(all, game.Item{Kind: "Item", Text: item.Stack.ID, Span: item.Span, Depth: depth})
	for _, action := range item.Actions {
		all = append(all, game.Item{Kind: "Action", Text: action.Word, Span: action.Span, Depth: depth + 1})
		all = appendFacts(all, depth+2, action.Conditions, action.Effects)
	}
	return all
}

func appendFacts(all []game.Item, depth int32, conditions, effects []adventure.Fact) []game.Item {
	for i, fact := range slices.Concat(conditions, effects) {
		item := game.Item{Kind: "Condition", Text: fact.Text, Span: fact.Span, Depth: depth, Tone: game.QuietTone}
		if i >= len(conditions) {
			item.Kind = "Effect"
		}
		all = append(all, item)
	}
	return all
}

func (a checked) graph() game.Graph {
	var g game.Graph
	for from, room := range a.Rooms {
		g.Places = append(g.Places, game.Place{Name: room.ID, IsStart: room == a.Start, IsEnd: room == a.End})
		for _, exit := range room.Exits {
			way := game.Way{From: from, To: int(exit.To.Number), Label: string(exit.Direction), IsGuarded: len(exit.Conditions) > 0}
			if exit.Through != "" {
				way.Label += " (" + exit.Through + ")"
			}
			g.Ways = append(g.Ways, way)
		}
	}
	return g
}

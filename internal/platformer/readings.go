package platformer

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/world"
)

// Readings lists the counters, keys and checks, and then what scripts hold.
func (r *run) Readings() []game.Reading {
	now := r.report()
	readings := []game.Reading{{Name: "x, y", Value: fmt.Sprint(now.X, ", ", now.Y)}}
	for counter, name := range schema.Counters {
		if counter := world.Counter(counter); counter != world.Lives || !now.hasUnlimitedLives {
			readings = append(readings, game.Reading{Name: name, Value: fmt.Sprint(r.state.Count(counter))})
		}
	}
	if r.def.Edition >= world.Edition2 || r.def.Program != nil {
		readings = append(readings, game.Reading{Name: "DEATHS", Value: fmt.Sprint(now.Deaths)}, game.Reading{Name: "TIME", Value: fmt.Sprint(r.state.Time())})
	}
	for _, subtype := range r.def.Subtypes {
		if subtype.Kind == world.Button {
			readings = append(readings, game.Reading{
				Kind: game.KeyReading, Name: subtype.Name, IsMet: r.state.HasCollected(subtype), Span: diag.Span(subtype.Origin),
			})
		}
	}
	level := r.levelNumber()
	for i, check := range r.state.Level().Checks {
		readings = append(readings, game.Reading{Kind: game.CheckReading, IsMet: r.state.HasFired(level, i), Span: diag.Span(check.Origin)})
	}
	return append(readings, r.scriptReadings()...)
}

// scriptReadings leaves out the things that are far from the player, since each
// cell of a map may have variables and handlers.
func (r *run) scriptReadings() []game.Reading {
	const reach, most = 1500 * world.Unit, 200
	body := r.state.Body().Box
	around := world.Box{X: body.X - reach, Y: body.Y - reach, W: 2 * reach, H: 2 * reach}
	var waiting, variables []game.Reading
	for w := range r.state.Waiting() {
		if _, event, hasOwner := strings.Cut(w.Handler, ": "); hasOwner {
			w.Handler = event
		}
		if len(waiting) < most {
			waiting = append(waiting, game.Reading{
				Kind: game.HandlerReading, Name: owned(w.Object, " ", w.Handler), Value: fmt.Sprint(w.Ticks), Span: diag.Span(w.Origin),
			})
		}
	}
	for v := range r.state.Variables() {
		if v.Object == nil || len(variables) < most && r.state.BoxOf(v.Object.ID).Meets(around) {
			variables = append(variables, game.Reading{Kind: game.VariableReading, Name: owned(v.Object, ".", v.Name), Value: valueOf(v)})
		}
	}
	return append(waiting, variables...)
}

// owned names something of an object, which may be nil.
func owned(object *world.Object, joint, name string) string {
	if object == nil {
		return name
	}
	return cmp.Or(object.Name, object.Subtype.Name) + joint + name
}

package playtest

import (
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/world"
)

// A cause is a step that may not be taken back. It holds no pointer into the
// definition, so that it is the same in a copy of the game.
type cause struct {
	kind   world.EventKind // Landed for a place
	level  string
	name   string
	sort   world.Kind
	origin world.Origin
	at     cell // of a respawn
}

// causeIn returns the event of the last tick that is most to blame for what follows.
func (t *tester) causeIn(s *world.State) (c cause, ok bool) {
	events, best, rank := s.Events(), -1, 0
	for i := range events {
		own := 0
		switch e := &events[i]; e.Kind {
		case world.Added, world.Removed, world.Shown, world.Concealed:
			own = 1
		case world.Saved, world.Arrived:
			own = 2
		case world.Respawned:
			own = 4
		default:
			if t.isMilestone(e) {
				own = 3
			}
		}
		if own > rank {
			best, rank = i, own
		}
	}
	if best < 0 {
		return cause{}, false
	}
	c = cause{kind: events[best].Kind, level: s.Level().Name, origin: s.Level().Origin}
	if object := events[best].Object; object != nil {
		c.name, c.sort, c.origin = object.Name, object.Subtype.Kind, object.Origin
	}
	return c, true
}

// placeOf returns the floor that the player stands on, or else their level.
func placeOf(s *world.State) cause {
	c, box := cause{kind: world.Landed, level: s.Level().Name, origin: s.Level().Origin}, s.Body().Box
	if s.Level().Maze != nil {
		return c
	}
	var most world.Length = -1
	for object, under := range s.Objects(box) {
		shared := min(box.Right(), under.Right()) - max(box.X, under.X)
		if kind := object.Subtype.Kind; under.Top() == box.Y && shared > most && (kind == world.Terrain || kind == world.Platform) {
			c.name, c.sort, c.origin, most = object.Name, kind, object.Origin, shared
		}
	}
	return c
}

// words says what has happened, to follow "once".
func (c cause) words() string {
	thing := fmt.Sprintf("the %s `%s`", strings.ToLower(c.sort.String()), c.name)
	switch c.kind {
	case world.Took:
		return thing + " is taken"
	case world.Killed:
		return thing + " is defeated"
	case world.Wounded:
		return thing + " is wounded"
	case world.Handled:
		return "the player has set off " + thing
	case world.Saved:
		return fmt.Sprintf("the checkpoint `%s` is reached", c.name)
	case world.Added, world.Shown:
		return thing + " has appeared"
	case world.Removed, world.Concealed:
		return thing + " has gone"
	case world.Respawned:
		return fmt.Sprintf("the player has died in `%s`", c.level)
	case world.Arrived:
		if c.name != "" {
			return "the player has gone through " + thing
		}
		return fmt.Sprintf("the player has been sent to `%s`", c.level)
	default:
		if c.name != "" {
			return "the player has come down on " + thing
		}
		return fmt.Sprintf("the player has gone the wrong way in `%s`", c.level)
	}
}

func (t *tester) describeTrap(why cause, s *world.State, turning game.Location, reasons []diag.Diagnostic) diag.Diagnostic {
	d := diag.Diagnostic{
		Code: code.SoftLock, Severity: diag.Warning, Span: diag.Span(why.origin),
		Message: "the game cannot be won once " + why.words(),
		Label:   "there is no way back from this",
		Notes:   []string{fmt.Sprintf("the last chance is at (%d, %d) in `%s`, and the player can then live on for ever", turning.X, turning.Y, turning.Level)},
		Help:    "add a way back, or a way to die and try again",
	}
	proof := "proof: every run from there was tried"
	if len(reasons) > 0 && s.Level().Maze == nil {
		proof = "proof: from there, " + reasons[0].Message
		d.Related = []diag.Label{{Span: reasons[0].Span, Text: reasons[0].Label}}
	}
	d.Notes = append(d.Notes, proof)
	if s.Count(world.Lives) == 1 && t.def.Player.Lives > 1 {
		d.Notes = append(d.Notes, "the player is on their last life, so dying is no way out")
	}
	if len(d.Related) > 0 && d.Related[0].Span == d.Span {
		d.Related = nil
	}
	return d
}

func describeFatal(why cause, s *world.State) diag.Diagnostic {
	at := locationOf(s)
	d := diag.Diagnostic{
		Code: code.FatalRespawn, Severity: diag.Warning, Span: diag.Span(why.origin),
		Message: "a player who dies comes back to certain death",
		Notes:   []string{fmt.Sprintf("proof: every run from (%d, %d) in `%s` was tried, and each ends in another death", at.X, at.Y, at.Level)},
		Help:    "keep a floor there, or put a checkpoint somewhere safe",
	}
	if why.kind != world.Died {
		d.Message += " once " + why.words()
	}
	return d
}

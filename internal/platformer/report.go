package platformer

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/world"
)

// A report's JSON fields are promised to programs. Reports can be compared.
type report struct {
	Status game.Status `json:"status"`
	Tick   int         `json:"tick"`
	Level  string      `json:"level"`
	X      json.Number `json:"x"`
	Y      json.Number `json:"y"`
	Health int64       `json:"health"`
	Money  int64       `json:"money"`
	Lives  int64       `json:"lives"` // 0 where they are unlimited
	Score  int64       `json:"score"`
	Deaths int         `json:"deaths"`
	Vars   variables   `json:"vars"`

	hasUnlimitedLives bool
}

func (r *run) Report() game.Report { return r.report() }

func (r *run) report() report {
	s := r.state
	x, y := s.Body().Box.X.String(), s.Body().Box.Y.String()
	if isMaze(s.Level()) {
		x, y = fmt.Sprint(s.Board().Player.Column), fmt.Sprint(s.Board().Player.Row)
	}
	lives := s.Count(world.Lives)
	if s.HasUnlimitedLives() {
		lives = 0
	}
	return report{
		Status: r.Status(), Tick: r.Ticks(), Level: r.Level(), X: json.Number(x), Y: json.Number(y),
		Health: s.Count(world.Health), Money: s.Count(world.Money),
		Lives: lives, Score: s.Count(world.Score),
		Deaths: s.Deaths(), Vars: globalsOf(s), hasUnlimitedLives: s.HasUnlimitedLives(),
	}
}

// String counts deaths in place of lives that are unlimited.
func (r report) String() string {
	lives := fmt.Sprint("lives ", r.Lives)
	if r.hasUnlimitedLives {
		lives = fmt.Sprint("deaths ", r.Deaths)
	}
	return fmt.Sprintf("%s at tick %d in %s: x %s, y %s, health %d, money %d, %s, score %d%s",
		r.Status, r.Tick, r.Level, r.X, r.Y, r.Health, r.Money, lives, r.Score, r.Vars.text)
}

// valueOf writes a variable's value as its author would, and safe to print.
func valueOf(variable world.Variable) string {
	if variable.Type == bytecode.Text {
		return `"` + plain.Line(variable.Text) + `"`
	}
	return variable.Text
}

// variables are the top-level ones, written in both forms of a report.
type variables struct {
	text, object string
}

// globalsOf gives each variable JSON's nearest type.
func globalsOf(s *world.State) variables {
	var text strings.Builder
	values := map[string]any{}
	for variable := range s.Variables() {
		if variable.Level >= 0 { // the top-level ones come first
			break
		}
		fmt.Fprintf(&text, ", %s = %s", variable.Name, valueOf(variable))
		switch variable.Type {
		case bytecode.Number, bytecode.Speed:
			values[variable.Name] = json.Number(variable.Text)
		case bytecode.Truth:
			values[variable.Name] = variable.Value != 0
		default:
			values[variable.Name] = variable.Text
		}
	}
	if len(values) == 0 {
		return variables{object: "{}"}
	}
	object, _ := json.Marshal(values) // none of those types can fail
	return variables{text.String(), string(object)}
}

func (v variables) MarshalJSON() ([]byte, error) { return []byte(v.object), nil }

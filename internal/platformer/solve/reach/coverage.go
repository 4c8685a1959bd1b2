package reach

import (
	"reflect"
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/solve/feature"
	"github.com/gregor-lang/gregor/world"
)

// covered lists the features that the relaxed game models. A game with any other
// gets no proof from it. Add a name here only together with its rule: in pieces.go
// if it changes where the player can go, and else in rules.go or scripts.go.
// A name here also switches on the shortcuts of package search, so first see that
// those in controls.go, pare.go and exhaustive.go hold for it.
func covered() *feature.Set {
	s := feature.NewSet()

	// The rules never read these, or read them as plain amounts.
	s.Whole(world.Look{}, world.Layer{}, world.Tune{}, world.Origin{}, bytecode.Span{}, bytecode.Message{})
	s.Whole(world.Length(0), world.Point{}, world.Size{}, world.Box{}, world.ObjectID(0), bytecode.Value(0))
	s.Whole(world.Maze{}) // it is searched by its own rules

	s.Fields(world.Input{}, "Left Right Jump Fire Up Down Wait Dash")
	s.Fields(world.Definition{}, "Edition Player Subtypes Weapons Levels Program Title Author Ending Music Tunes")
	s.Fields(world.Player{}, "Name Speed Health Lives Weapon Look Origin Size Movement")
	s.Fields(world.Movement{}, "Jump Hop Gravity Inertia AirJumps Dash WallJump")
	s.Fields(world.Weapon{}, "Name Speed Damage Cooldown Range Look Origin")
	s.Fields(world.Subtype{}, `Name Kind Look Origin Size Hidden Path Speed Script Damage Harmless
		Bounce Belt Slippery Climb Water Checkpoint Wind Text Value Key
		Behaviour Axis Range Health Points Weapon Stomp FacesRight TurnsAtEdges Jump`)
	s.Fields(world.Path{}, "Offsets")
	s.Fields(world.Level{}, "Name Start Width Height Background Origin Title Backdrop Music Maze Objects Checks Script Actions")
	s.Fields(world.Object{}, "Name Subtype Box Exit Added Origin ID Shape")
	s.Fields(world.Shape{}, "Parts")
	s.Fields(world.Exit{}, "Win Level Door")
	s.Values(world.Classic, world.Edition2)
	s.Values(world.Terrain, world.Platform, world.Enemy, world.Door, world.Coin, world.Button, world.Zone)
	s.Values(world.Still, world.Follow, world.Patrol, world.Walk, world.Hop, world.Horizontal, world.Vertical)

	s.Fields(world.Check{}, "Condition Actions Origin")
	s.Fields(world.All{}, "")
	s.Fields(world.Any{}, "")
	s.Fields(world.Compare{}, "Counter Min Max")
	s.Fields(world.Collected{}, "Button")
	s.Fields(world.PickedUp{}, "Name")
	s.Fields(world.Test{}, "Routine")
	s.Fields(world.Add{}, "Object")
	s.Fields(world.Remove{}, "Kind Name")
	s.Fields(world.Goto{}, "Exit")
	s.Fields(world.Lose{}, "")
	s.Fields(world.Run{}, "Routine")
	for _, counter := range Counters {
		s.Values(counter)
	}

	coverScripts(s)
	return s
}

func coverScripts(s *feature.Set) {
	s.Fields(bytecode.Program{}, "Routines Globals Texts Messages")
	s.Fields(bytecode.Routine{}, "Name Params Locals Code Spans Cost")
	s.Fields(bytecode.Script{}, "Variables Handlers")
	s.Fields(bytecode.Variable{}, "Name Type Initial")
	s.Fields(bytecode.Handler{}, "Event Period Routine")
	s.Fields(bytecode.Instruction{}, "Op A")
	s.Values(bytecode.Number, bytecode.Speed, bytecode.Truth, bytecode.Text, bytecode.Thing, bytecode.Weapon)
	s.Values(bytecode.Init, bytecode.Start, bytecode.Touch, bytecode.Leave, bytecode.Land, bytecode.Bump,
		bytecode.Use, bytecode.Shot, bytecode.Defeat, bytecode.Every)
	s.Values(bytecode.Push, bytecode.LoadGlobal, bytecode.StoreGlobal, bytecode.LoadLevel, bytecode.StoreLevel,
		bytecode.LoadOwn, bytecode.StoreOwn, bytecode.LoadLocal, bytecode.StoreLocal, bytecode.Get, bytecode.Set,
		bytecode.Add, bytecode.Subtract, bytecode.Multiply, bytecode.Divide, bytecode.Remainder,
		bytecode.Less, bytecode.LessEqual, bytecode.Greater, bytecode.GreaterEqual, bytecode.Equal, bytecode.NotEqual,
		bytecode.Negate, bytecode.Not, bytecode.Jump, bytecode.JumpIfFalse, bytecode.Call, bytecode.Return, bytecode.Wait,
		bytecode.Self, bytecode.Named, bytecode.Next, bytecode.Count, bytecode.X, bytecode.Y, bytecode.Collected, bytecode.PickedUp,
		bytecode.Show, bytecode.Hide, bytecode.Toggle, bytecode.Move, bytecode.Spawn, bytecode.Say, bytecode.Play,
		bytecode.Hurt, bytecode.Launch, bytecode.Win, bytecode.Lose, bytecode.Do)
	s.Values(bytecode.Health, bytecode.Money, bytecode.Score, bytecode.Lives,
		bytecode.PlayerSpeed, bytecode.PlayerJump, bytecode.PlayerHop, bytecode.PlayerGravity, bytecode.PlayerInertia,
		bytecode.PlayerAirJumps, bytecode.PlayerDash, bytecode.PlayerWallJump, bytecode.PlayerWeapon,
		bytecode.Time, bytecode.Enemies, bytecode.Deaths, bytecode.PlayerX, bytecode.PlayerY)
}

// Counters are those that the relaxed game models.
var Counters = [...]world.Counter{world.Health, world.Money, world.Enemies, world.Score, world.Lives}

// uncovered lists what a game uses and the relaxed game does not model.
func uncovered(def *world.Definition) []string {
	var builtins []bytecode.Builtin // they are only operands, so their type must be put back
	if def.Program != nil {
		for _, routine := range def.Program.Routines {
			for _, in := range routine.Code {
				if in.Op == bytecode.Get || in.Op == bytecode.Set {
					builtins = append(builtins, bytecode.Builtin(in.A))
				}
			}
		}
	}
	// Any game may use any key.
	var everyKey world.Input
	for _, key := range reflect.ValueOf(&everyKey).Elem().Fields() {
		key.SetBool(true)
	}
	set := covered()
	return slices.Concat(set.Missing(def), set.Missing(builtins), set.Missing(everyKey))
}

package schema

import "github.com/gregor-lang/gregor/world"

// The language's other words, each list in the order of its type in package world.
var (
	Truths     = []string{"no", "yes"}
	Behaviours = []string{world.Still: "STILL", world.Follow: "FOLLOW", world.Patrol: "PATROL", world.Walk: "WALK", world.Hop: "HOP"}
	Axes       = []string{world.Horizontal: "HORIZONTAL", world.Vertical: "VERTICAL"}
	Facings    = []string{"LEFT", "RIGHT"}
	MummyKinds = []string{world.White: "WHITE", world.Red: "RED", world.Scorpion: "SCORPION"}
	Sides      = []string{"UP", "RIGHT", "DOWN", "LEFT"} // from world.Up
	Counters   = []string{world.Health: "HEALTH", world.Money: "MONEY", world.Enemies: "ENEMIES", world.Score: "SCORE", world.Lives: "LIVES"}
	PoseNames  = []string{"idle", "run", "jump", "fall", "climb", "hurt", "active", "buried", "hidden"}

	// Scenery names the layers that a backdrop can have without a picture.
	Scenery = []string{"glow", "stars", "sun", "moon", "clouds", "mountains", "hills", "forest", "city", "cave", "sea"}
)

// PoseIn returns where the sprite of one of PoseNames goes.
func PoseIn(p *world.Poses, index int64) **world.Sprite {
	return [...]**world.Sprite{&p.Idle, &p.Run, &p.Jump, &p.Fall, &p.Climb, &p.Hurt, &p.Active, &p.Buried, &p.Hidden}[index]
}

// WallsByCode gives the sides that each code of a maze's map walls in.
var WallsByCode = func() []world.Walls {
	t, r, b, l := world.Up.Wall(), world.Right.Wall(), world.Down.Wall(), world.Left.Wall()
	return []world.Walls{
		0, t, r, b, l,
		t | l, t | r, b | l, b | r, t | b, l | r,
		t | l | r, t | r | b, l | r | b, t | l | b, t | r | b | l,
	}
}()

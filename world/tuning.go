package world

// The feel of the game. Speeds are per tick, and there are 60 ticks a second.
const (
	JumpSpeed       = 25 * Unit // at the start of a classic jump
	Gravity         = 1 * Unit
	TopFallingSpeed = 40 * Unit
	JumpGraceTicks  = 6 // how long after leaving a floor a jump still works

	CornerSlip = 30 * Unit // how far a rising player is moved to miss a corner
	DashSlip   = 20 * Unit // and a dashing one, up or down
	ClimbSpeed = 6 * Unit
	SwimSpeed  = 6 * Unit // upwards

	// EscapeDistance is how much further than their own size a player is moved
	// to get out of terrain that is shown where they are.
	EscapeDistance = 100 * Unit
)

const (
	jumpBufferTicks   = 6 // how long before a jump is possible its key may be pressed
	invulnerableTicks = 70
	hurtMargin        = 10 * Unit

	iceInertia   = 30
	ladderMargin = 10 * Unit // how far inside its sides a ladder draws a climber

	dashSpeedFactor = 3
	leastDashSpeed  = 30 * Unit

	wallSlideSpeed = 6 * Unit
	wallPushTicks  = 10 // for which a wall jump steers

	sinkSpeed = 2 * Unit
	diveSpeed = 8 * Unit

	stompGraceTicks = 10 // after a stomp, in which what can be stomped does not hurt

	leastGravity = Gravity / 20
	mostGravity  = Gravity * 20
)

// How enemies move.
const (
	FollowRange     = 960 * Unit
	FollowFallSpeed = 10 * Unit
	WalkRange       = 2000 * Unit // further than this from the player, a walker stands still
)
